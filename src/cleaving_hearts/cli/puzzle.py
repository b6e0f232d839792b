"""`hearts puzzle`: solve a word puzzle, make a new one, and write its sheets."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cleaving_hearts.game.errors import HeartsError

if TYPE_CHECKING:
    from cleaving_hearts.puzzle import Solution
    from cleaving_hearts.puzzle.solution import WorkedTrick

puzzle = typer.Typer(
    help="Solve, make and print word puzzles.", no_args_is_help=True, rich_markup_mode=None
)

File = Annotated[Path, typer.Argument(help="A grid of cards, or a game's record.")]


@puzzle.command()
def solve(
    file: File,
    as_json: Annotated[bool, typer.Option("--json", help="Print the solution as JSON.")] = False,
) -> None:
    """Print a puzzle's worked solution."""
    from cleaving_hearts.puzzle import solve_file

    solution = solve_file(file)
    print(json.dumps(_facts(solution)) if as_json else _worked(solution))


@puzzle.command()
def make(
    answer: Annotated[str, typer.Option(help="What the final totals spell: 4 to 8 letters.")],
    out: Annotated[Path, typer.Option(help="The grid to write; a name in .csv gives CSV.")],
    words: Annotated[str | None, typer.Option(help="What the running totals spell.")] = None,
    wordlist: Annotated[
        Path | None, typer.Option(help="Choose the words from this file, not from common ones.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the result.")] = None,
    time_limit: Annotated[float, typer.Option(help="Seconds to search for.")] = 120,
) -> None:
    """Find a legal game that spells an answer, and write its grid."""
    import secrets

    from rich.console import Console
    from rich.text import Text

    from cleaving_hearts.puzzle import making
    from cleaving_hearts.puzzle.making.words import read_wordlist

    if out.is_dir() or not out.parent.is_dir():
        raise HeartsError(f"Cannot write {out}: name a file in a folder that exists")
    _spare(wordlist, out)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    console = Console(stderr=True)
    with console.status("Starting") as status:
        show = status.update if console.is_terminal else console.print
        made = making.make(
            answer,
            words,
            wordlist=read_wordlist(wordlist) if wordlist else None,
            seed=seed,
            time_limit=time_limit,
            progress=lambda message: show(Text(message)),
        )
    _write(out, made.grid.to_csv() if out.suffix.lower() == ".csv" else made.grid.to_text())
    print(f"Words: {' '.join(made.words)}\n{_summary(made.solution)}")
    print(f"Wrote {out}, with seed {seed}.")


@puzzle.command()
def sheets(
    file: File,
    out: Annotated[Path, typer.Option(help="The folder to write them in.")],
    title: Annotated[str, typer.Option(help="The heading of both pages.")] = "Cleaving Hearts",
) -> None:
    """Write pages to print for the puzzle and its solution, and the grid as CSV."""
    from cleaving_hearts.puzzle import solve_file
    from cleaving_hearts.puzzle.sheets import sheets

    texts = {out / name: text for name, text in sheets(solve_file(file), title).items()}
    _spare(file, *texts)
    for path, text in texts.items():
        _write(path, text)
        print(f"Wrote {path}")


def _spare(source: Path | None, *targets: Path) -> None:
    if source and source.resolve() in (target.resolve() for target in targets):
        raise HeartsError(f"That would write over {source}: choose another --out")


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise HeartsError(f"Cannot write {path}: {error.strerror}") from None


def _facts(solution: Solution) -> dict[str, Any]:
    rounds = [
        {
            "tricks": [
                {
                    "cards": list(map(str, step.cards)),
                    "leaders": step.trick.leaders,
                    "winners": step.trick.winners,
                    "points_each": step.trick.points_each,
                    "jackpot": list(map(str, step.trick.jackpot)),
                    "letters": step.letters,
                }
                for step in worked.tricks
            ],
            "totals": worked.totals,
            "moon": worked.moon,
        }
        for worked in solution.rounds
    ]
    spelled = {"letters": solution.letters, "answer": solution.answer}
    return {**spelled, "totals": solution.totals, "rounds": rounds}


def _summary(solution: Solution) -> str:
    return f"Letters: {' '.join(solution.letters)}\nAnswer: {solution.answer}"


def _worked(solution: Solution) -> str:
    from cleaving_hearts.puzzle.telling import moon_note, note

    lines = ["Leaders are in [brackets] and winners have a *. Then come the scorers' new totals."]
    for number, worked in enumerate(solution.rounds, 1):
        lines.append(f"\nRound {number}")
        for trick, step in enumerate(worked.tricks, 1):
            scores = zip(step.scored.values(), step.letters, strict=True)
            spelled = " ".join(f"{total}={letter}" for total, letter in scores)
            lines.append(f"{trick:2} {_cards(step)} {spelled:10} {note(worked, step)}".rstrip())
        totals = "".join(f"{total:3}  " for total in worked.totals)
        lines.append(f" = {totals} {worked.letters} {moon_note(worked)}".rstrip())
    return "\n".join([*lines, "", _summary(solution)])


def _cards(step: WorkedTrick) -> str:
    return "".join(
        (f"[{card}]" if seat in step.trick.leaders else f" {card} ")
        + ("*" if seat in step.trick.winners else " ")
        for seat, card in enumerate(step.cards)
    )
