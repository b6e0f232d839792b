"""`hearts review`: grade a record's moves."""

import json
from itertools import groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cleaving_hearts.game.errors import HeartsError, whole_number

if TYPE_CHECKING:
    from rich.table import Table

    from cleaving_hearts.coach.review import GradedMove
    from cleaving_hearts.game.record import Replay

_COLOURS = {
    "forced": "dim",
    "inaccuracy": "yellow",
    "mistake": "dark_orange",
    "blunder": "bold red",
}


def review(
    file: Annotated[Path, typer.Argument(help="A record, or a file with one on each line.")],
    seat: Annotated[int | None, typer.Option(help="Only this seat, from 1. [default: all]")] = None,
    record: Annotated[
        int | None, typer.Option(min=1, help="Only this record of the file, from 1. [default: all]")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print JSON: a line for each record.")
    ] = False,
    inaccuracy: Annotated[float, typer.Option(help="The least cost of an inaccuracy.")] = 0.5,
    mistake: Annotated[float, typer.Option(help="The least cost of a mistake.")] = 1.5,
    blunder: Annotated[float, typer.Option(help="The least cost of a blunder.")] = 4.0,
) -> None:
    """Grade each move by what it costs in expected points, judged on what its seat knew."""
    from rich.console import Console
    from rich.progress import track

    from cleaving_hearts.coach.review import Review, choices_to_review, grade_choices
    from cleaving_hearts.coach.verdict import Thresholds
    from cleaving_hearts.game.record_files import read_records

    thresholds, screen, aside = (
        Thresholds(inaccuracy, mistake, blunder),
        Console(),
        Console(stderr=True),
    )
    replays = islice(read_records(file), (record or 1) - 1, record)
    found = False
    for line, replay in replays:
        found = True
        if seat is not None:
            whole_number(seat, f"Line {line}: --seat", 1, replay.game.rules.players)
        choices = choices_to_review(replay, None if seat is None else seat - 1)
        graded = grade_choices(choices, thresholds)
        quiet = not aside.is_terminal
        moves = tuple(
            track(graded, "Reviewing", len(choices), console=aside, transient=True, disable=quiet)
        )
        if as_json:
            print(json.dumps(Review(moves).to_dict()), flush=True)
            continue
        for _, group in groupby(moves, lambda move: (move.round, move.seat)):
            screen.print(_table(line, replay, list(group)))
        if not moves:
            print(f"Line {line}: this record has no move to review.")
    if not found:
        raise HeartsError(f"The file has fewer than {record} records")


def _table(line: int, replay: Replay, moves: list[GradedMove]) -> Table:
    """One seat's round."""
    from rich import box
    from rich.table import Table
    from rich.text import Text

    from cleaving_hearts.coach.review import Review
    from cleaving_hearts.coach.verdict import FAULTS
    from cleaving_hearts.game.cards import spell

    seat = moves[0].seat
    name = "".join(filter(str.isprintable, replay.names[seat])) if replay.names else ""
    title = f"Line {line}, round {moves[0].round + 1}, seat {seat + 1}{name and f' ({name})'}"
    table = Table(
        title=Text(title, "bold"),
        caption=f"Cost of mistakes: {Review(tuple(moves)).cost_of_mistakes(seat):.1f}\n",
        title_justify="left",
        caption_justify="left",
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        collapse_padding=True,
    )
    near_end = any(move.verdict.played.win_chance is not None for move in moves)
    for heading in ("Trick", "Played", "Best", "Grade", "Cost", *["Win"] * near_end):
        table.add_column(heading, no_wrap=True)
    table.add_column("Why")
    for move in moves:
        played, chance = move.verdict.played, move.verdict.played.win_chance
        table.add_row(
            "pass" if move.trick is None else str(move.trick + 1),
            spell(played.cards),
            "" if move.grade in ("forced", "best") else spell(move.verdict.best.cards),
            Text(move.grade, _COLOURS.get(move.grade, "")),
            "" if move.grade == "forced" else f"{move.cost:.1f}",
            *["" if chance is None else f"{chance:.0%}"] * near_end,
            move.verdict.reason if move.grade in FAULTS else "",
        )
    return table
