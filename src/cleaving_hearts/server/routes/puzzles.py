"""Word puzzles. Nothing is stored: the browser keeps a solver's notes.

These routes do not touch the hall, so they are plain functions, and run off the event loop. Each
imports what it needs, since the puzzle package loads Numba, which the page must not wait for.
"""

from typing import TYPE_CHECKING

from fastapi import APIRouter, Depends, Request

from cleaving_hearts.server.routes.needs import TheHall, address_of
from cleaving_hearts.server.routes.study_needs import TheDesk
from cleaving_hearts.server.wire.puzzles import (
    PuzzleEntry,
    PuzzleGrid,
    PuzzleGuess,
    PuzzleRound,
    PuzzleShelf,
    PuzzleSolution,
    PuzzleText,
    PuzzleTitle,
    PuzzleTrick,
)

if TYPE_CHECKING:
    from cleaving_hearts.puzzle.solution import Solution, WorkedRound

# Less than a file may hold, since solving takes time from the tables.
MAX_TEXT = 50_000


async def _admitted(request: Request, hall: TheHall, desk: TheDesk) -> None:
    hall.arrivals[address_of(request)].spend()
    await desk.ready()


router = APIRouter(prefix="/puzzles", dependencies=[Depends(_admitted)])


def _solved(puzzle: PuzzleText) -> Solution:
    from cleaving_hearts.puzzle.files import checked_text
    from cleaving_hearts.puzzle.solution import solve

    return solve(checked_text(puzzle.text, MAX_TEXT))


@router.get("")
def shelf() -> PuzzleShelf:
    """The puzzles that come with the game."""
    from cleaving_hearts.puzzle.collection import COLLECTION

    return PuzzleShelf(puzzles=[PuzzleEntry(**e._asdict(), text=e.text) for e in COLLECTION])


@router.post("/read")
def read(puzzle: PuzzleText) -> PuzzleGrid:
    """The cards of a puzzle, if it is legal."""
    grid = _solved(puzzle).grid
    rounds = [[list(map(str, row)) for row in rows] for rows in grid.rounds]
    return PuzzleGrid(text=grid.to_text(), rounds=rounds)


@router.post("/check")
def check(puzzle: PuzzleGuess) -> bool:
    """Whether a guess is the answer."""
    return "".join(puzzle.guess.upper().split()) == _solved(puzzle).answer


@router.post("/solve")
def worked(puzzle: PuzzleText) -> PuzzleSolution:
    """The hints and the whole solution."""
    from cleaving_hearts.puzzle.telling import hints

    solution = _solved(puzzle)
    rounds = list(map(_round, solution.rounds))
    return PuzzleSolution(rounds=rounds, answer=solution.answer, hints=hints(solution))


@router.post("/sheets")
def printed(puzzle: PuzzleTitle) -> dict[str, str]:
    """The pages to print, and the grid as CSV."""
    from cleaving_hearts.puzzle.sheets import sheets

    return sheets(_solved(puzzle), puzzle.title)


def _round(worked: WorkedRound) -> PuzzleRound:
    from cleaving_hearts.puzzle.telling import moon_note, note

    tricks = [
        PuzzleTrick(
            leaders=list(step.trick.leaders),
            winners=list(step.trick.winners),
            totals=[step.scored.get(seat) for seat in range(len(step.cards))],
            # A lone winner's points need no remark.
            note=note(worked, step) if len(step.scored) > 1 or step.trick.jackpot else "",
        )
        for step in worked.tricks
    ]
    return PuzzleRound(tricks=tricks, totals=list(worked.totals), note=moon_note(worked))
