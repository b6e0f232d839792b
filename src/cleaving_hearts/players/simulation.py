"""`simulate`: many rounds at compiled speed."""

from collections import deque
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from cleaving_hearts import players
from cleaving_hearts.game import seeds
from cleaving_hearts.game.blank import blank_round
from cleaving_hearts.game.cores import worker_count
from cleaving_hearts.game.errors import whole_number
from cleaving_hearts.game.rules import Rules, checked_rules
from cleaving_hearts.players.base import CompiledPlayer

MAX_ROUNDS = 200_000_000
FEW_TASKS = 16  # for each thread


def simulate(
    rules: Rules,
    rounds: int,
    player: str = "random",
    seed: int | None = None,
    threads: int | None = None,
) -> NDArray[np.int32]:
    """Play whole rounds with `player` in every seat, deal and pass included, cycling the offsets.

    Returns the scores, shaped (rounds, seats). A seed gives the same ones on any number of threads.
    """
    blank = blank_round(checked_rules(rules))
    scores = np.empty((whole_number(rounds, "rounds", 0, MAX_ROUNDS), rules.players), np.int32)
    stream, workers = seeds.luck(seed, "simulate"), worker_count(threads, "threads")
    computer, offsets = players.player(player, 0), bytes(rules.offsets)
    step = computer.rounds_per_task // 4
    helpers = min(workers, -(-len(scores) // step)) - 1
    if helpers > 0 and len(scores) < FEW_TASKS * step * workers:
        step = -(-step // 8)  # or one thread would be left to finish a long task alone
    firsts = iter(range(0, len(scores), step))  # each thread takes the next task from here

    def play(computer: CompiledPlayer) -> None:
        buffer = bytearray(blank)
        for first in firsts:
            job = (blank, buffer, offsets, stream, first)
            computer.simulate(rules, job, scores[first : first + step])

    if helpers <= 0:
        play(computer)
        return scores
    with ThreadPoolExecutor(helpers) as pool:
        try:
            tasks = [pool.submit(play, players.player(player, 0)) for _ in range(helpers)]
            play(computer)
        finally:
            deque(firsts, maxlen=0)  # after Ctrl-C, leave the others nothing more to do
    for task in tasks:
        task.result()
    return scores
