"""Running the policy network: a rating for each card that a seat may pick."""

import math
from typing import Any

from cleaving_hearts.kernel.bits import count, lowest
from cleaving_hearts.kernel.chance import fraction
from cleaving_hearts.kernel.compiler import compiled
from cleaving_hearts.kernel.legal import options
from cleaving_hearts.kernel.masks import FACES
from cleaving_hearts.kernel.state import Private, Public, layout, overlay
from cleaving_hearts.players.learned.candidate import CANDIDATE, describe_card
from cleaving_hearts.players.learned.context import CONTEXT, describe_view
from cleaving_hearts.players.learned.network import (
    LAYERS,
    NARROW,
    WIDE,
    Network,
    network_layout,
    rate,
    read_context,
)
from cleaving_hearts.players.learned.sight import SIGHT, distinct, look
from cleaving_hearts.players.learned.weights import Bytes

#: A policy is the bytes of one of these records, and its length says which.
POLICIES = NARROW_POLICY, WIDE_POLICY = tuple(
    network_layout(CONTEXT, CANDIDATE, widths) for widths in (NARROW, WIDE)
)
_as_narrow, _as_wide = map(overlay, POLICIES)
_WIDE_BYTES = WIDE_POLICY.itemsize

type Desk = Any
#: Scratch space for one thread.
DESK = layout(
    layers=LAYERS, context=CONTEXT, candidate=CANDIDATE, sight=SIGHT, ratings=("f8", FACES)
)


@compiled
def choices(public: Public, own: Private) -> int:
    """The cards that the policy chooses between: those allowed, less any that are alike."""
    return distinct(public, own, options(public, own))


@compiled
def rate_cards(policy: Bytes, public: Public, own: Private, cards: int, desk: Desk) -> int:
    """Set `desk.ratings` for each of `cards`, as log odds, and return the best card."""
    if count(cards) == 1:
        desk.ratings[lowest(cards)] = 0
        return lowest(cards)
    look(public, own, desk.sight)
    describe_view(public, own, desk.sight, desk.context)
    if len(policy) == _WIDE_BYTES:
        return _rate_each(_as_wide(policy), public, own, cards, desk)
    return _rate_each(_as_narrow(policy), public, own, cards, desk)


@compiled
def _rate_each(network: Network, public: Public, own: Private, cards: int, desk: Desk) -> int:
    read_context(network, desk.context, desk.layers)
    best = lowest(cards)
    while cards:
        card = lowest(cards)
        describe_card(public, own, desk.sight, card, desk.candidate)
        desk.ratings[card] = rate(network, desk.candidate, desk.layers)
        best = card if desk.ratings[card] > desk.ratings[best] else best
        cards &= cards - 1
    return best


@compiled
def best_card(policy: Bytes, public: Public, own: Private, desk: Desk) -> int:
    """The card that the policy rates highest."""
    return rate_cards(policy, public, own, choices(public, own), desk)


@compiled
def odds_of(cards: int, best: int, desk: Desk, heat: float) -> float:
    """The odds of some cards just rated, against the best. `heat` over 1 evens them out."""
    total = 0.0
    while cards:
        total += math.exp((desk.ratings[lowest(cards)] - desk.ratings[best]) / heat)
        cards &= cards - 1
    return total


@compiled
def draw_card(cards: int, best: int, desk: Desk, heat: float, luck: int) -> tuple[int, float]:
    """One of the `cards` just rated, drawn by its odds, and the chance that it had."""
    total, left = odds_of(cards, best, desk, heat), fraction(luck)
    while True:
        card = lowest(cards)
        chance = odds_of(1 << card, best, desk, heat) / total
        left, cards = left - chance, cards & cards - 1
        if left < 0 or not cards:
            return card, chance
