"""How many hearts, queens and rounds can add up to an answer.

Every point card is scored, but for those that the winners of a round's last trick cannot share.
Here and in the planner, a *cost* says how unusual something would look at a real table.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from cleaving_hearts.kernel.masks import QUEEN_POINTS, RANKS

HEARTS, QUEENS = 2 * RANKS, 2
ROUND_POINTS = HEARTS + QUEENS * QUEEN_POINTS

ROUND_COST, LOST_QUEEN_COST = 2.0, 2.0
# To leave some hearts over, one more seat than that must tie for the last trick.
LOST_HEARTS_COST = (0.0, 0.7, 2.0, 2.7, 6.0, 7.0, 9.0, 11.0)


class Budget(NamedTuple):
    """Some rounds, and the point cards that are scored in them."""

    rounds: int
    hearts: int
    queens: int


def last_rounds(budget: Budget, seats: int) -> Iterator[tuple[int, int, float]]:
    """The hearts and queens that the last round may score, with the least cost of all rounds."""
    for lost_hearts, cost in enumerate(LOST_HEARTS_COST[:seats]):
        for lost_queens in range(QUEENS + 1):
            hearts, queens = HEARTS - lost_hearts, QUEENS - lost_queens
            earlier = Budget(budget.rounds - 1, budget.hearts - hearts, budget.queens - queens)
            if (rest := least_cost(earlier, seats)) < inf:
                yield hearts, queens, rest + ROUND_COST + cost + LOST_QUEEN_COST * lost_queens


@cache
def least_cost(budget: Budget, seats: int) -> float:
    """The cost of the most ordinary way to spend a budget; infinite if there is none."""
    if min(budget) < 0 or not budget.rounds:
        return inf if any(budget) else 0.0
    return min((cost for *_, cost in last_rounds(budget, seats)), default=inf)


def most_queens(totals: Sequence[int]) -> int:
    """How many queens seats with these totals can have taken."""
    return sum(total // QUEEN_POINTS for total in totals)


def budgets(points: int, queens: int, seats: int) -> list[Budget]:
    """Every way to score `points` with at most so many queens, the most ordinary first."""
    fewest_in_a_round = HEARTS - seats + 1
    ways = (
        Budget(rounds, points - QUEEN_POINTS * taken, taken)
        for rounds in range(1, points // fewest_in_a_round + 1)
        for taken in range(min(queens, QUEENS * rounds) + 1)
    )
    found = [way for way in ways if least_cost(way, seats) < inf]
    return sorted(found, key=lambda way: least_cost(way, seats))
