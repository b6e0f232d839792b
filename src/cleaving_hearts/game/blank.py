"""A rule set in the kernel's form: a round with nothing dealt."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from cleaving_hearts.game.cards import Card
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.kernel import state
from cleaving_hearts.kernel.masks import JOKER, MAX_SEATS, NO_CARD

_GAMES = {"classic": state.CLASSIC, "cleaving": state.CLEAVING, "cancellation": state.CANCELLATION}


def pile_masks(cards: Iterable[Card]) -> tuple[int, int]:
    """The two masks of a pile that holds `cards`."""
    once = twice = jokers = 0
    for card in cards:
        if card.index == JOKER:
            jokers = 2 * jokers + 1
        else:
            twice |= once & 1 << card.index
            once |= 1 << card.index
    return once | jokers << JOKER, twice


@lru_cache(maxsize=256)
def blank_round(rules: Rules) -> bytes:
    """The bytes of a `ROUND` record under `rules`, before the deal."""
    blank = np.zeros(1, state.ROUND)
    public = blank["public"]
    switches = {
        "deck": pile_masks(rules.deck),
        "game": _GAMES[rules.game],
        "players": rules.players,
        "hand_size": rules.hand_size,
        "queen_breaks_hearts": rules.queen_breaks_hearts,
        "first_trick_points": rules.first_trick_points or rules.game == "cleaving",
        "jack_of_diamonds": rules.jack_of_diamonds,
        "subtract_moon": rules.moon == "subtract",
    }
    for name, value in switches.items():
        public["rules"][name] = value
    public["jack_taker"] = state.NOBODY
    public["cards"] = blank["seats"]["chosen"] = NO_CARD
    blank["seats"]["seat"] = range(MAX_SEATS)
    return blank.tobytes()
