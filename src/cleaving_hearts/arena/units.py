"""The work unit: a run of deals that any worker can play, with the same outcomes."""

import json
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass, field

from cleaving_hearts.arena.outcomes import Outcome, Tally
from cleaving_hearts.arena.plan import PLAYINGS, SIDES, Plan, side_of
from cleaving_hearts.arena.seats import PlayerFailed, Seat
from cleaving_hearts.game.game import Game
from cleaving_hearts.game.record import to_record
from cleaving_hearts.game.record_format import MAX_NAME_LENGTH
from cleaving_hearts.game.round import Round


@dataclass(frozen=True)
class Unit:
    """Some deals of a match."""

    plan: Plan
    deals: range
    wants_records: bool


@dataclass
class Batch:
    """What came of a unit."""

    played: list[tuple[Outcome, str]] = field(default_factory=list)
    """Each finished deal, with its lines for the file of records."""
    failure: str = ""
    """Why the unit stopped early, if it did."""
    starting_seconds: float = 0.0
    playing_seconds: float = 0.0


def play_unit(unit: Unit) -> Batch:
    """Play a unit's deals in order, until a player fails."""
    plan, batch, began = unit.plan, Batch(), time.perf_counter()
    with ExitStack() as stack:
        seats = [
            [stack.enter_context(closing(Seat(plan, side, at))) for at in range(plan.rules.players)]
            for side in SIDES
        ]
        try:
            for deal in unit.deals:
                for seat in seats[0] + seats[1]:
                    seat.begin(deal)
                if not batch.played:
                    batch.starting_seconds = time.perf_counter() - began
                batch.played.append(_play_deal(unit, deal, seats))
        except PlayerFailed as failure:
            batch.failure = str(failure)
        batch.playing_seconds = time.perf_counter() - began - batch.starting_seconds
    return batch


def _play_deal(unit: Unit, deal: int, seats: list[list[Seat]]) -> tuple[Outcome, str]:
    plan, outcome, records = unit.plan, Outcome(deal=deal, sides=(Tally(), Tally())), ""
    for playing in PLAYINGS:
        sides = [side_of(at, playing) for at in range(plan.rules.players)]
        table, tallies = plan.table(deal), [outcome.sides[side] for side in sides]
        while not table.over:
            at, passing = table.to_move[0], table.passing
            tallies[at].count_move(seats[sides[at]][at].move(table), passing=passing)
        _count_scores(table, tallies)
        if unit.wants_records:
            names = [
                f"{'AB'[side]}: {plan.entrants[side].label}"[:MAX_NAME_LENGTH] for side in sides
            ]
            records += json.dumps(to_record(table, names)) + "\n"
    return outcome, records


def _count_scores(table: Game | Round, tallies: list[Tally]) -> None:
    for played in table.rounds if isinstance(table, Game) else [table]:
        view = played.view(None)
        for at, score in enumerate(view.scores or ()):
            tallies[at].score += score
            tallies[at].seat_rounds += 1
        if view.shooter is not None:
            tallies[view.shooter].moons += 1
    finals = table.totals if isinstance(table, Game) else table.scores or ()
    winners = [at for at, final in enumerate(finals) if final == min(finals)]
    for at in winners:
        tallies[at].wins += 1 / len(winners)
