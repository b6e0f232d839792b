"""A match's statistics. Errors are taken over deals, since two playings of one are related."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cleaving_hearts.arena.outcomes import Outcome, Tally
from cleaving_hearts.arena.plan import PLAYINGS, SIDES, Plan
from cleaving_hearts.game.rules import Rules


@dataclass(frozen=True)
class SideResult:
    """How one side fared."""

    name: str
    mean_score: float
    """For each seat in each round."""
    moons: int
    """Moons that it shot, and so that the other side conceded."""
    seconds_per_card: float
    seconds_per_pass: float | None
    """Processor time; `None` if nothing was passed."""


@dataclass(frozen=True)
class MatchResult:
    """The result of a duplicate match, from A's side."""

    margin: float
    """B's mean score for each seat in each round, less A's. It is positive when A is better."""
    standard_error: float | None
    """`None` after only one deal."""
    win_share: float
    """A's share of the games won, or of the lone rounds. An even match gives 0.5."""
    win_share_error: float | None
    deals: int
    rounds: int
    games: int
    a: SideResult
    b: SideResult
    rules: Rules
    seed: int

    def to_dict(self) -> dict[str, Any]:
        """The result, ready for `json.dump`."""
        return {**asdict(self), "rules": self.rules.to_dict()}

    def __str__(self) -> str:
        unit = "games" if self.games else "rounds"
        games = f"{self.games:,} games, " if self.games else ""
        lines = [
            f"A: {self.a.name}",
            f"B: {self.b.name}",
            f"{self.rules.title} for {self.rules.players}, seed {self.seed}: "
            f"{self.deals:,} deal{'s' * (self.deals > 1)}, {games}{self.rounds:,} rounds",
            "",
            f"Margin of A over B: {self.margin:+.2f}{_error(self.standard_error, '.2f')} "
            "points a round",
            f"A's share of {unit} won: {self.win_share:.1%}{_error(self.win_share_error, '.1%')}",
            "",
            "   Mean score  Moons shot  Conceded  CPU a card  CPU a pass",
        ]
        for letter, side, other in (("A", self.a, self.b), ("B", self.b, self.a)):
            lines.append(
                f"{letter}{side.mean_score:12.2f}{side.moons:12,}{other.moons:10,}"
                f"{_duration(side.seconds_per_card):>12}{_duration(side.seconds_per_pass):>12}"
            )
        return "\n".join(lines)


def summarise(plan: Plan, outcomes: Sequence[Outcome]) -> MatchResult:
    """The statistics of at least one deal."""
    tallies = [[outcome.sides[side] for outcome in outcomes] for side in SIDES]
    a, b = (_side(plan.entrants[side].label, tallies[side]) for side in SIDES)
    wins = np.array([tally.wins for tally in tallies[0]]) / len(PLAYINGS)
    seat_rounds = sum(tally.seat_rounds for side in tallies for tally in side)
    return MatchResult(
        margin=b.mean_score - a.mean_score,
        standard_error=_error_of_mean(_pulls(tallies[1], b) - _pulls(tallies[0], a)),
        win_share=float(wins.mean()),
        win_share_error=_error_of_mean(wins),
        deals=len(outcomes),
        rounds=seat_rounds // plan.rules.players,
        games=len(outcomes) * len(PLAYINGS) if plan.whole_games else 0,
        a=a,
        b=b,
        rules=plan.rules,
        seed=plan.seed,
    )


def _side(name: str, tallies: list[Tally]) -> SideResult:
    def total(field: str) -> Any:
        return sum(getattr(tally, field) for tally in tallies)

    return SideResult(
        name,
        mean_score=total("score") / total("seat_rounds"),
        moons=total("moons"),
        seconds_per_card=total("card_seconds") / total("cards"),
        seconds_per_pass=total("pass_seconds") / total("passes") if total("passes") else None,
    )


def _pulls(tallies: list[Tally], side: SideResult) -> NDArray[np.float64]:
    """How far each deal pulls a side's mean score. Games differ in length, so that is a ratio."""
    scores, rounds = np.array([(tally.score, tally.seat_rounds) for tally in tallies], float).T
    pulls: NDArray[np.float64] = (scores - side.mean_score * rounds) / rounds.mean()
    return pulls


def _error_of_mean(values: NDArray[np.float64]) -> float | None:
    return float(values.std(ddof=1) / np.sqrt(len(values))) if len(values) > 1 else None


def _error(error: float | None, style: str) -> str:
    return "" if error is None else f" ± {error:{style}}"


def _duration(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    if seconds < 1e-3:
        return f"{seconds * 1e6:.0f} µs"
    return f"{seconds * 1e3:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"
