"""Why one choice beats another, in a player's words.

Every figure in a sentence was measured by the search, and every other claim is read off the hand.
"""

from collections.abc import Iterator, Sequence

import cleaving_hearts as ch
from cleaving_hearts.coach import causes
from cleaving_hearts.coach.causes import LARGE_CHANGE
from cleaving_hearts.coach.phrases import a_queen, change, named, points, verb
from cleaving_hearts.coach.tally import QUEEN
from cleaving_hearts.coach.verdict import ERRORS, FAULTS, NOTHING, Value
from cleaving_hearts.kernel.masks import JACK_POINTS, QUEEN_POINTS

#: Roughly what a moon is worth to its shooter, and costs each other seat, in points.
MOON, OTHER_MOON = 15, 10
#: A fact is the reason only if it accounts for this share of the difference in points.
SHARE = 0.3
#: A smaller chance, or change in one, says nothing.
LEAST_CHANGE = 0.03
#: A choice that was tried on fewer deals has facts too rough to quote.
ENOUGH_DEALS = 100
CLEAR_COST = 0.3
#: The best of many choices looks better than it is, so a rival must trail by more than a fault.
RIVAL_ERRORS = 3
#: "The queen, now" says more than "points" or "the queen, some time", so it wins a close contest.
VAGUE = 0.8


def _differ(before: float, after: float, deals: int) -> bool:
    """Whether two measured chances are further apart than sampling would put them."""
    mean = (before + after) / 2
    return abs(before - after) >= max(LEAST_CHANGE, ERRORS * (mean * (1 - mean) / deals) ** 0.5)


def _because(cause: str, effect: str) -> str:
    return f"{cause}, and {effect}" if cause else effect


def _effects(view: ch.View, good: Value, bad: Value) -> Iterator[tuple[float, str]]:
    """Each difference between two choices: about how many points it saves, and its words."""
    new, old, deals = good.facts, bad.facts, min(good.deals, bad.deals)
    safety, control = causes.of_safety(view, good, bad), causes.of_control(view, good, bad)
    pairing, jackpot = causes.pairing(view, good, bad), view.jackpot_points
    spoil = causes.gift(view, good, bad) or control
    taking, queen = "your chance of taking", a_queen(view)
    for what, before, after, cost, cause in (
        (f"{taking} from the jackpot of {jackpot}", old.jackpot, new.jackpot, jackpot, pairing),
        (f"{taking} {queen} now", old.queen_now, new.queen_now, QUEEN_POINTS, pairing),
        (f"{taking} {queen}", old.queen, new.queen, QUEEN_POINTS * VAGUE, safety),
        (f"{taking} the J♦", old.jack, new.jack, JACK_POINTS, control),
        ("your chance of shooting the moon", old.moon, new.moon, -MOON, control),
        ("the chance of someone else's moon", old.other_moon, new.other_moon, OTHER_MOON, spoil),
    ):
        if _differ(before, after, deals):
            yield cost * (before - after), _because(cause, change(what, before, after))
    if (saved := old.trick_points - new.trick_points) >= 2 * NOTHING:
        ducks = new.lead < old.lead and _differ(old.lead, new.lead, deals)
        cause = pairing or ducks * change("your chance of winning this trick", old.lead, new.lead)
        where = "in it" if ducks and not pairing else "in this trick"
        yield saved * VAGUE, _because(cause, f"saves {points(saved)} {where} on average")


def _contrast(view: ch.View, good: Value, bad: Value) -> tuple[str, bool]:
    """Why `good` is better than `bad`, and whether that says more than by how much."""
    shed, kept = causes.swapped(good, bad)
    swap = f"{verb(view)} {named(shed)} rather than {named(kept)}"
    shooting = good.facts.moon >= max(LARGE_CHANGE, bad.facts.moon)
    cause = (causes.of_control if shooting else causes.of_safety)(view, good, bad)
    saved = bad.points - good.points
    worth, words = max(_effects(view, good, bad), default=(0.0, ""))
    explained = worth >= SHARE * saved > 0
    totals_decide = saved < (bad.cost - good.cost) / 2
    if explained and not totals_decide:
        return f"{swap} {words}.", True
    if good.win_chance is not None and bad.win_chance is not None:
        wins = change("your chance of winning the game", bad.win_chance, good.win_chance)
        if saved <= -CLEAR_COST:
            return f"{swap} costs {points(saved)} on average, but {wins}.", True
        if round(good.win_chance, 2) > round(bad.win_chance, 2) or saved < NOTHING:
            return f"{swap} {_because(cause, wins)}.", True
    return f"{swap} {_because(cause, f'saves {points(saved)} over the round')}.", bool(cause)


def _against_a_rival(view: ch.View, choice: Value, values: Sequence[Value]) -> str:
    """Why `choice` beats one that is clearly worse, if any is."""
    rivals = [
        value
        for value in values
        if value.deals >= ENOUGH_DEALS
        and value.cost - choice.cost >= max(CLEAR_COST, RIVAL_ERRORS * value.error)
    ]
    # The nearest real fault teaches more than a card that nobody would choose.
    rivals.sort(key=lambda rival: rival.grade not in FAULTS)
    contrasts = [_contrast(view, choice, rival) for rival in rivals]
    return max(contrasts, key=lambda contrast: contrast[1], default=("", False))[0]


def _outlook(view: ch.View, value: Value) -> str:
    """What to expect after a choice that has no clear rival."""
    facts = value.facts
    if facts.moon >= LARGE_CHANGE:
        return f"you shoot the moon {facts.moon:.0%} of the time"
    if facts.other_moon >= LARGE_CHANGE:
        return f"someone else shoots the moon {facts.other_moon:.0%} of the time"
    if facts.queen >= LEAST_CHANGE and (view.passing or facts.lead < 0.5 or QUEEN in view.hand):
        return f"you take {a_queen(view)} {facts.queen:.0%} of the time"
    if abs(value.points) < 4 * NOTHING:
        return "you are unlikely to take another point"
    if value.points < 0:
        return f"your score should fall by about {points(value.points)}"
    expect = f"can expect {points(value.points)} from here"
    if view.passing:
        return f"you {expect}"
    if facts.lead < LEAST_CHANGE:
        return f"you should lose this trick, and {expect}"
    return f"you win this trick {facts.lead:.0%} of the time, and {expect}"


def for_choosing(view: ch.View, choice: Value, values: Sequence[Value]) -> str:
    """Why `choice` is as good as any."""
    if choice.grade == "forced":
        if len(view.hand) == 1:
            return "It is your last card."
        following = choice.cards[0].suit in view.led_suits
        return f"No other card {'follows suit' if following else 'may be played here'}."
    if all(value.cost < NOTHING for value in values):
        if view.settled:
            return "Every point card has been taken, so any card will do."
        if len({_outlook(view, value) for value in values}) == 1:
            return f"It makes no difference: whichever you choose, {_outlook(view, choice)}."
    if contrast := _against_a_rival(view, choice, values):
        return contrast
    if not view.passing:
        return f"There is little in it: after {named(choice.cards)} {_outlook(view, choice)}."
    void = causes.void(view, choice.cards)
    after = f"this one {void}, and" if void else "after this one"
    return f"Several passes are about as good: {after} {_outlook(view, choice)}."


def for_grade(view: ch.View, played: Value, values: Sequence[Value]) -> str:
    """Why `played` has its grade."""
    best = values[0]
    if played.grade in ("forced", "best"):
        return for_choosing(view, played, values)
    if played.grade in FAULTS or played.cost > max(CLEAR_COST, ERRORS * played.error):
        return _contrast(view, best, played)[0]
    close = "Too close to call against" if played.cost > CLEAR_COST else "Almost as good as"
    merit = _against_a_rival(view, played, values) or f"After yours, {_outlook(view, played)}."
    return f"{close} {verb(view).lower()} {named(best.cards)}. {merit}"
