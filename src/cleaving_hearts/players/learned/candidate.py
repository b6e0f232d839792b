"""One card that a seat might pick, as numbers.

Most describe the card by its place among the cards still in play, which is what carries over
between seat counts and decks.
"""

import numpy as np

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.bits import count, lowest
from cleaving_hearts.kernel.compiler import compiled, inlined
from cleaving_hearts.kernel.masks import (
    EACH_TWO,
    JACK,
    JOKER,
    MAX_CARDS,
    MAX_SEATS,
    QUEEN,
    RANKS,
    SPADES,
    SUITED,
)
from cleaving_hearts.kernel.state import CANCELLATION, Private, Public
from cleaving_hearts.players.learned.context import queen_behind
from cleaving_hearts.players.learned.network import Features
from cleaving_hearts.players.learned.sight import Sight, exposure, masters, over, under
from cleaving_hearts.players.learned.vectors import features, zero

CANDIDATE = features(
    # What it is
    suit=5,
    rank=RANKS,
    queen=1,
    queen_catcher=1,
    queen_guard=1,
    jack=1,
    jack_catcher=1,
    pair=1,
    twin_unseen=1,
    received=1,
    # Its place in its suit
    unseen_over=4,
    unseen_under=4,
    height=1,
    under_each=1,
    unseen_each=1,
    suit_gone=1,
    given_over=1,
    given_under=1,
    given_suit=1,
    length=5,
    own_over=1,
    own_under=1,
    highest=1,
    lowest=1,
    masters=1,
    exposure_after=3,
    # What it does in this trick
    role=4,
    ducks=1,
    highest_duck=1,
    ties=1,
    beats=1,
    lowest_beater=1,
    twin_on_table=1,
    ties_unseen=1,
    stays_best=1,
    unbeatable=1,
    sure=1,
    void_later=1,
    void_chance=1,
    queen_risk=1,
    stake_risk=1,
    flushes_queen=1,
)
PASS, LEAD, FOLLOW, DISCARD = range(4)

# The chance that one of `holders` seats has none of `cards` cards, were each placed at random.
_NONE_OF = np.array(
    [(1 - 1 / max(holders, 1)) ** np.arange(MAX_CARDS) for holders in range(MAX_SEATS)], np.float32
)


@compiled
def describe_card(public: Public, own: Private, sight: Sight, card: int, x: Features) -> None:
    """Fill the `CANDIDATE` record `x`."""
    zero(x)
    follows = public.led >> card & 1
    role = PASS if public.passing else FOLLOW if follows else DISCARD if public.led else LEAD
    x.role[role] = x.suit[card // RANKS] = 1
    if card == JOKER:
        return
    queen_out, jack_counts = sight.unseen.once >> QUEEN & 1, public.rules.jack_of_diamonds
    x.rank[card % RANKS] = 1
    x.queen = card == QUEEN
    x.queen_catcher = queen_out & over(QUEEN) >> card
    x.queen_guard = own.hand.once >> QUEEN & under(QUEEN) >> card & 1
    x.jack = jack_counts and card == JACK
    x.jack_catcher = jack_counts & sight.unseen.once >> JACK & over(JACK) >> card
    x.pair, x.twin_unseen = own.hand.twice >> card & 1, sight.unseen.once >> card & 1
    x.received = own.received.once >> card & 1
    _place_in_suit(public, own, sight, card, x)
    if role in (LEAD, FOLLOW):
        _prospects(public, own, sight, card, x)


@inlined
def _place_in_suit(public: Public, own: Private, sight: Sight, card: int, x: Features) -> None:
    suit, unseen, others = piles.suit_mask(card), sight.unseen, public.rules.players - 1
    higher, lower = piles.size(unseen, over(card)), piles.size(unseen, under(card))
    x.unseen_over[min(higher, 3)] = x.unseen_under[min(lower, 3)] = 1
    x.height = (lower + 0.5) / (lower + higher + 1)
    x.under_each = lower / (2 * others)
    x.unseen_each = piles.size(unseen, suit) / (2 * others)
    x.suit_gone = piles.size(public.seen, suit) / (2 * others)
    x.given_over, x.given_under = count(sight.given & over(card)), count(sight.given & under(card))
    x.given_suit = own.passed.once & suit != 0

    hand = own.hand
    x.length[min(piles.size(hand, suit), 5) - 1] = 1
    x.own_over, x.own_under = piles.size(hand, over(card)) / 3, piles.size(hand, under(card)) / 3
    x.highest, x.lowest = hand.once & over(card) == 0, hand.once & under(card) == 0
    x.masters = masters(hand.once & suit, unseen.once & suit) / 3
    exposure(hand.once & suit & (~(1 << card) | hand.twice), unseen, x.exposure_after)


@inlined
def _prospects(public: Public, own: Private, sight: Sight, card: int, x: Features) -> None:
    """How likely the card is to take the trick, and with what in it."""
    rank, unseen = card % RANKS, sight.unseen
    lower_own = own.hand.once & under(card)
    higher_own = own.hand.once & over(card)
    x.twin_on_table = public.table.once >> card & 1
    if rank < sight.top or (x.twin_on_table and public.rules.game == CANCELLATION):
        x.ducks = 1
        x.highest_duck = not higher_own or lowest(higher_own) % RANKS >= sight.top
        return
    led = public.led | piles.suit_mask(card)
    level = EACH_TWO << rank
    beneath = led & level - EACH_TWO
    x.ties, x.beats = rank == sight.top, rank > sight.top >= 0
    x.lowest_beater = sight.top >= 0 and not lower_own >> card - rank + sight.top + 1

    holders = 0
    for suit in range(4):
        holders |= sight.holders[suit] if led >> suit * RANKS & 1 else 0
    none_of, followers = _NONE_OF[count(holders)], count(holders & sight.later)
    void = none_of[piles.size(unseen, led)]
    # A seat must overtake when it has the suit, but nothing lower in it.
    can_duck = 1 - none_of[piles.size(unseen, beneath)] + void
    cannot_beat = none_of[piles.size(unseen, led & ~beneath & ~level & SUITED)]
    stays_best = unbeatable = all_follow = 1.0
    for _ in range(followers):
        stays_best, unbeatable = stays_best * can_duck, unbeatable * cannot_beat
        all_follow *= 1 - void
    known_void = count(sight.later & ~holders)
    x.stays_best, x.unbeatable, x.sure = stays_best, unbeatable, unbeatable == 1
    x.ties_unseen = piles.size(unseen, led & level) * followers / max(count(holders), 1)
    x.void_later = known_void / 2
    x.void_chance = 1.0 if known_void else 1 - all_follow
    x.stake_risk = stays_best * min(sight.stake, 8) / 4

    queens = piles.size(unseen, 1 << QUEEN) * queen_behind(sight)
    if not led >> SPADES * RANKS & 1:
        x.queen_risk = 2 * stays_best * queens * x.void_chance
    elif rank > QUEEN % RANKS:
        x.queen_risk = 2 * stays_best * queens
    else:
        x.flushes_queen = queens
