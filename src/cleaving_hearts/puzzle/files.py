"""Reading the text files that puzzles and word lists come in."""

import os
from pathlib import Path

from cleaving_hearts.game.errors import HeartsError, shown


def read_text(path: str | os.PathLike[str], limit: int) -> str:
    """A file's text, if it has at most `limit` characters."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise HeartsError(f"Expected the name of a file, not {shown(path)}")
    try:
        # A stray byte in a title does no harm, and one in a card is reported as a bad card.
        with Path(path).open(encoding="utf-8-sig", errors="replace") as file:
            return checked_text(file.read(limit + 1), limit)
    except OSError as error:
        raise HeartsError(f"Cannot read {str(path)[:200]}: {error.strerror}") from None


def checked_text(text: str, limit: int) -> str:
    """`text` without padding NULs, unless it is too long or came from a binary file."""
    if len(text) > limit:
        raise HeartsError(f"That is too long: the limit is {limit:,} characters")
    if "\0" in text and "\ufffd" in text:
        raise HeartsError("That is not UTF-8 text: save it as plain text or CSV, in UTF-8")
    return text.replace("\0", "")
