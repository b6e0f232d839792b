"""Gets the engine and every level ready in the background, while the server answers."""

import gc
import logging
import subprocess
import threading
from collections.abc import Iterable
from functools import partial
from http import HTTPStatus

from cleaving_hearts import players
from cleaving_hearts.game.cores import spare_cores
from cleaving_hearts.server import precompile
from cleaving_hearts.server.errors import Refusal
from cleaving_hearts.server.tables.state import LEVELS
from cleaving_hearts.server.wire.api import Readiness

log = logging.getLogger(__name__)


class Warmup:
    """Readies the levels in order. The first brings the engine with it.

    Compiling in this process would slow the tables, so only the first level is compiled here.
    """

    def __init__(self) -> None:
        self._ready: set[str] = set()
        self._failed: set[str] = set()
        self._percent = dict.fromkeys(LEVELS, 0)
        self._compilers: dict[str, subprocess.Popen[str] | None] = {}
        self._launching = threading.Lock()
        self._stopped = False
        self._thread = threading.Thread(target=self._work, name="warm-up", daemon=True)

    def start(self) -> None:
        """Begin."""
        self._thread.start()

    def stop(self) -> None:
        """End the other processes, and begin nothing more."""
        with self._launching:
            self._stopped = True
        for compiler in filter(None, self._compilers.values()):
            compiler.kill()
            compiler.wait()

    @property
    def busy(self) -> bool:
        """Whether a thread may still be inside the compiler."""
        return self._thread.is_alive()

    def readiness(self, levels: Iterable[str] = ()) -> Readiness:
        """Whether the engine and these levels are ready."""
        last = max((LEVELS.index(level) for level in levels if level in LEVELS), default=0)
        needed = LEVELS[: last + 1]
        if failed := self._failed.intersection(needed):
            message = f"The {min(failed)} player could not be prepared: see the server's log"
            raise Refusal("not_compiled", message, HTTPStatus.INTERNAL_SERVER_ERROR)
        done = sum(self._percent[level] for level in needed)
        return Readiness(ready=self._ready.issuperset(needed), done=done, total=100 * len(needed))

    def _work(self) -> None:
        first, *others = LEVELS
        for level in others[: spare_cores()]:
            self._launch(level)
        self._load(first)
        for level in others:
            self._launch(level)
        for level in others:
            self._follow(level)
            self._load(level)

    def _launch(self, level: str) -> None:
        with self._launching:
            if level not in self._compilers and not self._stopped:
                self._compilers[level] = precompile.launch(level)

    def _follow(self, level: str) -> None:
        if compiler := self._compilers.get(level):
            with compiler:
                for line in compiler.stdout or ():
                    self._report(level, *map(int, line.split()))

    def _load(self, level: str) -> None:
        if self._stopped:
            return
        try:
            players.warm_up(level, partial(self._report, level))
        except Exception:
            log.exception("Could not prepare the %s player", level)
            self._failed.add(level)
        else:
            gc.freeze()  # Numba's objects live for ever, and sweeping them would stall every table
            self._ready.add(level)

    def _report(self, level: str, done: int, total: int) -> None:
        self._percent[level] = max(self._percent[level], 100 * done // total)
