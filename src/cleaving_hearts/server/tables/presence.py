"""Who is connected to a table, and who has been away for too long."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable

from cleaving_hearts.server.wire.base import Outgoing


class Connection:
    """One browser tab's outbox. Sending never waits, so a slow reader holds nobody up."""

    def __init__(self, member: int, backlog_bytes: int, overflow: Callable[[], object]) -> None:
        self.member = member
        self._room = backlog_bytes
        self._overflow = overflow
        self._outbox: deque[str] = deque()
        self._news = asyncio.Event()
        self.closing = False

    def send(self, message: Outgoing) -> None:
        """Queue a message."""
        if self.closing:
            return
        text = message.model_dump_json()
        self._room -= len(text)
        if self._room < 0:
            self.close()
            self._overflow()
        else:
            self._outbox.append(text)
            self._news.set()

    def close(self) -> None:
        """End the connection after what is queued."""
        self.closing = True
        self._news.set()

    async def next(self) -> str | None:
        """The next text to write, or `None` at the end."""
        while not self._outbox:
            if self.closing:
                return None
            self._news.clear()
            await self._news.wait()
        text = self._outbox.popleft()
        self._room += len(text)
        return text


class Presence:
    """A member is present while they have a connection, and gone after a grace period without."""

    def __init__(self, grace_seconds: float, on_gone: Callable[[], None]) -> None:
        self.connections: list[Connection] = []
        self.present: set[int] = set()
        self.gone: set[int] = set()
        self._grace_seconds = grace_seconds
        self._on_gone = on_gone
        self._timers: dict[int, asyncio.TimerHandle] = {}

    @property
    def audience(self) -> int:
        """What a change costs its maker's allowance, since it is sent to every tab."""
        return max(1, len(self.connections))

    def of(self, member: int) -> list[Connection]:
        """One member's connections, oldest first."""
        return [connection for connection in self.connections if connection.member == member]

    def add(self, connection: Connection) -> None:
        """Note an arrival."""
        self.connections.append(connection)
        self.present.add(connection.member)

    def remove(self, connection: Connection) -> None:
        """Note a departure."""
        self.connections.remove(connection)
        self.present = {connection.member for connection in self.connections}

    def expect(self, members: Iterable[int]) -> None:
        """Count the grace period of those who are absent among `members`, and of nobody else."""
        absent = set(members) - self.present
        self.gone &= absent
        for member in self._timers.keys() - absent:
            self._timers.pop(member).cancel()
        for member in absent - self._timers.keys():
            later = asyncio.get_running_loop().call_later
            self._timers[member] = later(self._grace_seconds, self._give_up_on, member)

    def _give_up_on(self, member: int) -> None:
        self.gone.add(member)
        self._on_gone()
