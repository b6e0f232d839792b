"""Making a whole round out of a view and a placing of its hidden cards."""

import numpy as np

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.bits import count, lowest, nth, widen
from cleaving_hearts.kernel.chance import below, draw, fraction
from cleaving_hearts.kernel.compiler import compiled
from cleaving_hearts.kernel.masks import (
    ANY_CARD,
    FACES,
    JOKER,
    MAX_SEATS,
    NO_CARD,
    PASS_SIZE,
    QUEEN,
    RANKS,
    SPADES,
)
from cleaving_hearts.kernel.state import Pile, Private, Public, State, copy
from cleaving_hearts.players.sampling.placing import Placing

# Roughly how readily each card is passed: high ones more, and low spades and jokers seldom.
_PASSED = 0.1 + 0.5 * (np.arange(FACES) % RANKS / (RANKS - 1)) ** 3
_PASSED[SPADES * RANKS : QUEEN], _PASSED[QUEEN:JOKER], _PASSED[JOKER] = 0.02, 1.0, 0.02


@compiled
def lay_out(public: Public, own: Private, placing: Placing, state: State) -> None:
    """Make `state` the round in which the other seats hold these cards, and have yet to choose."""
    copy(state.public, public)
    for seat in range(MAX_SEATS):
        other = state.seats[seat]
        if seat == own.seat:
            copy(other, own)
            continue
        piles.clear(other.hand)
        piles.clear(other.passed)
        piles.clear(other.received)
        other.chosen, other.seat = NO_CARD, seat
        state.public.to_move |= public.wave & 1 << seat
    for index in range(placing.size):
        piles.add(state.seats[placing.seats[index]].hand, placing.cards[index])


@compiled
def _first_hand(state: State, seat: int, hand: Pile) -> None:
    """Set `hand` to the cards that the seat had when the tricks began."""
    public, own = state.public, state.seats[seat]
    copy(hand, own.hand)
    if own.chosen != NO_CARD:
        piles.add(hand, own.chosen)
    for trick in range(public.trick + (public.played >> seat & 1)):
        piles.add(hand, widen(public.cards[trick * public.rules.players + seat]))


@compiled
def guess_passes(state: State, viewer: int, hand: Pile, seed: int) -> None:
    """Make up the finished passes that `viewer` had no part in. `hand` is scratch space."""
    public, tries = state.public, 0
    if public.passing or not public.pass_offset:
        return
    for seat in range(public.rules.players):
        taker = (seat + public.pass_offset) % public.rules.players
        passed, received = state.seats[seat].passed, state.seats[taker].received
        if taker == viewer:
            copy(passed, received)
        elif seat != viewer:
            _first_hand(state, taker, hand)
            while piles.size(passed, -1) < PASS_SIZE:
                cards, luck, tries = hand.once & ANY_CARD, draw(seed, tries), tries + 1
                card = nth(cards, below(luck, count(cards)))
                if fraction(draw(luck, 0)) < _PASSED[card]:
                    piles.remove(hand, card)
                    piles.add(passed, card)
        copy(received, passed)


@compiled
def note_deal(state: State, hand: Pile) -> None:
    """Work back from the hands and passes to `state.dealt`. `hand` is scratch space."""
    place = 0
    for seat in range(state.public.rules.players):
        own = state.seats[seat]
        _first_hand(state, seat, hand)
        hand.once, hand.twice = piles.without(hand.once, hand.twice, own.received)
        piles.merge(hand, own.passed.once, own.passed.twice)
        for cards in (hand.once, hand.twice):
            while cards:
                state.dealt[place] = min(lowest(cards), JOKER)
                place, cards = place + 1, cards & cards - 1
