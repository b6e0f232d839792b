"""Finished rounds and the coach's verdicts in their wire form."""

from collections.abc import Mapping

import cleaving_hearts as ch
from cleaving_hearts.coach.choices import Choice
from cleaving_hearts.coach.verdict import Verdict
from cleaving_hearts.server.study.past import PastRound
from cleaving_hearts.server.tables.describe import (
    names_of,
    round_result,
    rules_state,
    trick_state,
)
from cleaving_hearts.server.wire.coach import (
    ChoiceValue,
    Exercise,
    Judgement,
    Position,
    Review,
    ReviewStep,
    Scene,
)


def judgement_of(verdict: Verdict) -> Judgement:
    """A verdict, rounded."""
    return Judgement(
        played=names_of(verdict.played.cards),
        best=names_of(verdict.best.cards),
        grade=verdict.played.grade,
        cost=round(verdict.played.cost, 2),
        reason=verdict.reason,
        expected_score=round(verdict.played.score, 2),
        values=[
            ChoiceValue(
                cards=names_of(value.cards),
                points=round(value.points, 2),
                win_chance=None if value.win_chance is None else round(value.win_chance, 3),
                grade=value.grade,
            )
            for value in verdict.values
        ],
    )


def _scene(played: PastRound, view: ch.View) -> Scene:
    past, offset = played.past, view.pass_offset
    return Scene(
        table=past.id,
        rules=rules_state(view.rules),
        round=played.index,
        seat=past.seat,
        names=past.names,
        pass_to=(past.seat + offset) % view.rules.players if offset else None,
        passed=names_of(view.passed),
        tricks=list(map(trick_state, view.tricks)),
    )


def _position(choice: Choice, *, face_up: bool) -> Position:
    view = choice.view
    return Position(
        trick=choice.trick,
        hands=[
            names_of(choice.position.view(seat).hand) if face_up or seat == view.seat else []
            for seat in range(view.rules.players)
        ],
        legal=names_of(view.legal),
        on_table=trick_state(view.trick) if view.trick else None,
        points=list(view.points),
        jackpot_points=view.jackpot_points,
    )


def review_of(played: PastRound, judgements: Mapping[int, Judgement]) -> Review:
    """The round with every hand, and whatever has been judged so far."""
    past = played.past
    return Review(
        scene=_scene(played, played.played.view(past.seat)),
        steps=[
            ReviewStep(
                position=_position(choice, face_up=True),
                played=names_of(choice.played),
                yours=played.yours[step],
                judgement=judgements.get(step),
            )
            for step, choice in enumerate(played.choices)
        ],
        results=[round_result(finished.view(None)) for finished in past.finished],
        over=past.game.over,
        assisted=past.state.assisted,
        code=played.deal.code,
    )


def exercise_of(played: PastRound, step: int) -> Exercise:
    """A choice as the seat met it."""
    choice = played.choice(step)
    return Exercise(
        scene=_scene(played, choice.view),
        step=step,
        position=_position(choice, face_up=False),
        totals=list(choice.view.totals),
    )
