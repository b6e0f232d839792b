"""Opening an invitation, and accepting it."""

from http import HTTPStatus

from fastapi import APIRouter, Request

from cleaving_hearts.server.errors import Refusal
from cleaving_hearts.server.routes.needs import Person, TheHall, Visitor, address_of
from cleaving_hearts.server.tables import seating
from cleaving_hearts.server.tables.describe import rules_state
from cleaving_hearts.server.tables.hall import Hall
from cleaving_hearts.server.tables.names import member_name
from cleaving_hearts.server.tables.store import StoredTable
from cleaving_hearts.server.wire.api import Invitation, InviteSecret, Join, TableAddress

router = APIRouter()


def _invited_to(hall: Hall, invite: str, person: int | None) -> StoredTable:
    table_id = hall.store.invited_to(invite)
    if table_id is None:
        message = "This invite link is incomplete or no longer works: ask the host for a new one"
        raise Refusal("no_invitation", message, HTTPStatus.NOT_FOUND)
    stored = hall.find(table_id)
    if person in stored.state.removed:
        raise Refusal("removed", "The host has removed you from this table", HTTPStatus.FORBIDDEN)
    return stored


@router.post("/invitation")
async def invitation(
    secret: InviteSecret, request: Request, hall: TheHall, person: Visitor
) -> Invitation:
    """Whose table this is, and whether there is a seat."""
    hall.arrivals[address_of(request)].spend()
    _, table_id, state = _invited_to(hall, secret.invite, person)
    return Invitation(
        host=member_name(seating.member_in(state, state.host)),
        rules=rules_state(state.rules_in_force()),
        started=state.started,
        free_seats=len(state.free_seats()),
        joined=table_id if state.member_for(person) else None,
    )


@router.post("/join")
async def join(guest: Join, request: Request, hall: TheHall, person: Person) -> TableAddress:
    """Become a member of the table."""
    table = hall.open(_invited_to(hall, guest.invite, person))
    hall.charge_arrival(address_of(request), table)
    seating.join(table, person, guest.name)
    return TableAddress(id=table.id)
