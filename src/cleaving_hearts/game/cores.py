"""How many cores there are to work with."""

from functools import cache


@cache
def usable_cores() -> int:
    """Those that this process may use. In a container, that is often fewer than the machine has."""
    from loky import cpu_count

    return int(cpu_count())


def spare_cores() -> int:
    """Those left beside a server's event loop."""
    return usable_cores() - 1
