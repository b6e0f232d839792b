"""What a lesson is made of, and the computer player that acts it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cleaving_hearts.game.cards import Card, CardLike
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.players import Player

if TYPE_CHECKING:
    from cleaving_hearts.game.view import View

LEARNER = 0


@dataclass(frozen=True, kw_only=True)
class Step:
    """The pass or one trick, and the one idea that it teaches. `{3}` stands for seat 3's name."""

    title: str
    ask: str
    """Shown until the learner has chosen."""
    choices: str
    """The cards that the learner may choose from. The lesson holds whichever it is."""
    others: str
    """What the other seats play, in seat order; in the pass, three cards each."""
    result: str = ""
    """Shown over the finished trick."""


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """One round on a fixed deal. Its first tricks are scripted, and the rest are played freely."""

    rules: Rules
    deal: tuple[str, ...]
    passing: Step | None = None
    tricks: tuple[Step, ...]
    closing: str
    """Shown once the script has run out."""


class ScriptedPlayer:
    """Plays its part in a lesson, and leaves to `understudy` whatever the script does not cover."""

    def __init__(self, lesson: Lesson, seat: int, understudy: Player) -> None:
        self._understudy = understudy
        part = seat - 1
        self._pass = lesson.passing.others.split()[3 * part :][:3] if lesson.passing else []
        self._cards = [Card.parse(step.others.split()[part]) for step in lesson.tricks]

    def choose_pass(self, view: View) -> Sequence[CardLike]:
        """The scripted three cards."""
        return self._pass

    def choose_card(self, view: View) -> Card | str:
        """The scripted card, unless the learner has strayed and made it illegal."""
        trick = view.trick_index
        if trick < len(self._cards) and self._cards[trick] in view.legal:
            return self._cards[trick]
        return self._understudy.choose_card(view)
