"""Which cards may be played, and why not the others.

Every restriction has one shape: play a `wanted` card if you hold one, else a `fallback` card if
you hold one, else anything. So a play also shows which cards its seat cannot be holding.
"""

from cleaving_hearts.kernel.bits import lowest
from cleaving_hearts.kernel.compiler import inlined
from cleaving_hearts.kernel.masks import ALL_HEARTS, ANY_CARD, POINT_CARDS, SUITED
from cleaving_hearts.kernel.state import Private, Public

FREE, MUST_OPEN, MUST_FOLLOW, HEARTS_UNBROKEN, NO_JOKER_LEAD, NO_POINTS_FIRST = range(6)


@inlined
def opening_card(public: Public) -> int:
    """The lowest club in the deck."""
    return lowest(public.rules.deck.once)


@inlined
def restrict_wave(public: Public) -> None:
    """Set what the wave about to choose must play."""
    if public.led:
        public.restriction, public.wanted = MUST_FOLLOW, public.led
        guarded = public.trick == 0 and not public.rules.first_trick_points
        public.fallback = ANY_CARD & ~POINT_CARDS if guarded else 0
    elif public.trick == 0:
        public.restriction, public.wanted = MUST_OPEN, 1 << opening_card(public)
        public.fallback = 0
    elif public.broken:
        public.restriction, public.wanted = NO_JOKER_LEAD, SUITED
        public.fallback = 0
    else:
        public.restriction, public.wanted = HEARTS_UNBROKEN, SUITED & ~ALL_HEARTS
        public.fallback = ALL_HEARTS


@inlined
def playable(public: Public, hand: int) -> tuple[int, int]:
    """The cards of `hand` that may be played in this wave, and the restriction that applied."""
    wanted, fallback = hand & public.wanted, hand & public.fallback
    # Whether a seat can follow is a coin toss to the processor, so choose with masks, not branches.
    second_best = fallback | hand & ANY_CARD & fallback - 1 >> 63
    cards = wanted | second_best & wanted - 1 >> 63
    if wanted:
        return cards, public.restriction
    if fallback:
        return cards, NO_POINTS_FIRST if public.led else NO_JOKER_LEAD
    return cards, FREE


@inlined
def options(public: Public, own: Private) -> int:
    """The cards that a seat whose turn it is may pick next, to pass or to play."""
    if public.passing:
        return int(own.hand.once & ANY_CARD)
    return playable(public, own.hand.once)[0]


@inlined
def ruled_out(public: Public, card: int) -> int:
    """The cards that a seat cannot hold, given that it played `card` in this wave."""
    missed_wanted = (public.wanted >> card & 1) - 1
    missed_fallback = (public.fallback >> card & 1) - 1
    return int(missed_wanted & (public.wanted | missed_fallback & public.fallback))
