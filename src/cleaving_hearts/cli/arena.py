"""`hearts arena`: a duplicate match between two players."""

import json
import re
import shlex
import sys
import uuid
from collections.abc import Iterable
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from cleaving_hearts.game.errors import HeartsError, shown

if TYPE_CHECKING:
    from cleaving_hearts.arena.results import MatchResult

_PLAYER = (
    "random, sensible, strong or expert, with any settings (expert:rollouts=200); "
    "weights (FILE.npz); a Python class (FILE.py:CLASS); or a program ('run:COMMAND')."
)
_INTERRUPTED = 130


def arena(
    a: Annotated[str, Argument(help=_PLAYER)],
    b: Annotated[str, Argument(help="Its opponent, written the same way.")],
    game: Annotated[str, Option(help="classic, cleaving or cancellation.")] = "classic",
    players: Annotated[int | None, Option(help="Seats; by default 4, or 8 for two decks.")] = None,
    rule: Annotated[
        list[str] | None, Option(help="A house rule, such as moon=subtract. May be repeated.")
    ] = None,
    deals: Annotated[int, Option(help="How many deals. Each is played twice.")] = 1000,
    seed: Annotated[int | None, Option(help="Fixes the result; by default a fresh one.")] = None,
    whole_games: Annotated[
        bool, Option("--whole-games", help="Make each deal a whole game, not one round.")
    ] = False,
    totals: Annotated[
        str | None, Option(help="Start games from these totals (90,85,70,95) or a range (75-99).")
    ] = None,
    results: Annotated[
        Path | None, Option(help="Keep each deal's outcome here, and resume or extend from it.")
    ] = None,
    records: Annotated[Path | None, Option(help="Write a record of all the play here.")] = None,
    workers: Annotated[int | None, Option(help="Processes; by default one a core.")] = None,
    cluster: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")
    ] = None,
    timeout: Annotated[float, Option(help="Seconds that a program has for each answer.")] = 60,
    as_json: Annotated[bool, Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Measure player A against player B in a duplicate match."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from cleaving_hearts.arena.entrants import parse_settings
    from cleaving_hearts.arena.match import MatchInterrupted, MatchStopped, play_match
    from cleaving_hearts.game.rules import Rules

    seats = {} if players is None else {"players": players}
    options = parse_settings(",".join(rule or ()).replace("-", "_"))
    rules = Rules.from_dict({"game": game.lower(), **seats, **options})
    kept, console = results or _spare_file(), Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task, stop = bar.add_task("Deals", total=deals), None
    try:
        # What a user's player prints must not mix with the result.
        with redirect_stdout(sys.stderr), bar:
            result: MatchResult | None = play_match(
                a,
                b,
                rules,
                deals=deals,
                seed=seed,
                whole_games=whole_games,
                totals=None if totals is None else _totals(totals),
                results=kept,
                records=records,
                workers=workers,
                cluster=cluster,
                timeout=timeout,
                progress=lambda done, _: bar.update(task, completed=done),
            )
    except (MatchStopped, MatchInterrupted) as error:
        result, stop = error.result, error
    if kept and not results and not (stop and result):
        kept.unlink(missing_ok=True)
    if result:
        print(json.dumps(result.to_dict()) if as_json else result, flush=True)
    if stop:
        print(str(stop) or "Interrupted", file=sys.stderr)
        if result and kept:
            added = "" if results else f" with --results {shlex.quote(str(kept))}"
            print(f"The deals so far are kept. To resume, run this again{added}", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED if isinstance(stop, MatchInterrupted) else 1)


def _spare_file() -> Path | None:
    """Where to keep the results of a match that names no file, in case it is stopped."""
    from platformdirs import user_cache_path

    with suppress(OSError):
        folder = user_cache_path("cleaving-hearts", ensure_exists=True)
        return folder / f"match-{uuid.uuid4().hex[:8]}.jsonl"
    return None


def _totals(text: str) -> Iterable[int]:
    if span := re.fullmatch(r"\s*(\d{1,9})\s*[-–]\s*(\d{1,9})\s*", text):
        low, high = sorted(map(int, span.groups()))
        return range(low, high + 1)
    try:
        return [int(total) for total in text.replace(",", " ").split()]
    except ValueError:
        raise HeartsError(f"Write totals like 90,85,70,95 or 75-99, not {shown(text)}") from None
