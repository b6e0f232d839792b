"""The two ways in which making a puzzle fails."""

import time

from cleaving_hearts.game.errors import HeartsError


class Impossible(HeartsError):
    """No game without a moon spells this. The message says why."""


class OutOfTime(HeartsError):
    """The search was stopped. A puzzle may still exist."""


class Clock:
    """A time limit. It only ever ends the search, so it never changes which puzzle is found."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._end = seconds, time.monotonic() + seconds

    def check(self) -> float:
        """The seconds left, if there are any."""
        left = self._end - time.monotonic()
        if left <= 0:
            raise OutOfTime(
                f"Ran out of time after {self._seconds:g} seconds. The puzzle may still be "
                "possible: allow more time, or try another seed or other words"
            )
        return left
