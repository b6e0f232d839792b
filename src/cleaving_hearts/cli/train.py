"""`hearts train`: learn weights by self-play."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from cleaving_hearts.game.errors import HeartsError, whole_number
from cleaving_hearts.game.extras import needs_extra

MAX_ROUNDS = 10**10
_INTERRUPTED = 130


def train(
    out: Annotated[Path, Option(help="The weights file to write.")] = Path("weights.npz"),
    decks: Annotated[int, Option(help="1 for classic; 2 for Cleaving and Cancellation.")] = 1,
    rounds: Annotated[int, Option(help="How many rounds the policy learns from.")] = 1_000_000,
    seed: Annotated[int, Option(help="Fixes the result on one kind of processor.")] = 1,
    start: Annotated[Path | None, Option(help="Begin from these weights, not from chance.")] = None,
    refine: Annotated[
        bool, Option("--refine", help="Take half-size steps, to improve on the --start weights.")
    ] = False,
    wide: Annotated[
        bool, Option("--wide", help="Double the policy's width: slower, and better in a long run.")
    ] = False,
    threads: Annotated[int | None, Option(help="By default one a core.")] = None,
    cluster: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")
    ] = None,
) -> None:
    """Train weights for strong and expert. The same command resumes an interrupted run."""
    from rich.console import Console
    from rich.progress import Progress

    from cleaving_hearts.arena.workers import workers

    whole_number(decks, "--decks", 1, 2)
    whole_number(rounds, "--rounds", 1, MAX_ROUNDS)
    if out.suffix != ".npz":
        raise HeartsError(f"The name of a weights file ends in .npz, and {out} does not")
    if refine and not start:
        raise HeartsError("--refine improves on trained weights: name them with --start")
    with needs_extra("train"):
        from cleaving_hearts.training.run import Run, Terms

    try:
        run = Run(Terms(decks, rounds, seed, refine, wide), out, start)
        with (
            workers(threads, cluster, threads=True) as pool,
            workers(threads, threads=True) as local,
            Progress(console=Console(stderr=True)) as bar,
        ):
            task = bar.add_task("Compiling", total=run.steps, completed=run.done)
            run.finish(
                pool, local, lambda: bar.update(task, completed=run.done, description=run.subject)
            )
    except OSError as error:
        raise HeartsError(f"Cannot save the run to {out}: {error.strerror}") from None
    except KeyboardInterrupt:
        print("Interrupted. Run this again to go on from the last checkpoint.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED) from None
    print(f"Wrote {out}. Measure it with: hearts arena {shlex.quote(str(out))} strong")
