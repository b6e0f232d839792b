"""Timing that stays fair on a busy machine, and the rows that report it."""

import time
from collections.abc import Callable
from statistics import median

import pyspiel

import cleaving_hearts as ch

Row = tuple[str, str, str, str]
#: Some work, and how many units (rounds, steps, copies) each call of it does.
Work = tuple[Callable[[], object], int]

CLASSIC, CLEAVING = ch.Rules.classic(), ch.Rules.cleaving()
GAMES = {"classic": CLASSIC, "Cleaving": CLEAVING}
THEIR_HEARTS = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
TURNS, TURN_SECONDS = 5, 0.1


def seconds_each(*works: Work, clock: Callable[[], float] = time.process_time) -> list[float]:
    """The median time of a unit of each work. They take turns, so that all meet the same load."""
    samples: list[list[float]] = [[] for _ in works]
    calls = [max(1, int(TURN_SECONDS / _warm_call(work))) for work, _ in works]
    for _ in range(TURNS):
        for (work, units), repeats, times in zip(works, calls, samples, strict=True):
            start = clock()
            for _ in range(repeats):
                work()
            times.append((clock() - start) / repeats / units)
    return [median(times) for times in samples]


def _warm_call(work: Callable[[], object]) -> float:
    work()
    start = time.process_time()
    work()
    return max(time.process_time() - start, 1e-6)


def figures(number: float) -> str:
    """A number to three figures, with no exponent."""
    return f"{float(f'{number:.3g}'):,g}"


def micro(seconds: float, unit: str) -> str:
    """A time in microseconds."""
    return f"{figures(seconds * 1e6)} µs a {unit}"


def beside(label: str, unit: str, peer: str, theirs: Work, ours: dict[str, Work]) -> list[Row]:
    """A row for each of our cases. Only classic has a like-for-like peer, and so a ratio."""
    peer_time, *times = seconds_each(theirs, *ours.values())
    return [
        (f"{label}, {case}", micro(taken, unit), "", "")
        if "Cleaving" in case
        else (
            f"{label}, {case}",
            micro(taken, unit),
            f"{peer}: {figures(peer_time * 1e6)} µs",
            f"{figures(peer_time / taken)}×",
        )
        for case, taken in zip(ours, times, strict=True)
    ]
