"""The host's commands. At a table for one, that person is the host."""

import asyncio
import logging
from contextlib import suppress

from cleaving_hearts.game.rules import Rules
from cleaving_hearts.server.errors import NotSaved, Refusal
from cleaving_hearts.server.tables.computers import check_level
from cleaving_hearts.server.tables.describe import chosen_rules
from cleaving_hearts.server.tables.seating import check_seat, member_in, need_friends
from cleaving_hearts.server.tables.state import (
    DEFAULT_LEVEL,
    LEVELS,
    Member,
    TableState,
    new_invite,
)
from cleaving_hearts.server.tables.table import Table
from cleaving_hearts.server.wire.messages import Closed, Configure, Decide, Signal

log = logging.getLogger(__name__)


def _need_host(table: Table, member: Member) -> None:
    if member.id != table.host:
        raise Refusal("not_host", "Only the host can do that")


def _need_lobby(state: TableState) -> None:
    if state.started:
        raise Refusal("started", "The game has already started")


def _change_rules(state: TableState, rules: Rules) -> None:
    """People whose seats have gone move to free ones."""
    seated = state.seated()
    if len(seated) > rules.players:
        raise Refusal("too_few_seats", f"{len(seated)} people have seats: they need one each")
    state.rules = rules.to_dict()
    state.levels = (state.levels + state.levels[-1:] * rules.players)[: rules.players]
    for seat, member in seated.items():
        if seat >= rules.players:
            member.seat = state.free_seats()[0]


def _change_level(state: TableState, level: str, seat: int | None) -> None:
    if seat is not None and seat >= len(state.levels):
        raise Refusal("no_seat", "There is no such seat")
    for each in range(len(state.levels)) if seat is None else [seat]:
        state.levels[each] = check_level(level)


def configure(table: Table, member: Member, command: Configure) -> None:
    """Change the table's settings."""
    _need_host(table, member)
    with table.changing() as state:
        if command.rules is not None:
            _need_lobby(state)
            _change_rules(state, chosen_rules(command.rules))
        if command.level is not None:
            _need_lobby(state)
            _change_level(state, command.level, command.seat)
        if command.pace is not None:
            state.pace = command.pace
        for setting in ("turn_seconds", "wait_for_absent", "paused"):
            if (value := getattr(command, setting)) is not None:
                need_friends(table)
                setattr(state, setting, value)
        if command.last_round is not None:
            need_friends(table)
            if table.game.over:
                raise Refusal("over", "The game is over")
            state.end_after = state.shown_round + 1 if command.last_round else None


def start(table: Table, member: Member, command: Signal) -> None:
    """Deal, with computer players in the empty seats."""
    _need_host(table, member)
    _need_lobby(table.state)
    ready = table.hall.warmup.readiness(table.state.levels).ready
    with table.changing() as state:
        state.started, state.paused = True, False
    if ready:
        with suppress(NotSaved):
            table.load()
            table.refresh()
    if table.match is None:  # the browsers connect again, and are told why they are waiting
        asyncio.get_running_loop().call_soon(table.hall.drop, table)


def rematch(table: Table, member: Member, command: Signal) -> None:
    """Make a table with the same people, seats and settings. Friends meet in its lobby."""
    _need_host(table, member)
    old = table.state
    if not table.game.over:
        raise Refusal("not_over", "The game is not over")
    if old.next_table and table.hall.store.find(old.next_table):
        return
    kept = {"rules", "members", "pace", "first_seat", "invite", "members_ever", "removed"}
    fresh = TableState(
        **old.model_dump(include=kept | {"turn_seconds", "wait_for_absent"}),
        levels=[level if level in LEVELS else DEFAULT_LEVEL for level in old.levels],
        host=member.id,
        started=not old.friends,
    )
    here = table.presence.present
    fresh.members = [each for each in fresh.members if each.id in here or not each.left]
    for each in fresh.members:
        each.wants_seat, each.left = None, False
    with table.changing() as state:
        state.next_table = table.hall.store.add(fresh).id


def change_invite(table: Table, member: Member, command: Signal) -> None:
    """Replace the invitation, so that the old link lets nobody else in."""
    _need_host(table, member)
    need_friends(table)
    with table.changing() as state:
        state.invite = new_invite()


def admit(table: Table, member: Member, command: Decide) -> None:
    """Give a watcher the computer's seat that they asked for."""
    _need_host(table, member)
    with table.changing() as state:
        guest = member_in(state, command.member)
        if guest.wants_seat is None or table.over:
            raise Refusal("not_asked", "They are not asking for a seat")
        check_seat(state, guest, guest.wants_seat)
        guest.seat = guest.wants_seat
        for each in state.members:
            if each.wants_seat == guest.seat:
                each.wants_seat = None


def decline(table: Table, member: Member, command: Decide) -> None:
    """Leave a watcher watching."""
    _need_host(table, member)
    with table.changing() as state:
        member_in(state, command.member).wants_seat = None


def remove(table: Table, member: Member, command: Decide) -> None:
    """Send a guest away for good. A computer player takes their seat."""
    _need_host(table, member)
    if command.member in (member.id, table.state.host):
        raise Refusal("is_host", "The host cannot be removed")
    if table.over:
        raise Refusal("over", "The game is over: remove them from the rematch instead")
    with table.changing(Closed(code="removed", message="The host has removed you")) as state:
        guest = member_in(state, command.member)
        state.members.remove(guest)
        state.removed.append(guest.person)
    log.info("Table %s: member %d was removed", table.id, command.member)
