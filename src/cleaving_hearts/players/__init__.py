"""Computer players. Each decides from a `View` alone. Importing this does not load Numba."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol

from cleaving_hearts.game.cards import Card, CardLike
from cleaving_hearts.game.errors import HeartsError, shown
from cleaving_hearts.game.rules import Rules

if TYPE_CHECKING:
    from cleaving_hearts.game.view import View
    from cleaving_hearts.players.base import CompiledPlayer

_CLASSES = {
    "random": "uniform.RandomPlayer",
    "sensible": "sensible.SensiblePlayer",
    "strong": "strong.StrongPlayer",
    "expert": "expert.ExpertPlayer",
}
NAMES = tuple(_CLASSES)


class Player(Protocol):
    """Anything that can fill a seat."""

    def choose_pass(self, view: "View") -> Sequence[CardLike]:
        """Three cards of `view.hand`."""

    def choose_card(self, view: "View") -> Card | str:
        """One card of `view.legal`."""


def player(name: str, seed: int | None = None, **settings: Any) -> "CompiledPlayer":
    """One of our players, by its name in `NAMES`."""
    if not isinstance(name, str) or name not in NAMES:
        raise HeartsError(f"There is no player {shown(name)}: choose from {', '.join(NAMES)}")
    module, _, kind = _CLASSES[name].rpartition(".")
    maker: type[CompiledPlayer] = getattr(import_module(f"{__name__}.{module}"), kind)
    if unknown := set(settings) - set(maker.settings):
        raise HeartsError(f"The {name} player has no setting {shown(min(unknown))}")
    return maker(seed, **settings)


def warm_up(name: str, progress: Callable[[int, int], None] | None = None) -> None:
    """Compile or load all that a table needs to seat this player, by playing a round.

    `progress` hears how many of the steps are done, and how many there are.
    """
    report, steps = progress or (lambda done, steps: None), 6
    report(0, steps)
    from cleaving_hearts.game.game import Game

    report(1, steps)
    trial, computer = Game(Rules.classic(), seed=0).rounds[0], player(name, seed=0)
    report(2, steps)
    computer.choose_pass(trial.view(0))
    report(3, steps)
    for seat in trial.to_move:
        trial.pass_cards(seat, trial.view(seat).hand[:3])
    report(4, steps)
    while not trial.over:
        view = trial.view(trial.to_move[0])
        trial.play(trial.to_move[0], view.legal[0])
    report(5, steps)
    assert trial.tricks
    assert trial.scores
    report(6, steps)
