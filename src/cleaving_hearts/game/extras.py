"""The optional parts of the installation."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from cleaving_hearts.game.errors import HeartsError


class MissingExtra(HeartsError, ImportError):
    """An optional library is not installed. The message is the command that installs it."""


@contextmanager
def needs_extra(extra: Literal["train", "rl", "puzzle", "cluster"]) -> Iterator[None]:
    """Surround the imports that `extra` provides, so that its absence gets a one-line hint."""
    try:
        yield
    except ModuleNotFoundError as error:
        command = f'{sys.executable} -m pip install "cleaving-hearts[{extra}]"'
        raise MissingExtra(f"This needs {error.name}. Install it with: {command}") from None
