"""Shares the spare cores among `expert`'s searches, which think less when time is short."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

import cleaving_hearts as ch
from cleaving_hearts.game.cores import spare_cores
from cleaving_hearts.players import Player

#: Of the time that a search may have, the part that it plans to use.
CAUTION = 0.8
#: A shorter search would be mostly overhead, so the policy alone chooses.
SHORTEST_SECONDS = 0.01
#: How far one measurement moves the estimate of speed. Many searches stop early, so a quick one
#: says little.
TRUST_IN_SLOW, TRUST_IN_QUICK = 0.3, 0.02

Choose = Callable[[Player, "ch.View"], str]


class Searches:
    """A queue in which each search is cut to the size that lets all of them finish on time."""

    def __init__(self, choose: Choose) -> None:
        self._choose = choose
        self._threads = max(1, spare_cores())
        self._pool = ThreadPoolExecutor(self._threads, "search")
        self._dues: dict[object, float] = {}
        """Of the searches that are running or waiting, in order."""
        self._seconds_a_card = 1.6e-6

    def submit(self, seed: int, view: ch.View, due: float) -> Future[str]:
        """The choice in `view`, wanted at monotonic time `due`."""
        ticket = object()
        self._dues[ticket] = due
        search = self._pool.submit(self._search, seed, view)
        search.add_done_callback(lambda _: self._dues.pop(ticket))
        return search

    def _share(self) -> float:
        now, dues = time.monotonic(), list(self._dues.values())
        return min((due - now) / (place // self._threads + 1) for place, due in enumerate(dues))

    def _search(self, seed: int, view: ch.View) -> str:
        from cleaving_hearts.players.expert import PASS_FACTOR, ROLLOUTS

        seconds = CAUTION * self._share()
        if seconds < SHORTEST_SECONDS:
            return self._choose(ch.player("strong", seed), view)
        # A rollout reads the cards that are played and plays the rest, so the whole deck counts.
        cards_a_rollout = len(view.rules.deck) * (PASS_FACTOR if view.passing else 1)
        affordable = int(seconds / (self._seconds_a_card * cards_a_rollout))
        rollouts = max(1, min(ROLLOUTS, affordable))
        began = time.monotonic()
        choice = self._choose(ch.player("expert", seed, rollouts=rollouts), view)
        surprise = (time.monotonic() - began) / (rollouts * cards_a_rollout) - self._seconds_a_card
        # One stall of the machine must not stunt the searches that follow.
        surprise = min(surprise, self._seconds_a_card)
        self._seconds_a_card += surprise * (TRUST_IN_SLOW if surprise > 0 else TRUST_IN_QUICK)
        return choice

    def close(self) -> None:
        """Drop the searches that have not begun."""
        self._pool.shutdown(wait=False, cancel_futures=True)
