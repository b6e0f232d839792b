"""Lists in words. It imports no compiled code, so the server may use it while starting."""

from collections.abc import Iterable


def listed(words: Iterable[object], last_link: str = "and") -> str:
    """Such as "1, 2 and 5"."""
    *most, last = map(str, words)
    return f"{', '.join(most)} {last_link} {last}" if most else last


def either(words: Iterable[str]) -> str:
    """Such as "a, b or c"."""
    return listed(words, "or")
