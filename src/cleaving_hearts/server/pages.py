"""The built browser client."""

from http import HTTPStatus
from pathlib import Path, PurePath

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from cleaving_hearts.server.errors import Refusal

STATIC = Path(__file__).parent / "static"


class Pages(StaticFiles):
    """Vite's output, with index.html at every address that the page's own router may know."""

    def __init__(self, folder: Path = STATIC) -> None:
        super().__init__(directory=folder, check_dir=False)
        self._index = folder / "index.html"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
            return
        await super().__call__(scope, receive, send)

    async def check_config(self) -> None:
        if not self._index.exists():
            advice = "The page is not built: run scripts/run, or `npm run build` in web/"
            raise Refusal("not_built", advice, HTTPStatus.SERVICE_UNAVAILABLE)

    async def get_response(self, path: str, scope: Scope) -> Response:
        top = PurePath(path).parts[:1]
        if top == ("api",):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        response = await super().get_response(
            path if PurePath(path).suffix else "index.html", scope
        )
        # An asset's name holds a hash of its content.
        is_asset = top == ("assets",) and PurePath(path).suffix
        response.headers["Cache-Control"] = (
            "max-age=31536000, immutable" if is_asset else "no-cache"
        )
        return response
