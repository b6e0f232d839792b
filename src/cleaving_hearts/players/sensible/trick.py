"""How the trick on the table is likely to end if a given card is played to it."""

from typing import NamedTuple

from cleaving_hearts.kernel import piles, tricks
from cleaving_hearts.kernel.bits import lowest
from cleaving_hearts.kernel.compiler import compiled, inlined
from cleaving_hearts.kernel.masks import (
    ALL_HEARTS,
    EACH_TWO,
    JACK,
    JACK_POINTS,
    QUEEN,
    QUEEN_POINTS,
    RANKS,
)
from cleaving_hearts.kernel.state import CANCELLATION, CLEAVING, Private, Public
from cleaving_hearts.players.sensible import habits
from cleaving_hearts.players.sensible.odds import (
    THE_QUEEN,
    Outlook,
    chance_of_none,
    holders_of,
)


class Forecast(NamedTuple):
    """The likely end of a trick."""

    wins: float
    """The chance that the card wins, alone or not."""
    points: float
    """What it takes if it does."""


@compiled
def forecast(public: Public, own: Private, outlook: Outlook, card: int) -> Forecast:
    """Weigh what each seat still to play could do to `card`."""
    led = public.led or piles.suit_mask(card)
    rank, table = card % RANKS, public.table
    top = tricks.top_rank(tricks.winning_cards(public))
    cancelled = public.rules.game == CANCELLATION and table.once >> card & 1
    if cancelled or not led >> card & 1 or rank < top:
        return Forecast(0.0, 0.0)

    equal = led & EACH_TWO << rank
    lower = led & (EACH_TWO << rank) - EACH_TWO
    higher = led & ~lower & ~equal
    points = float(stake(public) + card_points(card))
    eager = habits.EAGER_WHEN_DIRTY if points or led & ALL_HEARTS else habits.EAGER_WHEN_CLEAN
    if card == QUEEN or (outlook.queens and THE_QUEEN & higher):
        eager *= habits.EAGER_OVER_QUEEN
    holders, wins, ties = holders_of(outlook, card), 1.0, float(piles.size(table, equal))
    waiting = (1 << public.rules.players) - 1 & ~public.played & ~(1 << own.seat)
    while waiting:
        seat = lowest(waiting)
        waiting &= waiting - 1
        void = chance_of_none(public, own, outlook, seat, led, holders)
        no_lower = chance_of_none(public, own, outlook, seat, lower, holders)
        no_higher = chance_of_none(public, own, outlook, seat, higher, holders)
        forced_over = min(no_lower - void, 1 - no_higher)
        stays_under = max(1 - forced_over - eager * (1 - no_higher - forced_over), 1e-6)
        if outlook.out.once & equal:
            twin = habits.TIES * (1 - chance_of_none(public, own, outlook, seat, equal, holders))
            if public.rules.game == CANCELLATION:
                wins *= 1 - twin
            else:
                ties += twin
        wins *= stays_under
        if 0 < void < 1:
            void += habits.SHORT_SUITS * (1 - void)
        points += _thrown(public, own, outlook, seat, led, lower, min(void / stays_under, 1.0))
    if public.rules.jack_of_diamonds and (table.once | 1 << card) >> JACK & 1:
        points += JACK_POINTS
    return Forecast(wins, points / (1 + ties) if public.rules.game == CLEAVING else points)


@inlined
def _thrown(
    public: Public, own: Private, outlook: Outlook, seat: int, led: int, lower: int, void: float
) -> float:
    """The points that `seat` adds to a trick that it does not win, if so likely to be `void`."""
    points = 1 - void if led & ALL_HEARTS else 0.0
    if public.trick == 0 and not public.rules.first_trick_points:
        return points
    queen = 0.0
    if outlook.queens:
        queen = 1 - chance_of_none(
            public, own, outlook, seat, THE_QUEEN, holders_of(outlook, QUEEN)
        )
        if not lower & THE_QUEEN:
            queen *= 0.0 if led & THE_QUEEN else habits.QUEEN_FEAR * void
    if not led & ALL_HEARTS and outlook.out.once & ALL_HEARTS & ~public.lacks[seat]:
        points += habits.HEART_DISCARDS * void
    return points + QUEEN_POINTS * queen


@inlined
def stake(public: Public) -> int:
    """The points on the table and in the jackpot."""
    return piles.points(public.table) + piles.points(public.jackpot)


@inlined
def card_points(card: int) -> int:
    """What one card is worth."""
    return QUEEN_POINTS if card == QUEEN else ALL_HEARTS >> card & 1
