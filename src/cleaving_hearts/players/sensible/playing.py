"""The play: a few firm rules, and within them the card that costs least now and later."""

from cleaving_hearts.kernel import piles, tricks
from cleaving_hearts.kernel.bits import count, lowest
from cleaving_hearts.kernel.compiler import compiled, inlined
from cleaving_hearts.kernel.legal import playable
from cleaving_hearts.kernel.masks import (
    ALL_HEARTS,
    ALL_SPADES,
    JACK,
    JACK_POINTS,
    JOKER,
    QUEEN,
    QUEEN_POINTS,
    RANKS,
)
from cleaving_hearts.kernel.scoring import sole_scorer
from cleaving_hearts.kernel.state import NOBODY, Private, Public
from cleaving_hearts.players.sensible import habits
from cleaving_hearts.players.sensible.danger import hand_danger
from cleaving_hearts.players.sensible.odds import (
    HIGH_SPADES,
    LOW_SPADES,
    THE_QUEEN,
    Cards,
    Outlook,
    among,
    less,
    look,
)
from cleaving_hearts.players.sensible.trick import Forecast, card_points, forecast, stake

#: More than any estimate, so that a firm rule gives way only when every card breaks it.
FIRM = 1000.0
NEXT_TO_NEVER = 1e-3


@compiled
def choose_card(public: Public, own: Private) -> int:
    """The card to play."""
    cards = playable(public, own.hand.once)[0]
    best, least = lowest(cards), 1e9
    if count(cards) == 1:
        return best
    outlook, hand = look(public, own), Cards(own.hand.once, own.hand.twice)
    shooter, alarm = _moon_threat(public, own)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        end = forecast(public, own, outlook, card)
        led = public.led or piles.suit_mask(card)
        danger, stuck = hand_danger(public, outlook, less(hand, card), led)
        cost = danger * (1 - habits.KEEP_STOPPERS * alarm)
        cost += end.wins * (end.points + habits.LEAD)
        cost += end.wins * habits.LEAD_WITHOUT_EXIT * stuck
        cost += _card_cost(public, card, end)
        if not public.led:
            cost += _lead_cost(outlook, hand, card)
        if alarm:
            cost -= alarm * _moon_stopped(public, outlook, shooter, card, end)
        if cost < least:
            best, least = card, cost
    return best


@inlined
def _card_cost(public: Public, card: int, end: Forecast) -> float:
    """What it costs to part with this card, whatever else is in the hand."""
    if card == QUEEN:
        return -FIRM if end.wins < NEXT_TO_NEVER else 0.0
    if card == JOKER:
        return habits.JOKER
    cost = -habits.HIGH_CARD * (card % RANKS) - habits.GIVE_HEART * card_points(card)
    if card == JACK and public.rules.jack_of_diamonds:
        cost -= habits.GIVE_JACK * JACK_POINTS * (1 - end.wins)
    return cost


@inlined
def _lead_cost(outlook: Outlook, hand: Cards, card: int) -> float:
    """What leading this card does beyond the trick itself."""
    suit = piles.suit_mask(card)
    if not outlook.out.once & suit:
        return FIRM
    cost = habits.LEAD_LONG_SUIT * among(hand, suit)
    if suit == ALL_SPADES and hand.once & THE_QUEEN:
        return cost + habits.LEAD_OWN_QUEENS_SUIT
    if LOW_SPADES >> card & 1 and outlook.queens:
        return cost + (habits.FLUSH_WITH_HIGH_SPADE if hand.once & HIGH_SPADES else -habits.FLUSH)
    return cost


@inlined
def _moon_threat(public: Public, own: Private) -> tuple[int, float]:
    """The other seat that has every point so far, and how alarming that is, from 0 to 1."""
    shooter = sole_scorer(public)
    if shooter == NOBODY or shooter == own.seat:
        return shooter, 0.0
    queens = min(public.points[shooter] // QUEEN_POINTS, piles.size(public.seen, THE_QUEEN))
    hearts = (public.points[shooter] - QUEEN_POINTS * queens) / (
        2 if public.rules.deck.twice else 1
    )
    progress = ((hearts + habits.ALARM_QUEEN * queens) / habits.ALARM_HALF) ** 2
    return shooter, progress / (1 + progress)


@inlined
def _moon_stopped(
    public: Public, outlook: Outlook, shooter: int, card: int, end: Forecast
) -> float:
    """The worth of this card's chance to put a point in another pile than the shooter's."""
    winning = tricks.seats_showing(public, tricks.winning_cards(public)) >> shooter & 1
    if public.played >> shooter & 1 and not winning:
        return habits.FEED_STOPPER if card_points(card) and not stake(public) else 0.0
    stops = end.wins * (1.0 if stake(public) else min(max(end.points, 0.0), 1.0))
    # A card that few others can beat might have won a later trick, and a heart has its own point.
    power = 1 / (1 + among(outlook.out, piles.suit_mask(card) & -(2 << card)))
    spent = habits.SIDE_STOPPER * power
    if ALL_HEARTS >> card & 1:
        spent = habits.FEED_SHOOTER + habits.HEART_STOPPER * power
    return habits.STOP_MOON * stops - spent * (1 - stops)
