"""Compiles a level into the cache in a process of its own, so that no table has to wait for it."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from cleaving_hearts import players


def _receipt(level: str) -> Path:
    from cleaving_hearts.kernel.cache import cache_folder

    return cache_folder("players") / f"{level}.compiled"


def launch(level: str) -> subprocess.Popen[str] | None:
    """A process that prints `done total` at each step; `None` if there is no need or no cache."""
    receipt = _receipt(level)
    with suppress(OSError):
        receipt.parent.mkdir(parents=True, exist_ok=True)
        if not receipt.exists() and os.access(receipt.parent, os.W_OK):
            # If it fails, the server compiles the level itself and logs the reason.
            command = [sys.executable, "-P", "-m", __name__, level]
            return subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
            )
    return None


if __name__ == "__main__":
    players.warm_up(sys.argv[1], lambda done, total: print(done, total, flush=True))
    _receipt(sys.argv[1]).touch()
