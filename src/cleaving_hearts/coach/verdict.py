"""What the coach says of a choice. Importing this does not load Numba."""

from dataclasses import dataclass
from math import isfinite
from numbers import Real
from typing import TYPE_CHECKING, Literal

from cleaving_hearts.coach.choices import Cards
from cleaving_hearts.game.errors import HeartsError, shown

if TYPE_CHECKING:
    from cleaving_hearts.players.expert.analysis import Facts

Grade = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]
FAULTS = ("inaccuracy", "mistake", "blunder")

#: A cost must be this many standard errors above nothing to be held against anyone.
ERRORS = 2
#: A cost that would show as 0.0.
NOTHING = 0.05


@dataclass(frozen=True)
class Thresholds:
    """The least cost, in points, of each kind of fault."""

    inaccuracy: float = 0.5
    mistake: float = 1.5
    blunder: float = 4.0

    def __post_init__(self) -> None:
        costs = (self.inaccuracy, self.mistake, self.blunder)
        numbers = all(isinstance(cost, Real) and isfinite(cost) for cost in costs)
        if not (numbers and 0 < self.inaccuracy <= self.mistake <= self.blunder):
            order = "0 < inaccuracy <= mistake <= blunder"
            raise HeartsError(f"The thresholds must be numbers with {order}, not {shown(costs)}")

    def grade(self, cost: float, error: float) -> Grade:
        """The grade of a choice that is measured to cost this much."""
        if cost < min(NOTHING, self.inaccuracy):
            return "best"
        if cost < self.inaccuracy or cost <= ERRORS * error:
            return "good"
        if cost < self.mistake:
            return "inaccuracy"
        return "mistake" if cost < self.blunder else "blunder"


USUAL = Thresholds()


@dataclass(frozen=True)
class Value:
    """One card or pass, measured."""

    cards: Cards
    score: float
    """The points to expect for the whole round."""
    points: float
    """The part of them that is still to come."""
    win_chance: float | None
    """Given only when it is what the choices are ranked by."""
    cost: float
    """Against the best, in points or, with a `win_chance`, their equivalent."""
    error: float
    """The cost's standard error."""
    grade: Grade
    facts: Facts
    deals: int
    """How many it was tried on."""


@dataclass(frozen=True)
class Verdict:
    """A choice, set against the others."""

    played: Value
    values: tuple[Value, ...]
    """Every legal card, or the best few passes and the one made; the best first."""
    reason: str

    @property
    def best(self) -> Value:
        """What the coach would choose."""
        return self.values[0]
