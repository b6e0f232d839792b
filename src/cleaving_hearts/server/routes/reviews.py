"""Reviews of finished rounds, trying a choice again, and practising mistakes."""

from dataclasses import replace

from fastapi import APIRouter

from cleaving_hearts.coach.choices import Cards, make_move, moves_of
from cleaving_hearts.coach.judge import judge
from cleaving_hearts.coach.verdict import FAULTS
from cleaving_hearts.game.cards import parse_cards, spell
from cleaving_hearts.game.errors import HeartsError
from cleaving_hearts.server.routes.needs import Person, TheHall, Visitor
from cleaving_hearts.server.routes.study_needs import MyRound, TheDesk
from cleaving_hearts.server.study import showing, verdicts
from cleaving_hearts.server.study.desk import Desk
from cleaving_hearts.server.study.past import Past, PastRound, as_coached
from cleaving_hearts.server.tables.hall import Hall
from cleaving_hearts.server.tables.state import DEFAULT_LEVEL, LEVELS, Move, Plan
from cleaving_hearts.server.wire.api import TableAddress
from cleaving_hearts.server.wire.coach import Attempt, Exercises, Judgement, Review, Unreviewed
from cleaving_hearts.server.wire.history import Sitting

RETRIES_KEPT = 20

router = APIRouter()


async def _judged(desk: Desk, played: PastRound, step: int, cards: Cards) -> Judgement:
    view = as_coached(played.choice(step).view, played.past.state)
    return showing.judgement_of(await desk.work(played.past.person, judge, view, cards))


@router.get("/reviews")
async def unreviewed(hall: TheHall, person: Visitor) -> Unreviewed:
    """The recent rounds that practice and the statistics are waiting for."""
    return Unreviewed(rounds=verdicts.unreviewed(hall.database, person))


@router.get("/reviews/{table_id}/{round_index}")
async def review(played: MyRound, hall: TheHall) -> Review:
    """A round with all hands face up. It answers at once, and each step is judged on request."""
    return showing.review_of(played, verdicts.stored(hall.database, played))


@router.get("/reviews/{table_id}/{round_index}/{step}")
async def judgement(played: MyRound, step: int, hall: TheHall, desk: TheDesk) -> Judgement:
    """The verdict on one choice, which is worked out once and then kept."""
    judged = verdicts.stored(hall.database, played).get(step)
    if judged is None:
        judged = await _judged(desk, played, step, played.choice(step).played)
        verdicts.store(hall.database, played, step, judged)
    return judged


@router.post("/reviews/{table_id}/{round_index}/{step}/retry")
async def retry(
    played: MyRound, step: int, wish: Sitting, hall: TheHall, person: Person
) -> TableAddress:
    """A new table for one at this choice, with the game's totals. It joins no history."""
    past, choice = played.past, played.choice(step)
    rules, level = choice.view.rules, past.state.levels[(past.seat + 1) % len(past.names)]
    if rules.round_limit:
        rules = replace(rules, round_limit=rules.round_limit - played.index)
    made = moves_of(played.played, first=past.seat)[: choice.moves_before]
    plan = Plan(
        rules,
        level=level if level in LEVELS else DEFAULT_LEVEL,
        seat=past.seat,
        tag=f"retry:{past.id}/{played.index + 1}?step={step}",
        deals=[played.played.deal],
        first_offset=choice.view.pass_offset,
        totals=choice.view.totals,
        moves=[Move(seat, spell(cards)) for seat, cards in made],
        **wish.model_dump(),
    )
    _forget_old_retries(hall, person)
    return TableAddress(id=hall.create(plan, person))


def _forget_old_retries(hall: Hall, person: int) -> None:
    query = f"""SELECT id FROM members JOIN tables ON key = table_key
        WHERE person = :person AND key NOT IN (SELECT table_key FROM history WHERE person = :person)
        AND json_extract(state, '$.tag') LIKE 'retry%'
        ORDER BY played_at DESC LIMIT -1 OFFSET {RETRIES_KEPT}"""
    for (table_id,) in hall.database.execute(query, {"person": person}).fetchall():
        hall.delete(hall.open(hall.find(table_id)))


@router.get("/practice")
async def exercises(hall: TheHall, desk: TheDesk, person: Visitor) -> Exercises:
    """The person's costliest recent choices, as problems."""
    await desk.ready()
    worst = verdicts.worst_choices(hall.database, person)
    games = {table_id: Past(hall, table_id, person) for table_id in {row[0] for row in worst}}
    return Exercises(
        exercises=[showing.exercise_of(games[id].round(index), step) for id, index, step in worst]
    )


@router.post("/practice/{table_id}/{round_index}/{step}")
async def attempt(
    played: MyRound, step: int, answer: Attempt, hall: TheHall, desk: TheDesk
) -> Judgement:
    """The verdict on another choice in the same position. A sound one retires the problem."""
    choice, cards = played.choice(step), tuple(sorted(parse_cards(answer.cards)))
    if len(cards) > len(choice.played):
        raise HeartsError("Choose one card")
    make_move(choice.position.copy(), played.past.seat, cards)
    judged = await _judged(desk, played, step, cards)
    if judged.grade not in FAULTS:
        verdicts.mark_solved(hall.database, played, step)
    return judged
