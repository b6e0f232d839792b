"""People, each known by a secret in a cookie. Only a digest of the secret is stored."""

import hashlib
import secrets
import time

from starlette.requests import HTTPConnection
from starlette.responses import Response

from cleaving_hearts.server.database import Database

COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each visit renews it


def _digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()


class People:
    """Tells who is asking. Nothing but the cookie counts: not even coming from loopback."""

    def __init__(self, database: Database) -> None:
        self._database = database
        (self.cookie_name,) = database.execute("SELECT cookie_name FROM installation").fetchone()

    def recognise(self, request: HTTPConnection) -> int | None:
        """The person whose cookie the request carries, if any."""
        digest = _digest(request.cookies.get(self.cookie_name, ""))
        query = "SELECT person FROM secrets WHERE digest = ?"
        found = self._database.execute(query, (digest,)).fetchone()
        return int(found[0]) if found else None

    def add(self) -> int:
        """A new person, with no browser yet."""
        with self._database.writing() as sql:
            query = "INSERT INTO people (created_at) VALUES (?)"
            return sql.execute(query, (time.time(),)).lastrowid or 0

    def new_secret(self, person: int) -> str:
        """A secret by which one more browser is known as `person`."""
        secret = secrets.token_urlsafe(32)
        with self._database.writing() as sql:
            sql.execute("INSERT INTO secrets VALUES (?, ?)", (_digest(secret), person))
        return secret

    def forget_browser(self, request: HTTPConnection) -> None:
        """Stop recognising the cookie that the request carries."""
        digest = _digest(request.cookies.get(self.cookie_name, ""))
        with self._database.writing() as sql:
            sql.execute("DELETE FROM secrets WHERE digest = ?", (digest,))

    def set_cookie(self, request: HTTPConnection, response: Response, secret: str) -> None:
        """Have the browser keep `secret`. A guest on plain http cannot keep a Secure cookie."""
        origin = request.headers.get("origin", request.url.scheme)
        response.set_cookie(
            self.cookie_name,
            secret,
            max_age=COOKIE_SECONDS,
            httponly=True,
            samesite="lax",
            secure=origin.startswith("https"),
        )

    def welcome(self, request: HTTPConnection, response: Response) -> int:
        """The person asking, who is given a cookie if they are new."""
        person = self.recognise(request)
        if person is None:
            person = self.add()
            secret = self.new_secret(person)
        else:
            secret = request.cookies[self.cookie_name]
        self.set_cookie(request, response, secret)
        return person
