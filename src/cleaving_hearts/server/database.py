"""The SQLite file: opening it, migrating it and writing to it."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cleaving_hearts.server.errors import CannotStart, NotSaved

FILE_NAME = "hearts.sqlite3"
MIGRATIONS = Path(__file__).parent / "migrations"

log = logging.getLogger(__name__)


class Database:
    """One connection, used from the event loop alone.

    Writes are synchronous, so a table never waits in the middle of a change and needs no lock.
    A commit reaches the operating system at once, and so survives the process being killed.
    """

    def __init__(self, folder: Path, migrations: Path = MIGRATIONS) -> None:
        self.path = folder / FILE_NAME
        self._writable = True
        self.path.touch(mode=0o600)  # it holds every hand
        self._connection = sqlite3.connect(self.path, check_same_thread=False)
        self.execute = self._connection.execute
        try:
            self._connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON"
            )
            self._migrate(migrations)
        except BaseException:
            self.close()
            raise

    def _migrate(self, migrations: Path) -> None:
        """Apply each `NNN_name.sql` that is newer than the file, whole or not at all."""
        scripts = {int(path.name[:3]): path for path in sorted(migrations.glob("*.sql"))}
        (version,) = self.execute("PRAGMA user_version").fetchone()
        if version > max(scripts):
            raise CannotStart(f"{self.path} was written by a newer Cleaving Hearts: upgrade")
        for number, path in scripts.items():
            if number > version:
                script = path.read_text(encoding="utf-8")
                self._connection.executescript(
                    f"BEGIN; {script}\nPRAGMA user_version = {number}; COMMIT"
                )

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction, which raises `NotSaved` if the disk will not take it."""
        try:
            with self._connection:
                yield self._connection
        except sqlite3.OperationalError as error:
            if self._writable:
                log.error("Cannot write to %s, so moves are refused: %s", self.path, error)
            self._writable = False
            raise NotSaved from error
        if not self._writable:
            log.info("%s can be written again", self.path)
            self._writable = True

    def can_write(self) -> bool:
        """Whether the latest write succeeded. After a failure, this tries another."""
        if not self._writable:
            with suppress(NotSaved), self.writing() as sql:
                sql.execute("UPDATE installation SET tested_at = ?", (time.time(),))
        return self._writable

    def close(self) -> None:
        """Fold the write-ahead log into the file, and close it."""
        self._connection.close()
