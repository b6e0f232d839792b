"""Tables in the database."""

import secrets
import sqlite3
import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cleaving_hearts.server.database import Database
from cleaving_hearts.server.tables.ledger import write_history
from cleaving_hearts.server.tables.state import Move, Progress, TableState
from cleaving_hearts.server.wire.friends import ChatLine

CHAT_KEPT = 100

Hands = Sequence[str]
_UNFINISHED = """FROM members JOIN tables ON key = table_key
    WHERE person = ? AND seat IS NOT NULL AND finished_at IS NULL
    AND json_extract(state, '$.tag') NOT LIKE 'lesson%'
    AND json_extract(state, '$.tag') NOT LIKE 'retry%'
    AND json_extract(state, '$.tag') != 'imported'"""


class StoredTable(NamedTuple):
    """A row of `tables`. Browsers know the id; other rows refer to the key."""

    key: int
    id: str
    state: TableState


class Store:
    """Each method that writes is one transaction, and may raise `NotSaved`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._query = database.execute

    def add(
        self,
        state: TableState,
        deals: Sequence[Hands] = (),
        moves: Sequence[Move] = (),
        progress: Progress | None = None,
    ) -> StoredTable:
        """Store a new table."""
        table_id, now = secrets.token_hex(8), time.time()
        with self._database.writing() as sql:
            query = "INSERT INTO tables (id, state, created_at, played_at) VALUES (?, '', ?, ?)"
            key = sql.execute(query, (table_id, now, now)).lastrowid or 0
            _write_state(sql, key, state)
            _write_play(sql, key, 0, moves, dict(enumerate(deals)))
            _write_progress(sql, key, progress)
        return StoredTable(key, table_id, state)

    def find(self, table_id: str) -> StoredTable | None:
        """The table with this id."""
        row = self._query("SELECT key, state FROM tables WHERE id = ?", (table_id,)).fetchone()
        return (
            StoredTable(row[0], table_id, TableState.model_validate_json(row[1])) if row else None
        )

    def invited_to(self, invite: str) -> str | None:
        """The id of the table with this invitation."""
        row = self._query("SELECT id FROM tables WHERE invite = ?", (invite,)).fetchone()
        return str(row[0]) if row else None

    def save(self, key: int, state: TableState, progress: Progress | None = None) -> None:
        """Replace a table's state, and its progress if that is given."""
        with self._database.writing() as sql:
            _write_state(sql, key, state)
            _write_progress(sql, key, progress)

    def delete(self, key: int) -> None:
        """Forget a table, with its game and chat."""
        with self._database.writing() as sql:
            sql.execute("DELETE FROM tables WHERE key = ?", (key,))

    def deals(self, key: int) -> list[Hands]:
        """Each round's hands, before the pass."""
        rows = self._query("SELECT hands FROM deals WHERE table_key = ? ORDER BY round", (key,))
        return [hands.split("\n") for (hands,) in rows]

    def moves(self, key: int) -> list[Move]:
        """Every move, in the order in which they were made."""
        query = "SELECT seat, cards, source FROM moves WHERE table_key = ? ORDER BY number"
        return list(map(Move._make, self._query(query, (key,))))

    def progress(self, key: int) -> Progress | None:
        """Where the game stood at its latest trick."""
        (text,) = self._query("SELECT progress FROM tables WHERE key = ?", (key,)).fetchone()
        return Progress.model_validate_json(text) if text else None

    def add_play(
        self,
        key: int,
        first_number: int,
        moves: Sequence[Move],
        deals: Mapping[int, Hands],
        progress: Progress | None,
    ) -> None:
        """Store moves together with the deals and the progress that they lead to."""
        with self._database.writing() as sql:
            _write_play(sql, key, first_number, moves, deals)
            _write_progress(sql, key, progress)

    def drop_moves(self, key: int, kept: int) -> None:
        """Forget all but the first moves."""
        with self._database.writing() as sql:
            sql.execute("DELETE FROM moves WHERE table_key = ? AND number >= ?", (key, kept))

    def count_unfinished(self, person: int) -> int:
        """How many unfinished games the person has a seat in."""
        return int(self._query(f"SELECT count(*) {_UNFINISHED}", (person,)).fetchone()[0])

    def unfinished(self, person: int, most: int) -> list[tuple[str, TableState, Progress | None]]:
        """The person's unfinished games by id, the most recently played first."""
        query = f"SELECT id, state, progress {_UNFINISHED} ORDER BY played_at DESC LIMIT ?"
        return [
            (
                table_id,
                TableState.model_validate_json(state),
                Progress.model_validate_json(progress) if progress else None,
            )
            for table_id, state, progress in self._query(query, (person, most))
        ]

    def chat(self, key: int) -> list[ChatLine]:
        """The recent lines, oldest first."""
        query = "SELECT number, member, name, text FROM chat WHERE table_key = ? ORDER BY number"
        return [
            ChatLine(number=number, member=member, name=name, text=text)
            for number, member, name, text in self._query(query, (key,))
        ]

    def add_chat(self, key: int, member: int, name: str, text: str) -> ChatLine:
        """Store a line, and forget the oldest."""
        with self._database.writing() as sql:
            query = "SELECT coalesce(max(number) + 1, 0) FROM chat WHERE table_key = ?"
            (number,) = sql.execute(query, (key,)).fetchone()
            sql.execute(
                "INSERT INTO chat VALUES (?, ?, ?, ?, ?)", (key, number, member, name, text)
            )
            query = "DELETE FROM chat WHERE table_key = ? AND number <= ?"
            sql.execute(query, (key, number - CHAT_KEPT))
        return ChatLine(number=number, member=member, name=name, text=text)


def _write_state(sql: sqlite3.Connection, key: int, state: TableState) -> None:
    # Once there is a rematch, the invitation leads there.
    invite = None if state.next_table else state.invite
    sql.execute("UPDATE tables SET invite = NULL WHERE invite = ?", (invite,))
    query = "UPDATE tables SET state = ?, invite = ? WHERE key = ?"
    sql.execute(query, (state.model_dump_json(), invite, key))
    sql.execute("DELETE FROM members WHERE table_key = ?", (key,))
    rows = [(member.person, key, member.seat) for member in state.members]
    sql.executemany("INSERT INTO members VALUES (?, ?, ?)", rows)
    write_history(sql, key)


def _write_play(
    sql: sqlite3.Connection, key: int, first: int, moves: Sequence[Move], deals: Mapping[int, Hands]
) -> None:
    rows = [(key, number, *move) for number, move in enumerate(moves, first)]
    sql.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", rows)
    for index, hands in deals.items():
        sql.execute("INSERT INTO deals VALUES (?, ?, ?)", (key, index, "\n".join(hands)))


def _write_progress(sql: sqlite3.Connection, key: int, progress: Progress | None) -> None:
    if progress:
        now = time.time()
        sql.execute(
            "UPDATE tables SET progress = ?, played_at = ?, finished_at = ? WHERE key = ?",
            (progress.model_dump_json(), now, now if progress.over else None, key),
        )
        if progress.over or progress.trick == 0:
            write_history(sql, key)
