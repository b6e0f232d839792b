"""Solving a puzzle: the engine replays the grid, and the totals are read as letters."""

import io
import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from operator import add
from string import ascii_uppercase
from typing import Any

from cleaving_hearts.game.cards import spell
from cleaving_hearts.game.errors import HeartsError, shown
from cleaving_hearts.game.game import Game
from cleaving_hearts.game.record import located, read_record
from cleaving_hearts.game.record_files import replay_stream
from cleaving_hearts.game.round import Round
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.game.trick import Trick
from cleaving_hearts.puzzle.files import checked_text, read_text
from cleaving_hearts.puzzle.grid import BadGrid, Grid, Row, grid_rules, read_grid

MAX_PUZZLE_SIZE = 200_000

type Source = Grid | Game | Round | str | dict[str, Any]

_RECORD = re.compile(r'\{\s*"')


def letter(total: int) -> str:
    """1 is A and 26 is Z. Any other total is a question mark."""
    return ascii_uppercase[total - 1] if 1 <= total <= len(ascii_uppercase) else "?"


def lettered(totals: Iterable[int]) -> str:
    """The letters of several totals."""
    return "".join(map(letter, totals))


@dataclass(frozen=True)
class WorkedTrick:
    """A trick, and what it spells."""

    cards: Row
    trick: Trick
    scored: dict[int, int]
    """The new total of each seat that took points, in seat order."""

    @property
    def letters(self) -> str:
        """What the new totals spell."""
        return lettered(self.scored.values())


@dataclass(frozen=True)
class WorkedRound:
    """A round's tricks, and the totals after it."""

    tricks: tuple[WorkedTrick, ...]
    totals: tuple[int, ...]
    moon: int | None
    """The seat that shot the moon, if one did."""

    @property
    def letters(self) -> str:
        """What its tricks spell."""
        return "".join(trick.letters for trick in self.tricks)


@dataclass(frozen=True)
class Solution:
    """A grid, worked through."""

    grid: Grid
    rounds: tuple[WorkedRound, ...]

    @property
    def letters(self) -> list[str]:
        """What each round spells."""
        return [worked.letters for worked in self.rounds]

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's final total."""
        return self.rounds[-1].totals

    @property
    def answer(self) -> str:
        """What the final totals spell."""
        return lettered(self.totals)


def solve(source: Source) -> Solution:
    """Work out a puzzle: a grid or its text, a record as text or a dict, a game or a round."""
    grid = _grid_of(source)
    totals, rounds = (0,) * grid.rules.players, []
    for number, rows in enumerate(grid.rounds, 1):
        rounds.append(_work(_replay(grid.rules, rows, f"Round {number}"), rows, totals))
        totals = rounds[-1].totals
    return Solution(grid, tuple(rounds))


def solve_file(path: str | os.PathLike[str]) -> Solution:
    """Solve the grid or record in a file."""
    return solve(read_text(path, MAX_PUZZLE_SIZE))


def _grid_of(source: Source) -> Grid:
    match source:
        case Grid():
            return source
        case Game():
            return _as_grid(source.rounds)
        case Round():
            return _as_grid([source])
        case dict():
            return _as_grid(read_record(source).rounds)
        case str():
            text = checked_text(source, MAX_PUZZLE_SIZE)
            if not _RECORD.search(text):
                return read_grid(text)
            (_, replay), *others = islice(replay_stream(io.StringIO(text)), 2)
            if others:
                raise BadGrid("There are several records here, and a puzzle is one game")
            return _as_grid(replay.rounds)
    raise BadGrid(f"Expected a grid, a record or a game, not {shown(source)}")


def _as_grid(rounds: Sequence[Round]) -> Grid:
    # A game deals its next round by itself, and that one is no part of the puzzle.
    begun = [played for played in rounds if played.tricks]
    if not begun or not begun[-1].over:
        raise BadGrid(f"Round {len(begun) or 1} is unfinished, and a puzzle holds whole rounds")
    rules = begun[0].rules
    if rules.game != "cleaving":
        raise BadGrid(f"A puzzle is a game of Cleaving Hearts, and this is {rules.title}")
    if any(begun[0].view(None).totals):
        raise BadGrid("This game starts part way through, and a puzzle's totals start from 0")
    rows = (tuple(tuple(filter(None, t.cards)) for t in played.tricks) for played in begun)
    return Grid(grid_rules(rules.players, rules.jokers), tuple(rows))


def _replay(rules: Rules, rows: Sequence[Row], place: str) -> Round:
    """The round in which each seat is dealt its column, and plays it from the top."""
    try:
        _check_deck(rules, rows)
        played = Round(rules, deal=list(zip(*rows, strict=True)))
        played.play_tricks(rows)
    except HeartsError as error:
        raise BadGrid(str(located(place, error))) from None
    return played


def _check_deck(rules: Rules, rows: Sequence[Row]) -> None:
    """Point at every copy of a card that appears too often, since any of them may be the slip."""
    held, deck = Counter(card for row in rows for card in row), Counter(rules.deck)
    for card in held - deck:
        *others, last = (
            f"trick {trick}, seat {seat}"
            for trick, row in enumerate(rows, 1)
            for seat, other in enumerate(row, 1)
            if other is card
        )
        also = f" (also {'; '.join(others)})" if others else ""
        missing = spell(sorted((deck - held).elements()))
        raise BadGrid(
            f"{last.capitalize()}: the round has {held[card]} of {card}{also}, but the deck has "
            f"{deck[card] or 'none'}. Missing from the round: {missing}"
        )


def _work(played: Round, rows: Sequence[Row], before: tuple[int, ...]) -> WorkedRound:
    running, tricks = list(before), []
    for row, trick in zip(rows, played.tricks, strict=True):
        scorers = trick.takers if trick.points_each else ()
        for seat in scorers:
            running[seat] += trick.points_each
        tricks.append(WorkedTrick(row, trick, {seat: running[seat] for seat in scorers}))
    totals = tuple(map(add, before, played.scores or (), strict=True))
    return WorkedRound(tuple(tricks), totals, played.view(None).shooter)
