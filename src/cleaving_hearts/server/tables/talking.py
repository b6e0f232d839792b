"""Chat and nudges. Each reader mutes whom they like in their own browser."""

from cleaving_hearts.server.errors import Refusal
from cleaving_hearts.server.tables.names import member_name
from cleaving_hearts.server.tables.seating import need_friends
from cleaving_hearts.server.tables.state import Member
from cleaving_hearts.server.tables.table import Table
from cleaving_hearts.server.wire.friends import Chat, Nudged
from cleaving_hearts.server.wire.messages import Say, Signal


def say(table: Table, member: Member, command: Say) -> None:
    """Send a line to everyone at the table."""
    need_friends(table)
    table.chat_allowances[member.id].spend("You are chatting too fast: wait a moment")
    line = table.hall.store.add_chat(table.key, member.id, member_name(member), command.text)
    table.tell_all(Chat(replace=False, lines=[line]))


def nudge(table: Table, member: Member, command: Signal) -> None:
    """Remind the people for whom the table is waiting."""
    need_friends(table)
    shown = table.shown
    awaited = [
        other
        for seat, other in table.state.seated().items()
        if other is not member
        and (seat not in table.agreed if shown.over else seat in shown.to_move)
    ]
    if not awaited or table.game.over:
        raise Refusal("nobody_to_nudge", "Nobody is keeping you waiting")
    table.nudge_allowances[member.id].spend("You have just nudged: give them a moment")
    for other in awaited:
        for connection in table.presence.of(other.id):
            connection.send(Nudged(member=member.id, name=member_name(member)))
