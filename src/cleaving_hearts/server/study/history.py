"""Listing a person's games, and deleting one."""

from cleaving_hearts.server.database import Database
from cleaving_hearts.server.errors import NoSuchTable
from cleaving_hearts.server.tables import seating
from cleaving_hearts.server.tables.describe import rules_state
from cleaving_hearts.server.tables.hall import Hall
from cleaving_hearts.server.tables.state import Progress, TableState
from cleaving_hearts.server.wire.history import HistoryPage, PastGame

PAGE_SIZE = 25

MINE = "history.person = :person AND NOT deleted"
"""The condition for a row of `history` to be in the history of `:person`."""


def count_games(database: Database, person: int | None) -> int:
    """The length of a person's history."""
    query = f"SELECT count(*) FROM history WHERE {MINE}"
    return int(database.execute(query, {"person": person}).fetchone()[0])


def page_of(database: Database, person: int | None, skip: int) -> HistoryPage:
    """Some of a person's games, the most recently played first."""
    query = f"""
        SELECT id, state, progress, seat, level, page.played_at, rounds FROM (
            SELECT * FROM history WHERE {MINE}
            ORDER BY played_at DESC, table_key DESC LIMIT {PAGE_SIZE} OFFSET :skip
        ) AS page JOIN tables ON key = table_key ORDER BY page.played_at DESC, key DESC"""
    games = []
    for table_id, state_text, progress_text, seat, level, played_at, rounds in database.execute(
        query, {"person": person, "skip": skip}
    ):
        state = TableState.model_validate_json(state_text)
        progress = Progress.model_validate_json(progress_text) if progress_text else None
        totals = progress.totals if progress else [0] * len(state.levels)
        games.append(
            PastGame(
                id=table_id,
                rules=rules_state(state.rules_in_force()),
                tag=state.tag,
                level=level,
                assisted=state.assisted,
                played_at=played_at,
                over=progress is not None and progress.over,
                rounds=rounds,
                total=totals[seat],
                place=1 + sum(total < totals[seat] for total in totals),
            )
        )
    return HistoryPage(games=games, count=count_games(database, person))


def delete(hall: Hall, table_id: str, person: int | None) -> None:
    """Take a game out of a person's history. The table goes when it is in nobody's."""
    table, member = hall.place_of(table_id, person)
    query = "SELECT person FROM history WHERE table_key = ? AND NOT deleted"
    keepers = [keeper for (keeper,) in hall.database.execute(query, (table.key,))]
    if person not in keepers:
        raise NoSuchTable
    if not table.over:
        seating.leave(table, member)
    elif len(keepers) == 1:
        hall.delete(table)
    else:
        with hall.database.writing() as sql:
            query = "UPDATE history SET deleted = 1 WHERE person = ? AND table_key = ?"
            sql.execute(query, (person, table.key))
