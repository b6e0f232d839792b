"""The result of a finished round."""

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.compiler import compiled, inlined
from cleaving_hearts.kernel.masks import JACK_POINTS
from cleaving_hearts.kernel.state import CLEAVING, NOBODY, Array, Public


@inlined
def sole_scorer(public: Public) -> int:
    """The seat that has every point taken so far, if some have been. At the end, it has a moon."""
    scorer, scorers = NOBODY, 0
    for seat in range(public.rules.players):
        if public.points[seat]:
            scorer, scorers = seat, scorers + 1
    return scorer if scorers == 1 else NOBODY


@compiled
def score(public: Public, scores: Array) -> None:
    """Write each seat's score, with any moon and jack of diamonds, into `scores`."""
    rules = public.rules
    shooter = sole_scorer(public)
    for seat in range(rules.players):
        if shooter == NOBODY:
            scores[seat] = public.points[seat]
        elif rules.subtract_moon or rules.game == CLEAVING:
            scores[seat] = -public.points[seat]
        else:
            scores[seat] = 0 if seat == shooter else piles.points(rules.deck)
    if public.jack_taker != NOBODY:
        scores[public.jack_taker] += JACK_POINTS
