"""Why one choice beats another, in a player's words.

Every figure in a sentence was measured by the search, and every other claim is read off the hand.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import cleaving_hearts as ch
from cleaving_hearts.coach.tally import QUEEN
from cleaving_hearts.coach.verdict import FAULTS, NOTHING, Value
from cleaving_hearts.game.cards import SUIT_NAMES, SUIT_SYMBOLS, Card
from cleaving_hearts.kernel.masks import JACK_POINTS, QUEEN_POINTS

#: Roughly what a moon is worth to its shooter, and costs each other seat, in points.
MOON, OTHER_MOON = 15, 10
#: A fact is the reason only if it accounts for this share of the difference in points.
SHARE = 0.35
#: Smaller differences in a chance say nothing; the lead and ties need large ones.
LEAST_CHANGE, LARGE_CHANGE = 0.03, 0.2
#: A choice that was tried on fewer deals has facts too rough to quote.
ENOUGH_DEALS = 100
CLEAR_COST = 0.3


def sign(card: Card) -> str:
    """A card as players write it: Q♠, 10♦ or joker."""
    return str(card)[0].replace("T", "10") + SUIT_SYMBOLS[card.suit] if card.suit else "joker"


def _named(cards: Iterable[Card]) -> str:
    *others, last = map(sign, cards)
    return f"the {', '.join(others)} and {last}" if others else f"the {last}"


def _points(amount: float) -> str:
    figure = f"{abs(amount):.1f}".removesuffix(".0")
    return f"{figure} point{'' if figure == '1' else 's'}"


def _a_queen(view: "ch.View") -> str:
    return "the Q♠" if view.rules.game == "classic" else "a Q♠"


def _change(what: str, before: float, after: float) -> str:
    return f"{'cuts' if after < before else 'raises'} {what} from {before:.0%} to {after:.0%}"


def _measured(view: "ch.View", good: Value, bad: Value) -> Iterator[tuple[float, str]]:
    """Each difference between two choices, with about how many points it saves."""
    new, old, queen = good.facts, bad.facts, _a_queen(view)
    jackpot = f"taking from the jackpot of {view.jackpot_points}"
    # What happens in this trick is easier to see, so it goes before an equal fact about later.
    for what, before, after, worth in (
        (f"your chance of {jackpot}", old.jackpot, new.jackpot, 1.3 * view.jackpot_points),
        (f"your chance of taking {queen} now", old.queen_now, new.queen_now, 1.2 * QUEEN_POINTS),
        (f"your chance of taking {queen}", old.queen, new.queen, QUEEN_POINTS),
        ("your chance of taking the J♦", old.jack, new.jack, JACK_POINTS),
        ("your chance of shooting the moon", old.moon, new.moon, -MOON),
        ("the chance of someone else's moon", old.other_moon, new.other_moon, OTHER_MOON),
    ):
        if abs(before - after) >= LEAST_CHANGE:
            yield worth * (before - after), _change(what, before, after)
    if (saved := old.trick_points - new.trick_points) >= 2 * NOTHING:
        yield saved, f"saves {_points(saved)} in this trick on average"


def _seen(view: "ch.View", good: Value, bad: Value) -> str:
    """What sets the better choice apart at the table, if anything plain does."""
    kept, other = (Counter(view.hand) - Counter(value.cards) for value in (good, bad))
    if emptied := {card.suit for card in other} - {card.suit for card in kept} - {""}:
        suit = SUIT_NAMES[min(emptied)]
        return f"gives away all your {suit}" if view.passing else f"leaves you with no {suit}"
    if view.passing:
        return ""
    new, old = good.facts, bad.facts
    if abs(new.tie - old.tie) >= LARGE_CHANGE:
        return _change("your chance of a tie", old.tie, new.tie)
    if abs(new.lead - old.lead) >= LARGE_CHANGE:
        return _change("your chance of winning the lead", old.lead, new.lead)
    (card,), (instead,) = good.cards, bad.cards
    if card.suit == instead.suit:
        return f"keeps the {'lower' if card > instead else 'higher'} card for later"
    return "gets rid of a higher card" if card.rank >= max(10, instead.rank + 1) else ""


def _contrast(view: "ch.View", good: Value, bad: Value) -> str:
    """Why `good` is better than `bad`."""
    ours, theirs = Counter(good.cards), Counter(bad.cards)
    verb = "Passing" if view.passing else "Playing" if view.led_suits else "Leading"
    swap = f"{verb} {_named((ours - theirs).elements())} rather than "
    swap += _named((theirs - ours).elements())
    saved = bad.points - good.points
    if good.win_chance is not None and bad.win_chance is not None:
        wins = _change("your chance of winning the game", bad.win_chance, good.win_chance)
        if good.win_chance - bad.win_chance >= 0.01 and saved < bad.cost / 2:
            price = f"costs {_points(saved)} on average, but " if saved <= -2 * NOTHING else ""
            return f"{swap} {price}{wins}."
    worth, effect = max(_measured(view, good, bad), default=(0.0, ""))
    if worth >= SHARE * saved > 0:
        return f"{swap} {effect}."
    seen = _seen(view, good, bad)
    return f"{swap} {seen}{', and ' if seen else ''}saves {_points(saved)} over the round."


def _outlook(view: "ch.View", value: Value) -> str:
    """What to expect after a choice that has no clear rival."""
    facts = value.facts
    if facts.moon >= LARGE_CHANGE:
        return f"you shoot the moon {facts.moon:.0%} of the time"
    if facts.queen >= LEAST_CHANGE and (view.passing or facts.lead < 0.5 or QUEEN in view.hand):
        return f"you take {_a_queen(view)} {facts.queen:.0%} of the time"
    if not view.passing and facts.lead >= LEAST_CHANGE:
        return f"you win this trick {facts.lead:.0%} of the time"
    return f"you can expect {_points(max(value.points, 0))} from here"


def for_choosing(view: "ch.View", choice: Value, values: Sequence[Value]) -> str:
    """Why `choice` is as good as any."""
    if choice.grade == "forced":
        if len(view.hand) == 1:
            return "It is your last card."
        following = choice.cards[0].suit in view.led_suits
        return f"No other card {'follows suit' if following else 'may be played here'}."
    if all(value.cost < NOTHING for value in values):
        return f"It makes no difference here: whichever you choose, {_outlook(view, choice)}."
    rivals = [value for value in values if value.deals >= ENOUGH_DEALS]
    clear = [value for value in rivals if value.cost >= max(CLEAR_COST, 2 * value.error)]
    if clear:
        # The costliest of the near rivals teaches more than one that nobody would choose.
        rival = next((value for value in clear if value.grade in FAULTS), clear[-1])
        return _contrast(view, choice, rival)
    close = "Several passes are about as good" if view.passing else "There is little in it"
    after = "this one" if view.passing else _named(choice.cards)
    return f"{close}: after {after} {_outlook(view, choice)}."


def for_grade(view: "ch.View", played: Value, values: Sequence[Value]) -> str:
    """Why `played` has its grade."""
    best = values[0]
    if played.grade in ("forced", "best"):
        return for_choosing(view, played, values)
    if played.grade in FAULTS:
        return _contrast(view, best, played)
    better = f"{'Passing' if view.passing else 'Playing'} {_named(best.cards)}"
    if played.cost <= 2 * played.error:
        return f"{better} did slightly better, but by no more than the search's own error."
    if best.win_chance is not None and played.win_chance is not None:
        chances = f"{best.win_chance:.0%} to win the game, against {played.win_chance:.0%}"
        return f"{better} is only a little better: {chances}."
    return f"{better} is better by only {_points(played.cost)}."
