"""The `hearts` command. Each command imports its heavy parts only when it runs."""

import sys

import typer

from cleaving_hearts.cli.arena import arena
from cleaving_hearts.cli.check import check
from cleaving_hearts.cli.puzzle import puzzle
from cleaving_hearts.cli.review import review
from cleaving_hearts.cli.serve import serve
from cleaving_hearts.cli.train import train
from cleaving_hearts.game.errors import HeartsError

app = typer.Typer(
    help="Play, learn and study Hearts. With no command, opens the table in your browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(check)
app.command()(review)
app.command()(arena)
app.command()(train)
app.add_typer(puzzle, name="puzzle")


@app.callback()
def _commands() -> None:
    """Makes Typer expect a command's name."""


def main() -> None:
    """Run a command, or `serve` if none is named. Bad input ends with one line and status 1."""
    args = sys.argv[1:]
    if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help")):
        args.insert(0, "serve")
    try:
        app(args, prog_name="hearts")
    except HeartsError as error:
        sys.exit(str(error))
