"""Where randomness comes from: the operating system, unless a seed is given."""

import hashlib
import os

from cleaving_hearts.game.errors import HeartsError, whole_number

MAX_SEED_BITS = 1024


def checked_seed(seed: object) -> int | None:
    """`seed` as an int or `None`."""
    if seed is None:
        return None
    number = whole_number(seed, "seed")
    if number.bit_length() > MAX_SEED_BITS:
        raise HeartsError(f"seed must fit in {MAX_SEED_BITS} bits")
    return number


def noise(seed: int | None, purpose: str, size: int) -> bytes:
    """Random bytes. A seed gives the same ones on every machine, and others for each purpose."""
    if seed is None:
        return os.urandom(size)
    return hashlib.shake_128(f"{checked_seed(seed)} {purpose}".encode()).digest(size)


def luck(seed: int | None, purpose: str) -> int:
    """A random int64, to seed compiled code or a part of a larger job."""
    return int.from_bytes(noise(seed, purpose, 8), "little", signed=True)


def following(seed: int | None) -> int | None:
    """The seed for whatever comes next in a series; an unseeded series stays unseeded."""
    return None if seed is None else luck(seed, "following")
