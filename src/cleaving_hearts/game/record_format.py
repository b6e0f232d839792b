"""The shape of a record, and its limits. Whether its moves are legal is `record`'s business."""

import json
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from cleaving_hearts.game.errors import BadRecord, shown
from cleaving_hearts.kernel.masks import MAX_SEATS

FORMAT = 1
MAX_RECORD_SIZE = 2_000_000
MAX_ROUNDS = 2000
MAX_NAME_LENGTH = 100
TOO_LARGE = f"A record may be at most {MAX_RECORD_SIZE:,} characters"

Cards = Annotated[str, Field(max_length=500)] | Annotated[list[str], Field(max_length=108)]


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class WrittenRound(_Strict):
    """One round of a record."""

    pass_offset: int
    deal: list[Cards] = Field(max_length=2 * MAX_SEATS)
    passes: list[Cards] = Field(default_factory=list, max_length=2 * MAX_SEATS)
    tricks: list[Cards] = Field(default_factory=list, max_length=100)
    scores: list[int] | None = Field(default=None, max_length=2 * MAX_SEATS)


class WrittenGame(_Strict):
    """A whole record."""

    format: int
    rules: dict[str, Any]
    names: list[Annotated[str, Field(max_length=MAX_NAME_LENGTH)]] | None = None
    totals: list[int] | None = None
    notes: dict[str, Any] = Field(default_factory=dict)
    rounds: list[WrittenRound] = Field(max_length=MAX_ROUNDS)


def read_decimal(text: str) -> int | float:
    """A JSON number with a point. Writers that have only floats spell 26 as 26.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def unreadable(error: ValueError | RecursionError, first_line: int = 1) -> BadRecord:
    """The JSON decoder's complaint, about a text that starts on `first_line` of its file."""
    if isinstance(error, json.JSONDecodeError):
        place = f"line {first_line + error.lineno - 1}, column {error.colno}"
        complaint = error.msg.removesuffix(" at")
        return BadRecord(f"The record is not valid JSON. {complaint} at {place}")
    if isinstance(error, RecursionError):
        return BadRecord("The JSON is nested far too deeply to be a record")
    return BadRecord(f"This is not a record: {error}")


def validate(record: object) -> WrittenGame:
    """Check the shape of a record, given as JSON text or already decoded."""
    if isinstance(record, str | bytes):
        if len(record) > MAX_RECORD_SIZE:
            raise BadRecord(TOO_LARGE)
        try:
            record = json.loads(record, parse_float=read_decimal)
        except (ValueError, RecursionError) as error:
            raise unreadable(error) from None
    if not isinstance(record, dict):
        raise BadRecord(f"A record is an object with format, rules and rounds, not {shown(record)}")
    version = record.get("format")
    if isinstance(version, int) and version != FORMAT:
        advice = "upgrade Cleaving Hearts to read it" if version > FORMAT else "it never existed"
        raise BadRecord(f"This record is in format {shown(version)}, not {FORMAT}: {advice}")
    try:
        return WrittenGame.model_validate(record)
    except ValidationError as error:
        raise BadRecord(_first_problem(error)) from None


def _first_problem(error: ValidationError) -> str:
    problem = error.errors(include_url=False)[0]
    path, place = list(problem["loc"]), "The record"
    if len(path) > 1 and path[0] == "rounds":
        place, path = f"Round {int(path[1]) + 1}", path[2:]
    if not path:
        return f"{place} must be an object, not {shown(problem['input'])}"
    if problem["type"] == "missing":
        return f"{place} has no {shown(path[0])}"
    if problem["type"] == "extra_forbidden":
        return f"{place} has an unknown field, {shown(path[0])}"
    return f"{place} has a bad {shown(path[0])}. {problem['msg']}, not {shown(problem['input'])}"
