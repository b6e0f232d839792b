"""What every request passes through: Host and Origin checks, and security headers."""

from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cleaving_hearts.server.addresses import Addresses
from cleaving_hearts.server.wire.api import Problem

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def problem(code: str, message: str, status: int) -> JSONResponse:
    """The response for any HTTP error."""
    return JSONResponse(Problem(code=code, message=message).model_dump(), status)


class Guard:
    """Refuses requests made for another host or by another site."""

    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self._app = app
        self._addresses = addresses

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SECURITY_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        headers = Headers(scope=scope)
        app = self._app
        if not self._addresses.accepts(headers.get("host", ""), headers.get("origin")):
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
                return
            advice = "This server does not answer to that address: start it with --public-url"
            app = problem("wrong_address", advice, HTTPStatus.FORBIDDEN)
        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)
