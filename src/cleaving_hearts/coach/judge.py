"""Hints and grades. Both come from one search, which is given nothing but the seat's view."""

from typing import TYPE_CHECKING

import cleaving_hearts as ch
from cleaving_hearts.coach import reasons
from cleaving_hearts.coach.choices import Cards, for_points
from cleaving_hearts.coach.verdict import USUAL, Thresholds, Value, Verdict
from cleaving_hearts.kernel.masks import JACK_POINTS

if TYPE_CHECKING:
    from cleaving_hearts.players.expert.analysis import Analysis

#: The cards that a search may play in its rollouts, which is what its time depends on.
CARDS_SIMULATED = 180_000
#: More deals than this for each card would seldom change a grade.
MOST_DEALS = 1000

#: Near the end, this much of the chance of winning counts as a point.
WIN_PER_POINT = 0.02
#: Below this chance the game is lost, and points are all that is left to play for.
HOPELESS = 0.01


def _search(view: ch.View, played: Cards, effort: int, seed: int) -> Analysis:
    from cleaving_hearts.players.expert import PASS_FACTOR, ExpertPlayer

    afforded = CARDS_SIMULATED // sum(view.hand_sizes)
    if view.passing:
        rollouts = afforded // PASS_FACTOR  # which the expert multiplies again
    else:
        rollouts = min(afforded, MOST_DEALS * len(view.legal))
    expert = ExpertPlayer(seed, rollouts=rollouts * effort)
    # Every card is measured to the end, so that the one played makes no difference to the search.
    return expert.analyse(view, [played] if view.passing and played else view.legal)


def values_of(
    view: ch.View,
    played: Cards = (),
    thresholds: Thresholds = USUAL,
    effort: int = 1,
    seed: int = 0,
) -> tuple[Value, ...]:
    """The seat's choices, best first. A pass that was `played` is always among them."""
    from cleaving_hearts.players.expert.futures import end_is_near
    from cleaving_hearts.players.expert.search import WIN_PER_POINT as SEARCH_WIN_PER_POINT

    view = view if end_is_near(view) else for_points(view)
    analysis = _search(view, played, effort, seed)
    chance = analysis.best.win_chance
    if chance and chance.mean < HOPELESS:
        return values_of(for_points(view), played, thresholds, effort, seed)
    scale = SEARCH_WIN_PER_POINT / WIN_PER_POINT if chance else 1

    jack = JACK_POINTS if view.rules.jack_of_diamonds else 0
    shift = jack / view.rules.players  # the search measures from a mean that leaves the jack out
    taken = view.points[view.seat or 0] + jack * (view.jack_taker == view.seat)

    values = []
    for option in analysis.options:
        gap = analysis.gap(option)
        cost, error = max(gap.mean, 0) * scale, gap.error * scale
        values.append(
            Value(
                cards=option.cards,
                score=option.points.mean + shift,
                points=option.points.mean + shift - taken,
                win_chance=option.win_chance.mean if option.win_chance else None,
                cost=cost,
                error=error,
                grade="forced" if len(view.legal) == 1 else thresholds.grade(cost, error),
                facts=option.facts,
                deals=len(option.samples[0]),
            )
        )
    return tuple(values)


def hint(view: ch.View) -> tuple[Cards, str]:
    """The best card or pass, and one sentence of reason."""
    values = values_of(view)
    return values[0].cards, reasons.for_choosing(view, values[0], values)


def judge(view: ch.View, played: Cards, thresholds: Thresholds = USUAL) -> Verdict:
    """The verdict on playing or passing these cards."""
    values = values_of(view, played, thresholds)
    value = next(value for value in values if value.cards == played)
    return Verdict(value, values, reasons.for_grade(view, value, values))
