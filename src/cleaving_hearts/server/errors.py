"""The errors that the server turns into a message."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from cleaving_hearts.game.errors import HeartsError, IllegalMove


class Refusal(Exception):
    """A request that is not carried out. `code` is stable; the message is in a player's words."""

    def __init__(self, code: str, message: str, status: int = HTTPStatus.CONFLICT) -> None:
        super().__init__(message)
        self.code = code
        self.status = status

    @classmethod
    def of(cls, error: Refusal | HeartsError) -> Refusal:
        """An error of the server's or of the engine's, as a refusal."""
        if isinstance(error, Refusal):
            return error
        code = error.code if isinstance(error, IllegalMove) else "bad_request"
        return cls(code, str(error), HTTPStatus.BAD_REQUEST)


class NotSaved(Refusal):
    """The database could not be written, so nothing has changed."""

    def __init__(self) -> None:
        message = "That could not be saved: the server's disk is full or cannot be written"
        super().__init__("not_saved", message, HTTPStatus.INSUFFICIENT_STORAGE)


class NoSuchTable(Refusal):
    """Also the answer to a stranger, who need not learn that the table exists."""

    def __init__(self) -> None:
        message = "There is no such game in this browser. To join a friend, use their invite link"
        super().__init__("no_table", message, HTTPStatus.NOT_FOUND)


class CannotStart(Exception):
    """Why the server cannot run, in one line."""


def explain(errors: Sequence[Mapping[str, Any]]) -> str:
    """The first of Pydantic's complaints, as one short line."""
    field = next((part for part in reversed(errors[0]["loc"]) if isinstance(part, str)), "message")
    complaint = errors[0]["msg"].removeprefix("Value error, ").removeprefix("String ")
    return f"Bad {field[:40]}: {complaint[:200]}"
