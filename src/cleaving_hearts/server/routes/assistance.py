"""Hints and undo, at a table for one."""

from http import HTTPStatus

from fastapi import APIRouter

from cleaving_hearts.coach.choices import choices_of
from cleaving_hearts.coach.judge import hint
from cleaving_hearts.server.errors import Refusal
from cleaving_hearts.server.routes.needs import TheHall, Visitor
from cleaving_hearts.server.routes.study_needs import TheDesk
from cleaving_hearts.server.study.desk import COACH_LEVEL
from cleaving_hearts.server.study.past import as_coached
from cleaving_hearts.server.tables.describe import names_of
from cleaving_hearts.server.tables.hall import Hall
from cleaving_hearts.server.tables.table import Table
from cleaving_hearts.server.wire.api import Readiness
from cleaving_hearts.server.wire.coach import Advice, AtPosition

router = APIRouter()


def _alone_at(hall: Hall, table_id: str, person: int | None) -> tuple[Table, int]:
    """The table and the seat. Friends may join at any time, and an undo would show their cards."""
    table, member = hall.place_of(table_id, person)
    if table.state.friends or member.seat is None:
        message = "Hints and undo are only for a game against computer players alone"
        raise Refusal("not_alone", message, HTTPStatus.FORBIDDEN)
    return table, member.seat


def _mark_assisted(table: Table) -> None:
    with table.changing() as state:
        state.assisted = True


@router.get("/coach")
async def readiness(hall: TheHall) -> Readiness:
    """How far the coach has been compiled. Asking puts it next in line."""
    return hall.warmup.readiness([COACH_LEVEL])


@router.post("/tables/{table_id}/hint")
async def give_hint(
    table_id: str, asked: AtPosition, hall: TheHall, desk: TheDesk, person: Visitor
) -> Advice:
    """The best choice, from what the seat can see."""
    table, seat = _alone_at(hall, table_id, person)
    if seat not in table.shown.to_move or asked.position != table.position:
        raise Refusal("stale", "There is a hint only when it is your turn")
    view = as_coached(choices_of(table.shown, seat)[-1].view, table.state)
    cards, reason = await desk.work(person or 0, hint, view)
    _mark_assisted(_alone_at(hall, table_id, person)[0])  # it may have been reloaded meanwhile
    return Advice(cards=names_of(cards), reason=reason)


@router.post("/tables/{table_id}/undo")
async def undo(table_id: str, hall: TheHall, person: Visitor) -> None:
    """Go back to the seat's latest real choice in the round in play."""
    table, seat = _alone_at(hall, table_id, person)
    if table.shown.over:
        raise Refusal("over", "The round is over: review it, and try again from there")
    made = [choice for choice in choices_of(table.shown, seat) if choice.played]
    back = next((count for count, choice in enumerate(made[::-1], 1) if not choice.forced), None)
    if back is None:
        raise Refusal("nothing_to_undo", "You have made no choice in this round yet")
    _mark_assisted(table)
    moves = hall.store.moves(table.key)
    table.rewind([number for number, move in enumerate(moves) if move.seat == seat][-back])
