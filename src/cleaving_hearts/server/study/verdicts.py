"""The coach's judgements in the database."""

import sqlite3

from cleaving_hearts.coach.verdict import FAULTS
from cleaving_hearts.server.database import Database
from cleaving_hearts.server.study.history import MINE
from cleaving_hearts.server.study.past import PastRound
from cleaving_hearts.server.wire.coach import Judgement, RoundAddress

RECENT_GAMES = 30
RECENT_ROUNDS = 10
EXERCISES = 10

_ROUND = "table_key = ? AND seat = ? AND round = ?"
_RECENT = f"""(
    SELECT table_key, seat, rounds, played_at FROM history WHERE {MINE} AND rounds > 0
    ORDER BY played_at DESC, table_key DESC LIMIT {RECENT_GAMES}
) AS recent JOIN tables ON key = recent.table_key"""


def stored(database: Database, played: PastRound) -> dict[int, Judgement]:
    """The round's judgements so far, by step."""
    rows = database.execute(f"SELECT step, verdict FROM verdicts WHERE {_ROUND}", played.address)
    return {step: Judgement.model_validate_json(text) for step, text in rows}


def store(database: Database, played: PastRound, step: int, judgement: Judgement) -> None:
    """Keep a judgement. With its round's last, the round counts as reviewed."""
    faulty = judgement.grade in FAULTS and played.yours[step]
    row = (*played.address, step, judgement.model_dump_json(), judgement.cost if faulty else 0)
    with database.writing() as sql:
        if not sql.execute("SELECT 1 FROM tables WHERE key = ?", row[:1]).fetchone():
            return  # deleted while the coach was thinking
        sql.execute("INSERT OR IGNORE INTO verdicts VALUES (?, ?, ?, ?, ?, ?, 0)", row)
        query = f"SELECT count(*), sum(cost) FROM verdicts WHERE {_ROUND}"
        count, cost = sql.execute(query, played.address).fetchone()
        if count == len(played.choices):
            note_round(sql, played.address, cost)


def note_round(sql: sqlite3.Connection, address: tuple[int, int, int], cost: float) -> None:
    """Count a round as reviewed, with this cost of mistakes."""
    sql.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, round(?, 2))", (*address, cost))
    query = """UPDATE history SET (reviewed, cost) = (
            SELECT count(*), sum(cost) FROM reviews WHERE table_key = :key AND seat = :seat
        ) WHERE table_key = :key AND seat = :seat"""
    sql.execute(query, {"key": address[0], "seat": address[1]})


def round_costs(database: Database, key: int, seat: int) -> dict[int, float]:
    """The cost of a seat's mistakes in each reviewed round."""
    query = "SELECT round, cost FROM reviews WHERE table_key = ? AND seat = ?"
    return dict(database.execute(query, (key, seat)))


def unreviewed(database: Database, person: int | None) -> list[RoundAddress]:
    """Those of a person's latest rounds that lack a review, the newest first."""
    query = f"SELECT id, key, seat, rounds FROM {_RECENT} ORDER BY recent.played_at DESC, key DESC"
    latest = [
        (table_id, (key, seat, index))
        for table_id, key, seat, rounds in database.execute(query, {"person": person})
        for index in reversed(range(rounds))
    ]
    query = f"SELECT 1 FROM reviews JOIN verdicts USING (table_key, seat, round) WHERE {_ROUND}"
    return [
        RoundAddress(table=table_id, round=address[2])
        for table_id, address in latest[:RECENT_ROUNDS]
        if not database.execute(query, address).fetchone()
    ]


def worst_choices(database: Database, person: int | None) -> list[tuple[str, int, int]]:
    """The table, round and step of a person's costliest recent choices that are still unsolved."""
    query = f"""SELECT id, round, step FROM {_RECENT} JOIN verdicts USING (table_key, seat)
        WHERE cost > 0 AND NOT solved ORDER BY cost DESC LIMIT {EXERCISES}"""
    return database.execute(query, {"person": person}).fetchall()


def mark_solved(database: Database, played: PastRound, step: int) -> None:
    """Stop serving a choice as a problem."""
    with database.writing() as sql:
        query = f"UPDATE verdicts SET solved = 1 WHERE {_ROUND} AND step = ?"
        sql.execute(query, (*played.address, step))
