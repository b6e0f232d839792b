"""The chance of winning the game from a round's result, by playing on with rounds from a bank."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cleaving_hearts.game.rules import Rules
from cleaving_hearts.game.view import View
from cleaving_hearts.kernel.chance import below, draw
from cleaving_hearts.kernel.compiler import inlined, long_entry
from cleaving_hearts.kernel.ending import game_ends
from cleaving_hearts.kernel.masks import MAX_SEATS
from cleaving_hearts.kernel.state import Array
from cleaving_hearts.players.simulation import simulate

BANK_ROUNDS = 400
#: Games played on from each rollout. Every choice on a deal meets the same ones.
FUTURES = 96
#: A longer game is judged by its totals after this many more rounds, to bound the work.
HORIZON = 24
BAD_ROUND = 26


def end_is_near(view: View) -> bool:
    """Whether this is a game's last round, or a total is within a bad round of the target."""
    if view.round_index is None:
        return False
    last = view.round_index + 1 == view.rules.round_limit
    return last or max(view.totals) + BAD_ROUND >= view.rules.target


@lru_cache(maxsize=64)
def _bank(rules: Rules) -> NDArray[np.int32]:
    """Scores of rounds between strong players, in every rotation, so that no seat is favoured."""
    scores = simulate(rules, BANK_ROUNDS, "strong", seed=0, threads=1)
    return np.concatenate([np.roll(scores, turn, axis=1) for turn in range(rules.players)])


def win_chances(view: View, scores: NDArray[np.int32], seed: int) -> NDArray[np.float64]:
    """The seat's share of the win, for scores of this round by deal, choice and seat."""
    rules, chances = view.rules, np.empty(scores.shape[:2])
    game = (view.seat or 0, (view.round_index or 0) + 1, rules.target, rules.round_limit or 0)
    totals = scores + np.array(view.totals, np.int32)
    _play_on(totals, _bank(rules), game, seed, np.empty(MAX_SEATS, np.int32), chances)
    return chances


@long_entry
def _play_on(
    totals: Array, bank: Array, game: tuple[int, ...], seed: int, running: Array, chances: Array
) -> None:
    for deal in range(totals.shape[0]):
        for choice in range(totals.shape[1]):
            wins = 0.0
            for future in range(FUTURES):
                luck = draw(seed, deal * FUTURES + future)
                wins += _one_future(totals[deal, choice], bank, game, luck, running)
            chances[deal, choice] = wins / FUTURES


@inlined
def _one_future(
    totals: Array, bank: Array, game: tuple[int, ...], luck: int, running: Array
) -> float:
    seat, played, target, round_limit = game
    highest = totals[0]
    for other in range(len(totals)):
        running[other], highest = totals[other], max(highest, totals[other])
    for more in range(HORIZON):
        if game_ends(highest, played + more, target, round_limit):
            break
        row = below(draw(luck, more), len(bank))
        highest = running[0] + bank[row, 0]
        for other in range(len(totals)):
            running[other] += bank[row, other]
            highest = max(highest, running[other])
    ahead = level = 0
    for other in range(len(totals)):
        ahead += running[other] < running[seat]
        level += running[other] == running[seat]
    return 0.0 if ahead else 1 / level
