"""What a study route can ask for by annotating a parameter."""

from typing import Annotated

from fastapi import Depends, Request

from cleaving_hearts.server.routes.needs import TheHall, Visitor
from cleaving_hearts.server.study.desk import Desk
from cleaving_hearts.server.study.past import Past, PastRound


async def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


TheDesk = Annotated[Desk, Depends(_desk)]


async def _past(table_id: str, hall: TheHall, desk: TheDesk, person: Visitor) -> Past:
    await desk.ready()
    return Past(hall, table_id, person)


MyGame = Annotated[Past, Depends(_past)]
"""The game that the path's `table_id` names, if the person asking has a seat in it."""


async def _round(round_index: int, past: MyGame) -> PastRound:
    return past.round(round_index)


MyRound = Annotated[PastRound, Depends(_round)]
"""That game's finished round `round_index`."""
