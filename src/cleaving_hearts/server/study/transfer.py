"""Games as files of records: downloading, exporting and importing."""

import asyncio
import hashlib
import io
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

import cleaving_hearts as ch
from cleaving_hearts.coach.choices import moves_of
from cleaving_hearts.game.cards import spell
from cleaving_hearts.game.errors import BadRecord
from cleaving_hearts.server.errors import NoSuchTable, Refusal, explain
from cleaving_hearts.server.study import verdicts
from cleaving_hearts.server.study.history import MINE, count_games
from cleaving_hearts.server.study.past import Past
from cleaving_hearts.server.tables.hall import Hall
from cleaving_hearts.server.tables.ledger import IMPORTED
from cleaving_hearts.server.tables.match import progress_of
from cleaving_hearts.server.tables.state import DEFAULT_LEVEL, LEVELS, Move, Plan
from cleaving_hearts.server.wire.base import SeatNumber, Token
from cleaving_hearts.server.wire.history import Imported

if TYPE_CHECKING:
    from cleaving_hearts.game.record import Replay

MOST_GAMES = 50_000
EARLIEST, LATEST = (datetime(year, 1, 1, tzinfo=UTC) for year in (1970, 3000))


class Notes(BaseModel):
    """What a record's `notes` carry from one history to another."""

    id: Token | None = None
    played_at: Annotated[AwareDatetime, Field(ge=EARLIEST, lt=LATEST)] | None = None
    seat: SeatNumber | None = None
    level: Token = IMPORTED
    assisted: bool = False
    deal: Annotated[str, Field(pattern=r"^(deal|daily:\d{4}-\d\d-\d\d)$")] | None = None
    costs: list[Annotated[float, Field(ge=0, le=1e4)] | None] = []
    """By round, the cost of the seat's mistakes, where it has been reviewed."""


def record_of(hall: Hall, past: Past) -> dict[str, Any]:
    """A game's finished rounds as a record."""
    query = "SELECT origin, level, played_at FROM history WHERE person = ? AND table_key = ?"
    line = hall.database.execute(query, (past.person, past.key)).fetchone()
    record = ch.to_record(past.game, past.names, finished_only=True)
    if line is None:
        return record
    costs = verdicts.round_costs(hall.database, past.key, past.seat)
    notes = Notes(
        id=line[0],
        played_at=datetime.fromtimestamp(int(line[2]), UTC),
        seat=past.seat,
        level=line[1],
        assisted=past.state.assisted,
        deal=past.state.tag if line[1] == "deals" else None,
        costs=[costs.get(index) for index in range(max(costs, default=-1) + 1)],
    )
    return record | {"notes": notes.model_dump(mode="json", exclude_defaults=True)}


async def export(hall: Hall, person: int | None) -> AsyncIterator[str]:
    """The whole history, oldest first, with a record on each line."""
    query = f"""SELECT id FROM history JOIN tables ON key = table_key
        WHERE {MINE} AND rounds > 0 ORDER BY history.played_at, key"""
    for (table_id,) in hall.database.execute(query, {"person": person}).fetchall():
        with suppress(NoSuchTable):  # deleted meanwhile
            yield json.dumps(record_of(hall, Past(hall, table_id, person))) + "\n"
        await asyncio.sleep(0)


async def _games_in(file: bytes, seat: int | None) -> AsyncIterator[tuple[Replay, Notes]]:
    """Each game of a file, with the person's seat in its notes. Tables get a turn in between."""
    from cleaving_hearts.game.record_files import replay_stream

    try:
        for line, replay in replay_stream(io.TextIOWrapper(io.BytesIO(file), "utf-8-sig")):
            try:
                notes = Notes.model_validate(replay.notes)
            except ValidationError as error:
                raise BadRecord(f"Line {line}, notes: {explain(error.errors())}") from None
            names, seats = replay.names or (), replay.game.rules.players
            named = names.index("You") if "You" in names else 0
            notes.seat = next(one for one in (seat, notes.seat, named) if one is not None)
            if notes.seat >= seats:
                raise BadRecord(f"Line {line}: there is no seat {notes.seat + 1}, only {seats}")
            yield replay, notes
            await asyncio.sleep(0)
    except UnicodeDecodeError:
        raise BadRecord("This file is not UTF-8 text: save it as UTF-8") from None


async def import_file(hall: Hall, person: int, file: bytes, seat: int | None) -> Imported:
    """Add a file's games to a history. If any is bad, none is added."""
    count = sum([1 async for _ in _games_in(file, seat)])
    if count_games(hall.database, person) + count > MOST_GAMES:
        raise Refusal("too_many_games", f"An import may bring a history to {MOST_GAMES:,} games")
    added = sum([add_game(hall, person, *game) async for game in _games_in(file, seat)])
    return Imported(added=added, skipped=count - added)


def add_game(hall: Hall, person: int, replay: Replay, notes: Notes) -> bool:
    """Store a replayed record, unless it is empty or the person has it already."""
    game, seat = replay.game, notes.seat or 0
    deals = [[spell(hand) for hand in played.deal] for played in replay.rounds]
    moves = [Move(at, spell(cards)) for played in replay.rounds for at, cards in moves_of(played)]
    totals = game.rounds[0].view(None).totals
    content = json.dumps([game.rules.to_dict(), totals, deals, moves])
    origin = notes.id or hashlib.sha256(content.encode()).hexdigest()[:32]
    query = f"""SELECT 1 FROM history INDEXED BY history_by_origin
        WHERE {MINE} AND origin = :origin AND seat = :seat"""
    wanted = {"person": person, "origin": origin, "seat": seat}
    if not deals or hall.database.execute(query, wanted).fetchone():
        return False
    name = replay.names[seat] if replay.names else "You"
    state = Plan(
        game.rules,
        level=notes.level if notes.level in LEVELS else DEFAULT_LEVEL,
        name=None if name == "You" else name,
        seat=seat,
        tag=notes.deal or IMPORTED,
        first_offset=game.rounds[0].pass_offset,
        totals=totals,
    ).state(person)
    state.shown_round = len(game.rounds) - 1
    if replay.names:
        others = [f"Seat {at + 1}" for at in range(game.rules.players)]
        state.names = [own if own != "You" else others[at] for at, own in enumerate(replay.names)]
    # Whoever has an unfinished round's file has seen its hands.
    state.assisted = notes.assisted or not replay.rounds[-1].over
    key = hall.store.add(state, deals, moves, progress_of(game)).key

    known = notes.level in (*LEVELS, "friends")
    level = "deals" if notes.deal else notes.level if known else IMPORTED
    when = notes.played_at.timestamp() if notes.played_at else None
    with hall.database.writing() as sql:
        query = """UPDATE history SET origin = ?, level = ?, played_at = coalesce(?, played_at)
            WHERE table_key = ?"""
        sql.execute(query, (origin, level, when, key))
        for index, (played, cost) in enumerate(zip(replay.rounds, notes.costs, strict=False)):
            if played.over and cost is not None:
                verdicts.note_round(sql, (key, seat, index), cost)
    return True
