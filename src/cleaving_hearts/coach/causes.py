"""What visibly sets a better choice apart. Each function gives a clause, or nothing."""

from collections import Counter
from collections.abc import Sequence

import cleaving_hearts as ch
from cleaving_hearts.coach.choices import Cards
from cleaving_hearts.coach.tally import QUEEN
from cleaving_hearts.coach.verdict import Value
from cleaving_hearts.game.cards import SUIT_NAMES, Card

#: The lead or a tie is worth a mention only if its chance moves this much.
LARGE_CHANGE = 0.2
LOW_RANK, HIGH_RANK = 5, 10
QUEEN_CATCHERS = {Card("KS"), Card("AS")}


def swapped(good: Value, bad: Value) -> tuple[list[Card], list[Card]]:
    """The cards that only the one gives up, and those that only the other does."""
    ours, theirs = Counter(good.cards), Counter(bad.cards)
    return list((ours - theirs).elements()), list((theirs - ours).elements())


def _suits_left(view: ch.View, cards: Cards) -> set[str]:
    return {card.suit for card in Counter(view.hand) - Counter(cards)} - {""}


def void(view: ch.View, cards: Cards, instead: Cards = ()) -> str:
    """A suit that these cards would empty, and the others would not."""
    emptied = _suits_left(view, instead) - _suits_left(view, cards)
    return f"leaves you with no {SUIT_NAMES[min(emptied)]}" if emptied else ""


def _higher(cards: Sequence[Card], others: Sequence[Card]) -> str:
    """Across suits, only a high card that is well above the others counts."""
    lowest, suits = min(card.rank for card in cards), {card.suit for card in (*cards, *others)}
    above = lowest - max(card.rank for card in others)
    if "" not in suits and (above > 0 if len(suits) == 1 else above > 2 and lowest >= HIGH_RANK):
        return "the higher card" if len(cards) == 1 else "higher cards"
    return ""


def _made_likely(chance: float, otherwise: float) -> bool:
    return chance >= max(0.5, otherwise + LARGE_CHANGE)


def _wins_the_lead(good: Value, bad: Value) -> str:
    likely = _made_likely(good.facts.lead, bad.facts.lead)
    return f"wins the lead {good.facts.lead:.0%} of the time" if likely else ""


def pairing(view: ch.View, good: Value, bad: Value) -> str:
    """With two decks: meeting the other copy of a card."""
    card = good.cards[0]
    if view.rules.game == "cancellation" and view.trick and card in view.trick.cards:
        return "cancels its twin" if card.suit in view.led_suits else ""
    likely = _made_likely(good.facts.tie, bad.facts.tie)
    return f"ties {good.facts.tie:.0%} of the time" if likely else ""


def gift(view: ch.View, good: Value, bad: Value) -> str:
    """A heart that someone else will have, where the other choice gives up none."""
    shed, kept = ([card.suit for card in cards] for cards in swapped(good, bad))
    leading = not (view.passing or view.led_suits)
    given = "H" in shed and "H" not in kept and not leading and good.facts.lead < LARGE_CHANGE
    return "gives away a heart" if given else ""


def of_safety(view: ch.View, good: Value, bad: Value) -> str:
    """Why `good` should take fewer points."""
    shed, kept = swapped(good, bad)
    if plain := void(view, good.cards, bad.cards) or pairing(view, good, bad):
        return plain
    if bad.facts.lead - good.facts.lead >= LARGE_CHANGE:
        return "is less likely to win the lead" if good.facts.lead else "avoids the lead"
    if QUEEN in shed:
        return ""  # she is cause enough
    if QUEEN_CATCHERS.intersection(shed) and not QUEEN_CATCHERS.intersection(kept):
        return "gets rid of a high spade"
    if higher := _higher(shed, kept):
        return f"gets rid of {higher}"
    if heart := gift(view, good, bad):
        return heart
    if len(kept) == 1 and kept[0].suit and kept[0].rank <= min(LOW_RANK, shed[0].rank - 1):
        return f"keeps a low {SUIT_NAMES[kept[0].suit][:-1]} for later"
    return _wins_the_lead(good, bad)


def of_control(view: ch.View, good: Value, bad: Value) -> str:
    """Why `good` should win the tricks that matter: for a moon, against one, or for the jack."""
    shed, kept = swapped(good, bad)
    higher = _higher(kept, shed)
    return _wins_the_lead(good, bad) or (higher and f"keeps {higher}")
