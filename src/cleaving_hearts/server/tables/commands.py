"""Reading a socket's messages, and handing each to the function that carries it out."""

from collections.abc import Callable
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from cleaving_hearts.game.errors import HeartsError
from cleaving_hearts.server.errors import Refusal, explain
from cleaving_hearts.server.limits import Allowance
from cleaving_hearts.server.tables import hosting, playing, seating, talking
from cleaving_hearts.server.tables.presence import Connection
from cleaving_hearts.server.tables.state import Member
from cleaving_hearts.server.tables.table import Table
from cleaving_hearts.server.wire.messages import ClientMessage, Done, Refused

Handler = Callable[[Table, Member, Any], None]
"""Carries out a command, or raises `Refusal` or `HeartsError` having changed nothing."""

HANDLERS: dict[str, Handler] = {
    "ping": lambda table, member, command: None,
    "pass": playing.pass_cards,
    "play": playing.play_card,
    "ready": playing.ready,
    "finish": playing.finish,
    "prefer": seating.prefer,
    "sit": seating.sit,
    "configure": hosting.configure,
    "start": hosting.start,
    "rematch": hosting.rematch,
    "new_invite": hosting.change_invite,
    "admit": hosting.admit,
    "decline": hosting.decline,
    "remove": hosting.remove,
    "say": talking.say,
    "nudge": talking.nudge,
}

_COMMAND: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


class _Numbered(BaseModel):
    id: int


def _id_in(text: str | bytes) -> int | None:
    try:
        return _Numbered.model_validate_json(text, strict=True).id
    except ValidationError:
        return None


def answer(table: Table, connection: Connection, text: str | bytes, allowance: Allowance) -> None:
    """Carry out one message as the connection's member, and say how it went."""
    member = table.state.member(connection.member)
    assert member is not None, "whoever leaves a table is disconnected"
    try:
        allowance.spend()
        command = _COMMAND.validate_json(text, strict=True)
        HANDLERS[command.type](table, member, command)
    except ValidationError as error:
        connection.send(Refused(id=_id_in(text), code="malformed", message=explain(error.errors())))
    except (Refusal, HeartsError) as error:
        refusal = Refusal.of(error)
        connection.send(Refused(id=_id_in(text), code=refusal.code, message=str(refusal)))
    else:
        connection.send(Done(id=command.id))
