"""Whose browser is whose, and moving games from one person to another."""

from cleaving_hearts.server.tables.hall import Hall
from cleaving_hearts.server.tables.state import TableState


def the_owner(hall: Hall, candidate: int | None) -> int:
    """The machine's owner. The first to sign in becomes it, with whatever they have played."""
    (owner,) = hall.database.execute("SELECT owner FROM installation").fetchone()
    if owner is None:
        owner = candidate or hall.people.add()
        with hall.database.writing() as sql:
            sql.execute("UPDATE installation SET owner = ?", (owner,))
    return int(owner)


def count_browsers(hall: Hall, person: int) -> int:
    """How many browsers have been given this person's cookie."""
    query = "SELECT count(*) FROM secrets WHERE person = ?"
    return int(hall.database.execute(query, (person,)).fetchone()[0])


def merge(hall: Hall, giver: int, taker: int) -> None:
    """Make two people one: the games move, and so does every way of reaching them.

    A place at a table stays behind where the taker has had one of their own.
    """
    query = "SELECT key, id, state FROM members JOIN tables ON key = table_key WHERE person = ?"
    moved = []
    with hall.database.writing() as sql:
        sql.execute("UPDATE secrets SET person = ? WHERE person = ?", (taker, giver))
        sql.execute("UPDATE installation SET owner = ? WHERE owner = ?", (taker, giver))
        for key, table_id, text in sql.execute(query, (giver,)).fetchall():
            state = TableState.model_validate_json(text)
            member = state.member_for(giver)
            if member is None or state.member_for(taker) or taker in state.seen_seats:
                continue
            member.person = taker
            if giver in state.seen_seats:
                state.seen_seats[taker] = state.seen_seats[giver]
            sql.execute("UPDATE tables SET state = ? WHERE key = ?", (state.model_dump_json(), key))
            for name in ("members", "history"):
                change = f"UPDATE {name} SET person = ? WHERE person = ? AND table_key = ?"
                sql.execute(change, (taker, giver, key))
            moved.append(table_id)
    for table in [hall.tables[table_id] for table_id in moved if table_id in hall.tables]:
        hall.drop(table)  # its browsers connect again, and it loads as it now is
