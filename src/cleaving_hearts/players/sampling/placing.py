"""Placing the cards that a seat cannot see, in ways that fit all that it knows.

A first placing is found by matching, and then stirred by Metropolis steps. Cards that other seats
have laid face down, or set aside to pass, count as still in their hands.
"""

import math
from typing import Any

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.bits import count, lowest
from cleaving_hearts.kernel.chance import below, draw, fraction
from cleaving_hearts.kernel.compiler import compiled, inlined
from cleaving_hearts.kernel.legal import opening_card
from cleaving_hearts.kernel.masks import FACES, JOKER, MAX_CARDS, MAX_SEATS
from cleaving_hearts.kernel.state import Pile, Private, Public, layout

type Placing = Any

PLACING = layout(
    cards=("i8", MAX_CARDS),
    seats=("i8", MAX_CARDS),  # who holds each of them
    size="i8",
    pinned="i8",  # the first cards, whose holders are certain
    allowed=("i8", FACES),  # the seats that may hold each of the other cards
    odds=("f8", (FACES, MAX_SEATS)),  # how much to favour each card with each seat, as a log
    room=("i8", MAX_SEATS),
    path=("i8", MAX_SEATS),
)

#: Steps for each card between one deal and the next, and before the first.
STIRS, FIRST_STIRS = 3, 30


@inlined
def copies(pile: Pile, card: int) -> int:
    """How many of this card the pile has."""
    return piles.size(pile, -1 << JOKER if card == JOKER else 1 << card)


@compiled
def _certain(public: Public, own: Private, seat: int, card: int) -> int:
    """How many copies of `card` another seat must still hold: passed to it, or due as its lead."""
    players = public.rules.players
    held = public.openers >> seat & 1 if card == opening_card(public) else 0
    if not public.passing and seat == (own.seat + public.pass_offset) % players:
        held = max(held, copies(own.passed, card))
    if held:
        for trick in range(public.rules.hand_size):
            held -= public.cards[trick * players + seat] == card
    return max(held, 0)


@compiled
def _hidden(public: Public, own: Private, card: int) -> int:
    """How many copies of `card` the other seats have."""
    known = copies(public.seen, card) + copies(own.hand, card) + (own.chosen == card)
    if public.passing:
        known += copies(own.passed, card)
    return int(copies(public.rules.deck, card) - known)


@compiled
def place_hidden(public: Public, own: Private, placing: Placing) -> None:
    """Find one placing that fits. Stir it before use."""
    players = public.rules.players
    for seat in range(MAX_SEATS):
        left = public.rules.hand_size - public.trick - (public.played >> seat & 1)
        placing.room[seat] = left if seat < players and seat != own.seat else 0
    size = 0
    for card in range(FACES):
        placing.allowed[card] = 0
        for seat in range(players):
            if placing.room[seat]:
                placing.allowed[card] |= (~public.lacks[seat] >> card & 1) << seat
                for _ in range(_certain(public, own, seat, card)):
                    placing.cards[size], placing.seats[size] = card, seat
                    placing.room[seat], size = placing.room[seat] - 1, size + 1
    if not public.passing:
        placing.allowed[opening_card(public)] &= public.openers
    placing.pinned = size
    for card in range(FACES):
        loose = _hidden(public, own, card)
        for index in range(placing.pinned):
            loose -= placing.cards[index] == card
        for _ in range(loose):
            placing.cards[size] = card
            _fit(placing, size)
            size += 1
    placing.size = size


@compiled
def _fit(placing: Placing, new: int) -> None:
    """Seat one more card, moving a chain of earlier ones if all the seats it may have are full."""
    spare = 0
    for seat in range(MAX_SEATS):
        spare |= (placing.room[seat] > 0) << seat
    reached = _reach(placing, new, 0)
    for _ in range(MAX_SEATS):
        for index in range(placing.pinned, new):
            if not reached & spare and reached >> placing.seats[index] & 1:
                reached = _reach(placing, index, reached)
    if not reached & spare:
        raise ValueError("No deal fits this view")
    seat, index = lowest(reached & spare), -1
    placing.room[seat] -= 1
    while index != new:
        index = placing.path[seat]
        placing.seats[index], seat = seat, placing.seats[index]


@inlined
def _reach(placing: Placing, index: int, reached: int) -> int:
    """Add the seats that this card could move to, and note that it is the way to them."""
    fresh: int = placing.allowed[placing.cards[index]] & ~reached
    reached |= fresh
    while fresh:
        placing.path[lowest(fresh)] = index
        fresh &= fresh - 1
    return reached


@compiled
def stir(placing: Placing, stirs: int, seed: int) -> None:
    """Try moving cards round rings of seats. Swaps alone can get stuck when seats have voids."""
    for step in range(stirs * (placing.size - placing.pinned)):
        turn_ring(placing, propose_ring(placing, draw(seed, step)))


@inlined
def propose_ring(placing: Placing, luck: int) -> int:
    """Put a ring of cards in `placing.path`, and give its length, or 0 if the odds refuse it."""
    length = 2 + lowest(luck | 1 << 12) // 2
    gain = _ring(placing, length, luck)
    taken = gain >= 0 or (gain > -math.inf and fraction(draw(luck, length)) < math.exp(gain))
    return length if taken else 0


@inlined
def turn_ring(placing: Placing, length: int) -> None:
    """Give each card of the ring to the seat of the one before."""
    for link in range(length - 1, 0, -1):
        card, before = placing.path[link], placing.path[link - 1]
        placing.seats[card], placing.seats[before] = placing.seats[before], placing.seats[card]


@inlined
def _ring(placing: Placing, length: int, luck: int) -> float:
    """Pick cards of different seats, and rate giving each to the seat of the one before."""
    seats = 0
    for link in range(length):
        index = placing.pinned + below(draw(luck, link), placing.size - placing.pinned)
        placing.path[link], seats = index, seats | 1 << placing.seats[index]
    if count(seats) < length:
        return -math.inf
    gain, taker = 0.0, placing.seats[placing.path[length - 1]]
    for link in range(length):
        card, holder = placing.cards[placing.path[link]], placing.seats[placing.path[link]]
        if not placing.allowed[card] >> taker & 1:
            return -math.inf
        gain, taker = gain + placing.odds[card, taker] - placing.odds[card, holder], holder
    return gain
