"""A view as a few lines of text."""

from collections.abc import Iterable

from cleaving_hearts.game.cards import spell
from cleaving_hearts.game.view import View


def render(view: View) -> str:
    """What a seat sees now. Like the environments' agents, seats count from 0."""
    stage = f"trick {view.trick_index + 1}, led by {_numbers(view.leaders)}"
    if view.passing or view.over:
        stage = "round over" if view.over else f"passing {view.pass_offset} to the left"
    tricks = view.tricks
    rows = {
        "Totals": "" if view.round_index is None else _numbers(view.totals),
        "Points": _numbers(view.points),
        "Scores": _numbers(view.scores or ()),
        "Jackpot": spell(view.jackpot),
        "Last trick": spell(tricks[-1].cards) if tricks else "",
        "Table": spell(view.trick.cards) if view.trick else "",
        "Passed": spell(view.passed),
        "Received": spell(view.received),
        "Chosen": str(view.chosen or ""),
        "Hand": spell(view.hand),
    }
    lines = [f"{label:<11}{value}" for label, value in rows.items() if value]
    title = f"{view.rules.title}, seat {view.seat}: {stage}"
    return "\n".join(filter(None, (title, *lines, view.prompt)))


def _numbers(values: Iterable[int]) -> str:
    return " ".join(map(str, values))
