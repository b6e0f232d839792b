"""The FastAPI application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.gzip import GZipMiddleware

from cleaving_hearts.game.errors import HeartsError
from cleaving_hearts.server.errors import Refusal, explain
from cleaving_hearts.server.guard import Guard, problem
from cleaving_hearts.server.pages import Pages
from cleaving_hearts.server.routes import ROUTERS
from cleaving_hearts.server.routes.lessons import register_actors
from cleaving_hearts.server.study.desk import Desk
from cleaving_hearts.server.tables.hall import Hall


async def _refused(request: Request, error: Refusal | HeartsError) -> Response:
    refusal = Refusal.of(error)
    return problem(refusal.code, str(refusal), refusal.status)


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    return problem("malformed", explain(error.errors()), HTTPStatus.BAD_REQUEST)


async def _http_error(request: Request, error: HTTPException) -> Response:
    return problem(HTTPStatus(error.status_code).name.lower(), error.detail, error.status_code)


async def _crashed(request: Request, error: Exception) -> Response:
    message = "Something went wrong in the server: its log has the details"
    return problem("crash", message, HTTPStatus.INTERNAL_SERVER_ERROR)


def make_app(hall: Hall) -> FastAPI:
    """The API and the page, around `hall`."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        hall.warmup.start()
        sweeper = asyncio.create_task(hall.sweep())
        yield
        sweeper.cancel()
        hall.close()

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        exception_handlers={
            Refusal: _refused,
            HeartsError: _refused,
            RequestValidationError: _malformed,
            HTTPException: _http_error,
            Exception: _crashed,
        },
    )
    app.state.hall = hall
    app.state.desk = Desk(hall)
    register_actors(hall.computers)
    for router in ROUTERS:
        app.include_router(router, prefix="/api")
    app.mount("/", Pages())
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=hall.config.limits.body_bytes)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, addresses=hall.addresses, traffic=hall.traffic)
    return app
