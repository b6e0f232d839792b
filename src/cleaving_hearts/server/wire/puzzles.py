"""Word puzzles. A puzzle travels as its text, and its solution only when it is asked for."""

from typing import Annotated

from pydantic import Field

from cleaving_hearts.server.wire.base import Incoming, Outgoing


class PuzzleEntry(Outgoing):
    """A puzzle that comes with the game."""

    id: str
    title: str
    difficulty: str
    note: str
    text: str


class PuzzleShelf(Outgoing):
    """`GET /api/puzzles`."""

    puzzles: list[PuzzleEntry]


class PuzzleText(Incoming):
    """A grid as it was typed or saved, or a game's record."""

    text: str


class PuzzleGrid(Outgoing):
    """`POST /api/puzzles/read`."""

    text: str
    """The grid written tidily, without titles or comments."""
    rounds: list[list[list[str]]]


class PuzzleGuess(PuzzleText):
    """`POST /api/puzzles/check`, which answers true or false."""

    guess: Annotated[str, Field(max_length=100)]


class PuzzleTitle(PuzzleText):
    """`POST /api/puzzles/sheets`, which answers with each file's text by its name."""

    title: Annotated[str, Field(max_length=100)]


class PuzzleTrick(Outgoing):
    """A trick of the solution."""

    leaders: list[int]
    winners: list[int]
    totals: list[int | None]
    """By seat: the new total of each that scored."""
    note: str


class PuzzleRound(Outgoing):
    """A round of the solution."""

    tricks: list[PuzzleTrick]
    totals: list[int]
    note: str


class PuzzleSolution(Outgoing):
    """`POST /api/puzzles/solve`."""

    rounds: list[PuzzleRound]
    answer: str
    hints: list[str]
