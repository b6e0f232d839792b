"""Reviewing a whole record: a grade for each choice that it holds."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from cleaving_hearts.coach.choices import Choice, choices_of, for_points
from cleaving_hearts.coach.judge import judge
from cleaving_hearts.coach.verdict import FAULTS, USUAL, Thresholds, Value, Verdict
from cleaving_hearts.game.cards import spell
from cleaving_hearts.game.cores import usable_cores
from cleaving_hearts.game.errors import HeartsError, shown, whole_number
from cleaving_hearts.game.game import Game
from cleaving_hearts.game.record import Replay, read_record
from cleaving_hearts.game.round import Round

Reviewable = Game | Round | Replay | str | bytes | dict[str, Any]


@dataclass(frozen=True)
class GradedMove:
    """One choice of a review. Rounds, tricks and seats count from 0."""

    round: int
    trick: int | None
    """`None` for the pass."""
    seat: int
    verdict: Verdict

    @property
    def grade(self) -> str:
        """One of forced, best, good, inaccuracy, mistake and blunder."""
        return self.verdict.played.grade

    @property
    def cost(self) -> float:
        """In expected points, against the best choice."""
        return self.verdict.played.cost

    def to_dict(self) -> dict[str, Any]:
        """The move as `hearts review --json` writes it."""
        verdict = self.verdict
        return {
            "round": self.round,
            "trick": self.trick,
            "seat": self.seat,
            "played": spell(verdict.played.cards),
            "best": spell(verdict.best.cards),
            **_figures(verdict.played),
            "reason": verdict.reason,
            "options": [{"cards": spell(one.cards), **_figures(one)} for one in verdict.values],
        }


def _figures(value: Value) -> dict[str, Any]:
    return {
        "cost": round(value.cost, 2),
        "grade": value.grade,
        "error": round(value.error, 2),
        "points": round(value.points, 2),
        "win_chance": None if value.win_chance is None else round(value.win_chance, 3),
    }


@dataclass(frozen=True)
class Review:
    """Graded moves, by round, then seat, then trick."""

    moves: tuple[GradedMove, ...]

    def cost_of_mistakes(self, seat: int) -> float:
        """What a seat's inaccuracies, mistakes and blunders add up to."""
        return sum(move.cost for move in self.moves if move.seat == seat and move.grade in FAULTS)

    def to_dict(self) -> dict[str, Any]:
        """The review as `hearts review --json` writes it."""
        return {"moves": [move.to_dict() for move in self.moves]}


def choices_to_review(record: Reviewable, seat: int | None) -> list[tuple[int, Choice]]:
    """Each choice made by `seat`, or by anyone, with the index of its round."""
    if isinstance(record, str | bytes | dict):
        record = read_record(record)
    if not isinstance(record, Game | Round | Replay):
        raise HeartsError(f"Only a game, a round or a record can be reviewed, not {shown(record)}")
    rounds = [record] if isinstance(record, Round) else record.rounds
    players = (record.game if isinstance(record, Replay) else record).rules.players
    seats = range(players) if seat is None else [whole_number(seat, "seat", 0, players - 1)]
    # A daily or shared deal is played for its points, as it is in the browser's review.
    single = isinstance(record, Replay) and "deal" in record.notes
    return [
        (index, choice._replace(view=for_points(choice.view)) if single else choice)
        for index, played in enumerate(rounds)
        for each in seats
        for choice in choices_of(played, each)
        if choice.played
    ]


def grade_choices(
    choices: list[tuple[int, Choice]], thresholds: Thresholds
) -> Iterator[GradedMove]:
    """Grade on all cores, and give each move in order as soon as it is ready."""
    if not isinstance(thresholds, Thresholds):
        raise HeartsError(f"Expected thresholds, such as Thresholds(), not {shown(thresholds)}")

    def graded(entry: tuple[int, Choice]) -> GradedMove:
        index, choice = entry
        verdict = judge(choice.view, choice.played, thresholds)
        return GradedMove(index, choice.trick, choice.view.seat or 0, verdict)

    with ThreadPoolExecutor(usable_cores()) as pool:
        yield from pool.map(graded, choices)


def review(record: Reviewable, seat: int | None = None, thresholds: Thresholds = USUAL) -> Review:
    """Grade the moves of a game, a round or a record: one seat's, or everyone's.

    Each is judged only by what its seat knew, and the same record always gets the same review.
    """
    return Review(tuple(grade_choices(choices_to_review(record, seat), thresholds)))
