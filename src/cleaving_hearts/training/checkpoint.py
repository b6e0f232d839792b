"""Saving a run part-way, and going on from there."""

import pickle
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Protocol

import torch

from cleaving_hearts.game.errors import HeartsError


class Saveable(Protocol):
    """A network or an optimiser."""

    def state_dict(self) -> Mapping[str, Any]: ...

    def load_state_dict(self, state: Any, /) -> object: ...


def save(path: Path, terms: dict[str, Any], step: int, parts: Mapping[str, Saveable]) -> None:
    """Replace the checkpoint in one move, so that a crash leaves the last one whole."""
    states = {name: part.state_dict() for name, part in parts.items()}
    unfinished = path.with_name(f"{path.name}.part")
    with unfinished.open("wb") as file:
        torch.save({"terms": terms, "step": step, "states": states}, file)
    unfinished.replace(path)


def resume(path: Path, terms: dict[str, Any], parts: Mapping[str, Saveable]) -> int:
    """Load `parts` from the checkpoint, if there is one, and return the steps already taken."""
    if not path.exists():
        return 0
    try:
        saved = torch.load(path, weights_only=True)
        earlier, step = saved["terms"], int(saved["step"])
        if earlier == terms:
            for name, state in saved["states"].items():
                parts[name].load_state_dict(state)
    except pickle.UnpicklingError, RuntimeError, EOFError, LookupError, TypeError:
        raise HeartsError(f"{path} is not a checkpoint: move it away to start afresh") from None
    if earlier != terms:
        settings = ", ".join(f"{name} {value}" for name, value in earlier.items())
        raise HeartsError(f"{path} is from another run ({settings}): repeat that, or move it away")
    return step
