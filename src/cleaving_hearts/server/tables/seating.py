"""Joining a table, taking a seat and leaving."""

import logging

from cleaving_hearts.server.errors import Refusal
from cleaving_hearts.server.tables.names import member_name
from cleaving_hearts.server.tables.state import Member, TableState
from cleaving_hearts.server.tables.table import Table
from cleaving_hearts.server.wire.messages import Closed, Prefer, Sit

log = logging.getLogger(__name__)


def member_in(state: TableState, member_id: int) -> Member:
    """A member of the state that is being changed."""
    member = state.member(member_id)
    if member is None:
        raise Refusal("no_member", "That person has left")
    return member


def need_friends(table: Table) -> None:
    """Refuse what makes no sense at a table for one."""
    if not table.state.friends:
        raise Refusal("not_friends", "This is a table for one")


def _rename(state: TableState, member: Member, name: str) -> None:
    others = [member_name(other).casefold() for other in state.members if other is not member]
    if name.casefold() in others:
        raise Refusal("name_taken", f"Someone here is already called {name}")
    member.name = name


def check_seat(state: TableState, member: Member, seat: int) -> None:
    """Refuse a seat that is taken, or that would show one person a second hand."""
    if seat not in state.free_seats():
        raise Refusal("seat_taken", "That seat is not free")
    if state.seen_seats.get(member.person, seat) != seat:
        raise Refusal("seen_cards", "You have seen another seat's cards, so you cannot sit there")


def join(table: Table, person: int, name: str) -> None:
    """Seat an invited person, or let them watch if the game has begun or the seats are full."""
    if table.state.member_for(person):
        return
    if len(table.state.members) >= table.hall.config.limits.members:
        raise Refusal("table_full", "This table has no room, even to watch")
    with table.changing() as state:
        free = [] if state.started else state.free_seats()
        member = Member(id=state.members_ever, person=person, seat=free[0] if free else None)
        _rename(state, member, name)
        state.members.append(member)
        state.members_ever += 1
    log.info("Table %s: member %d joined", table.id, member.id)


def prefer(table: Table, member: Member, command: Prefer) -> None:
    """Change one's own name or auto-play."""
    with table.changing() as state:
        member = member_in(state, member.id)
        if command.name is not None:
            _rename(state, member, command.name)
        if command.auto_play is not None:
            member.auto_play = command.auto_play


def sit(table: Table, member: Member, command: Sit) -> None:
    """Move to a seat or stand up. Once the game has begun, a seat needs the host's consent."""
    need_friends(table)
    if table.over:
        raise Refusal("over", "The game is over")
    with table.changing() as state:
        member = member_in(state, member.id)
        if command.seat is not None:
            check_seat(state, member, command.seat)
        if command.seat is None or not state.started or member.id == table.host:
            member.seat, member.wants_seat = command.seat, None
        else:
            member.wants_seat = command.seat


def leave(table: Table, member: Member) -> None:
    """Give one's seat to a computer player. The last to leave takes the table with them."""
    farewell = Closed(code="left", message="You have left this table")
    over, here = table.over, table.presence.present
    if len(table.state.members) == 1 and not over:
        table.hall.delete(table)
        return
    with table.changing(farewell) as state:
        if over:
            member_in(state, member.id).left = True
        else:
            state.members.remove(member_in(state, member.id))
        if state.host == member.id:
            state.host = min(
                state.members, key=lambda m: (m.left, m.seat is None, m.id not in here)
            ).id
    if over:
        table.dismiss(member.id, farewell)
        table.refresh()
    log.info("Table %s: member %d left", table.id, member.id)
