"""One-time secrets that sign a browser in. They live in memory, and not for long."""

import secrets
import time
from http import HTTPStatus

from cleaving_hearts.coach.codes import ALPHABET, grouped, plain
from cleaving_hearts.server.errors import Refusal
from cleaving_hearts.server.limits import Allowances, Rate

PAIRING_LETTERS = 10
PAIRING_MINUTES = 10
OWNER_MINUTES = 60
GUESSES = Rate(10, 0.1)


class Keys:
    """The owner's secret, and at most one pairing code for each person."""

    def __init__(self) -> None:
        self._owner: tuple[str, float] = ("", 0)
        self._pairings: dict[str, tuple[int, float]] = {}
        self.guesses = Allowances(GUESSES)

    def new_owner_secret(self) -> str:
        """A secret that makes one browser the owner's."""
        self._owner = (secrets.token_urlsafe(24), time.monotonic() + 60 * OWNER_MINUTES)
        return self._owner[0]

    def use_owner_secret(self, given: str) -> None:
        """Spend it, or refuse."""
        secret, expires = self._owner
        if time.monotonic() > expires or not secrets.compare_digest(
            secret.encode(), given.encode(errors="replace")
        ):
            message = (
                "This sign-in link has been used or is too old: start hearts again for another"
            )
            raise Refusal("no_secret", message, HTTPStatus.FORBIDDEN)
        self._owner = ("", 0)

    def new_pairing_code(self, person: int) -> str:
        """A code that makes one browser this person's. It replaces any that they had."""
        now = time.monotonic()
        self._pairings = {
            code: (holder, expires)
            for code, (holder, expires) in self._pairings.items()
            if holder != person and expires > now
        }
        code = "".join(secrets.choice(ALPHABET) for _ in range(PAIRING_LETTERS))
        self._pairings[code] = (person, now + 60 * PAIRING_MINUTES)
        return grouped(code)

    def use_pairing_code(self, typed: str) -> int:
        """Spend it and return its person, or refuse."""
        person, expires = self._pairings.pop(plain(typed), (0, 0))
        if time.monotonic() > expires:
            message = "That code is wrong, used or too old: make a new one in the other browser"
            raise Refusal("no_code", message, HTTPStatus.FORBIDDEN)
        return person
