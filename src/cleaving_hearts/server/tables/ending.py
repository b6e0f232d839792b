"""Ending a round early when its score is settled, and moving on from its summary."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import cleaving_hearts as ch
from cleaving_hearts.server.tables.state import Move

if TYPE_CHECKING:
    from cleaving_hearts.server.tables.table import Table


def all_agree(table: Table) -> bool:
    """Whether everyone in a seat wants to go on, apart from those who are gone."""
    return bool(table.agreed) and all(
        seat in table.agreed or member.id in table.presence.gone
        for seat, member in table.state.seated().items()
    )


def move_on(table: Table) -> None:
    """Leave the summary for the next round, or play a settled round out."""
    if table.shown.over:
        with table.changing() as state:
            state.shown_round += 1
    else:
        table.make(_any_moves(table.shown))


def _any_moves(settled: ch.Round) -> Iterator[Move]:
    while not settled.over:
        seat = settled.to_move[0]
        yield Move(seat, str(settled.legal(seat)[0]), "finish")
