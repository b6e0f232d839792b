"""How fast a table moves."""

from cleaving_hearts.server.wire.base import Pace
from cleaving_hearts.server.wire.snapshot import Timing

TIMINGS: dict[Pace, Timing] = {
    "slow": Timing(beat=1100, hold=1500, collect=500),
    "normal": Timing(beat=600, hold=900, collect=400),
    "fast": Timing(beat=300, hold=500, collect=250),
    "instant": Timing(beat=0, hold=0, collect=0),
}

SEARCHING_LEVEL = "expert"
# A search is over at once when there is one legal card, so without a beat to hide in, its
# speed would give a hand away.
_INSTANT_WITH_SEARCH = Timing(beat=200, hold=0, collect=0)


def timing_of(pace: Pace, levels: list[str]) -> Timing:
    """The waits at a table with these computer players."""
    return (
        _INSTANT_WITH_SEARCH if pace == "instant" and SEARCHING_LEVEL in levels else TIMINGS[pace]
    )
