"""Running work units on this machine's cores, or on a Dask cluster."""

import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from cleaving_hearts.game.cores import worker_count
from cleaving_hearts.game.errors import HeartsError, shown
from cleaving_hearts.game.extras import needs_extra

CONNECT_SECONDS = 20
_UNITS_AHEAD = 3  # for each worker, so that none waits while an earlier unit finishes
_IDLE_SECONDS = 300  # after which a process leaves, in case ours was killed


class WorkerDied(HeartsError):
    """A unit took its worker down with it, or the cluster went away."""


@dataclass(frozen=True)
class Workers:
    """Somewhere to run functions. Get one from `workers`."""

    submit: Callable[..., Future[Any]]
    count: int
    deaths: tuple[type[BaseException], ...] = (BrokenExecutor,)

    def map[U, R](self, function: Callable[[U], R], units: Iterable[U]) -> Iterator[R]:
        """`function` of each unit, in order. Units are drawn only a little ahead of the results."""
        running: deque[Future[R]] = deque()
        try:
            for unit in units:
                running.append(self.submit(function, unit))
                if len(running) >= _UNITS_AHEAD * self.count:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except self.deaths as error:
            raise WorkerDied(f"A worker died or was lost ({type(error).__name__})") from error


@contextmanager
def workers(
    count: int | None = None, cluster: str | None = None, *, threads: bool = False
) -> Iterator[Workers]:
    """The workers of the Dask scheduler at the address `cluster`, or else `count` local ones.

    Local workers are processes, unless the work lets go of the GIL and asks for `threads`.
    """
    if cluster is not None:
        with _dask(cluster) as remote:
            yield remote
    elif threads:
        with ThreadPoolExecutor(count := worker_count(count)) as pool:
            yield Workers(pool.submit, count)
    else:
        # Unlike multiprocessing, loky needs no main guard and takes classes from a notebook.
        from loky import ProcessPoolExecutor

        count = worker_count(count)
        processes = ProcessPoolExecutor(count, timeout=_IDLE_SECONDS, initializer=_settle_in)
        try:
            yield Workers(processes.submit, count)
        finally:
            processes.shutdown(kill_workers=True)


def _settle_in() -> None:
    """Leave Ctrl-C and standard output to the process that started this one."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr


@contextmanager
def _dask(address: str) -> Iterator[Workers]:
    with needs_extra("cluster"):
        import distributed
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise HeartsError(f"No Dask scheduler answers at {shown(address)}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise HeartsError(f"The Dask scheduler at {address} has no workers") from None
        yield Workers(
            partial(client.submit, pure=False),
            sum(client.nthreads().values()),
            (dask.KilledWorker, CancelledError),
        )
