"""The pass: unguarded top spades first, then whatever leaves the safest hand."""

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.bits import highest
from cleaving_hearts.kernel.compiler import compiled, inlined
from cleaving_hearts.kernel.masks import ALL_HEARTS, ANY_CARD, NO_CARD, PASS_SIZE, QUEEN, SUITED
from cleaving_hearts.kernel.state import Private, Public
from cleaving_hearts.players.sensible.danger import hand_danger
from cleaving_hearts.players.sensible.odds import (
    ALL_CLUBS,
    ALL_DIAMONDS,
    HIGH_SPADES,
    LOW_SPADES,
    THE_QUEEN,
    Cards,
    among,
    less,
    look,
)

ENOUGH_GUARDS = 4


@compiled
def choose_pass(public: Public, own: Private) -> int:
    """The next card to pass."""
    hand = Cards(own.hand.once, own.hand.twice)
    if among(hand, LOW_SPADES) < ENOUGH_GUARDS and hand.once & (THE_QUEEN | HIGH_SPADES):
        return QUEEN if hand.once & THE_QUEEN else highest(hand.once & HIGH_SPADES)

    # Whole passes are compared, since a void pays only when the last card of its suit has gone.
    outlook, owed = look(public, own), PASS_SIZE - piles.size(own.passed, -1)
    best, least = highest(hand.once & SUITED or ANY_CARD), 1e9
    for hearts in range(owed + 1):
        for diamonds in range(owed + 1 - hearts):
            kept, card = _without_top(hand, ALL_CLUBS, owed - hearts - diamonds, NO_CARD)
            kept, card = _without_top(kept, ALL_DIAMONDS, diamonds, card)
            kept, card = _without_top(kept, ALL_HEARTS, hearts, card)
            if among(hand, SUITED) - among(kept, SUITED) == owed:
                danger = hand_danger(public, outlook, kept, public.led)[0]
                if danger < least:
                    best, least = card, danger
    return best


@inlined
def _without_top(hand: Cards, suit: int, number: int, last: int) -> tuple[Cards, int]:
    """`hand` less up to `number` top cards of a suit, and the best of them; if none, `last`."""
    if number and hand.once & suit:
        last = highest(hand.once & suit)
    for _ in range(min(number, among(hand, suit))):
        hand = less(hand, highest(hand.once & suit))
    return hand, last
