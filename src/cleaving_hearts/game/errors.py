"""The errors that this package raises."""

import reprlib
from numbers import Integral


class HeartsError(ValueError):
    """Any bad argument or input."""


class BadCard(HeartsError):
    """Something that should be a card is not one."""


class BadRules(HeartsError):
    """A game, seat count or option that does not exist."""


class BadRecord(HeartsError):
    """A record that cannot be read, or that breaks a rule."""


class IllegalMove(HeartsError):
    """A move that the rules refuse. The message is in a player's words; `code` is stable."""

    def __init__(self, message: str, code: str = "illegal") -> None:
        super().__init__(message)
        self.code = code


def shown(value: object) -> str:
    """A bad value as it should appear in a message: quoted, and short however large it is."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    return reprlib.repr(value)


def whole_number(
    value: object,
    name: str,
    low: int | None = None,
    high: int | None = None,
    error: type[HeartsError] = HeartsError,
) -> int:
    """`value` as an int, if it is a whole number within the bounds."""
    if type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool)):
        number = int(value)
        if (low is None or number >= low) and (high is None or number <= high):
            return number
    span = "" if low is None else f" of {low} or more" if high is None else f" from {low} to {high}"
    raise error(f"{name} must be a whole number{span}, not {shown(value)}")
