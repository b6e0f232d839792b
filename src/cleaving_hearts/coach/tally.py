"""Counting what the statistics follow. Importing this does not load Numba."""

from math import ceil
from typing import TYPE_CHECKING

from cleaving_hearts.game.cards import Card

if TYPE_CHECKING:
    from cleaving_hearts.game.game import Game

QUEEN = Card("QS")


def queens_and_moons(game: Game) -> tuple[list[int], list[int]]:
    """By seat, the queens of spades taken and the moons shot in the finished rounds."""
    queens, moons = [0] * game.rules.players, [0] * game.rules.players
    for view in (played.view(None) for played in game.rounds if played.over):
        waiting = 0
        for trick in view.tricks:
            left = trick.jackpot.count(QUEEN)
            taken, waiting = waiting + trick.cards.count(QUEEN) - left, left
            for seat in trick.takers if taken else ():
                # When thirteen hearts balance a queen, the rules do not say who has which.
                queens[seat] += ceil(taken / len(trick.takers))
        if view.shooter is not None:
            moons[view.shooter] += 1
    return queens, moons
