"""Cutting a match into units. Their sizes follow the clock, but no outcome depends on them."""

import time
from collections.abc import Generator, Iterator

from cleaving_hearts.arena.plan import Plan
from cleaving_hearts.arena.units import Batch, Unit, play_unit
from cleaving_hearts.arena.workers import workers

#: A match begins in this process. That compiles its players once, not once for each worker, and
#: a short match is over before workers could have started.
SOLO_SECONDS = 1.0
UNIT_SECONDS = 0.5
#: Programs are started for each unit, so it must play for this many times as long as that takes.
PLAY_PER_START = 20
_GROWTH = 4


class _Cutter:
    """Hands out the deals in order, in units as long as the last one's speed suggests."""

    def __init__(self, plan: Plan, deals: range, wants_records: bool) -> None:
        self._plan, self._wants_records = plan, wants_records
        self.left, self._size = deals, 1

    def units(self, sharers: int) -> Iterator[Unit]:
        while self.left:
            size = min(self._size, max(1, len(self.left) // sharers))
            taken, self.left = self.left[:size], self.left[size:]
            yield Unit(self._plan, taken, self._wants_records)

    def learn(self, batch: Batch) -> Batch:
        seconds = max(UNIT_SECONDS, PLAY_PER_START * batch.starting_seconds)
        fitting = int(len(batch.played) * seconds / max(batch.playing_seconds, 1e-6))
        self._size = max(1, min(fitting, _GROWTH * self._size))
        return batch


def batches(
    plan: Plan, deals: range, wants_records: bool, count: int, cluster: str | None
) -> Generator[Batch]:
    """Play `deals` on a cluster or on `count` cores, and yield what comes of them in order."""
    cutter, began = _Cutter(plan, deals, wants_records), time.perf_counter()
    if cluster is None:
        for unit in cutter.units(1):
            yield cutter.learn(play_unit(unit))
            if count > 1 and time.perf_counter() - began > SOLO_SECONDS:
                break
    if cutter.left:
        with workers(min(count, len(cutter.left)), cluster) as pool:
            yield from map(cutter.learn, pool.map(play_unit, cutter.units(pool.count)))
