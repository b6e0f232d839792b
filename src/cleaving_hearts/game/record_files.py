"""Files of records: one record, or many, on a line each or spread over lines."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

from cleaving_hearts.game.errors import BadRecord, HeartsError, shown
from cleaving_hearts.game.record import Replay, located, read_record
from cleaving_hearts.game.record_format import MAX_RECORD_SIZE, TOO_LARGE, read_decimal, unreadable

_TITLE = re.compile(r"(?:[^{}\[\]\n]*+\n)*+")
_BETWEEN = re.compile(r"(?:[\s,]+|(?:#|//|```).*)*+")
_DECODER = json.JSONDecoder(parse_float=read_decimal)


def read_records(path: str | os.PathLike[str]) -> Iterator[tuple[int, Replay]]:
    """Replay each record in a file, in constant memory, with the line on which it starts."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise BadRecord(f"Expected the name of a file, not {shown(path)}")
    try:
        with Path(path).open(encoding="utf-8-sig") as file:
            yield from replay_stream(file)
    except OSError as error:
        raise BadRecord(f"Cannot read {str(path)[:200]}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BadRecord(f"{path} is not UTF-8 text: save it as UTF-8") from None


def replay_stream(file: TextIO) -> Iterator[tuple[int, Replay]]:
    """Like `read_records`, for text that is already open."""
    found = False
    for line, value in _json_values(file):
        for record in value if isinstance(value, list) else [value]:
            try:
                replay = read_record(record)
            except HeartsError as error:
                raise located(f"Line {line}", error) from None
            found = True
            yield line, replay
    if not found:
        raise BadRecord("There is no record in this file: a record is JSON, and starts with {")


def _json_values(file: TextIO) -> Iterator[tuple[int, Any]]:
    """The JSON values in a text, past any title, blank lines, comments and code fences."""
    text, start, line, skipped = "", 0, 1, _TITLE
    while True:
        if len(text) - start <= MAX_RECORD_SIZE and (more := file.read(2 * MAX_RECORD_SIZE)):
            text, start = text[start:] + more, 0
        gap = skipped.match(text, start)
        if gap and gap.end() > start:
            start, line = gap.end(), line + gap.group().count("\n")
            continue
        if skipped is _TITLE:
            skipped = _BETWEEN
            continue
        if start == len(text):
            return
        try:
            value, end = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            stop = len(text) if "Unterminated" in str(error) else getattr(error, "pos", start)
            if stop - start <= MAX_RECORD_SIZE:
                problem = unreadable(error, line - text.count("\n", 0, start))
                raise located(f"Line {line}", problem) from None
            end = stop
        if end - start > MAX_RECORD_SIZE:
            raise BadRecord(f"Line {line}: {TOO_LARGE}")
        yield line, value
        start, line = end, line + text.count("\n", start, end)
