"""Spending rollouts where they matter: choices drop out once they cannot plausibly be best.

Every choice meets the same deals, and is measured by its difference from the policy's favourite,
so most of the luck of the deal cancels.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

FIRST_DEALS, GROWTH = 24, 0.5
#: A few deals can all miss a queen that matters, so one such swing is assumed.
SWING = 13.0
#: The lead over the favourite, in standard errors, that ends a race early.
SURE = 3.0


@dataclass(frozen=True)
class Manner:
    """How a race weighs the policy's opinion against what it measures. Units are points."""

    points_per_rating: float
    """What the policy's dislike of a choice predicts that it costs."""
    doubt: float
    """How far wrong that usually is, for a choice that the policy rates as its favourite."""
    doubt_per_rating: float
    errors: float
    """A choice stays in while it would lead, were it better by this many standard errors."""
    worthwhile: float
    """And by at least this much."""
    caution: float
    """Taken off every gain, since rollouts only imitate real play."""


#: For playing: trust the policy until the rollouts clearly say otherwise.
THRIFTY = Manner(0.06, 0.45, 0.05, errors=1.6, worthwhile=0.25, caution=0.1)
#: For passing, where rollouts are dearest and the policy is seldom far wrong.
CONTENT = Manner(0.08, 0.35, 0.05, errors=1.2, worthwhile=0.3, caution=0.4)
#: For playing near a game's end, where the policy, which knows no totals, can be far wrong.
OPEN_MINDED = Manner(0.15, 4.0, 0.1, errors=2.0, worthwhile=0.5, caution=0.4)
#: For grading: measure every choice, with no opinion beforehand.
THOROUGH = Manner(0.0, 100.0, 0.0, errors=4.0, worthwhile=0.0, caution=0.0)


def find_best(
    ratings: Sequence[float],
    measure: Callable[[NDArray[np.intp], int], Floats],
    rollouts: int,
    manner: Manner,
    kept: Sequence[int] = (),
    run_deals: int = 1,
) -> int:
    """The place of the best choice. The policy's favourite is first, with the rating 0.

    `measure(places, deals)` gives the values, by deal and place, of some choices on fresh deals.
    The places in `kept` never drop out. Deals may be alike within each run of `run_deals`.
    """
    rating = np.array(ratings)
    prior = manner.points_per_rating * rating
    prior_weight = (manner.doubt - manner.doubt_per_rating * rating) ** -2.0
    places = np.arange(len(rating))
    sums, squares, deals = np.zeros(len(rating)), np.zeros(len(rating)), 0
    run_squares = np.zeros(len(rating))
    staying = np.isin(places, [0, *kept])
    best = 0
    while rollouts >= len(places) or not deals:
        wanted = max(int(deals * GROWTH), FIRST_DEALS) // run_deals * run_deals
        batch = max(min(wanted, rollouts // len(places)), 1)
        values = measure(places, batch)
        gains = values - values[:, :1]
        gains[:, 1:] -= manner.caution
        sums[places] += gains.sum(0)
        squares[places] += np.square(gains).sum(0)
        run_squares[places] += np.square(np.add.reduceat(gains, range(0, batch, run_deals))).sum(0)
        deals, rollouts = deals + batch, rollouts - gains.size

        # Whole runs give the true spread, but while they are few they may agree by luck.
        spread = np.maximum(squares - sums**2 / deals, run_squares - run_deals * sums**2 / deals)
        weight = deals**2 / (spread + SWING**2)
        mean = ((prior * prior_weight + sums / deals * weight) / (prior_weight + weight))[places]
        error = (prior_weight + weight)[places] ** -0.5
        error[0] = 0
        leader = int(mean.argmax())
        best = int(places[leader])
        reach = mean + manner.errors * np.maximum(error, error[leader]) - mean[leader]
        hopeful = (reach > manner.worthwhile) | (places == best)
        # A small sure gain can hide a rare disaster, so the favourite is given up slowly.
        hopeful[0] |= mean[leader] < SURE * error[leader]
        places = places[hopeful | staying[places]]
        if len(places) == 1 or (hopeful.sum() == 1 and not kept):
            break
    return best
