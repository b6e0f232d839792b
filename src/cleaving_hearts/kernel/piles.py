"""Piles: sets of cards that may hold each card twice, and several jokers."""

from cleaving_hearts.kernel.bits import count
from cleaving_hearts.kernel.compiler import inlined
from cleaving_hearts.kernel.masks import (
    ALL_HEARTS,
    JOKER,
    ONE_SUIT,
    QUEEN,
    QUEEN_POINTS,
    RANKS,
    SUITED,
)
from cleaving_hearts.kernel.state import Pile


@inlined
def suit_mask(card: int) -> int:
    """Every card of this card's suit; nothing for a joker."""
    return ONE_SUIT << (card * 79 >> 10) * RANKS & SUITED  # 79 / 1024 divides by 13


@inlined
def add(pile: Pile, card: int) -> None:
    """Put one copy of `card` in."""
    bit = 1 << card
    if card == JOKER:
        pile.once += (pile.once & ~SUITED) + bit
    else:
        pile.twice |= pile.once & bit
        pile.once |= bit


@inlined
def remove(pile: Pile, card: int) -> None:
    """Take out one copy of `card`, which must be there."""
    bit = 1 << card
    if card == JOKER:
        pile.once = pile.once & SUITED | pile.once >> 1 & ~SUITED
    else:
        pile.once &= ~bit | pile.twice
        pile.twice &= ~bit


@inlined
def clear(pile: Pile) -> None:
    """Take everything out."""
    pile.once = pile.twice = 0


@inlined
def merge(pile: Pile, once: int, twice: int) -> None:
    """Put in the cards of another pile, given as its two masks."""
    jokers = (1 << count(pile.once >> JOKER) + count(once >> JOKER)) - 1
    pile.twice |= twice | pile.once & once & SUITED
    pile.once |= once | jokers << JOKER


@inlined
def without(once: int, twice: int, part: Pile) -> tuple[int, int]:
    """The two masks of a pile once `part`, which it must contain, is taken out."""
    jokers = once >> JOKER >> count(part.once >> JOKER)
    singles = once & ~part.once | twice & ~part.twice
    return singles & SUITED | jokers << JOKER, twice & ~part.once


@inlined
def size(pile: Pile, among: int) -> int:
    """How many of the pile's cards are in the mask `among`; -1 counts them all."""
    return count(pile.once & among) + count(pile.twice & among)


@inlined
def points(pile: Pile) -> int:
    """What the pile's point cards are worth."""
    return size(pile, ALL_HEARTS) + QUEEN_POINTS * size(pile, 1 << QUEEN)
