"""Importing this registers `classic_hearts`, `cleaving_hearts` and `cancellation_hearts`."""

from cleaving_hearts.game.extras import needs_extra

with needs_extra("rl"):
    from cleaving_hearts.envs.openspiel.bots import PlayerBot
    from cleaving_hearts.envs.openspiel.games import load_game

__all__ = ["PlayerBot", "load_game"]
