"""What a route can ask for by annotating a parameter."""

from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from cleaving_hearts.server.tables.hall import Hall


def address_of(request: HTTPConnection) -> str:
    """Where a request comes from, as a proxy on this computer reports it. For limits only."""
    return request.client.host if request.client else ""


async def _hall(request: HTTPConnection) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(_hall)]


async def _visitor(request: HTTPConnection, hall: TheHall) -> int | None:
    return hall.people.recognise(request)


async def _person(request: Request, response: Response, hall: TheHall) -> int:
    hall.arrivals[address_of(request)].spend()
    return hall.people.welcome(request, response)


Visitor = Annotated[int | None, Depends(_visitor)]
"""The person asking, or `None` for a browser without our cookie."""
Person = Annotated[int, Depends(_person)]
"""The person asking, made now if they are new. For routes that store something; rate-limited."""
