"""The daily deal, and deals that were sent as codes."""

from datetime import UTC, datetime, timedelta

from fastapi import APIRouter

from cleaving_hearts.coach.codes import SetDeal, read_code
from cleaving_hearts.coach.daily import OPPONENTS, daily_deal, par, seed_of
from cleaving_hearts.server.errors import NoSuchTable, Refusal
from cleaving_hearts.server.routes.needs import Person, TheHall, Visitor
from cleaving_hearts.server.routes.study_needs import MyGame, TheDesk
from cleaving_hearts.server.study.history import MINE
from cleaving_hearts.server.tables.hall import Hall
from cleaving_hearts.server.tables.state import LEVELS, Plan
from cleaving_hearts.server.wire.api import TableAddress
from cleaving_hearts.server.wire.history import (
    DailyResults,
    DealResult,
    Par,
    PlayCode,
    PlayDaily,
    Sitting,
)

DAILIES_LISTED = 28

router = APIRouter()


def _sit_down(hall: Hall, deal: SetDeal, tag: str, wish: Sitting, person: int) -> TableAddress:
    plan = Plan(
        deal.rules,
        level=OPPONENTS,
        seed=seed_of(deal),  # no secret: whoever has the code has the cards
        tag=tag,
        deals=[deal.hands],
        first_offset=deal.pass_offset,
        seat=deal.seat,
        **wish.model_dump(include=set(Sitting.model_fields)),
    )
    return TableAddress(id=hall.create(plan, person))


def _results(hall: Hall, condition: str, **wanted: object) -> list[DealResult]:
    """The set deals in the history of `person` that meet the condition, the latest day first."""
    query = f"""SELECT id, key, game, tag, assisted, iif(rounds, points, NULL)
        FROM history JOIN tables ON key = table_key WHERE {MINE} AND level = 'deals' AND {condition}
        ORDER BY tag DESC, key LIMIT {DAILIES_LISTED}"""
    results = []
    for table_id, key, game, tag, assisted, score in hall.database.execute(query, wanted):
        known = dict(
            hall.database.execute("SELECT level, score FROM pars WHERE table_key = ?", [key])
        )
        pars = [Par(level=level, score=known[level]) for level in LEVELS if level in known]
        results.append(
            DealResult(id=table_id, game=game, tag=tag, assisted=assisted, score=score, pars=pars)
        )
    return results


@router.get("/daily")
async def dailies(hall: TheHall, person: Visitor) -> DailyResults:
    """The daily deals that the person asking has begun or finished."""
    return DailyResults(results=_results(hall, "tag LIKE 'daily%'", person=person))


@router.post("/daily")
async def play_daily(wish: PlayDaily, hall: TheHall, person: Person) -> TableAddress:
    """The person's one table for a day's deal. The day is theirs, in whatever time zone."""
    if wish.day > datetime.now(UTC).date() + timedelta(days=1):
        raise Refusal("too_early", "That day has not begun anywhere: check this device's date")
    tag = f"daily:{wish.day}"
    if begun := _results(
        hall, "(tag, game) = (:tag, :game)", person=person, tag=tag, game=wish.game
    ):
        return TableAddress(id=begun[0].id)
    return _sit_down(hall, daily_deal(wish.game, wish.day), tag, wish, person)


@router.post("/deals")
async def play_code(wish: PlayCode, hall: TheHall, person: Person) -> TableAddress:
    """A table for the deal that a code stands for."""
    return _sit_down(hall, read_code(wish.code), "deal", wish, person)


@router.get("/deals/{table_id}")
async def result(past: MyGame, hall: TheHall, desk: TheDesk) -> DealResult:
    """A finished set deal's score, with what each level scores from the same seat."""

    def stored() -> DealResult:
        if found := _results(hall, "table_key = :key", person=past.person, key=past.key):
            return found[0]
        raise NoSuchTable

    deal, known = past.round(0).deal, {known.level for known in stored().pars}
    await desk.ready(*LEVELS)
    for level in (level for level in LEVELS if level not in known):
        score = await desk.work(past.person, par, deal, level)
        with hall.database.writing() as sql:
            query = "INSERT OR IGNORE INTO pars SELECT key, ?, ? FROM tables WHERE key = ?"
            sql.execute(query, (level, score, past.key))
    return stored()
