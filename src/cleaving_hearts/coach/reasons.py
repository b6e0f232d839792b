"""Why one choice beats another, in a player's words.

Every figure in a sentence was measured by the search, and every other claim is read off the hand.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import cleaving_hearts as ch
from cleaving_hearts.coach.tally import QUEEN
from cleaving_hearts.coach.verdict import ERRORS, FAULTS, NOTHING, Value
from cleaving_hearts.game.cards import SUIT_NAMES, SUIT_SYMBOLS, Card
from cleaving_hearts.kernel.masks import JACK_POINTS, QUEEN_POINTS

#: Roughly what a moon is worth to its shooter, and costs each other seat, in points.
MOON, OTHER_MOON = 15, 10
#: A fact is the reason only if it accounts for this share of the difference in points.
SHARE = 0.3
#: Smaller differences in a chance say nothing; the lead and ties need large ones.
LEAST_CHANGE, LARGE_CHANGE = 0.03, 0.2
#: A choice that was tried on fewer deals has facts too rough to quote.
ENOUGH_DEALS = 100
CLEAR_COST = 0.3
#: "The queen, now" says more than "points" or "the queen, some time", so it wins a close contest.
VAGUE = 0.8

#: About how many points a difference between two choices saves, and the words for it.
Effect = tuple[float, str]


def _sign(card: Card) -> str:
    """A card as players write it: Q♠, 10♦ or joker."""
    return str(card)[0].replace("T", "10") + SUIT_SYMBOLS[card.suit] if card.suit else "joker"


def _named(cards: Iterable[Card]) -> str:
    *others, last = map(_sign, cards)
    return f"the {', '.join(others)} and {last}" if others else f"the {last}"


def _points(amount: float) -> str:
    figure = f"{abs(amount):.1f}".removesuffix(".0")
    return f"{figure} point{'' if figure == '1' else 's'}"


def _a_queen(view: "ch.View") -> str:
    return "the Q♠" if view.rules.game == "classic" else "a Q♠"


def _verb(view: "ch.View") -> str:
    return "Passing" if view.passing else "Playing" if view.led_suits else "Leading"


def _change(what: str, before: float, after: float) -> str:
    return f"{'cuts' if after < before else 'raises'} {what} from {before:.0%} to {after:.0%}"


def _chances(*changes: tuple[str, float, float, float]) -> Iterator[Effect]:
    """From what might happen, its chance before and after, and what it would cost."""
    for what, before, after, cost in changes:
        if abs(before - after) >= LEAST_CHANGE:
            yield cost * (before - after), _change(what, before, after)


def _in_this_trick(view: "ch.View", good: Value, bad: Value) -> Iterator[Effect]:
    new, old, jackpot = good.facts, bad.facts, view.jackpot_points
    yield from _chances(
        (f"your chance of taking from the jackpot of {jackpot}", old.jackpot, new.jackpot, jackpot),
        (f"your chance of taking {_a_queen(view)} now", old.queen_now, new.queen_now, QUEEN_POINTS),
    )
    if (saved := old.trick_points - new.trick_points) >= 2 * NOTHING:
        yield saved * VAGUE, f"saves {_points(saved)} in this trick on average"


def _over_the_round(view: "ch.View", good: Value, bad: Value) -> Iterator[Effect]:
    new, old = good.facts, bad.facts
    yield from _chances(
        (f"your chance of taking {_a_queen(view)}", old.queen, new.queen, QUEEN_POINTS * VAGUE),
        ("your chance of taking the J♦", old.jack, new.jack, JACK_POINTS),
        ("your chance of shooting the moon", old.moon, new.moon, -MOON),
        ("the chance of someone else's moon", old.other_moon, new.other_moon, OTHER_MOON),
    )


def _cause(view: "ch.View", good: Value, bad: Value) -> str:
    """What sets the better choice apart at the table, if anything plain does."""
    kept, other = (Counter(view.hand) - Counter(value.cards) for value in (good, bad))
    if emptied := {card.suit for card in other} - {card.suit for card in kept} - {""}:
        suit = SUIT_NAMES[min(emptied)]
        return f"gives away all your {suit}" if view.passing else f"leaves you with no {suit}"
    if view.rules.game == "cancellation" and view.trick and good.cards[0] in view.trick.cards:
        return "cancels its twin" if good.cards[0].suit in view.led_suits else ""
    new, old = good.facts, bad.facts
    if new.tie - old.tie >= LARGE_CHANGE:
        return f"ties {new.tie:.0%} of the time"
    if new.lead - old.lead >= LARGE_CHANGE:
        return f"wins the lead {new.lead:.0%} of the time"
    if old.lead - new.lead >= LARGE_CHANGE:
        return "is less likely to win the lead" if new.lead else "avoids the lead"
    shed, instead = list(other - kept), list(kept - other)
    above = min(card.rank for card in shed) - max(card.rank for card in instead)
    one_suit = len({card.suit for card in shed + instead}) == 1
    if above > 0 and (one_suit or (above > 2 and min(card.rank for card in shed) > 9)):
        return f"gets rid of {'the higher card' if len(shed) == 1 else 'higher cards'}"
    return ""


def _contrast(view: "ch.View", good: Value, bad: Value) -> str:
    """Why `good` is better than `bad`."""
    ours, theirs = Counter(good.cards), Counter(bad.cards)
    swap = f"{_verb(view)} {_named((ours - theirs).elements())} rather than "
    swap += _named((theirs - ours).elements())
    saved, cause = bad.points - good.points, _cause(view, good, bad)
    so = f"{swap} {cause}, and" if cause else swap
    # Where the points alone do not explain the cost, the totals do.
    if good.win_chance is not None and bad.win_chance is not None and saved < bad.cost / 2:
        wins = _change("your chance of winning the game", bad.win_chance, good.win_chance)
        if saved <= -CLEAR_COST:
            return f"{swap} costs {_points(saved)} on average, but {wins}."
        return f"{so} {wins}."
    effects = [(worth, f"{swap} {words}.") for worth, words in _in_this_trick(view, good, bad)]
    effects += [(worth, f"{so} {words}.") for worth, words in _over_the_round(view, good, bad)]
    worth, sentence = max(effects, default=(0.0, ""))
    return (
        sentence if worth >= SHARE * saved > 0 else f"{so} saves {_points(saved)} over the round."
    )


def _outlook(view: "ch.View", value: Value) -> str:
    """What to expect after a choice that has no clear rival."""
    facts = value.facts
    if facts.moon >= LARGE_CHANGE:
        return f"you shoot the moon {facts.moon:.0%} of the time"
    if facts.other_moon >= LARGE_CHANGE:
        return f"someone else shoots the moon {facts.other_moon:.0%} of the time"
    if facts.queen >= LEAST_CHANGE and (view.passing or facts.lead < 0.5 or QUEEN in view.hand):
        return f"you take {_a_queen(view)} {facts.queen:.0%} of the time"
    if abs(value.points) < NOTHING:
        return "you are unlikely to take another point"
    if facts.lead >= LEAST_CHANGE:
        return f"you win this trick {facts.lead:.0%} of the time"
    if value.points < 0 or view.passing:
        return f"your score should change by about {value.points:+.1f}"
    return f"you should lose this trick, and take about {_points(value.points)} later"


def for_choosing(view: "ch.View", choice: Value, values: Sequence[Value]) -> str:
    """Why `choice` is as good as any."""
    if choice.grade == "forced":
        if len(view.hand) == 1:
            return "It is your last card."
        following = choice.cards[0].suit in view.led_suits
        return f"No other card {'follows suit' if following else 'may be played here'}."
    if all(value.cost < NOTHING for value in values):
        if (
            sum(view.points) == sum(card.points for card in view.rules.deck)
            and not choice.facts.jack
        ):
            return "Every point card has been taken, so any card will do."
        if all(value.facts == choice.facts for value in values):
            return f"It makes no difference: whichever you choose, {_outlook(view, choice)}."
    rivals = [value for value in values if value.deals >= ENOUGH_DEALS]
    clear = [value for value in rivals if value.cost >= max(CLEAR_COST, ERRORS * value.error)]
    if clear:
        # The nearest real fault teaches more than a card that nobody would choose.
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
    better, margin = f"{_verb(view)} {_named(best.cards)}", _points(played.cost)
    if best.win_chance is not None and played.win_chance is not None:
        margin = f"{abs(best.win_chance - played.win_chance):.1%} in your chance of winning"
    if played.cost <= ERRORS * played.error:
        return f"{better} came out ahead by {margin}, but that is within the search's error."
    return f"{better} is better, but by only {margin}."
