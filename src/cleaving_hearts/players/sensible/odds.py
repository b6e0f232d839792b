"""Counting cards: what is still out, and how likely each seat is to hold it."""

from typing import NamedTuple

import numpy as np

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.bits import count
from cleaving_hearts.kernel.compiler import compiled, inlined
from cleaving_hearts.kernel.masks import (
    ALL_HEARTS,
    ALL_SPADES,
    CLUBS,
    DIAMONDS,
    MAX_SEATS,
    MAX_TRICKS,
    ONE_SUIT,
    QUEEN,
    RANKS,
)
from cleaving_hearts.kernel.state import Private, Public

ALL_CLUBS, ALL_DIAMONDS = ONE_SUIT << CLUBS * RANKS, ONE_SUIT << DIAMONDS * RANKS
THE_QUEEN = 1 << QUEEN
LOW_SPADES = ALL_SPADES & THE_QUEEN - 1
HIGH_SPADES = ALL_SPADES & ~LOW_SPADES & ~THE_QUEEN
_MOST_COUNTED = 31


class Cards(NamedTuple):
    """A pile that is a value, not a part of a record."""

    once: int
    twice: int


class Outlook(NamedTuple):
    """What a seat has worked out before it weighs its cards."""

    out: Cards
    """The cards in other hands, or face down."""
    holders: int
    """A byte for each suit, with the other seats that may still hold it."""
    hearts: int
    queens: int
    """How many of each are out."""


def _chances_of_none() -> np.ndarray:
    """By hands, their size and n: the chance that one of them has none of n cards among them."""
    hands, size, drawn = np.ogrid[:MAX_SEATS, : MAX_TRICKS + 1, -1:_MOST_COUNTED]
    misses = np.clip(1 - size / np.maximum(hands * size - drawn, 1), 0, 1)
    return np.where(drawn < 0, 1, misses).cumprod(axis=2).astype(np.float32)


_NONE = _chances_of_none()


@compiled
def look(public: Public, own: Private) -> Outlook:
    """Count the cards that the seat has not seen, and note who has shown out of each suit."""
    deck = public.rules.deck
    once, twice = piles.without(deck.once, deck.twice, public.seen)
    once, twice = piles.without(once, twice, own.hand)
    holders = 0
    for suit in range(4):
        for seat in range(public.rules.players):
            if seat != own.seat and (once & ~public.lacks[seat]) >> suit * RANKS & ONE_SUIT:
                holders |= 1 << suit * MAX_SEATS + seat
    out = Cards(once, twice)
    return Outlook(out, holders, among(out, ALL_HEARTS), among(out, THE_QUEEN))


@inlined
def among(cards: Cards, mask: int) -> int:
    """How many of `cards` are in `mask`."""
    return count(cards.once & mask) + count(cards.twice & mask)


@inlined
def less(cards: Cards, card: int) -> Cards:
    """`cards` without one copy of `card`."""
    bit = 1 << card
    return Cards(cards.once & (~bit | cards.twice), cards.twice & ~bit)


@inlined
def holders_of(outlook: Outlook, card: int) -> int:
    """The other seats that may hold this card's suit."""
    return outlook.holders >> card // RANKS * MAX_SEATS & (1 << MAX_SEATS) - 1


@compiled
def chance_of_none(
    public: Public, own: Private, outlook: Outlook, seat: int, mask: int, holders: int
) -> float:
    """How likely `seat` is to hold no card of `mask`, which only `holders` can be holding."""
    out = outlook.out
    # A card that we passed is where we sent it, until one like it is played.
    placed = own.passed.once & out.once & ~public.seen.once & mask
    if placed and seat == (own.seat + public.pass_offset) % public.rules.players:
        return 0.0
    mask &= ~public.lacks[seat]
    loose = min(among(out, mask) - count(placed & mask), _MOST_COUNTED)
    return float(_NONE[count(holders), public.rules.hand_size - public.trick, loose])
