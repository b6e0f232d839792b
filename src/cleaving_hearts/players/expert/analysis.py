"""What a search found, for people and for the coach."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cleaving_hearts.game.cards import Card, CardLike, parse_cards, spell
from cleaving_hearts.game.errors import HeartsError
from cleaving_hearts.players.expert.race import Floats
from cleaving_hearts.players.expert.rollouts import FACTS
from cleaving_hearts.players.expert.search import Search, worth

Objective = Literal["game", "points"]


class Estimate(NamedTuple):
    """A mean over deals, and its standard error."""

    mean: float
    error: float

    @classmethod
    def of(cls, values: Floats) -> Estimate:
        """The mean of two or more values."""
        return cls(float(values.mean()), float(values.std(ddof=1)) / len(values) ** 0.5)


class Facts(NamedTuple):
    """What happens to the seat after a choice. All are chances but `trick_points`."""

    lead: float
    """It wins this trick, alone or not. This and the next four are 0 for a pass."""
    tie: float
    """It is one of several winners of this trick."""
    trick_points: float
    """The mean points that it takes in this trick."""
    jackpot: float
    """This trick shrinks the standing jackpot, and the seat is a winner."""
    queen_now: float
    """It takes a queen of spades in this trick."""
    queen: float
    """It takes one in this trick or a later one."""
    jack: float
    """It has the jack of diamonds at the end, under that house rule."""
    moon: float
    other_moon: float


@dataclass(frozen=True)
class Option:
    """A card to play, or three to pass, and its values."""

    cards: tuple[Card, ...]
    points: Estimate
    """The seat's score for the round. A moon counts by how far it moves it from the mean."""
    win_chance: Estimate | None
    """Its share of the game's win; `None` on a lone round."""
    facts: Facts
    samples: tuple[Floats, Floats | None] = field(repr=False, compare=False)
    """Points and chances of winning by deal. All options share deals, but poor ones have fewer."""


@dataclass(frozen=True)
class Analysis:
    """The options of one seat at one moment, best first."""

    options: tuple[Option, ...]
    objective: Objective
    """What they are ranked by. On a lone round it is always points."""

    @property
    def best(self) -> Option:
        """The option with the highest value."""
        return self.options[0]

    def option(self, cards: CardLike | Iterable[CardLike]) -> Option:
        """The option of playing this card, or passing these."""
        wanted = tuple(sorted([cards] if isinstance(cards, Card) else parse_cards(cards)))
        for option in self.options:
            if option.cards == wanted:
                return option
        raise HeartsError(f"{spell(wanted)} is not among the options that were analysed")

    def gap(self, option: Option, objective: Objective | None = None) -> Estimate:
        """What `option` loses to the best on the same deals, in points or their equivalent."""
        for_game, deals = (objective or self.objective) == "game", len(option.samples[0])
        best, other = (
            worth(points, wins if for_game else None)[:deals]
            for points, wins in (self.best.samples, option.samples)
        )
        return Estimate.of(best - other)


def describe(search: Search, place: int, best: int, cards: tuple[Card, ...]) -> Option:
    """The option at `place`. Its means are set against the best's, which met the most deals."""
    outcomes, points, wins = search.results(place)
    _, best_points, best_wins = search.results(best)
    return Option(
        cards,
        _beside(points, best_points),
        None if wins is None or best_wins is None else _within_one(_beside(wins, best_wins)),
        Facts(**{name: float(outcomes[name].mean()) for name in FACTS}),
        (points, wins),
    )


def _beside(values: Floats, best: Floats) -> Estimate:
    """The mean of `values`, corrected for the luck of the deals that it did not meet."""
    if len(values) == len(best):
        return Estimate.of(values)
    anchor, gap = Estimate.of(best), Estimate.of(values - best[: len(values)])
    return Estimate(anchor.mean + gap.mean, (anchor.error**2 + gap.error**2) ** 0.5)


def _within_one(chance: Estimate) -> Estimate:
    return chance._replace(mean=min(max(chance.mean, 0.0), 1.0))
