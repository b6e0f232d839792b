"""Weights files: NumPy `.npz` archives of plain float arrays, read without pickle."""

import os
import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import numpy as np
from numpy.lib.format import read_array
from numpy.typing import NDArray

from cleaving_hearts.game.errors import HeartsError, shown
from cleaving_hearts.players.learned.vectors import halved

FORMAT = 1
MAX_BYTES = 8_000_000
SHIPPED = (Path(__file__).with_name("one-deck.npz"), Path(__file__).with_name("two-deck.npz"))

type Bytes = NDArray[np.uint8]
type Layout = np.dtype[np.void]
#: A network's arrays of floats, by their names in its layout.
type Parts = Mapping[str, NDArray[Any]]


def aligned(data: Bytes) -> Bytes:
    """`data`, starting on a cache line, so that no vector load spans two."""
    if data.ctypes.data % 64 == 0:
        return data
    room = np.empty(len(data) + 64, np.uint8)
    moved = room[-room.ctypes.data % 64 :][: len(data)]
    moved[:] = data
    return moved


def blank(record: Layout) -> Bytes:
    """The bytes of a zeroed record."""
    return aligned(np.zeros(record.itemsize, np.uint8))


def pack(parts: Parts, *shapes: Layout) -> Bytes:
    """The bytes that compiled code runs, in whichever of `shapes` the `parts` have."""
    shape = _nearest(parts, shapes)
    record = blank(shape).view(shape)
    for name, values in parts.items():
        floats = values.astype(np.float32, copy=False)
        record[name] = halved(floats) if record[name].dtype == np.uint16 else floats
    return record.view(np.uint8)


def _nearest(parts: Parts, shapes: Sequence[Layout]) -> Layout:
    """The layout in which most of the `parts` have their right shape."""

    def fits(shape: Layout) -> int:
        return sum(
            name in parts and parts[name].shape == shape[name].shape for name in shape.names or ()
        )

    return max(shapes, key=fits)


def save_weights(path: Path, **networks: Parts) -> None:
    """Write networks, each part as the array `network.part`."""
    parts: dict[str, Any] = {
        f"{name}.{part}": values for name, each in networks.items() for part, values in each.items()
    }
    unfinished = path.with_name(f"{path.name}.part")
    with unfinished.open("wb") as file:
        np.savez_compressed(file, format=FORMAT, **parts)
    unfinished.replace(path)


def load_weights(path: object, name: str, *shapes: Layout) -> Parts:
    """The network called `name` in a weights file. It must have one of the `shapes`."""
    if not isinstance(path, str | os.PathLike):
        raise HeartsError(f"weights must be the path of a file, not {shown(path)}")
    try:
        with ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_BYTES:
                raise ValueError(f"it unpacks to over {MAX_BYTES:,} bytes")
            arrays = {
                member.removesuffix(".npy").removeprefix(f"{name}."): read_array(
                    archive.open(member), allow_pickle=False
                )
                for member in archive.namelist()
                if member.startswith(("format.", f"{name}."))
            }
        return _checked(arrays, name, shapes)
    except OSError as error:
        raise HeartsError(f"Cannot read the weights {path}: {error.strerror or error}") from None
    except (ValueError, RuntimeError, MemoryError, EOFError, BadZipFile, zlib.error) as error:
        raise HeartsError(f"{path} is not a weights file that we can use: {error}") from None


def _checked(arrays: Parts, name: str, shapes: Sequence[Layout]) -> Parts:
    if "format" not in arrays:
        raise ValueError("it names no format")
    if (version := arrays["format"].tolist()) != FORMAT:
        raise ValueError(f"it has format {shown(version)}, and this version reads {FORMAT}")
    shape = _nearest(arrays, shapes)
    for part in shape.names or ():
        key, wanted = f"{name}.{part}", shape[part].shape
        values = arrays.get(part)
        if values is None or values.shape != wanted or values.dtype.kind != "f":
            raise ValueError(f"it needs {key}, an array of floats shaped {wanted}")
        if not np.isfinite(values).all():
            raise ValueError(f"{key} holds numbers that are not finite")
    return {part: arrays[part] for part in shape.names or ()}


def for_both_decks(path: object, name: str, *shapes: Layout) -> tuple[Bytes, Bytes]:
    """A network for one deck and for two: ours, or the one in `path` for both."""
    if path is None:
        return _shipped(name, shapes)
    network = pack(load_weights(path, name, *shapes), *shapes)
    return network, network


@cache
def _shipped(name: str, shapes: tuple[Layout, ...]) -> tuple[Bytes, Bytes]:
    one_deck, two_decks = (pack(load_weights(path, name, *shapes), *shapes) for path in SHIPPED)
    return one_deck, two_decks
