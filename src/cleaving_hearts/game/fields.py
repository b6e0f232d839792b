"""Reading the kernel's records from Python. `struct` does it several times faster than NumPy."""

from collections.abc import Callable
from struct import Struct
from typing import Any

import numpy as np

from cleaving_hearts.kernel import calls
from cleaving_hearts.kernel.masks import MAX_SEATS, NO_CARD
from cleaving_hearts.kernel.state import NOBODY, PRIVATE, PUBLIC, ROUND

#: Where the parts of a round lie in its buffer.
PUBLIC_PART = slice(PUBLIC.itemsize)
OWN_PART = [
    slice(start, start + PRIVATE.itemsize)
    for start in range(PUBLIC.itemsize, ROUND.itemsize, PRIVATE.itemsize)[:MAX_SEATS]
]
DEALT_START = OWN_PART[-1].stop
#: The private record of a watcher.
NO_SEAT = np.array(((0, 0), (0, 0), (0, 0), NO_CARD, NOBODY), PRIVATE).tobytes()


def _readers(record: np.dtype[np.void]) -> dict[str, Callable[..., tuple[Any, ...]]]:
    """For each field, a function from a record's bytes to the field's words, or else its bytes."""
    readers: dict[str, Callable[..., tuple[Any, ...]]] = {}
    for name, (kind, offset, *_) in (record.fields or {}).items():
        values = f"{kind.itemsize // 8}q" if kind.alignment == 8 else f"{kind.itemsize}b"
        readers[name] = Struct(f"={offset}x{values}").unpack_from
    return readers


READ_PUBLIC, READ_PRIVATE = _readers(PUBLIC), _readers(PRIVATE)


def outcome(public: bytes, players: int) -> tuple[tuple[int, ...], int | None]:
    """A finished round's scores, and who shot the moon."""
    scores = np.empty(players, np.int64)
    shooter = calls.result(public, scores)
    return tuple(scores.tolist()), None if shooter == NOBODY else shooter
