"""A plan: who takes which points, in order, with no cards yet."""

from collections import defaultdict
from typing import NamedTuple

from cleaving_hearts.kernel.masks import QUEEN_POINTS


class Award(NamedTuple):
    """A trick that scores: its winners, and the point cards that each of them takes."""

    seats: tuple[int, ...]
    hearts: int
    queens: int

    @property
    def points(self) -> int:
        return self.hearts + QUEEN_POINTS * self.queens


NO_AWARD = Award((), 0, 0)


class Plan(NamedTuple):
    """Each round's awards, and the words that were chosen, if any were."""

    rounds: tuple[tuple[Award, ...], ...]
    words: tuple[str, ...]


class Turn(NamedTuple):
    """One letter of a plan, linked to those after it."""

    award: Award
    """It lists the seats from this letter's on."""
    round: int
    words: tuple[str, ...]
    """The whole words from here on."""
    after: Turn | None


def unwind(first: Turn) -> Plan:
    """The plan that begins with this letter."""
    rounds: dict[int, list[Award]] = defaultdict(list)
    turn: Turn | None = first
    skip = 0
    while turn:
        if not skip:
            rounds[turn.round].append(turn.award)
            skip = len(turn.award.seats)
        turn, skip = turn.after, skip - 1
    return Plan(tuple(map(tuple, rounds.values())), first.words)
