"""Making a puzzle: plan who scores each letter, then find each round's suits, then its ranks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from numbers import Real
from random import Random

from cleaving_hearts.game import seeds
from cleaving_hearts.game.errors import HeartsError, shown
from cleaving_hearts.puzzle.grid import SEATS, Grid, grid_rules
from cleaving_hearts.puzzle.making import reach
from cleaving_hearts.puzzle.making.errors import Clock, Impossible
from cleaving_hearts.puzzle.making.spelling import InList, InText, Place, numbers
from cleaving_hearts.puzzle.making.words import common_words, spelled, unrelated, usable
from cleaving_hearts.puzzle.solution import Solution, solve

TIME_LIMIT = 120.0


@dataclass(frozen=True)
class Puzzle:
    """A new puzzle."""

    words: tuple[str, ...]
    solution: Solution

    @property
    def grid(self) -> Grid:
        """The cards, which are all that a solver sees."""
        return self.solution.grid


def make(
    answer: str,
    words: str | None = None,
    *,
    wordlist: Iterable[str] | None = None,
    seed: int | None = None,
    time_limit: float = TIME_LIMIT,
    progress: Callable[[str], object] = lambda message: None,
) -> Puzzle:
    """Find a legal game whose letters spell `words`, and whose final totals spell `answer`.

    Without `words`, they are chosen from `wordlist`, or from common English words. Raises
    `Impossible` with the reason, or `OutOfTime` after `time_limit` seconds.
    """
    if not isinstance(time_limit, Real) or not time_limit > 0:
        raise HeartsError(f"The time limit must be more than 0 seconds, not {shown(time_limit)}")
    if words is not None and wordlist is not None:
        raise HeartsError("Give the words, or a list to choose them from, but not both")
    answer = "".join(spelled(answer, "The answer"))
    if len(answer) not in SEATS:
        raise Impossible(f"The answer needs 4 to 8 letters, one for each seat, not {len(answer)}")
    totals, clock = numbers(answer), Clock(time_limit)
    given = () if words is None else spelled(words, "The words")
    reach.check_answer(totals)
    end: Place
    if given:
        reach.check_words(numbers("".join(given)), totals)
        end = InText(numbers("".join(given)))
    else:
        choices = unrelated(common_words(), answer) if wordlist is None else wordlist
        choices = usable(choices, answer)
        reach.check_list(choices, answer)
        progress(f"Choosing from {len(choices):,} words")
        end = InList(choices)
    # Only now, so that solving needs no extra, and a refusal comes at once.
    from cleaving_hearts.puzzle.making.search import Search

    rules = grid_rules(len(answer), jokers=False)
    search = Search(rules, Random(seeds.luck(seed, "puzzle")), clock, progress)
    for plan in search.plans(end, totals):
        if grid := search.grid(plan):
            puzzle = Puzzle(given or plan.words, solve(grid))
            spells = "".join(puzzle.solution.letters), puzzle.solution.answer
            if spells != ("".join(puzzle.words), answer):
                raise RuntimeError(f"The engine reads {spells} in a grid made for {puzzle.words}")
            return puzzle
    raise reach.stuck(numbers("".join(given)), totals, search.earliest)
