"""The search for a game: plans, and then cards for them. It needs OR-Tools."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from math import inf
from random import Random

from cleaving_hearts.game.rules import Rules
from cleaving_hearts.puzzle.grid import Grid, Row
from cleaving_hearts.puzzle.making.budgets import budgets, least_cost, most_queens
from cleaving_hearts.puzzle.making.errors import Clock
from cleaving_hearts.puzzle.making.plan import Award, Plan
from cleaving_hearts.puzzle.making.planning import Planner
from cleaving_hearts.puzzle.making.ranks import fill_ranks
from cleaving_hearts.puzzle.making.spelling import Place, Totals
from cleaving_hearts.puzzle.making.suits import Look, SuitModel

# The first beam, for the setter's own words and for a list. It doubles while no plan is found.
TEXT_WIDTH, LIST_WIDTH, MAX_WIDTH = 2, 40, 5000
# Each pass of the search also admits budgets that cost this much more.
TOLERANCE = 3.0
# CP-SAT's deterministic seconds for a round, at first.
EFFORT = 0.6
# How many plans must fail before each less natural look will do.
PATIENCE = (0, 1, 4)


class Search:
    """Tries plans until one has cards, growing less fussy and more patient as it goes."""

    def __init__(
        self, rules: Rules, luck: Random, clock: Clock, progress: Callable[[str], object]
    ) -> None:
        self._rules, self._luck, self._clock, self._progress = rules, luck, clock, progress
        self._rounds: dict[Sequence[Award], tuple[Row, ...]] = {}
        self._failures = 0
        self.earliest = inf

    def plans(self, end: Place, totals: Totals) -> Iterator[Plan]:
        """Plans without end, or none if it is certain that there are none."""
        seats, width = len(totals), TEXT_WIDTH if end.stage else LIST_WIDTH
        untried = budgets(sum(totals), most_queens(totals), seats)
        for attempt in count(1):
            if not untried:
                return
            self._progress(f"Finding who scores each letter (attempt {attempt})")
            most, found = least_cost(untried[0], seats) + TOLERANCE * attempt, False
            for budget in [way for way in untried if least_cost(way, seats) <= most]:
                planner = Planner(self._rules, width, self._luck, self._clock)
                best = list(islice(filter(_moonless, planner.plans(end, totals, budget)), 1))
                self.earliest, found = min(self.earliest, planner.earliest), found or bool(best)
                if planner.exhaustive and not best:
                    untried.remove(budget)
                yield from best
            if not found or attempt % 3 == 0:
                width = min(2 * width, MAX_WIDTH)

    def grid(self, plan: Plan) -> Grid | None:
        """Cards for a plan, unless one of its rounds defeats us."""
        # The busiest round is the likeliest to fail, so it goes first.
        for done, awards in enumerate(sorted(plan.rounds, key=len, reverse=True), 1):
            words = f" for {' '.join(plan.words)}" if plan.words else ""
            self._progress(f"Dealing cards{words}: round {done} of {len(plan.rounds)}")
            if not (rows := self._rounds.get(awards) or self._round(awards)):
                self._failures += 1
                return None
            self._rounds[awards] = rows
        return Grid(self._rules, tuple(self._rounds[awards] for awards in plan.rounds))

    def _round(self, awards: Sequence[Award]) -> tuple[Row, ...] | None:
        for look in sorted(Look, reverse=True)[: bisect(PATIENCE, self._failures)]:
            model = SuitModel(self._rules, awards, look, self._luck)
            for _ in range(3):
                if not (sketches := model.solve(EFFORT * (1 + self._failures / 4), self._clock)):
                    break
                if rows := fill_ranks(self._rules, sketches, self._luck):
                    return rows
        return None


def _moonless(plan: Plan) -> bool:
    return all(len({s for award in awards for s in award.seats}) > 1 for awards in plan.rounds)
