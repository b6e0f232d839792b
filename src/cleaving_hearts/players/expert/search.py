"""One search: some choices, the deals that they were tried on, and what came of each."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cleaving_hearts.game import seeds
from cleaving_hearts.game.view import View
from cleaving_hearts.players.expert import rollouts
from cleaving_hearts.players.expert.futures import win_chances
from cleaving_hearts.players.expert.race import Floats
from cleaving_hearts.players.expert.shortlist import Choice
from cleaving_hearts.players.learned.weights import Bytes

#: Early in a game, one point less is worth about this much of the win.
WIN_PER_POINT = 0.008
#: When playing for the game, points keep this much weight, for games already won or lost.
POINTS_SHARE = 0.15
#: How far to trust the belief network: alone, and beside a reading of the same plays.
TRUST, TRUST_BESIDE_READING = 0.85, 0.45
#: A moon is near once another seat has taken every point so far, and this share of them all.
NEAR_MOON = 2 / 3


def worth(points: Floats, wins: Floats | None) -> Floats:
    """What a search tries to raise, on the scale of points. `wins` counts only if it is given."""
    return -points if wins is None else wins / WIN_PER_POINT - POINTS_SHARE * points


def _moon_is_near(view: View) -> bool:
    most = max(view.points)
    alone = most == sum(view.points) and not view.points[view.seat or 0]
    return alone and most >= NEAR_MOON * view.rules.deck_points


class Search:
    """Rollouts from one view. Each choice has been tried on the first so many of the same deals.

    A search that `reads` the other seats chooses better, but its deals are not independent.
    """

    def __init__(
        self,
        mind: rollouts.Mind,
        view: View,
        room: Bytes,
        choices: list[Choice],
        seed: int,
        *,
        reads: bool,
    ) -> None:
        # One wrong guess at a shooter's hand lets the moon through, so then all deals count alike.
        wary = _moon_is_near(view)
        self._reads = reads and not view.passing and not wary
        #: How many deals in a row are alike.
        self.run_deals = rollouts.RUN_DEALS if self._reads else 1
        self._mind, self._view, self._seed = mind, view, seed
        self._position = (view.public, view.own, room)
        self._cards = np.array([[card.index for card in choice] for choice in choices])
        self._par = view.rules.deck_points / view.rules.players
        self._batches = 0
        #: For each choice, a batch at a time: outcomes, points, and any chances of winning.
        self._tried: list[list[tuple[NDArray[Any], Floats, Floats | None]]] = [[] for _ in choices]
        trust = 0.0 if wary else TRUST_BESIDE_READING if reads else TRUST
        rollouts.begin(mind, self._position, trust, self._luck())

    def _luck(self) -> int:
        self._batches += 1
        return seeds.luck(self._seed, f"batch {self._batches}")

    def run(
        self, places: NDArray[np.intp], deals: int, *, wins: bool
    ) -> tuple[Floats, Floats | None]:
        """Try some choices on more deals. Gives points, and chances of winning if asked."""
        outcomes = np.empty((deals, len(places)), rollouts.OUTCOME)
        tried = self._cards[places]
        rollouts.roll_out(self._mind, self._position, tried, self._reads, self._luck(), outcomes)
        scores, luck = outcomes["scores"][..., : self._view.rules.players], self._luck()
        # Only differences between scores matter, so a moon counts by how far it moves them apart.
        points = scores[..., self._view.seat] - scores.mean(-1) + self._par
        chances = win_chances(self._view, scores, luck) if wins else None
        for column, place in enumerate(places):
            won = None if chances is None else chances[:, column]
            self._tried[place].append((outcomes[:, column], points[:, column], won))
        return points, chances

    def loose_share(self) -> float:
        """The share of the other seats that, by the latest deals, do not play like the policy."""
        outcomes, _, _ = self._tried[0][-1]
        return float(outcomes["loose_seats"].mean()) / (self._view.rules.players - 1)

    def results(self, place: int) -> tuple[NDArray[Any], Floats, Floats | None]:
        """By deal, one choice's outcomes, points and chances of winning."""
        outcomes, points, wins = zip(*self._tried[place], strict=True)
        chances = None if wins[0] is None else np.concatenate(wins)
        return np.concatenate(outcomes, dtype=rollouts.OUTCOME), np.concatenate(points), chances
