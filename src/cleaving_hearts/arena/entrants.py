"""Who can enter a match, and how each is written on the command line."""

import hashlib
import inspect
import json
import os
import re
import shlex
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from cleaving_hearts import players
from cleaving_hearts.game.errors import HeartsError, shown
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.players import Player
from cleaving_hearts.players.learned import weights

#: A player as `hearts arena` takes it, a weights file, or a class whose objects are players.
type EntrantLike = str | os.PathLike[str] | Callable[..., Player]

_PROGRAM = "run:"
_CLASS = re.compile(r"(?P<home>.+\.py|\w[\w.]*):(?P<name>\w+)(?::(?P<settings>.*))?")
_FORMS = "FILE.npz, FILE.py:CLASS or 'run:COMMAND'"
_warm_up = cache(players.warm_up)


@dataclass(frozen=True)
class Entrant:
    """One side of a match, in a form that can be sent to a worker."""

    label: str
    make: Callable[..., Player] | None = None
    """Makes a player from a seed and the settings; `None` for a program."""
    settings: dict[str, Any] = field(default_factory=dict)
    command: tuple[str, ...] = ()
    digest: str = ""
    """Stands for the contents of its file, so that a changed player cannot resume a match."""


def entrant(given: EntrantLike, rules: Rules) -> Entrant:
    """Work out what kind of player `given` names. Nothing is loaded or started yet."""
    if callable(given):
        return Entrant(getattr(given, "__name__", type(given).__name__), _Maker(given))
    if not isinstance(given, str | os.PathLike):
        raise HeartsError(f"A match needs a player's name or its class, not {shown(given)}")
    text = os.fspath(given)
    name, _, settings = text.partition(":")
    if text.startswith(_PROGRAM):
        return Entrant(text, command=_command(settings))
    if name in players.NAMES:
        return _ours(text, name, parse_settings(settings), rules)
    if text.lower().endswith(".npz"):
        return _ours(text, "strong", {"weights": text}, rules)
    if found := _CLASS.fullmatch(text):
        home, digest = found["home"], ""
        if home.endswith(".py") or Path(home := f"{home}.py").is_file():
            home, digest = _file(home)
        else:
            home = found["home"]
        maker = _Maker((home, found["name"], digest))
        return Entrant(text, maker, parse_settings(found["settings"] or ""), digest=digest)
    names = ", ".join(players.NAMES)
    raise HeartsError(f"There is no player {shown(text)}: choose from {names}, or give {_FORMS}")


def parse_settings(text: str) -> dict[str, Any]:
    """Read `name=value,name=value`. A value is a number, true or false if it looks like one."""
    settings = {}
    for setting in filter(None, text.split(",")):
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise HeartsError(f"Write the setting {shown(setting)} as NAME=VALUE")
        try:
            settings[name] = json.loads(value.lower() if value.isalpha() else value)
        except ValueError, RecursionError:
            settings[name] = value
    return settings


def _ours(label: str, name: str, settings: dict[str, Any], rules: Rules) -> Entrant:
    digest = ""
    if "weights" in settings:
        settings["weights"], digest = _file(str(settings["weights"]))
    trial = players.player(name, 0, **settings)
    if "weights" in trial.settings and not digest:
        _, digest = _file(str(weights.SHIPPED[rules.game != "classic"]))
    return Entrant(label, partial(_warm_player, name), settings, digest=digest)


def _warm_player(name: str, seed: int, **settings: Any) -> Player:
    """One of our players, compiled beforehand so that its clock shows only its thinking."""
    _warm_up(name)
    return players.player(name, seed, **settings)


def _command(text: str) -> tuple[str, ...]:
    try:
        words = shlex.split(text, posix=os.name == "posix")
    except ValueError as error:
        raise HeartsError(f"Cannot read the command {shown(text)}: {error}") from None
    if not words:
        raise HeartsError(f"A command must follow {_PROGRAM}")
    return tuple(words)


def _file(name: str) -> tuple[str, str]:
    """A file's full path, which workers need, and a digest of its contents."""
    path = Path(name).expanduser().absolute()
    try:
        with path.open("rb") as file:
            return str(path), hashlib.file_digest(file, "sha256").hexdigest()[:16]
    except OSError as error:
        raise HeartsError(f"Cannot read {name}: {error.strerror}") from None


@dataclass(frozen=True)
class _Maker:
    """Makes objects of a user's class, given itself or as arguments for `_load`."""

    source: Callable[..., Player] | tuple[str, str, str]

    def __call__(self, seed: int, **settings: Any) -> Player:
        kind = self.source if callable(self.source) else _load(*self.source)
        if "seed" in inspect.signature(kind).parameters:
            settings["seed"] = seed
        return kind(**settings)


@cache
def _load(home: str, name: str, digest: str) -> Callable[..., Player]:
    """The class `name` of a file or a module. A new `digest` reads the file again."""
    if digest:
        # As when Python runs a file, it may import its neighbours.
        sys.path.append(str(Path(home).parent))
        spec: Any = spec_from_file_location(f"_entrant_{digest}", home)
        module = sys.modules[spec.name] = module_from_spec(spec)
        spec.loader.exec_module(module)
    else:
        module = import_module(home)
    kind: Callable[..., Player] | None = getattr(module, name, None)
    if not callable(kind):
        raise HeartsError(f"{home} has no class {name}")
    return kind
