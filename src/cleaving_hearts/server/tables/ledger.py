"""Keeps each person's line in the history in step with a table, in the same transaction."""

import sqlite3

from cleaving_hearts.server.tables.state import Progress, TableState

UNLISTED_TAGS = ("lesson", "retry")
SINGLE_DEAL_TAGS = ("daily", "deal")
IMPORTED = "imported"

# An imported game keeps the origin and level that it came with, and its date until it is played on.
_UPSERT = """
    INSERT INTO history (
        person, table_key, origin, seat, game, level, tag, assisted,
        played_at, rounds, points, queens, moons, won
    ) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET
        level = iif(tag = 'imported', level, excluded.level),
        played_at = iif(rounds = excluded.rounds, played_at, excluded.played_at),
        seat = excluded.seat, assisted = excluded.assisted, rounds = excluded.rounds,
        points = excluded.points, queens = excluded.queens, moons = excluded.moons,
        won = excluded.won
"""


def _opposition(state: TableState) -> str:
    """The level under which the statistics count a game."""
    if state.tag.startswith(SINGLE_DEAL_TAGS):
        return "deals"
    return "friends" if state.friends else state.levels[0]


def write_history(sql: sqlite3.Connection, key: int) -> None:
    """Sum the table up for each person who has a seat at it."""
    query = "SELECT id, state, progress, played_at FROM tables WHERE key = ?"
    table_id, state_text, progress_text, played_at = sql.execute(query, (key,)).fetchone()
    state = TableState.model_validate_json(state_text)
    if not state.started or state.tag.startswith(UNLISTED_TAGS):
        return
    progress = Progress.model_validate_json(progress_text) if progress_text else None
    sql.execute(
        """DELETE FROM history WHERE table_key = :key AND person NOT IN
        (SELECT person FROM members WHERE table_key = :key AND seat IS NOT NULL)""",
        {"key": key},
    )
    kind = (state.rules["game"], _opposition(state), state.tag, state.assisted)
    for seat, member in state.seated().items():
        figures = _figures(state, progress, seat) if progress else (0, 0, 0, 0, None)
        sql.execute(_UPSERT, (member.person, key, table_id, seat, *kind, played_at, *figures))


def _figures(state: TableState, progress: Progress, seat: int) -> tuple[int | None, ...]:
    """The seat's finished rounds, points, queens and moons, and whether it won."""
    total = progress.totals[seat]
    decided = progress.over and not state.tag.startswith(SINGLE_DEAL_TAGS)
    return (
        progress.round + progress.over,
        total - (state.totals[seat] if state.totals else 0),
        progress.queens[seat],
        progress.moons[seat],
        total == min(progress.totals) if decided else None,
    )
