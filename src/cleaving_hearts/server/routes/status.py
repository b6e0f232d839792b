"""What the server offers, and how it is doing."""

from http import HTTPStatus

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from cleaving_hearts.game.rules import SEAT_COUNTS, Rules
from cleaving_hearts.server.routes.needs import TheHall
from cleaving_hearts.server.tables.describe import rules_state
from cleaving_hearts.server.tables.state import DEFAULT_LEVEL, LEVELS
from cleaving_hearts.server.wire.api import Catalogue, GameInfo, Readiness

router = APIRouter()


@router.get("/status")
async def readiness(hall: TheHall, level: str = DEFAULT_LEVEL) -> Readiness:
    """How far the engine and a level have been compiled."""
    return hall.warmup.readiness([level])


@router.get("/health")
async def health(hall: TheHall) -> JSONResponse:
    """For monitors: 200 when games can be played, and 503 while compiling or out of disk."""
    ready, saving = hall.warmup.readiness(LEVELS).ready, hall.database.can_write()
    facts = {"tables": len(hall.tables), "connections": hall.sockets.total()}
    status = HTTPStatus.OK if ready and saving else HTTPStatus.SERVICE_UNAVAILABLE
    return JSONResponse({"ready": ready, "saving": saving, **facts}, status)


@router.get("/catalogue")
async def catalogue() -> Catalogue:
    """The games and levels that the engine has."""
    usual = [rules_state(Rules.from_dict({"game": game})) for game in SEAT_COUNTS]
    games = [
        GameInfo(
            game=rules.game,
            seat_counts=list(SEAT_COUNTS[rules.game]),
            default_players=rules.players,
            options=rules.options,
        )
        for rules in usual
    ]
    return Catalogue(games=games, levels=list(LEVELS), default_level=DEFAULT_LEVEL)
