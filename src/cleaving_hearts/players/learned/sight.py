"""What a seat can work out by counting cards, gathered once for each choice."""

from typing import Any

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.bits import count, highest, lowest
from cleaving_hearts.kernel.compiler import compiled, inlined
from cleaving_hearts.kernel.masks import JACK, JOKER, ONE_SUIT, QUEEN, RANKS, SUITED
from cleaving_hearts.kernel.state import CLASSIC, PILE, Pile, Private, Public, layout
from cleaving_hearts.kernel.tricks import top_rank, winning_cards

type Sight = Any

SIGHT = layout(
    unseen=PILE,  # cards that other seats hold, or have laid face down
    given="i8",  # those of them that this seat passed
    receiver="i8",
    later="i8",  # other seats whose card in this trick is not yet known
    holders=("i8", 4),  # for each suit, the other seats that may still hold it
    discarders="i8",  # other seats known to be out of some suit
    top="i8",  # the rank that is winning the trick, or -1
    stake="i8",  # points on the table and in the jackpot
)


@inlined
def whole_suit(suit: int) -> int:
    """Every card of a suit."""
    return ONE_SUIT << suit * RANKS


@inlined
def under(card: int) -> int:
    """The lower cards of this card's suit."""
    return piles.suit_mask(card) & (1 << card) - 1


@inlined
def over(card: int) -> int:
    """The higher cards of this card's suit."""
    return piles.suit_mask(card) & -2 << card


@compiled
def look(public: Public, own: Private, sight: Sight) -> None:
    """Fill `sight` for a seat that is about to choose."""
    rules, seat, unseen = public.rules, own.seat, sight.unseen
    once, twice = piles.without(rules.deck.once, rules.deck.twice, public.seen)
    unseen.once, unseen.twice = piles.without(once, twice, own.hand)
    others = (1 << rules.players) - 1 & ~(1 << seat)
    receiver = seat + public.pass_offset
    sight.receiver = receiver - rules.players if receiver >= rules.players else receiver
    sight.given = own.passed.once & unseen.once & ~public.lacks[sight.receiver] & SUITED
    sight.later = others & ~public.played
    sight.discarders = 0
    for suit in range(4):
        cards, holders, lacking = whole_suit(suit), 0, 0
        for other in range(rules.players):
            holders |= (cards & unseen.once & ~public.lacks[other] != 0) << other
            lacking |= (cards & ~public.lacks[other] == 0) << other
        sight.holders[suit] = holders & others
        sight.discarders |= lacking & others
    sight.top = top_rank(winning_cards(public))
    sight.stake = piles.points(public.table) + piles.points(public.jackpot)


@inlined
def exposure(cards: int, unseen: Pile, row: Any) -> None:
    """For the lowest few of `cards`, all of one suit, the share of its unseen cards below each."""
    total = max(piles.size(unseen, piles.suit_mask(min(lowest(cards), JOKER))), 1)
    for place in range(len(row)):
        if cards:
            row[place] = piles.size(unseen, under(lowest(cards))) / total
            cards &= cards - 1


@inlined
def masters(cards: int, unseen: int) -> int:
    """How many of `cards` beat all of `unseen`, both being of one suit."""
    return count(cards >> highest(unseen) + 1)


@compiled
def alike(public: Public, own: Private, cards: int, card: int) -> int:
    """Those of the playable `cards` that are just as good as `card` in every way.

    With one deck, two cards of a suit are alike when no card still in play lies between them.
    """
    rules = public.rules
    special = 1 << QUEEN | rules.jack_of_diamonds << JACK
    if rules.game != CLASSIC or public.passing or special >> card & 1:
        return 1 << card
    live = rules.deck.once & ~public.seen.once & ~own.hand.once | public.table.once
    between = live | special & own.hand.once
    ceiling, floor = between & over(card), highest(between & under(card))
    return int(cards & piles.suit_mask(card) & (ceiling & -ceiling) - 1 & -1 << floor + 1)


@compiled
def distinct(public: Public, own: Private, cards: int) -> int:
    """`cards`, with only the highest of each run of cards that are alike."""
    kept = 0
    while cards:
        run = alike(public, own, cards, lowest(cards))
        kept, cards = kept | 1 << highest(run), cards & ~run
    return kept
