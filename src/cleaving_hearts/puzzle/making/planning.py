"""Who scores each letter: a beam search, backwards from the answer to totals of zero.

Going back, the next letter must be some seat's total now, and the choice is what that total was
before. Plans compete only with others that have the same hearts and queens left to explain.
"""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf
from random import Random
from typing import NamedTuple

from cleaving_hearts.game.rules import Rules
from cleaving_hearts.kernel.masks import QUEEN_POINTS
from cleaving_hearts.puzzle.making.budgets import (
    HEARTS,
    QUEENS,
    Budget,
    last_rounds,
    least_cost,
    most_queens,
)
from cleaving_hearts.puzzle.making.errors import Clock
from cleaving_hearts.puzzle.making.plan import NO_AWARD, Award, Plan, Turn, unwind
from cleaving_hearts.puzzle.making.spelling import Place, Totals

# A round should keep some tricks without points. Each one fewer costs more than the last.
QUIET_TRICKS, CROWDING_COST = 4, 0.8
FIRST_SHARE_BONUS, WIDE_TIE_COST = 3.0, 2.0
NOISE = 0.6


class State(NamedTuple):
    """A moment in the game, as far as what can come before it is concerned."""

    place: Place
    totals: Totals
    rounds: int
    """Whole rounds before this one."""
    hearts: int
    queens: int
    """The point cards that this round has yet to explain."""
    tricks: int
    """Its tricks that are still free."""
    needed: int
    """How many of those should build up the tie that ends it."""
    award: Award
    """The earliest so far. A seat to the left of its winners may still join it."""
    shared: bool


@dataclass
class Beam:
    """The cheapest states found with the same points left."""

    entries: dict[State, tuple[float, Turn | None]] = field(default_factory=dict)
    bar: float = inf
    """The cost from which a newcomer is turned away."""

    def trim(self, width: int) -> None:
        if len(self.entries) > width:
            ranked = sorted(self.entries.items(), key=lambda item: item[1][0])
            self.entries, self.bar = dict(ranked[:width]), ranked[width][1][0]


class Planner:
    """One pass of the search, for one budget."""

    def __init__(self, rules: Rules, width: int, luck: Random, clock: Clock) -> None:
        self._seats, self._tricks = rules.players, rules.hand_size
        self._width, self._luck, self._clock = width, luck, clock
        self._beams: dict[tuple[int, int, int], Beam] = {}
        self._queue: list[tuple[int, int, int]] = []
        # A trick holds a heart from each seat at most, and the jackpot one fewer.
        self._pool_cost = [
            10 * max(0, hearts / self._seats - 0.5) ** 2 + 3 * max(0, hearts - self._seats)
            for hearts in range(2 * self._seats)
        ]
        self.exhaustive = True
        """Whether every possibility has been tried."""
        self.earliest = inf
        """The lowest stage that was reached."""

    def plans(self, end: Place, totals: Totals, budget: Budget) -> Iterator[Plan]:
        """The ways found to spell up to `end` and finish on `totals`, the most ordinary first."""
        state = State(end, totals, budget.rounds, 0, 0, 0, 0, NO_AWARD, False)
        self._beam(budget.hearts, budget.queens, end.stage).entries[state] = (0.0, None)
        while self._queue:
            key = heapq.heappop(self._queue)
            beam, hearts, queens = self._beams.pop(key), -key[0], -key[1]
            beam.trim(self._width)
            self.exhaustive &= beam.bar == inf
            for state, (cost, turn) in sorted(beam.entries.items(), key=lambda item: item[1][0]):
                self._clock.check()
                self.earliest = min(self.earliest, state.place.stage)
                if state.hearts or state.queens:
                    self._extend(state, cost, turn, hearts, queens)
                elif state.rounds:
                    self._end_round(state, cost, turn, Budget(state.rounds, hearts, queens))
                elif state.place.whole and turn:
                    yield unwind(turn)

    def _beam(self, hearts: int, queens: int, stage: int) -> Beam:
        key = (-hearts, -queens, stage)
        if key not in self._beams:
            self._beams[key] = Beam()
            heapq.heappush(self._queue, key)
        return self._beams[key]

    def _end_round(self, state: State, cost: float, turn: Turn | None, left: Budget) -> None:
        """Choose what the last trick of the round before leaves unscored."""
        cost -= least_cost(left, self._seats)
        for hearts, queens, price in last_rounds(left, self._seats):
            # The winners of a trick can at most double its leaders.
            needed = max(HEARTS - hearts, QUEENS - queens).bit_length()
            fresh = (state.rounds - 1, hearts, queens, self._tricks, needed, NO_AWARD)
            ending = State(state.place, state.totals, *fresh, state.shared)
            self._extend(ending, cost + price, turn, left.hearts, left.queens)

    def _extend(
        self, state: State, cost: float, turn: Turn | None, hearts: int, queens: int
    ) -> None:
        """Try each seat whose total may be the letter before, and each total before that."""
        for seat, total in enumerate(state.totals):
            for place, price, word in state.place.steps.get(total, ()):
                if word and turn and word in turn.words:
                    continue
                base = cost + price - state.place.rarity[total] + NOISE * self._luck.random()
                for award, surcharge in self._awards(state, seat):
                    earlier = total - award.points
                    reached = base + surcharge + place.rarity[earlier]
                    if reached == inf:
                        continue
                    beam = self._beam(hearts - award.hearts, queens - award.queens, place.stage)
                    if reached >= beam.bar:
                        continue
                    totals = (*state.totals[:seat], earlier, *state.totals[seat + 1 :])
                    if most_queens(totals) < queens - award.queens or not place.allows(totals):
                        continue
                    before = _before(state, place, totals, award)
                    if reached < beam.entries.get(before, (inf,))[0]:
                        words = (word,) * bool(word) + (turn.words if turn else ())
                        beam.entries[before] = (reached, Turn(award, state.rounds, words, turn))
                        if len(beam.entries) > 2 * self._width:
                            beam.trim(self._width)

    def _awards(self, state: State, seat: int) -> Iterator[tuple[Award, float]]:
        """What `seat` may just have taken, alone or in a tie, with the cost of each."""
        total, later, pools = state.totals[seat], state.award, self._pool_cost
        if state.tricks:
            crowding = CROWDING_COST * max(0, QUIET_TRICKS + state.needed + 1 - state.tricks)
            for queens in range(min(state.queens, total // QUEEN_POINTS) + 1):
                most = min(state.hearts, total - QUEEN_POINTS * queens, len(pools) - 1)
                for hearts in range(0 if queens else 1, most + 1):
                    yield Award((seat,), hearts, queens), crowding + pools[hearts]
        pool = later.hearts * (len(later.seats) + 1)
        if (
            seat < min(later.seats, default=0)
            and later.points <= total
            and later.hearts <= state.hearts
            and later.queens <= state.queens
            and pool < len(pools)
        ):
            cost = pools[pool] - pools[pool - later.hearts] + WIDE_TIE_COST * (len(later.seats) > 1)
            tie = later._replace(seats=(seat, *later.seats))
            yield tie, cost - FIRST_SHARE_BONUS * (not state.shared)


def _before(state: State, place: Place, totals: Totals, award: Award) -> State:
    """The state just before the first of `award`'s seats took its share."""
    tied = len(award.seats) > 1
    hearts, queens = state.hearts - award.hearts, state.queens - award.queens
    tricks, shared = state.tricks - (not tied), state.shared or tied
    return State(place, totals, state.rounds, hearts, queens, tricks, state.needed, award, shared)
