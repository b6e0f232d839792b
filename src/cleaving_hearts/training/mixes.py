"""Which rules and opponents self-play meets, and how often."""

from typing import Any

import numpy as np

from cleaving_hearts.game.rules import Rules

#: The share of units in which `sensible` fills some seats, so that the policy meets other habits.
RIVAL_SHARE = 0.15


def draw_rules(decks: int, rng: np.random.Generator) -> Rules:
    """The main game for this many decks, or less often any other."""
    if decks == 1:
        if rng.random() < 0.72:
            return Rules.classic()
        house: dict[str, Any] = {
            name: bool(rng.random() < 0.3)
            for name in ("queen_breaks_hearts", "first_trick_points", "jack_of_diamonds")
        }
        house["moon"] = "subtract" if rng.random() < 0.3 else "add"
        return Rules.classic(int(rng.integers(3, 7)), **house)
    kind = rng.random()
    if kind < 0.45:
        return Rules.cleaving()
    if kind < 0.75:
        return Rules.cleaving(int(rng.integers(4, 8)), jokers=bool(rng.random() < 0.6))
    return Rules.cancellation(int(rng.integers(5, 9)))


def draw_rivals(rules: Rules, rng: np.random.Generator) -> int:
    """The seats that `sensible` plays, as a mask: usually none, and never all."""
    return int(rng.integers(1, 2**rules.players - 1)) if rng.random() < RIVAL_SHARE else 0
