"""The public course of a trick: waves, winners, and who takes what.

Nothing here reads a hand, so a round can be retraced from its face-up cards alone.
"""

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.bits import count, highest, lowest, unsigned
from cleaving_hearts.kernel.compiler import compiled, inlined
from cleaving_hearts.kernel.legal import restrict_wave, ruled_out
from cleaving_hearts.kernel.masks import (
    ALL_HEARTS,
    EACH_TWO,
    JACK,
    ONE_SUIT,
    POINT_CARDS,
    RANKS,
    SUITED,
)
from cleaving_hearts.kernel.sharing import share
from cleaving_hearts.kernel.state import CANCELLATION, Public


@inlined
def next_wave(wave: int, played: int, players: int) -> int:
    """The seats after those of `wave`, less any that have played."""
    return (wave << 1 | wave >> players - 1) & (1 << players) - 1 & ~played


@inlined
def start_wave(public: Public, seats: int) -> None:
    """Ask `seats` to choose together. They are leaders while no suit is led."""
    public.wave = public.to_move = seats
    if not public.led:
        public.leaders |= seats
    restrict_wave(public)


@inlined
def start_trick(public: Public, starters: int) -> None:
    """Begin a trick on an empty table."""
    public.starters = starters
    start_wave(public, starters)


@inlined
def show(public: Public, seat: int, card: int) -> None:
    """Turn one card of the wave face up."""
    public.cards[unsigned(public.trick * public.rules.players + seat)] = card
    piles.add(public.table, card)
    piles.add(public.seen, card)
    public.lacks[seat] |= ruled_out(public, card)
    if public.leaders >> seat & 1:
        public.led |= piles.suit_mask(card)


@inlined
def end_wave(public: Public) -> None:
    """Move on once every card of the wave has been shown."""
    public.played |= public.wave
    following = next_wave(public.wave, public.played, public.rules.players)
    if not following:
        end_trick(public)
    elif public.wave & public.leaders:
        start_wave(public, following)
    else:  # one wave of followers is restricted just like the last
        public.wave = public.to_move = following


@inlined
def cancelled_cards(public: Public) -> int:
    """The cards on the table that cannot win because their twin is there too."""
    return int(public.table.twice) if public.rules.game == CANCELLATION else 0


@inlined
def top_rank(cards: int) -> int:
    """The highest rank in a mask of suited cards, or -1."""
    return highest((cards | cards >> RANKS | cards >> 2 * RANKS | cards >> 3 * RANKS) & ONE_SUIT)


@inlined
def winning_cards(public: Public) -> int:
    """The face-up cards that are winning this trick so far."""
    live = int(public.table.once & public.led & ~cancelled_cards(public))
    return live & EACH_TWO << max(top_rank(live), 0) & SUITED


@inlined
def seats_showing(public: Public, cards: int) -> int:
    """The seats whose face-up card in this trick is one of `cards`."""
    first = public.trick * public.rules.players
    seats, unseen = 0, public.played | public.wave
    while unseen:  # a counted loop would be vectorised, and stall on the bytes just written
        seat = lowest(unseen)
        seats |= (cards >> (public.cards[unsigned(first + seat)] & 63) & 1) << seat
        unseen &= unseen - 1
    return seats


@compiled
def end_trick(public: Public) -> None:
    """Give out the points, clear the table, and begin the next trick if there is one."""
    last = public.trick + 1 == public.rules.hand_size
    takers = seats_showing(public, winning_cards(public))
    if last and not takers:
        takers = public.starters
    award(public, takers)

    breakers = POINT_CARDS if public.rules.queen_breaks_hearts else ALL_HEARTS
    public.broken = public.seen.once & breakers != 0
    piles.clear(public.table)
    public.played = public.leaders = public.led = 0
    public.trick += 1
    if last:
        public.wave = public.to_move = 0
    else:
        start_trick(public, takers if takers else public.starters)


@inlined
def award(public: Public, takers: int) -> None:
    """Pool the table's point cards with the jackpot, and share them between `takers`."""
    table, pool = public.table, public.jackpot
    piles.merge(pool, table.once & POINT_CARDS, table.twice & POINT_CARDS)
    public.takers, public.points_each = takers, 0
    if count(takers) == 1:
        public.points_each = piles.points(pool)
        piles.clear(pool)
    elif takers and pool.once:
        public.points_each = share(pool, count(takers))
    if public.rules.jack_of_diamonds and table.once >> JACK & 1:
        public.jack_taker = lowest(takers)
    while takers:
        public.points[lowest(takers)] += public.points_each
        takers &= takers - 1
