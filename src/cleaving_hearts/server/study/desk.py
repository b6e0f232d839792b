"""Where the coach works: in threads, a few at a time, once the players are compiled."""

import asyncio
from collections import Counter
from collections.abc import Callable
from http import HTTPStatus

from cleaving_hearts.game.cores import spare_cores
from cleaving_hearts.server.errors import Refusal
from cleaving_hearts.server.limits import Allowances, Rate
from cleaving_hearts.server.study.keys import Keys
from cleaving_hearts.server.tables.hall import Hall

COACH_LEVEL = "expert"
JOBS_PER_PERSON = 8
JOBS = 200
IMPORTS = Rate(30, 0.02)
POLL_SECONDS = 0.1


class Desk:
    """What the study routes share. Use it from the event loop only."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._threads = asyncio.Semaphore(max(1, spare_cores()))
        self._jobs: Counter[int] = Counter()
        self.keys = Keys()
        self.imports = Allowances(IMPORTS)
        self.importing = asyncio.Lock()

    async def ready(self, *levels: str) -> None:
        """Wait for the engine and these levels. Using them sooner would stall every table."""
        while not self._hall.warmup.readiness(levels).ready:
            await asyncio.sleep(POLL_SECONDS)

    async def work[*Arguments, Result](
        self, person: int, job: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """Do a search for someone. Each is a fraction of a second, so people take turns."""
        if self._jobs[person] >= JOBS_PER_PERSON or self._jobs.total() >= JOBS:
            message = "The coach is busy: try again in a moment"
            raise Refusal("too_fast", message, HTTPStatus.TOO_MANY_REQUESTS)
        self._jobs += Counter([person])
        try:
            await self.ready(COACH_LEVEL)
            async with self._threads:
                return await asyncio.to_thread(job, *arguments)
        finally:
            self._jobs -= Counter([person])
