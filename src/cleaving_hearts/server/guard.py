"""What every request passes through: Host and Origin checks, a rate limit and security headers."""

from http import HTTPStatus

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cleaving_hearts.server.addresses import Addresses
from cleaving_hearts.server.errors import Refusal
from cleaving_hearts.server.limits import Allowances
from cleaving_hearts.server.routes.needs import address_of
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
    """Refuses requests made for another host, by another site, or in a flood."""

    def __init__(self, app: ASGIApp, addresses: Addresses, traffic: Allowances) -> None:
        self._app = app
        self._addresses = addresses
        self._traffic = traffic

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

        app = self._app
        try:
            self._check(HTTPConnection(scope))
        except Refusal as refusal:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
                return
            app = problem(refusal.code, str(refusal), refusal.status)
        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _check(self, request: HTTPConnection) -> None:
        if not self._addresses.accepts(
            request.headers.get("host", ""), request.headers.get("origin")
        ):
            advice = "This server does not answer to that address: start it with --public-url"
            raise Refusal("wrong_address", advice, HTTPStatus.FORBIDDEN)
        self._traffic[address_of(request)].spend()
