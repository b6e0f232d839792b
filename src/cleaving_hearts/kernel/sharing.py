"""Sharing a pool of point cards between tied winners."""

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.bits import lowest
from cleaving_hearts.kernel.compiler import compiled
from cleaving_hearts.kernel.masks import ALL_HEARTS, QUEEN, QUEEN_POINTS
from cleaving_hearts.kernel.state import Pile


@compiled
def share(pool: Pile, winners: int) -> int:
    """Take out of `pool` the largest equal share that whole cards allow, and return its points."""
    queens, hearts = piles.size(pool, 1 << QUEEN), piles.size(pool, ALL_HEARTS)
    each = piles.points(pool) // winners
    queens_used = min(queens, winners * (each // QUEEN_POINTS))
    if winners * each - QUEEN_POINTS * queens_used > hearts:
        # The share is too small to hold a queen, so only the hearts can be divided.
        each, queens_used = hearts // winners, 0
    for _ in range(queens_used):
        piles.remove(pool, QUEEN)
    for _ in range(winners * each - QUEEN_POINTS * queens_used):
        piles.remove(pool, lowest(pool.once & ALL_HEARTS))
    return each
