"""Turning the kernel's masks into tuples of cards and seats, quickly."""

from operator import attrgetter

from cleaving_hearts.game.cards import CARDS, SUITS, Card
from cleaving_hearts.kernel.masks import JOKER, MAX_SEATS, RANKS

SEATS = tuple(
    tuple(seat for seat in range(MAX_SEATS) if mask >> seat & 1) for mask in range(1 << MAX_SEATS)
)


def _holdings(cards: tuple[Card, ...]) -> list[tuple[Card, ...]]:
    """Every subset of `cards`, indexed by its mask."""
    subsets: list[tuple[Card, ...]] = [()]
    for card in cards:
        subsets += [(*subset, card) for subset in subsets]
    return subsets


_CLUBS, _DIAMONDS, _HEARTS, _SPADES = (
    _holdings(CARDS[first : first + RANKS]) for first in range(0, JOKER, RANKS)
)
_INDEX = attrgetter("index")
_JOKERS = _holdings((CARDS[JOKER],) * 4)


def cards_in(mask: int) -> tuple[Card, ...]:
    """The cards of a mask, in order."""
    low, high = mask & 67108863, mask >> 26  # Python is quicker with numbers below 2 ** 30
    cards = _CLUBS[low & 8191] + _DIAMONDS[low >> 13] + _HEARTS[high & 8191]
    return cards + _SPADES[high >> 13 & 8191] + _JOKERS[high >> 26]


def pile_cards(once: int, twice: int) -> tuple[Card, ...]:
    """The cards of a pile, in order, with each copy."""
    if not twice:
        return cards_in(once)
    return tuple(sorted(cards_in(once) + cards_in(twice), key=_INDEX))


def suits_in(mask: int) -> tuple[str, ...]:
    """The suits of a mask that is made of whole suits."""
    return tuple(suit for number, suit in enumerate(SUITS) if mask >> number * RANKS & 1)
