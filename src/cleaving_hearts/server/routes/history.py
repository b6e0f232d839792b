"""A person's history and statistics, and games as files."""

import asyncio
import json
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.routing import APIRoute
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from cleaving_hearts.server.errors import Refusal
from cleaving_hearts.server.routes.needs import Person, TheHall, Visitor, address_of
from cleaving_hearts.server.routes.study_needs import MyGame, TheDesk
from cleaving_hearts.server.study import history, transfer
from cleaving_hearts.server.study.statistics import statistics
from cleaving_hearts.server.wire.base import SeatNumber
from cleaving_hearts.server.wire.history import HistoryPage, Imported, Statistics

IMPORT_BYTES = 100_000_000
UPLOAD_SECONDS = 180

router = APIRouter()


def _saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


@router.get("/history")
async def past_games(
    hall: TheHall, person: Visitor, skip: Annotated[int, Query(ge=0, lt=2**31)] = 0
) -> HistoryPage:
    """A page of the games of the person asking."""
    return history.page_of(hall.database, person, skip)


@router.get("/statistics")
async def figures(
    hall: TheHall, person: Visitor, game: str = "", level: str = "", assisted: bool = False
) -> Statistics:
    """The results of the person asking, in either their unaided games or their assisted ones."""
    return statistics(hall.database, person, game, level, assisted=assisted)


@router.get("/history/export")
async def export(hall: TheHall, desk: TheDesk, person: Visitor) -> StreamingResponse:
    """Every game's finished rounds, as one file that can be imported anywhere."""
    await desk.ready()
    headers = _saved_as(f"hearts-history-{date.today()}.jsonl")
    return StreamingResponse(transfer.export(hall, person), 200, headers, "application/jsonl")


@router.get("/history/{table_id}/record")
async def download(past: MyGame, hall: TheHall) -> Response:
    """One game's finished rounds."""
    text = json.dumps(transfer.record_of(hall, past), indent=1) + "\n"
    return Response(text, 200, _saved_as(f"hearts-{past.id}.json"), "application/json")


@router.delete("/history/{table_id}")
async def delete(table_id: str, hall: TheHall, person: Visitor) -> None:
    """Forget a game, leaving it if it is still being played."""
    history.delete(hall, table_id, person)


class _LargeBody(APIRoute):
    """A route that takes a whole history, which is far over the limit for other requests."""

    async def handle(self, *call: Any) -> None:
        await RequestBodyLimitMiddleware(super().handle, IMPORT_BYTES)(*call)


async def import_games(
    request: Request,
    hall: TheHall,
    desk: TheDesk,
    person: Person,
    seat: SeatNumber | None = None,
) -> Imported:
    """Add the records in the body. The person's seat is `seat`, or else what each record says."""
    desk.imports[address_of(request)].spend("Too many imports: wait a minute, or join the files")
    await desk.ready()
    # One at a time, so that only one large file is ever in memory.
    async with desk.importing:
        try:
            file = await asyncio.wait_for(request.body(), UPLOAD_SECONDS)
        except TimeoutError:
            raise Refusal(
                "too_slow", "The file took too long to arrive: send it in parts"
            ) from None
        return await transfer.import_file(hall, person, file, seat)


router.add_api_route("/history", import_games, methods=["POST"], route_class_override=_LargeBody)
