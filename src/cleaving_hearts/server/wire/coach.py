"""Hints, reviews and practice problems."""

from typing import Annotated

from pydantic import Field

from cleaving_hearts.coach.verdict import Grade
from cleaving_hearts.server.wire.base import Incoming, Outgoing, RulesInForce, Token
from cleaving_hearts.server.wire.snapshot import RoundResult, TrickState


class AtPosition(Incoming):
    """`POST /api/tables/{id}/hint`."""

    position: Token


class Advice(Outgoing):
    """The best card or pass."""

    cards: list[str]
    reason: str


class ChoiceValue(Outgoing):
    """What one card or pass is worth."""

    cards: list[str]
    points: float
    """Expected from here to the end of the round."""
    win_chance: float | None
    """Null unless the game's end is near enough to matter."""
    grade: Grade


class Judgement(Outgoing):
    """`GET /api/reviews/{table}/{round}/{step}`: the coach's word on one choice."""

    played: list[str]
    best: list[str]
    grade: Grade
    cost: float
    reason: str
    expected_score: float
    """The seat's score for the whole round, as it looked after this choice."""
    values: list[ChoiceValue]
    """Best first."""


class Position(Outgoing):
    """The table as a seat was about to choose."""

    trick: int | None
    """Null for the pass."""
    hands: list[list[str]]
    """By seat. In a practice problem, the other seats' are empty."""
    legal: list[str]
    on_table: TrickState | None
    points: list[int]
    jackpot_points: int


class ReviewStep(Outgoing):
    """One of the seat's choices."""

    position: Position
    played: list[str]
    yours: bool
    """False if a stand-in or the turn clock chose."""
    judgement: Judgement | None
    """Null until it has been asked for."""


class Scene(Outgoing):
    """What stays the same through a round."""

    table: str
    rules: RulesInForce
    round: int
    seat: int
    names: list[str]
    pass_to: int | None
    passed: list[str]
    tricks: list[TrickState]
    """The finished ones. In a practice problem, only those before it."""


class Review(Outgoing):
    """`GET /api/reviews/{table}/{round}`, for a finished round."""

    scene: Scene
    steps: list[ReviewStep]
    results: list[RoundResult]
    """Every finished round of the game."""
    over: bool
    assisted: bool
    code: str
    """The deal's."""


class Exercise(Outgoing):
    """A past mistake to get right, with only what the seat could see."""

    scene: Scene
    step: int
    position: Position
    totals: list[int]


class Exercises(Outgoing):
    """`GET /api/practice`: the costliest first."""

    exercises: list[Exercise]


class Attempt(Incoming):
    """`POST /api/practice/{table}/{round}/{step}`, which answers with a `Judgement`."""

    cards: Annotated[list[Token], Field(min_length=1, max_length=3)]


class RoundAddress(Outgoing):
    """A finished round."""

    table: str
    round: int


class Unreviewed(Outgoing):
    """`GET /api/reviews`: those of my latest rounds that have no whole review yet."""

    rounds: list[RoundAddress]
