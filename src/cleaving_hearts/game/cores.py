"""How many cores there are to work with."""

from functools import cache

from cleaving_hearts.game.errors import whole_number

MAX_WORKERS = 1024


@cache
def usable_cores() -> int:
    """Those that this process may use. In a container, that is often fewer than the machine has."""
    from loky import cpu_count

    return int(cpu_count())


def worker_count(count: int | None, name: str = "workers") -> int:
    """`count`, checked as the argument `name`; by default, one for each usable core."""
    return usable_cores() if count is None else whole_number(count, name, 1, MAX_WORKERS)


def spare_cores() -> int:
    """Those left beside a server's event loop."""
    return usable_cores() - 1
