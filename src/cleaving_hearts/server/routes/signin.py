"""Bringing a history to a browser: the owner's one-time secret, and pairing codes."""

from fastapi import APIRouter, Request, Response

from cleaving_hearts.server.routes.needs import Person, TheHall, Visitor, address_of
from cleaving_hearts.server.routes.study_needs import TheDesk
from cleaving_hearts.server.study import owners
from cleaving_hearts.server.study.keys import PAIRING_MINUTES
from cleaving_hearts.server.tables.hall import Hall
from cleaving_hearts.server.wire.history import Pair, PairingCode, SignIn

TOO_MANY_GUESSES = "Too many tries: wait a minute"

router = APIRouter()


def _become(hall: Hall, request: Request, response: Response, person: int) -> None:
    """Always with a new cookie, so that a copy of the old one opens nothing."""
    hall.people.set_cookie(request, response, hall.people.new_secret(person))
    hall.people.forget_browser(request)


@router.post("/sign-in")
async def sign_in(
    given: SignIn,
    request: Request,
    response: Response,
    hall: TheHall,
    desk: TheDesk,
    visitor: Visitor,
) -> None:
    """Make this browser the owner's. Games that no other browser can reach come along."""
    desk.keys.guesses[address_of(request)].spend(TOO_MANY_GUESSES)
    desk.keys.use_owner_secret(given.secret)
    owner = owners.the_owner(hall, visitor)
    if visitor and visitor != owner and owners.count_browsers(hall, visitor) == 1:
        owners.merge(hall, visitor, owner)
    _become(hall, request, response, owner)


@router.post("/pairing")
async def pairing_code(hall: TheHall, desk: TheDesk, person: Person) -> PairingCode:
    """A code to type into another browser."""
    sites = [*filter(None, [hall.addresses.public]), *hall.addresses.network]
    return PairingCode(
        code=desk.keys.new_pairing_code(person), minutes=PAIRING_MINUTES, sites=sites
    )


@router.post("/pair")
async def pair(
    given: Pair,
    request: Request,
    response: Response,
    hall: TheHall,
    desk: TheDesk,
    visitor: Visitor,
) -> None:
    """Make this browser that of the person whose code it is."""
    desk.keys.guesses[address_of(request)].spend(TOO_MANY_GUESSES)
    person = desk.keys.use_pairing_code(given.code)
    if visitor and visitor != person and given.bring_games:
        owners.merge(hall, visitor, person)
    _become(hall, request, response, person)
