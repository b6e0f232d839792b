"""One seat's prospects between tricks, as numbers, for the critic.

The critic sees every hand. It only judges choices during training, and never makes one.
"""

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.bits import count, highest, lowest
from cleaving_hearts.kernel.compiler import compiled, inlined
from cleaving_hearts.kernel.masks import (
    ALL_HEARTS,
    ALL_SPADES,
    FACES,
    JACK,
    QUEEN,
)
from cleaving_hearts.kernel.scoring import sole_scorer
from cleaving_hearts.kernel.state import NOBODY, Pile, State
from cleaving_hearts.players.learned.context import spread
from cleaving_hearts.players.learned.network import Features
from cleaving_hearts.players.learned.sight import exposure, masters, over, under, whole_suit
from cleaving_hearts.players.learned.vectors import features, zero

OUTLOOK = features(
    hand=FACES,
    # By suit
    length=4 * 5,
    others_length=4,
    exposure=4 * 3,
    over_highest=4,
    masters=4,
    shortest_other=4,
    void_others=4,
    trapped=4,
    no_exit=4,
    # The queen of spades and the jack of diamonds
    queens_held=1,
    queens_out=1,
    guards=1,
    catchers=1,
    holder_guards=4,
    holder_next=1,
    holder_previous=1,
    holder_leads=1,
    holder_short=4,
    other_catchers=1,
    jack_held=1,
    jack_out=1,
    # The table
    game=3,
    players=1,
    house_rules=2,
    passing=1,
    tricks_left=1,
    broken=1,
    leads=1,
    wait=1,
    leaders=1,
    points=1,
    hearts_left=1,
    jackpot=1,
    # Moons
    nobody_scored=1,
    own_moon=1,
    other_moon=1,
    losers=2,
    rival_losers=2,
    rival_leads=1,
    rival_points=1,
)


@compiled
def describe_outlook(state: State, seat: int, rest: Pile, x: Features) -> None:
    """Fill the `OUTLOOK` record `x`. `rest` is scratch space."""
    zero(x)
    hand = state.seats[seat].hand
    _held_by_others(state, seat, rest)
    spread(x.hand, hand.once, hand.twice, 1.0)
    for suit in range(4):
        _suit(state, seat, rest, suit, x)
    _queens(state, seat, rest, x)
    _table(state, seat, rest, x)
    _moons(state, seat, rest, x)


@inlined
def _held_by_others(state: State, seat: int, rest: Pile) -> None:
    deck, hand = state.public.rules.deck, state.seats[seat].hand
    once, twice = piles.without(deck.once, deck.twice, state.public.seen)
    rest.once, rest.twice = piles.without(once, twice, hand)


@inlined
def _suit(state: State, seat: int, rest: Pile, suit: int, x: Features) -> None:
    cards, hand, others = whole_suit(suit), state.seats[seat].hand, state.public.rules.players - 1
    held = hand.once & cards
    x.length[suit * 5 + min(piles.size(hand, cards), 4)] = 1
    x.others_length[suit] = piles.size(rest, cards) / (3 * others)
    if not held:
        return
    exposure(held, rest, x.exposure[suit * 3 : suit * 3 + 3])
    x.over_highest[suit] = piles.size(rest, over(highest(held))) / (2 * others)
    x.masters[suit] = masters(held, rest.once & cards) / 3
    shortest, voids, floor = 4, 0, -1  # `floor`: the highest card that a lead can force out
    for other in range(others + 1):
        theirs = state.seats[other].hand.once & cards
        if other != seat:
            shortest, voids = min(shortest, count(theirs)), voids + (theirs == 0)
            floor = max(floor, lowest(theirs) if theirs else -1)
    x.shortest_other[suit], x.void_others[suit] = 1 - shortest / 4, voids / others
    x.trapped[suit], x.no_exit[suit] = count(held >> floor + 1) / 3, lowest(held) > floor


@inlined
def _queens(state: State, seat: int, rest: Pile, x: Features) -> None:
    public, hand = state.public, state.seats[seat].hand
    players = public.rules.players
    x.queens_held, x.queens_out = piles.size(hand, 1 << QUEEN), piles.size(rest, 1 << QUEEN)
    if public.rules.jack_of_diamonds:
        x.jack_held, x.jack_out = hand.once >> JACK & 1, rest.once >> JACK & 1
    if not (hand.once | rest.once) >> QUEEN & 1:
        return
    x.guards = piles.size(hand, under(QUEEN)) / 3
    x.catchers = piles.size(hand, over(QUEEN))
    for place in range(1, players):
        other = (seat + place) % players
        theirs = state.seats[other].hand
        if theirs.once >> QUEEN & 1:
            x.holder_guards[min(piles.size(theirs, ALL_SPADES) - 1, 3)] = 1
            x.holder_next, x.holder_previous = place == 1, place == players - 1
            x.holder_leads = public.starters >> other & 1
            for suit in range(4):
                cards = whole_suit(suit)
                shorter = piles.size(hand, cards) > piles.size(theirs, cards)
                x.holder_short[suit] += shorter / (1 + piles.size(theirs, cards))
        elif theirs.once & over(QUEEN):
            x.other_catchers += 1 / (1 + piles.size(theirs, under(QUEEN)))


@inlined
def _table(state: State, seat: int, rest: Pile, x: Features) -> None:
    public, rules = state.public, state.public.rules
    x.game[rules.game], x.players = 0.5, (rules.players - 4) / 4
    x.house_rules[0], x.house_rules[1] = rules.first_trick_points, rules.subtract_moon
    x.passing, x.broken = public.passing, public.broken
    x.tricks_left = (rules.hand_size - public.trick) / 13
    if not public.passing:
        x.leads, x.leaders = public.starters >> seat & 1, count(public.starters) - 1
        x.wait = (seat - lowest(public.starters)) % rules.players / rules.players
    x.points, x.jackpot = public.points[seat] / 13, piles.points(public.jackpot) / 13
    x.hearts_left = (
        piles.size(rest, ALL_HEARTS) + piles.size(state.seats[seat].hand, ALL_HEARTS)
    ) / 13


@inlined
def _moons(state: State, seat: int, rest: Pile, x: Features) -> None:
    public = state.public
    shooter, scored = sole_scorer(public), 0
    for other in range(public.rules.players):
        scored += public.points[other]
    if scored and shooter == NOBODY:
        return
    x.nobody_scored, x.own_moon = scored == 0, shooter == seat
    x.other_moon = scored > 0 and shooter != seat
    for other in range(public.rules.players):
        if scored and other != shooter:
            continue
        _held_by_others(state, other, rest)
        hearts, side = _losers(state.seats[other].hand.once, rest.once)
        if other == seat:
            x.losers[0], x.losers[1] = 1 / (1 + hearts), 3 / (3 + side)
        elif 1 / (1 + hearts) + 3 / (3 + side) > x.rival_losers[0] + x.rival_losers[1]:
            x.rival_losers[0], x.rival_losers[1] = 1 / (1 + hearts), 3 / (3 + side)
            x.rival_leads, x.rival_points = public.starters >> other & 1, scored / 13


@inlined
def _losers(hand: int, rest: int) -> tuple[int, int]:
    """The hearts and the other cards of `hand` that running its suits from the top would lose."""
    hearts = side = 0
    for suit in range(4):
        mine, theirs = hand & whole_suit(suit), rest & whole_suit(suit)
        while mine and highest(mine) > highest(theirs):
            mine &= ~(1 << highest(mine))
            theirs &= theirs - 1
            theirs &= theirs - 1
        if whole_suit(suit) == ALL_HEARTS:
            hearts = count(mine) if hand & ALL_HEARTS else 1
        else:
            side += count(mine)
    return hearts, side
