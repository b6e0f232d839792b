"""Random numbers for compiled code: SplitMix64, with the stream's position held by the caller.

A piece of `luck` is any int64. Nothing here has state, so results never depend on threads.
"""

import numpy as np

from cleaving_hearts.kernel.compiler import inlined


@inlined
def draw(seed: int, position: int) -> int:
    """The luck at `position` in the stream named by `seed`. It can seed a stream in turn."""
    word = np.uint64(seed) + np.uint64(position + 1) * np.uint64(0x9E3779B97F4A7C15)
    word = (word ^ word >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ word >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64(word ^ word >> np.uint64(31))  # type: ignore[return-value]


@inlined
def below(luck: int, limit: int) -> int:
    """A whole number from 0 up to but not including `limit`, from the low half of `luck`."""
    return (luck & 0xFFFFFFFF) * limit >> 32


@inlined
def fraction(luck: int) -> float:
    """A number from 0 up to but not including 1."""
    return (luck & (1 << 53) - 1) / (1 << 53)
