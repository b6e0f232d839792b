"""What our players share: they are compiled, and pick one card at a time.

A player's module has `choose(public, own, luck, mind)`, which picks the next card to pass or to
play from the two records of a view. `mind` is whatever weights and scratch space it needs.
"""

import random
from functools import cached_property
from typing import Any, ClassVar

from cleaving_hearts.game import seeds
from cleaving_hearts.game.cards import CARDS, Card
from cleaving_hearts.game.errors import HeartsError, shown
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.game.view import View
from cleaving_hearts.kernel import calls
from cleaving_hearts.kernel.masks import PASS_SIZE
from cleaving_hearts.kernel.state import Array
from cleaving_hearts.players.playouts import Job


class CompiledPlayer:
    """The Python face of a compiled `choose`. Use one object in one thread at a time."""

    settings: ClassVar[tuple[str, ...]] = ()
    #: The entry `(public, own, luck, mind) -> card`.
    decide: ClassVar[Any]
    #: The entry that wraps `playouts.play_rounds` around this player.
    play_rounds: ClassVar[Any]
    #: How many simulated rounds take this player a few milliseconds or more.
    rounds_per_task: ClassVar[int] = 2048

    def __init__(self, seed: int | None = None) -> None:
        self._luck = seeds.luck(seed, "player")
        self.mind: Any = 0

    @cached_property
    def _random(self) -> random.Random:
        return random.Random(self._luck)  # seeding takes as long as ten simulated rounds

    def choose_pass(self, view: View) -> list[Card]:
        """Three cards to pass."""
        check_turn(view, passing=True)
        own, picks = bytearray(view.own), []
        for _ in range(PASS_SIZE):
            picks.append(self._pick(view.public, bytes(own)))
            calls.set_aside(own, picks[-1].index)
        return sorted(picks)

    def choose_card(self, view: View) -> Card:
        """A card to play."""
        check_turn(view, passing=False)
        return self._pick(view.public, view.own)

    def simulate(self, rules: Rules, job: Job, scores: Array) -> None:
        """Fill each row of `scores` with a round in which this player has every seat."""
        type(self).play_rounds(self.mind, job, scores)

    def _pick(self, public: bytes, own: bytes) -> Card:
        card: int = type(self).decide(public, own, self._random.getrandbits(63), self.mind)
        return CARDS[card]


def check_turn(view: View, *, passing: bool | None = None) -> None:
    """Refuse anything but the view of a seat that owes a choice, of this kind if one is given."""
    if not isinstance(view, View):
        raise HeartsError(f"A player needs a view, such as game.view(seat), not {shown(view)}")
    if view.seat not in view.to_move:
        raise HeartsError("This view's seat has no choice to make now")
    if passing is not None and view.passing != passing:
        due = "pass: use choose_pass" if view.passing else "play: use choose_card"
        raise HeartsError(f"It is time to {due}")
