"""Where compiled code is kept between runs.

Numba notices a change only in the file that defines a function, so an edited callee would leave
its callers stale. Our folder is named after every source that the function may have inlined.
"""

import hashlib
from functools import cache
from pathlib import Path

import numba
from numba.core.caching import UserWideCacheLocator
from platformdirs import user_cache_path

ROOT = Path(__file__).parent.parent


@cache
def cache_folder(layer: str) -> Path:
    """The folder for code in `layer`, which may call the kernel and the players."""
    digest = hashlib.sha256(numba.__version__.encode())
    for name in [layer] if layer == "kernel" else sorted({"kernel", "players", layer}):
        for source in sorted((ROOT / name).rglob("*.py")):
            digest.update(source.read_bytes())
    home = Path(numba.config.CACHE_DIR or user_cache_path("cleaving-hearts"))
    return home / f"{layer}-{digest.hexdigest()[:16]}"


class SourceKeyedLocator(UserWideCacheLocator):  # type: ignore[misc]
    """Points Numba at `cache_folder`."""

    def get_cache_path(self) -> str:
        layer, *packages, _ = Path(self._py_file).relative_to(ROOT).parts
        return str(cache_folder(layer).joinpath(*packages))
