"""Making, listing and giving up one's own games."""

from fastapi import APIRouter

from cleaving_hearts.server.routes.needs import Person, TheHall, Visitor
from cleaving_hearts.server.tables import seating
from cleaving_hearts.server.tables.computers import check_level
from cleaving_hearts.server.tables.describe import chosen_rules, rules_state
from cleaving_hearts.server.tables.state import Plan
from cleaving_hearts.server.wire.api import NewTable, TableAddress, WaitingGame, WaitingGames

GAMES_LISTED = 20

router = APIRouter(prefix="/tables")


@router.post("")
async def create(wish: NewTable, hall: TheHall, person: Person) -> TableAddress:
    """Make a table, with the person asking in its first seat."""
    plan = Plan(
        chosen_rules(wish.rules),
        level=check_level(wish.level),
        pace=wish.pace,
        name=wish.name,
        auto_play=wish.auto_play,
        friends=wish.friends,
    )
    return TableAddress(id=hall.create(plan, person))


@router.get("")
async def unfinished(hall: TheHall, person: Visitor) -> WaitingGames:
    """The games that the person asking can continue."""
    games = []
    for table_id, state, progress in hall.store.unfinished(person, GAMES_LISTED) if person else ():
        seat = next(seat for seat, member in state.seated().items() if member.person == person)
        totals = progress.totals if progress else state.totals or [0] * len(state.levels)
        games.append(
            WaitingGame(
                id=table_id,
                rules=rules_state(state.rules_in_force()),
                tag=state.tag,
                friends=state.friends,
                started=state.started,
                round=progress.round if progress else 0,
                trick=progress.trick if progress else 0,
                total=totals[seat],
                place=1 + sum(total < totals[seat] for total in totals),
            )
        )
    return WaitingGames(games=games)


@router.delete("/{table_id}")
async def give_up(table_id: str, hall: TheHall, person: Visitor) -> None:
    """Discard an unfinished game of one's own, or leave a table of friends."""
    seating.leave(*hall.place_of(table_id, person))
