"""Environments for learning and search. In all of them an action is a `Card.index`.

`env` and the `openspiel` package need the `rl` extra; the rest needs nothing more.
"""

from typing import TYPE_CHECKING

from cleaving_hearts.envs.batch import Batch, Step
from cleaving_hearts.envs.observation import ACTIONS, FIELDS, OBSERVATION_SIZE, observe
from cleaving_hearts.game.rules import Rules

if TYPE_CHECKING:
    from cleaving_hearts.envs.zoo import HeartsEnv

__all__ = ["ACTIONS", "FIELDS", "OBSERVATION_SIZE", "Batch", "Step", "env", "observe"]


def env(
    rules: Rules = Rules(),  # noqa: B008 (rules are immutable)
    *,
    whole_game: bool = False,
    render_mode: str | None = None,
) -> "HeartsEnv":
    """A PettingZoo turn-based environment. An episode is one round, or else a whole game."""
    from cleaving_hearts.envs.zoo import HeartsEnv

    return HeartsEnv(rules, whole_game=whole_game, render_mode=render_mode)
