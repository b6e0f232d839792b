"""The commands of a person in a seat."""

from cleaving_hearts.game.cards import Card, parse_cards, spell
from cleaving_hearts.server.errors import Refusal
from cleaving_hearts.server.tables import ending
from cleaving_hearts.server.tables.state import Member, Move
from cleaving_hearts.server.tables.table import Table
from cleaving_hearts.server.wire.messages import Finish, PassCards, PlayCard, Ready

_STALE = ("stale", "The game has moved on")


def _seat_of(table: Table, member: Member) -> int:
    """The member's seat, if the game is in a state to hear from it."""
    if member.seat is None:
        raise Refusal("watching", "You are watching")
    if table.game.over:
        raise Refusal(*_STALE)
    if table.state.paused:
        raise Refusal("paused", "The game is paused")
    return member.seat


def _seat_to_choose(table: Table, member: Member, position: str) -> int:
    """The member's seat, if it has not yet made the choice that `position` names."""
    seat = _seat_of(table, member)
    # Behind a summary the next round is already dealt, and must not be touched.
    if position != table.position or table.shown.over or seat in table.shown.view(None).has_chosen:
        raise Refusal(*_STALE)
    return seat


def pass_cards(table: Table, member: Member, command: PassCards) -> None:
    """Pass three cards."""
    seat = _seat_to_choose(table, member, command.position)
    if len(command.cards) < 2:  # which would be stored as a play
        raise Refusal("pass_size", "You must pass three cards")
    table.make([Move(seat, spell(parse_cards(command.cards)), "person")])


def play_card(table: Table, member: Member, command: PlayCard) -> None:
    """Play a card."""
    seat = _seat_to_choose(table, member, command.position)
    if table.state.friends and len(table.shown.legal(seat)) > 1:
        table.pacer.note_choice(member)
    table.make([Move(seat, str(Card.parse(command.card)), "person")])


def ready(table: Table, member: Member, command: Ready) -> None:
    """Ask to leave the summary."""
    seat = _seat_of(table, member)
    if command.position != table.position or not table.shown.over:
        raise Refusal(*_STALE)
    _agree(table, seat)


def finish(table: Table, member: Member, command: Finish) -> None:
    """Ask to finish a settled round. The offer stands while others play on, all round long."""
    seat = _seat_of(table, member)
    if command.position.split(".")[0] != str(table.state.shown_round) or table.shown.over:
        raise Refusal(*_STALE)
    if not table.shown.view(None).settled:
        raise Refusal("not_settled", "There are still points to play for")
    _agree(table, seat)


def _agree(table: Table, seat: int) -> None:
    if seat in table.agreed:
        raise Refusal(*_STALE)
    table.agreed.add(seat)
    if not ending.all_agree(table):
        table.refresh()
        return
    try:
        ending.move_on(table)
    finally:
        table.agreed.discard(seat)
