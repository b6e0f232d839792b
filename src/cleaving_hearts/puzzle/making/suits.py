"""The suits and winners of a round that gives some awards, found by CP-SAT. Ranks come later."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from itertools import product
from random import Random
from typing import Any

from cleaving_hearts.game.cards import SUITS
from cleaving_hearts.game.extras import needs_extra
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.puzzle.making.budgets import HEARTS, QUEENS
from cleaving_hearts.puzzle.making.errors import Clock
from cleaving_hearts.puzzle.making.outcomes import Outcome, outcomes
from cleaving_hearts.puzzle.making.plan import NO_AWARD, Award
from cleaving_hearts.puzzle.making.ranks import Sketch

with needs_extra("puzzle"):
    from ortools.sat.python import cp_model

# What rounds between sensible players seldom pass: how far a hand's suit strays from a quarter
# of its cards, the discards in a round and in its first quarter, and the ties that score nothing.
SHORTER, LONGER = 2.5, 3.0
DISCARDS, EARLY_DISCARDS, IDLE_TIES = 36, 2, 2


class Look(IntEnum):
    """How much a round must look like real play."""

    LEGAL = 0
    PLAUSIBLE = 1
    TYPICAL = 2


class SuitModel:
    """A seat's hand is its column, so following suit is a rule about the cards further down."""

    def __init__(self, rules: Rules, awards: Sequence[Award], look: Look, luck: Random) -> None:
        self._rules, self._model, self._luck = rules, cp_model.CpModel(), luck
        self._tricks, self._seats = range(rules.hand_size), range(rules.players)
        self._suit = self._flags(self._tricks, self._seats, SUITS)
        self._queen, self._discards = (self._flags(self._tricks, self._seats) for _ in range(2))
        self._leads = self._flags(range(rules.hand_size + 1), self._seats)
        self._wins = {(trick, seat): self._leads[trick + 1, seat] for trick, seat in self._queen}
        self._deal()
        self._follow()
        self._open()
        jackpots = self._score(awards, look)
        if look >= Look.PLAUSIBLE:
            self._look_plausible(jackpots)
        if look >= Look.TYPICAL:
            self._look_typical(awards)

    def solve(self, effort: float, clock: Clock) -> list[Sketch] | None:
        """The round's tricks, unless there are none or they take more than `effort` to find."""
        solver = cp_model.CpSolver()
        settings = solver.parameters
        # One worker, and a limit on work rather than on time, so that a seed fixes the result.
        settings.num_workers, settings.max_deterministic_time = 1, effort
        settings.max_time_in_seconds = clock.check()
        settings.random_seed, settings.permute_variable_randomly = self._luck.getrandbits(31), True
        settings.linearization_level = settings.cp_model_probing_level = 0
        settings.symmetry_level, settings.cp_model_presolve = 0, False
        settings.catch_sigint_signal = False
        if solver.solve(self._model) != cp_model.OPTIMAL:
            clock.check()
            return None

        def seats(flags: dict[Any, Any], trick: int) -> tuple[int, ...]:
            return tuple(seat for seat in self._seats if solver.value(flags[trick, seat]))

        chosen = [cell for cell, flag in self._suit.items() if solver.value(flag)]
        return [
            Sketch(
                "".join(suit for row, _, suit in chosen if row == trick),
                *(seats(flags, trick) for flags in (self._queen, self._leads, self._wins)),
            )
            for trick in self._tricks
        ]

    def _flags(self, *axes: Sequence[Any]) -> dict[Any, Any]:
        return {key: self._model.new_bool_var("") for key in product(*axes)}

    def _count(self, suit: str, tricks: Sequence[int], seats: Sequence[int]) -> Any:
        return sum(self._suit[trick, seat, suit] for trick in tricks for seat in seats)

    def _deal(self) -> None:
        for (trick, seat), queen in self._queen.items():
            self._model.add_exactly_one(self._suit[trick, seat, suit] for suit in SUITS)
            self._model.add_implication(queen, self._suit[trick, seat, "S"])
        for suit, size in Counter(card.suit for card in self._rules.deck).items():
            self._model.add(self._count(suit, self._tricks, self._seats) == size)
        self._model.add(sum(self._queen.values()) == QUEENS)

    def _follow(self) -> None:
        model, suits, leads, wins = self._model, self._suit, self._leads, self._wins
        led, discards = self._flags(self._tricks, SUITS), self._discards
        holds, opens, takes = (self._flags(self._tricks, self._seats, SUITS) for _ in range(3))
        for (trick, seat, suit), plays in suits.items():
            cell, discard = (trick, seat, suit), discards[trick, seat]
            model.add_min_equality(opens[cell], [plays, leads[trick, seat]])
            model.add_implication(plays, holds[cell])
            if trick:
                model.add_implication(holds[cell], holds[trick - 1, seat, suit])
            model.add_bool_or(~plays, led[trick, suit], discard)
            model.add_bool_or(~discard, ~led[trick, suit], ~holds[cell])
            model.add_implication(discard, ~wins[trick, seat])
            model.add_bool_or(~plays, ~wins[trick, seat], takes[cell])
        for (trick, suit), flag in led.items():
            model.add_max_equality(flag, [opens[trick, seat, suit] for seat in self._seats])
            # Winners hold the same rank, and a suit has two of each.
            model.add(sum(takes[trick, seat, suit] for seat in self._seats) <= 2)
        for trick in self._tricks:
            earlier = [suits[row, seat, "H"] for row in range(trick) for seat in self._seats]
            model.add_bool_or(~led[trick, "H"], *earlier)
            for seat, other in product(self._seats, repeat=2):
                # When a queen wins, the spades that win are exactly the queens.
                royal = (~self._queen[trick, seat], ~wins[trick, seat])
                queen, win = self._queen[trick, other], wins[trick, other]
                model.add_bool_or(*royal, ~queen, win)
                model.add_bool_or(*royal, ~suits[trick, other, "S"], ~win, queen)

    def _open(self) -> None:
        """Two seats lead the twos of clubs, so every round begins with a split lead."""
        self._model.add(sum(self._leads[0, seat] for seat in self._seats) == 2)
        for seat in self._seats:
            opens = self._leads[0, seat]
            self._model.add_bool_and(
                self._suit[0, seat, "C"], ~self._wins[0, seat]
            ).only_enforce_if(opens)

    def _score(self, awards: Sequence[Award], look: Look) -> list[Any]:
        """Give each trick an award, in order, or none. Returns the flags that carry a jackpot."""
        model, size = self._model, len(self._seats)
        lost = _lost_hearts(awards)
        widest = max(3, lost + 1, *(len(award.seats) for award in awards)) if look else size
        quiet = outcomes(range(1, widest + 1), NO_AWARD, size)
        given = self._flags(self._tricks, range(len(awards)))
        hearts_left = queens_left = 0
        jackpots = []
        for trick in self._tricks:
            picks: list[tuple[Any, Outcome]] = [(model.new_bool_var(""), way) for way in quiet]
            for number, award in enumerate(awards):
                ways = outcomes([len(award.seats)], award, size)
                options, here = [model.new_bool_var("") for _ in ways], given[trick, number]
                picks += zip(options, ways, strict=True)
                model.add_exactly_one(~here, *options)
                wins = [self._wins[trick, seat] for seat in self._seats]
                winners = [win if seat in award.seats else ~win for seat, win in enumerate(wins)]
                model.add_bool_and(winners).only_enforce_if(here)
                if number:
                    model.add_bool_or(~here, *(given[row, number - 1] for row in range(trick)))
            model.add_exactly_one(flag for flag, _ in picks)
            pool = Outcome(*(self._chosen(picks, part) for part in range(len(Outcome._fields))))
            queens = sum(self._queen[trick, seat] for seat in self._seats)
            model.add(pool.winners == sum(self._wins[trick, seat] for seat in self._seats))
            model.add(pool.hearts == hearts_left + self._count("H", [trick], self._seats))
            model.add(pool.queens == queens_left + queens)
            hearts_left, queens_left = pool.hearts_left, pool.queens_left
            if trick < self._tricks[-1]:
                jackpots += [flag for flag, way in picks if way.hearts_left or way.queens_left]
        for number in range(len(awards)):
            model.add_exactly_one(given[trick, number] for trick in self._tricks)
        model.add(hearts_left == lost)
        return jackpots

    def _chosen(self, picks: Sequence[tuple[Any, Outcome]], part: int) -> Any:
        """A variable for one part of whichever outcome is picked."""
        number = self._model.new_int_var(0, max(way[part] for _, way in picks), "")
        for flag, way in picks:
            self._model.add(number == way[part]).only_enforce_if(flag)
        return number

    def _look_plausible(self, jackpots: Sequence[Any]) -> None:
        """Ordinary suit lengths, nobody leading a queen of spades, and a jackpot to be deduced."""
        usual = len(self._tricks) / len(SUITS)
        shortest, longest = max(1, round(usual - SHORTER)), int(usual + LONGER)
        for seat, suit in product(self._seats, SUITS):
            length = self._count(suit, self._tricks, [seat])
            self._model.add_linear_constraint(length, shortest, longest)
        for (trick, seat), queen in self._queen.items():
            if trick < self._tricks[-1]:
                self._model.add_implication(queen, ~self._leads[trick, seat])
        self._model.add_bool_or(jackpots)

    def _look_typical(self, awards: Sequence[Award]) -> None:
        """Few discards, especially at first, and few ties beyond those that the plan needs."""
        model, discards = self._model, self._discards
        early = self._tricks[: len(self._tricks) // 4]
        model.add(sum(discards.values()) <= DISCARDS)
        model.add(sum(discards[cell] for cell in product(early, self._seats)) <= EARLY_DISCARDS)
        planned = sum(len(award.seats) - 1 for award in awards) + 2 * _lost_hearts(awards)
        model.add(sum(self._wins.values()) <= len(self._tricks) + planned + IDLE_TIES)
        # Left to itself, the solver would always open from the first two seats.
        model.add_bool_and(self._leads[0, seat] for seat in self._luck.sample(self._seats, 2))


def _lost_hearts(awards: Sequence[Award]) -> int:
    return HEARTS - sum(award.hearts * len(award.seats) for award in awards)
