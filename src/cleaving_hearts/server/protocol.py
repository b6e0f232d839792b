"""uvicorn waits for ever for a request, so silent connections could use up every open file."""

import asyncio
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol


def capped_http(most: int) -> type[H11Protocol]:
    """An HTTP protocol that drops its oldest connection when it has more than `most`."""
    oldest_first: dict[asyncio.Transport, None] = {}

    class CappedHttp(H11Protocol):
        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            oldest_first[transport] = None
            if len(oldest_first) > most:
                oldest = next(iter(oldest_first))
                del oldest_first[oldest]
                oldest.abort()

        def connection_lost(self, exc: Exception | None) -> None:
            oldest_first.pop(self.transport, None)
            super().connection_lost(exc)

        def handle_websocket_upgrade(self, event: Any) -> None:
            oldest_first.pop(self.transport, None)  # a table's sockets have limits of their own
            super().handle_websocket_upgrade(event)

    return CappedHttp
