"""Weights files: NumPy `.npz` archives of plain float arrays, read without pickle."""

import os
import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias
from zipfile import BadZipFile, ZipFile

import numpy as np
from numpy.lib.format import read_array
from numpy.typing import NDArray

from cleaving_hearts.game.errors import HeartsError, shown

FORMAT = 1
MAX_BYTES = 8_000_000
SHIPPED = (Path(__file__).with_name("one-deck.npz"), Path(__file__).with_name("two-deck.npz"))

Bytes: TypeAlias = NDArray[np.uint8]
Layout: TypeAlias = np.dtype[np.void]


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


def save_weights(path: Path, **networks: NDArray[Any]) -> None:
    """Write records of weights, each part as the array `network.part`."""
    parts = {
        f"{name}.{part}": record[part][0]
        for name, record in networks.items()
        for part in record.dtype.names or ()
    }
    unfinished = path.with_name(f"{path.name}.part")
    with unfinished.open("wb") as file:
        np.savez_compressed(file, format=FORMAT, **parts)
    unfinished.replace(path)


def load_weights(path: object, name: str, shape: Layout) -> Bytes:
    """The network called `name` in a weights file, as the bytes of a record."""
    if not isinstance(path, str | os.PathLike):
        raise HeartsError(f"weights must be the path of a file, not {shown(path)}")
    try:
        with ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_BYTES:
                raise ValueError(f"it unpacks to over {MAX_BYTES:,} bytes")
            arrays = {
                member.removesuffix(".npy"): read_array(archive.open(member), allow_pickle=False)
                for member in archive.namelist()
                if member.startswith(("format.", f"{name}."))
            }
        return _record(arrays, name, shape)
    except OSError as error:
        raise HeartsError(f"Cannot read the weights {path}: {error.strerror or error}") from None
    except (ValueError, RuntimeError, MemoryError, EOFError, BadZipFile, zlib.error) as error:
        raise HeartsError(f"{path} is not a weights file that we can use: {error}") from None


def _record(arrays: Mapping[str, NDArray[Any]], name: str, shape: Layout) -> Bytes:
    if "format" not in arrays:
        raise ValueError("it names no format")
    if (version := arrays["format"].tolist()) != FORMAT:
        raise ValueError(f"it has format {shown(version)}, and this version reads {FORMAT}")
    data = blank(shape)
    for part in shape.names or ():
        key, wanted = f"{name}.{part}", shape[part].shape
        values = arrays.get(key)
        if values is None or values.shape != wanted or values.dtype.kind != "f":
            raise ValueError(f"it needs {key}, an array of floats shaped {wanted}")
        if not np.isfinite(values).all():
            raise ValueError(f"{key} holds numbers that are not finite")
        data.view(shape)[part] = values
    return data


def for_both_decks(path: object, name: str, shape: Layout) -> tuple[Bytes, Bytes]:
    """A network for one deck and for two: ours, or the one in `path` for both."""
    if path is None:
        return _shipped(name, shape)
    network = load_weights(path, name, shape)
    return network, network


@cache
def _shipped(name: str, shape: Layout) -> tuple[Bytes, Bytes]:
    return load_weights(SHIPPED[0], name, shape), load_weights(SHIPPED[1], name, shape)
