"""A setter's words: the answer, the message and word lists."""

import os
import re
import unicodedata
from collections.abc import Iterable
from importlib.resources import files

from cleaving_hearts.game.errors import HeartsError, shown
from cleaving_hearts.puzzle.files import read_text

MAX_WORDLIST_SIZE = 5_000_000
MAX_WORD_LENGTH = 30
TELLING_RUN = 4
HEADING_LINES = 2

_IGNORED = re.compile(r"[\u0300-\u036f'’\-]")
_HEADING = re.compile(r"\b(words?|wordlist|list)\b|:\W*$", re.IGNORECASE)
_SKIPPED = re.compile(r"#.*|^```.*|^sep=.*", re.MULTILINE)
_BETWEEN = re.compile(r"[\s,;:.!\"“”|*()\[\]]+")


def _plain(text: str) -> str:
    """Capitals, without accents, apostrophes or hyphens."""
    return _IGNORED.sub("", unicodedata.normalize("NFKD", text)).upper()


def spelled(text: object, name: str) -> tuple[str, ...]:
    """The words of a text, in the capitals A to Z. Spaces and punctuation only separate them."""
    if not isinstance(text, str):
        raise HeartsError(f"{name} must be text, not {shown(text)}")
    words = tuple(filter(None, _BETWEEN.split(_plain(text))))
    if odd := re.search("[^A-Z]", "".join(words)):
        raise HeartsError(f"{name} cannot hold {odd[0]!r}: a total spells a letter from A to Z")
    if not words:
        raise HeartsError(f"{name} must hold some letters")
    return words


def usable(wordlist: Iterable[str], answer: str) -> list[str]:
    """The entries that totals can spell, once each, less any that would give the answer away."""
    if isinstance(wordlist, str) or not isinstance(wordlist, Iterable):
        raise HeartsError(f"wordlist must be a list of words, not {shown(wordlist)}")
    words = sorted({_plain(str(word)).strip() for word in wordlist})
    fit = re.compile(f"[A-Z]{{1,{MAX_WORD_LENGTH}}}").fullmatch
    if not (words := [word for word in words if fit(word) and answer not in word]):
        raise HeartsError("The word list has no word to use, besides any that holds the answer")
    return words


def read_wordlist(path: str | os.PathLike[str]) -> list[str]:
    """The words in a file, in any layout, past a title and a header. `#` starts a comment."""
    lines = [line for line in _lines(read_text(path, MAX_WORDLIST_SIZE)) if _words(line)]
    rows = list(map(_words, lines))
    body = rows[HEADING_LINES:]
    one_a_line = len(body) > 1 and all(len(row) == 1 for row in body)
    for place, line in enumerate(lines[:-1][:HEADING_LINES]):
        has_figures = place and re.search(r"\d", line)  # a title may, but a header does not
        if has_figures or not (_HEADING.search(line) or (one_a_line and len(rows[0]) > 1)):
            break
        del rows[0]
    return [word for row in rows for word in row]


def unrelated(words: Iterable[str], answer: str) -> list[str]:
    """The words that would not hint at the answer, as PEACE does at PEACEFUL."""
    runs = [answer[start : start + TELLING_RUN] for start in range(len(answer) - TELLING_RUN + 1)]
    return [word for word in words if not any(run in word.upper() for run in runs)]


def common_words() -> list[str]:
    """The built-in list."""
    text = files(__package__).joinpath("common_words.txt").read_text(encoding="utf-8")
    return " ".join(_lines(text)).split()


def _lines(text: str) -> list[str]:
    return _SKIPPED.sub("", text).splitlines()


def _words(line: str) -> list[str]:
    """The entries of a line, without any numbers or ruling."""
    return [entry for entry in _BETWEEN.split(line) if any(map(str.isalpha, entry))]
