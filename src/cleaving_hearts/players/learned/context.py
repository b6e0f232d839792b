"""A seat's view as numbers: the observation of the policy, and of the environments.

Rows by seat start with the viewer and go clockwise. Rows by card are in `Card.index` order.
"""

from typing import Any

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.bits import count, highest, lowest
from cleaving_hearts.kernel.compiler import compiled, inlined
from cleaving_hearts.kernel.masks import (
    ALL_HEARTS,
    ALL_SPADES,
    FACES,
    JACK,
    JOKER,
    MAX_SEATS,
    QUEEN,
    SUITED,
)
from cleaving_hearts.kernel.scoring import sole_scorer
from cleaving_hearts.kernel.state import NOBODY, Private, Public
from cleaving_hearts.kernel.tricks import seats_showing, winning_cards
from cleaving_hearts.players.learned.network import Features
from cleaving_hearts.players.learned.sight import Sight, exposure, masters, over, whole_suit
from cleaving_hearts.players.learned.vectors import features, zero

CONTEXT = features(
    # By card
    hand=FACES,
    unseen=FACES,
    given=FACES,
    table=FACES,
    # By suit
    length=4 * 6,
    unseen_length=4,
    exposure=4 * 3,
    over_highest=4,
    masters=4,
    holders=4,
    later_void=4,
    led=4,
    received=4,
    # By seat
    void=MAX_SEATS * 4,
    points=MAX_SEATS,
    later=MAX_SEATS,
    winning=MAX_SEATS,
    receiver=MAX_SEATS,
    # The rules
    game=3,
    players=6,
    house_rules=4,
    # The stage of the round
    pass_pick=3,
    first_trick=1,
    tricks_left=1,
    last_tricks=4,
    broken=1,
    leading=1,
    last_to_play=1,
    choosing_together=1,
    receiver_later=1,
    # What is at stake
    top_rank=1,
    hearts_at_stake=1,
    queens_at_stake=1,
    jackpot=1,
    hearts_unseen=1,
    queens_unseen=1,
    queens_later=1,
    high_spades_received=1,
    jack_unseen=1,
    jack_on_table=1,
    # Moons
    nobody_scored=1,
    own_moon=1,
    other_moon=1,
    other_moon_winning=1,
    other_moon_later=1,
)


@inlined
def spread(row: Any, once: int, twice: int, unit: float) -> None:
    """Write `unit` for each copy of each card of a pile."""
    row[JOKER] = count(once >> JOKER) * unit
    once &= SUITED
    while once:
        card = lowest(once)
        row[card] = (1 + (twice >> card & 1)) * unit
        once &= once - 1


@compiled
def describe_view(public: Public, own: Private, sight: Sight, x: Features) -> None:
    """Fill the `CONTEXT` record `x`, from a `sight` that `look` has filled."""
    zero(x)
    rules = public.rules
    spread(x.hand, own.hand.once, own.hand.twice, 1.0)
    spread(x.unseen, sight.unseen.once, sight.unseen.twice, 0.5)
    spread(x.given, sight.given, 0, 1.0)
    spread(x.table, public.table.once, public.table.twice, 0.5)
    x.game[rules.game] = x.players[rules.players - 3] = 0.5
    x.house_rules[0], x.house_rules[1] = rules.queen_breaks_hearts, rules.first_trick_points
    x.house_rules[2], x.house_rules[3] = rules.jack_of_diamonds, rules.subtract_moon
    _suits(public, own, sight, x)
    _seats(public, own.seat, sight, x)
    _stage(public, own, sight, x)


@inlined
def _suits(public: Public, own: Private, sight: Sight, x: Features) -> None:
    others = public.rules.players - 1
    for suit in range(4):
        cards = whole_suit(suit)
        held = own.hand.once & cards
        x.length[suit * 6 + min(piles.size(own.hand, cards), 5)] = 1
        x.unseen_length[suit] = piles.size(sight.unseen, cards) / (3 * others)
        x.holders[suit] = 1 - count(sight.holders[suit]) / others
        x.later_void[suit] = sight.later & ~sight.holders[suit] != 0
        x.led[suit] = public.led & cards != 0
        x.received[suit] = piles.size(own.received, cards) / 2
        if held:
            exposure(held, sight.unseen, x.exposure[suit * 3 : suit * 3 + 3])
            x.over_highest[suit] = piles.size(sight.unseen, over(highest(held))) / (2 * others)
            x.masters[suit] = masters(held, sight.unseen.once & cards) / 3


@inlined
def _seats(public: Public, seat: int, sight: Sight, x: Features) -> None:
    players = public.rules.players
    winners = seats_showing(public, winning_cards(public))
    scored = 0
    for place in range(players):
        other = seat + place - (players if seat + place >= players else 0)
        scored += public.points[other]
        x.points[place] = public.points[other] / 13
        x.later[place] = 0 if public.passing else (sight.later >> other & 1) / 2
        x.winning[place] = winners >> other & 1
        x.receiver[place] = other == sight.receiver
        for suit in range(4):
            x.void[place * 4 + suit] = whole_suit(suit) & ~public.lacks[other] == 0
    shooter = sole_scorer(public)
    x.nobody_scored, x.own_moon = scored == 0, shooter == seat
    if shooter != NOBODY and shooter != seat:
        x.other_moon = 1
        x.other_moon_winning = winners >> shooter & 1
        x.other_moon_later = sight.later >> shooter & 1


@inlined
def _stage(public: Public, own: Private, sight: Sight, x: Features) -> None:
    left = public.rules.hand_size - public.trick
    x.tricks_left = left / 13
    x.high_spades_received = count(own.received.once & ALL_SPADES & -1 << QUEEN)
    x.hearts_unseen = piles.size(sight.unseen, ALL_HEARTS) / 13
    x.queens_unseen = piles.size(sight.unseen, 1 << QUEEN)
    x.jack_unseen = public.rules.jack_of_diamonds and sight.unseen.once >> JACK & 1 == 1
    if public.passing:
        x.pass_pick[min(piles.size(own.passed, -1), 2)] = 1
        return
    if 2 <= left <= 5:
        x.last_tricks[left - 2] = 1
    x.first_trick, x.broken = public.trick == 0, public.broken
    x.leading, x.last_to_play = public.led == 0, sight.later == 0
    x.choosing_together = (count(public.wave) - 1) / 2
    x.receiver_later = sight.later >> sight.receiver & 1
    x.top_rank = (sight.top + 1) / 13
    table, jackpot = public.table, public.jackpot
    x.hearts_at_stake = (piles.size(table, ALL_HEARTS) + piles.size(jackpot, ALL_HEARTS)) / 3
    x.queens_at_stake = piles.size(table, 1 << QUEEN) + piles.size(jackpot, 1 << QUEEN)
    x.jackpot = piles.points(jackpot) / 13
    x.queens_later = x.queens_unseen * queen_behind(sight)
    x.jack_on_table = public.rules.jack_of_diamonds and table.once >> JACK & 1 == 1


@inlined
def queen_behind(sight: Sight) -> float:
    """Roughly, the chance that an unseen queen of spades is with a seat still to play.

    A seat that has had a discard would probably have thrown her.
    """
    if sight.given >> QUEEN & 1:
        return float(sight.later >> sight.receiver & 1)
    spades = sight.holders[3]
    suspects = spades & ~sight.discarders
    weight = 3 * count(suspects & sight.later) + count(spades & sight.later)
    return weight / max(3 * count(suspects) + count(spades), 1)
