"""Compiles the engine and the computer players in a thread, while the server answers."""

import gc
import logging
import queue
import threading
from collections.abc import Iterable
from http import HTTPStatus

from cleaving_hearts import players
from cleaving_hearts.server.errors import Refusal
from cleaving_hearts.server.tables.state import DEFAULT_LEVEL
from cleaving_hearts.server.wire.api import Readiness

log = logging.getLogger(__name__)

# Compiling slows the event loop, so levels that nobody has asked for wait until the first
# game is under way.
QUIET_SECONDS = 30


class Warmup:
    """Knows which levels can play at once. The default level brings the engine with it."""

    def __init__(self) -> None:
        self._wanted: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._asked: set[str] = set()
        self._ready: set[str] = set()
        self._failed: set[str] = set()
        self._progress = (0, 1)
        self.compiling = False

    def start(self) -> None:
        """Begin with the engine and the default level."""
        self.readiness()
        threading.Thread(target=self._work, name="warm-up", daemon=True).start()

    def stop(self) -> None:
        """Begin nothing more."""
        self._wanted.put(None)

    def readiness(self, levels: Iterable[str] = ()) -> Readiness:
        """Whether the engine and these levels are ready. Those that are not are compiled next."""
        missing = [
            level
            for level in dict.fromkeys((DEFAULT_LEVEL, *levels))
            if level in players.NAMES and level not in self._ready
        ]
        for level in missing:
            if level in self._failed:
                message = f"The {level} player could not be prepared: see the server's log"
                raise Refusal("not_compiled", message, HTTPStatus.INTERNAL_SERVER_ERROR)
            if level not in self._asked:
                self._asked.add(level)
                self._wanted.put(level)
        done, total = self._progress if missing else (1, 1)
        return Readiness(ready=not missing, done=done, total=total)

    def _next_level(self) -> str | None:
        left = [level for level in players.NAMES if level not in self._ready | self._failed]
        try:
            return self._wanted.get(timeout=QUIET_SECONDS) if left else None
        except queue.Empty:
            return left[0]

    def _work(self) -> None:
        while level := self._next_level():
            self._progress, self.compiling = (0, 1), True
            try:
                players.warm_up(level, self._report)
                # Numba's objects live for ever, and sweeping them would stall every table.
                gc.freeze()
                self._ready.add(level)
            except Exception:
                log.exception("Could not prepare the %s player", level)
                self._failed.add(level)
            self.compiling = False

    def _report(self, done: int, total: int) -> None:
        self._progress = (done, total)
