"""What a hand is likely to cost in the tricks to come."""

from cleaving_hearts.kernel.bits import count, lowest
from cleaving_hearts.kernel.compiler import compiled, inlined
from cleaving_hearts.kernel.masks import ALL_HEARTS, ALL_SPADES, JACK, ONE_SUIT, RANKS
from cleaving_hearts.kernel.state import Public
from cleaving_hearts.players.sensible import habits
from cleaving_hearts.players.sensible.odds import (
    ALL_DIAMONDS,
    HIGH_SPADES,
    LOW_SPADES,
    THE_QUEEN,
    Cards,
    Outlook,
    among,
    holders_of,
    less,
)

_JACK_AND_ABOVE = ALL_DIAMONDS & -(1 << JACK)


@compiled
def hand_danger(public: Public, outlook: Outlook, hand: Cards, led: int) -> tuple[float, float]:
    """The points that `hand` should take later, and how hard it finds losing the lead (0 to 1).

    The `led` suits will have been round once more by then.
    """
    decks = 2.0 if public.rules.deck.twice else 1.0
    hearts = outlook.hearts / (RANKS * decks)
    queens = outlook.queens + habits.OWN_QUEEN_SIDE * among(hand, THE_QUEEN)
    danger, unshed, stuck = _spade_danger(outlook, hand), 1.0, 1.0
    for first in range(0, 4 * RANKS, RANKS):
        suit = ONE_SUIT << first
        rounds = led >> first & 1
        exposed, discards, way_out = _exposure(outlook, hand, first, rounds, decks)
        relief = habits.VOID * _fading(habits.VOID_FADE, among(hand, suit))
        if suit == ALL_HEARTS:
            danger += habits.HEART_CARD * exposed
            relief *= habits.HEART_VOID
        else:
            cost = discards * (habits.SIDE_CARD_HEARTS * hearts + habits.SIDE_CARD_QUEEN * queens)
            cost += habits.SIDE_CARD * exposed
            danger += habits.LOW_SPADE * cost if suit == ALL_SPADES else cost
            relief *= suit != ALL_SPADES  # without low spades, nothing guards a high one
        left = among(outlook.out, suit)
        unshed *= 1 - relief * left / (left + habits.VOID_NEEDS)
        stuck = min(stuck, way_out)
    at_stake = (hearts + queens / decks) / 2
    danger = danger * unshed + habits.NO_EXIT * stuck * at_stake
    if public.rules.jack_of_diamonds and not public.seen.once >> JACK & 1:
        danger -= habits.JACK_CATCHER * count(hand.once & _JACK_AND_ABOVE)
    return danger, stuck * at_stake


@inlined
def _exposure(
    outlook: Outlook, hand: Cards, first: int, rounds: int, decks: float
) -> tuple[float, float, float]:
    """For the suit that starts at card `first`, played from the bottom up after `rounds` more:

    the tricks that it will win, those of them that others discard on, and how likely its lowest
    card is to win if led.
    """
    suit = ONE_SUIT << first
    left, holders = among(outlook.out, suit), count(holders_of(outlook, first))
    exposed, discards, way_out, weight = 0.0, 0.0, 1.0, 1.0
    while hand.once & suit:
        card = lowest(hand.once & suit)
        hand = less(hand, card)
        lower = among(outlook.out, suit & (1 << card) - 1)
        higher = (left - lower) / decks
        lower_then = max(lower / decks - habits.COVER * rounds, 0.0)
        each_then = max(left / max(holders, 1) - rounds, 0.0)
        wins = lower_then / (lower_then + habits.SAFETY) / (1 + habits.SHELTER * higher)
        if weight == 1.0 and higher and 1 << card != THE_QUEEN:
            way_out = wins
        wins *= weight * (habits.DEAD_SUIT + (1 - habits.DEAD_SUIT) * min(each_then, 1.0))
        exposed += wins
        discards += wins / (1 + habits.CROWD * each_then * each_then)
        weight *= habits.DEPTH
        rounds += 1
    return exposed, discards, way_out


@inlined
def _spade_danger(outlook: Outlook, hand: Cards) -> float:
    """The cost of holding a queen, or a spade that she can fall under."""
    guards, high = among(hand, LOW_SPADES), among(hand, HIGH_SPADES)
    bare = _fading(habits.OWN_QUEEN_GUARD, guards + high)
    danger = among(hand, THE_QUEEN) * (habits.OWN_QUEEN * bare + habits.OWN_QUEEN_LATE)
    if outlook.queens:
        danger += habits.HIGH_SPADE * high * _fading(habits.HIGH_SPADE_GUARD, guards)
    return danger


@inlined
def _fading(rate: float, steps: int) -> float:
    left = 1.0
    for _ in range(steps):
        left *= rate
    return left
