"""Lessons: ordinary tables with a fixed deal and scripted opponents."""

from functools import partial
from http import HTTPStatus

from fastapi import APIRouter

from cleaving_hearts.coach.lessons import LEARNER, LESSONS, Lesson, ScriptedPlayer
from cleaving_hearts.players import player
from cleaving_hearts.server.errors import Refusal
from cleaving_hearts.server.routes.needs import Person, TheHall
from cleaving_hearts.server.tables.computers import Computers
from cleaving_hearts.server.tables.state import DEFAULT_LEVEL, Plan
from cleaving_hearts.server.wire.api import TableAddress
from cleaving_hearts.server.wire.lessons import Guide, GuideStep, NewLesson

router = APIRouter(prefix="/lessons")


def _tag(lesson: Lesson) -> str:
    """The tag of the lesson's tables, and the level of its opponents."""
    return f"lesson:{lesson.rules.game}"


def _actor(lesson: Lesson, seat: int, seed: int) -> ScriptedPlayer:
    return ScriptedPlayer(lesson, seat, player(DEFAULT_LEVEL, seed))


def register_actors(computers: Computers) -> None:
    """Let tables seat each lesson's opponents."""
    for lesson in LESSONS.values():
        computers.register(_tag(lesson), partial(_actor, lesson))


def _lesson(game: str) -> Lesson:
    if game not in LESSONS:
        raise Refusal("no_lesson", "There is no such lesson", HTTPStatus.NOT_FOUND)
    return LESSONS[game]


@router.post("/{game}")
async def begin(game: str, wish: NewLesson, hall: TheHall, person: Person) -> TableAddress:
    """Deal a lesson to the person asking."""
    lesson = _lesson(game)
    plan = Plan(
        lesson.rules,
        level=_tag(lesson),
        tag=_tag(lesson),
        deals=[lesson.deal],
        seat=LEARNER,
        pace=wish.pace,
        name=wish.name,
    )
    return TableAddress(id=hall.create(plan, person))


@router.get("/{game}")
async def guide(game: str) -> Guide:
    """What to tell the learner, and when."""
    lesson = _lesson(game)
    steps = [
        GuideStep(
            trick=trick,
            title=step.title,
            ask=step.ask,
            choices=step.choices.split(),
            result=step.result,
        )
        for trick, step in [(None, lesson.passing), *enumerate(lesson.tricks)]
        if step
    ]
    return Guide(steps=steps, closing=lesson.closing)
