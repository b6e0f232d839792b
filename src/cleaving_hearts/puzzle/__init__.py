"""The word puzzle: rounds of Cleaving Hearts whose running totals spell words."""

from cleaving_hearts.puzzle.grid import BadGrid, Grid, read_grid
from cleaving_hearts.puzzle.making import Puzzle, make
from cleaving_hearts.puzzle.making.errors import Impossible, OutOfTime
from cleaving_hearts.puzzle.sheets import puzzle_sheet, solution_sheet
from cleaving_hearts.puzzle.solution import Solution, solve, solve_file

__all__ = [
    "BadGrid",
    "Grid",
    "Impossible",
    "OutOfTime",
    "Puzzle",
    "Solution",
    "make",
    "puzzle_sheet",
    "read_grid",
    "solution_sheet",
    "solve",
    "solve_file",
]
