"""A match's files, written deal by deal so that it can resume: its results, and its records.

The results are JSON lines: the plan, and then one outcome for each deal in order.
"""

import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from cleaving_hearts.arena.outcomes import Outcome, Tally
from cleaving_hearts.arena.plan import PLAYINGS, Plan
from cleaving_hearts.game.errors import HeartsError, shown

FORMAT = 1
_FORMAT_KEY = "arena_format"
_MAX_HEADER_BYTES = 1 << 20
_OUTCOME = TypeAdapter(Outcome)


class Journal:
    """The deals played so far. Either file may be left out."""

    def __init__(self, plan: Plan, results: Path | None, records: Path | None) -> None:
        if results and records and results.resolve() == records.resolve():
            raise HeartsError("The results and the records need a file each")
        self._results, self._records = results, records
        self.outcomes: list[Outcome] = []
        header = saved_plan(results)
        if results and header:
            _check_same(results, header, plan)
            self.outcomes = _read_outcomes(results)
        if records:
            _align_records(records, len(self.outcomes))
        if results and not header:
            _append(results, json.dumps({_FORMAT_KEY: FORMAT, **plan.to_dict()}) + "\n")

    def add(self, played: list[tuple[Outcome, str]]) -> None:
        """Keep the next deals, each with its records."""
        for outcome, records in played:
            if self._records:
                _append(self._records, records)
            if self._results:
                _append(self._results, _OUTCOME.dump_json(outcome).decode() + "\n")
            self.outcomes.append(outcome)


def saved_plan(results: Path | None) -> dict[str, Any] | None:
    """The first line of a file of results; `None` if there is no file yet, or an empty one."""
    if not results or not results.exists():
        return None
    with _opened(results, "rb") as file:
        line = file.readline(_MAX_HEADER_BYTES)
    if not line:
        return None
    try:
        header: dict[str, Any] = json.loads(line)
        version = header[_FORMAT_KEY]
    except ValueError, LookupError, TypeError, RecursionError:
        raise HeartsError(f"{results} holds something other than a match's results") from None
    if version != FORMAT:
        newer = isinstance(version, int) and version > FORMAT
        advice = "it needs a newer Cleaving Hearts" if newer else "it never existed"
        raise HeartsError(f"{results} is in format {shown(version)}, not {FORMAT}: {advice}")
    return header


def _check_same(results: Path, header: dict[str, Any], plan: Plan) -> None:
    for key, value in plan.to_dict().items():
        if header.get(key) != value:
            change = f"{key} {json.dumps(header.get(key))}, not {json.dumps(value)}"
            if key == "player_files":
                change = "a player whose file has changed since"
            raise HeartsError(f"{results} holds another match, with {change}. Name a new file")


def _read_outcomes(results: Path) -> list[Outcome]:
    outcomes: list[Outcome] = []
    with _opened(results, "r+b") as file:
        line = file.readline()
        for number, line in enumerate(file, 2):
            if not line.strip():
                continue
            if outcome := _outcome(line, len(outcomes)):
                outcomes.append(outcome)
            elif line.endswith(b"\n"):
                raise HeartsError(f"Line {number} of {results} is not deal {len(outcomes) + 1}")
            else:  # the match was stopped in the middle of writing it
                file.truncate(file.tell() - len(line))
                return outcomes
        if not line.endswith(b"\n"):
            file.write(b"\n")
    return outcomes


def _outcome(line: bytes, deal: int) -> Outcome | None:
    try:
        outcome = _OUTCOME.validate_json(line)
    except ValidationError:
        return None
    return outcome if outcome.deal == deal and all(map(_possible, outcome.sides)) else None


def _possible(tally: Tally) -> bool:
    return tally.seat_rounds > 0 and tally.cards > 0 and all(map(math.isfinite, astuple(tally)))


def _align_records(records: Path, deals: int) -> None:
    """Check that the file has the records of these deals, and drop those of a half-saved one."""
    with _opened(records, "a+b") as file:
        file.seek(0)
        lengths = [len(line) for line in islice(file, (deals + 1) * len(PLAYINGS) + 1)]
        kept = deals * len(PLAYINGS)
        if lengths and not deals:
            raise HeartsError(f"{records} exists already. Name a new file for the records")
        if not kept <= len(lengths) <= kept + len(PLAYINGS):
            raise HeartsError(f"{records} does not hold the records of the {deals:,} deals so far")
        file.truncate(sum(lengths[:kept]))


def _append(path: Path, text: str) -> None:
    with _opened(path, "ab") as file:
        file.write(text.encode())


@contextmanager
def _opened(path: Path, mode: str) -> Iterator[Any]:
    try:
        with path.open(mode) as file:
            yield file
    except OSError as error:
        raise HeartsError(f"Cannot use {path}: {error.strerror}") from None
