"""Everything that decides a match's results, and so the deals and seeds that follow from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from cleaving_hearts.arena.entrants import Entrant
from cleaving_hearts.game import seeds
from cleaving_hearts.game.errors import HeartsError, shown
from cleaving_hearts.game.game import Game
from cleaving_hearts.game.round import Round
from cleaving_hearts.game.rules import Rules

SIDES = range(2)
#: Each deal is played twice. Side 0 has the even seats and then the odd ones, so that each side
#: holds every hand once, whatever the number of seats.
PLAYINGS = range(2)
_PLAYER_SEEDS = 1 << 31  # small enough for any language's integers


def side_of(seat: int, playing: int) -> int:
    """Which side fills `seat` in this playing of a deal."""
    return (seat + playing) % 2


@dataclass(frozen=True)
class Plan:
    """A match of any length. Each deal follows from the seed and the deal's number alone."""

    entrants: tuple[Entrant, Entrant]
    rules: Rules
    seed: int
    whole_games: bool
    totals: tuple[int, ...] | range | None
    """Where games start: a total for each seat, or a range from which each is drawn."""
    timeout: float

    def table(self, deal: int) -> Game | Round:
        """A deal, ready to be played."""
        seed = seeds.luck(self.seed, f"deal {deal}")
        offset = self.rules.offsets[deal % len(self.rules.offsets)]
        if not self.whole_games:
            return Round(self.rules, seed, pass_offset=offset)
        if self.totals is None:
            return Game(self.rules, seed)
        return Game(self.rules, seed, first_offset=offset, totals=self._totals(self.totals, seed))

    def _totals(self, totals: Sequence[int], seed: int) -> Sequence[int]:
        if not isinstance(totals, range):
            return totals
        draws = [seeds.luck(seed, f"total {seat}") for seat in range(self.rules.players)]
        return [totals[draw % len(totals)] for draw in draws]

    def player_seed(self, deal: int, side: int, seat: int) -> int:
        """The seed of one player in one deal."""
        return seeds.luck(self.seed, f"player {deal} {side} {seat}") % _PLAYER_SEEDS

    def to_dict(self) -> dict[str, Any]:
        """What must be the same for one match to continue another."""
        totals: Any = self.totals
        if isinstance(totals, range):
            totals = {"from": totals[0], "to": totals[-1], "step": totals.step}
        return {
            "players": [entrant.label for entrant in self.entrants],
            "player_files": [entrant.digest for entrant in self.entrants],
            "rules": self.rules.to_dict(),
            "seed": self.seed,
            "whole_games": self.whole_games,
            "totals": list(totals) if isinstance(totals, tuple) else totals,
        }


def checked_totals(rules: Rules, totals: Iterable[int] | None) -> tuple[int, ...] | range | None:
    """`totals`, if games under `rules` can start from them."""
    if not isinstance(totals, range):
        return None if totals is None else Game(rules, 0, totals=totals).totals  # type: ignore[arg-type]
    if not totals:
        raise HeartsError(f"There are no totals in {shown(totals)}")
    for extreme in (totals[0], totals[-1]):
        Game(rules, 0, totals=[extreme] * rules.players)
    return totals
