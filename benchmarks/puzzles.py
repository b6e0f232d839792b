"""Time `hearts puzzle`: python benchmarks/puzzles.py [games] [answers] [solve] [--seed S]

games: 20 requests read from random legal games. answers: 20 eight-letter words, given alone.
Each is a fresh `hearts puzzle make`, so its time includes starting Python.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

import cleaving_hearts as ch
from cleaving_hearts import puzzle
from cleaving_hearts.puzzle.making.budgets import budgets, most_queens
from cleaving_hearts.puzzle.making.spelling import numbers
from cleaving_hearts.puzzle.making.words import common_words

REQUESTS = 20
ORIGINAL = ("SURTOUTS", "ABRACADABRA HOCUS PRESTO TONTUS")
# With fewer seats, a random game hardly ever keeps every total within Z for so many rounds.
FEWEST_SEATS = {1: 4, 2: 5, 3: 7}

Request = tuple[str, str | None]


def random_round(rules: ch.Rules, luck: Random) -> ch.Round:
    played = ch.Round(rules, seed=luck.getrandbits(60))
    while not played.over:
        seat = played.to_move[0]
        played.play(seat, luck.choice(played.legal(seat)))
    return played


def lettered_game(rules: ch.Rules, length: int, luck: Random) -> list[ch.Round]:
    """Random rounds whose totals end from A to Z. Few do, so each is tried in many games."""
    pool = [random_round(rules, luck) for _ in range(length)]
    while True:
        pool.append(random_round(rules, luck))
        for _ in range(10):
            rounds = luck.sample(pool, length)
            if all(0 < sum(taken) <= 26 for taken in zip(*(r.points for r in rounds), strict=True)):
                return rounds


def from_games(luck: Random) -> Iterator[Request]:
    """Games of 1, 2 and 3 rounds in turn, played at random, whose totals are all letters."""
    for number in range(REQUESTS):
        length = number % 3 + 1
        rules = ch.Rules.cleaving(luck.randint(FEWEST_SEATS[length], 8), passing=False)
        rounds = lettered_game(rules, length, luck)
        rows = tuple(tuple(trick.cards for trick in played.tricks) for played in rounds)
        solution = puzzle.solve(puzzle.Grid(rules, rows))
        yield solution.answer, "".join(solution.letters)


def from_answers(luck: Random) -> Iterator[Request]:
    """Common words whose sum some rounds can score, however unusual their last tricks must be."""
    words = {word.upper(): numbers(word.upper()) for word in common_words() if len(word) == 8}
    within = [word for word, ends in words.items() if budgets(sum(ends), most_queens(ends), 8)]
    print(f"{len(within)} of {len(words)} eight-letter words are within reach")
    return ((word, None) for word in luck.sample(within, REQUESTS))


def hearts(*args: object) -> tuple[bool, float, float]:
    """Whether `hearts puzzle` succeeded, and its wall and CPU seconds."""
    command = [sys.executable, "-m", "cleaving_hearts", "puzzle", *map(str, args)]
    used, start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
    status = subprocess.run(command, capture_output=True, check=False).returncode
    wall = time.perf_counter() - start
    return status == 0, wall, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used


def shows_the_rules(solution: puzzle.Solution) -> bool:
    """Whether there is a split lead, a trick whose points are shared, and a jackpot carried on."""
    steps = [step for worked in solution.rounds for step in worked.tricks]
    return (
        any(len(step.trick.leaders) > 1 for step in steps)
        and any(len(step.scored) > 1 for step in steps)
        and any(step.trick.jackpot for worked in solution.rounds for step in worked.tricks[:-1])
    )


def measure(requests: list[Request], limit: int, out: Path) -> None:
    walls, cpus, successes, instructive = [], [], 0, 0
    for answer, words in requests:
        options = ["--words", words] if words else []
        options += ["--seed", 1, "--time-limit", limit, "--out", out]
        made, wall, cpu = hearts("make", "--answer", answer, *options)
        spells = ""
        if made:
            solution = puzzle.solve_file(out)
            spells = "".join(solution.letters)
            assert (solution.answer, spells) == (answer, (words or spells).replace(" ", ""))
            instructive += shows_the_rules(solution)
        successes += made and wall <= limit
        walls, cpus = [*walls, wall], [*cpus, cpu]
        print(f"{answer:9}{wall:5.1f} s {cpu:5.1f} CPU s  {spells or 'FAILED'}", flush=True)
    print(
        f"{successes} of {len(requests)} within {limit} s. Median {median(walls):.1f} s "
        f"({median(cpus):.1f} CPU), slowest {max(walls):.1f} s ({max(cpus):.1f} CPU). "
        f"{instructive} show a split lead, a shared trick and a jackpot\n"
    )


def time_solving(out: Path) -> None:
    text = puzzle.make(*ORIGINAL, seed=1).grid.to_text()
    for copies in (1, 100):
        out.write_text(text * copies, encoding="utf-8")
        start = time.process_time()
        puzzle.solve_file(out)
        call = time.process_time() - start
        _, wall, cpu = hearts("solve", out)
        print(
            f"{3 * copies} rounds: {call * 1e3:.0f} ms a call; command {wall:.1f} s ({cpu:.1f} CPU)"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["solve", "games", "answers"])
    parser.add_argument("--seed", type=int, default=2016, help="chooses the requests")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "grid.txt")
        puzzle.make(*ORIGINAL, seed=0)  # compiles, if this is the first run
        if "solve" in args.parts:
            time_solving(out)
            measure([ORIGINAL], 30, out)
        if "games" in args.parts:
            measure(list(from_games(Random(args.seed))), 30, out)
        if "answers" in args.parts:
            measure(list(from_answers(Random(args.seed))), 60, out)


if __name__ == "__main__":
    main()
