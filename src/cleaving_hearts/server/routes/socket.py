"""A table's WebSocket."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from cleaving_hearts.server.errors import NoSuchTable, NotSaved, Refusal
from cleaving_hearts.server.limits import Allowance, Rate
from cleaving_hearts.server.routes.needs import TheHall, Visitor, address_of
from cleaving_hearts.server.tables import commands
from cleaving_hearts.server.tables.hall import Hall
from cleaving_hearts.server.tables.presence import Connection
from cleaving_hearts.server.tables.table import Table
from cleaving_hearts.server.wire.friends import Chat
from cleaving_hearts.server.wire.messages import Closed, Refused

PROGRESS_SECONDS = 0.1
TRY_AGAIN_LATER = 1013

log = logging.getLogger(__name__)
router = APIRouter()


@router.websocket("/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, hall: TheHall, person: Visitor) -> None:
    """Send a member the table, and carry out their commands, until either side closes."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with _counted(hall, address_of(socket)):
                await _wait_for_players(socket, hall, table_id, person)
                table, member = hall.place_of(table_id, person)
                hall.charge_arrival(address_of(socket), table)
                await _converse(socket, table, member.id)
        except Refusal as refusal:
            temporary = isinstance(refusal, NotSaved) or refusal.code in ("too_fast", "full")
            last: Closed | Refused = Closed(code=refusal.code, message=str(refusal))
            if temporary:
                last = Refused(id=None, code=last.code, message=last.message)
            await socket.send_text(last.model_dump_json())
            await socket.close(TRY_AGAIN_LATER if temporary else 1000)


@contextmanager
def _counted(hall: Hall, address: str) -> Iterator[None]:
    limits, sockets = hall.config.limits, hall.sockets
    hall.arrivals[address].spend()
    if sockets[address] >= limits.connections_per_address or sockets.total() >= limits.connections:
        raise Refusal("full", "The server has too many connections: try later")
    sockets[address] += 1
    try:
        yield
    finally:
        sockets[address] -= 1
        if not sockets[address]:
            del sockets[address]


async def _wait_for_players(
    socket: WebSocket, hall: Hall, table_id: str, person: int | None
) -> None:
    """Report progress until the table's computer players are compiled. A lobby needs none."""
    state = hall.find(table_id).state
    if state.member_for(person) is None:
        raise NoSuchTable
    while not (readiness := hall.warmup.readiness(state.levels)).ready and state.started:
        # Sent even when unchanged: it tells the browser that we are alive, and us that it is.
        await socket.send_text(readiness.model_dump_json())
        await asyncio.sleep(PROGRESS_SECONDS)


async def _converse(socket: WebSocket, table: Table, member: int) -> None:
    backlog = table.hall.config.limits.backlog_bytes
    connection = Connection(member, backlog, overflow=lambda: writer.cancel())
    writer = asyncio.create_task(_write(socket, connection))
    reader = asyncio.create_task(_read(socket, table, connection))
    try:
        table.connect(connection)
        if table.state.friends:
            connection.send(Chat(replace=True, lines=table.hall.store.chat(table.key)))
        await asyncio.wait((reader, writer), return_when=asyncio.FIRST_COMPLETED)
    finally:
        reader.cancel()
        writer.cancel()
        table.disconnect(connection)


async def _write(socket: WebSocket, connection: Connection) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the latter once uvicorn has closed it
        while (text := await connection.next()) is not None:
            await socket.send_text(text)
        await socket.close()


async def _read(socket: WebSocket, table: Table, connection: Connection) -> None:
    rate = table.hall.config.limits.messages
    allowance, patience = Allowance(rate), Allowance(Rate(2 * rate.burst, 2 * rate.per_second))
    while (event := await socket.receive())["type"] == "websocket.receive":
        # A burst takes turns with the other tables, and a flood over many sockets is slowed.
        await asyncio.sleep(table.hall.traffic[address_of(socket)].borrow(table.presence.audience))
        if connection.closing:
            continue
        try:
            patience.spend()
        except Refusal:
            log.warning("Table %s: member %d flooded it", table.id, connection.member)
            connection.send(Closed(code="flooding", message="Too many messages: reload the page"))
            connection.close()
        else:
            text = event.get("text") or event.get("bytes") or ""
            table.safely(commands.answer, table, connection, text, allowance)
