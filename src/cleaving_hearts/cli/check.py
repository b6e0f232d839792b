"""`hearts check`: replay records and print their scores."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from cleaving_hearts.game.record import Replay


def check(
    file: Annotated[Path, typer.Argument(help="A record, or a file with one on each line.")],
) -> None:
    """Replay records, and print their scores or the first rule that is broken."""
    from cleaving_hearts.game.record_files import read_records

    records = rounds = 0
    for line, replay in read_records(file):
        print(_report(line, replay))
        records, rounds = records + 1, rounds + len(replay.rounds)
    print(f"All legal: {_counted(records, 'record')}, {_counted(rounds, 'round')}.")


def _report(line: int, replay: Replay) -> str:
    lines = [
        f"Line {line}, round {number}: {_numbers(played.scores or ()) or 'unfinished'}"
        for number, played in enumerate(replay.rounds, 1)
    ]
    game = replay.game
    if len(lines) != 1 or game.over:
        lines.append(f"Line {line}, totals: {_numbers(game.totals)}")
    if game.over:
        lines[-1] += f", won by {' and '.join(f'seat {seat + 1}' for seat in game.winners)}"
    return "\n".join(lines)


def _numbers(scores: Sequence[int]) -> str:
    return " ".join(map(str, scores))


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
