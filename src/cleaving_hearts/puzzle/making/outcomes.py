"""What a trick may do with the point cards, as the kernel's own sharing decides it."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.compiler import entry
from cleaving_hearts.kernel.masks import ALL_HEARTS, HEARTS, QUEEN, RANKS
from cleaving_hearts.kernel.sharing import share
from cleaving_hearts.kernel.state import PILE, Array
from cleaving_hearts.puzzle.making.budgets import QUEENS
from cleaving_hearts.puzzle.making.plan import Award


class Outcome(NamedTuple):
    """A pool of point cards, how many seats win it, and what they leave in the jackpot."""

    winners: int
    hearts: int
    queens: int
    hearts_left: int
    queens_left: int


@entry
def _left_over(scratch: Array, winners: int, hearts: int, queens: int) -> tuple[int, int]:
    pool = scratch[0]
    for heart in range(hearts):
        piles.add(pool, HEARTS * RANKS + heart % RANKS)
    for _ in range(queens):
        piles.add(pool, QUEEN)
    share(pool, winners)
    return piles.size(pool, ALL_HEARTS), piles.size(pool, 1 << QUEEN)


@cache
def _outcomes(winners: int, seats: int) -> list[Outcome]:
    return [
        Outcome(winners, *pool, *_left_over(np.zeros(1, PILE), winners, *pool))
        for pool in product(range(2 * seats), range(QUEENS + 1))
    ]


def outcomes(winners: Sequence[int], award: Award, seats: int) -> list[Outcome]:
    """The outcomes with any of these numbers of winners, in which each takes what `award` says."""
    return [
        outcome
        for count in winners
        for outcome in _outcomes(count, seats)
        if outcome.hearts - outcome.hearts_left == count * award.hearts
        and outcome.queens - outcome.queens_left == count * award.queens
    ]
