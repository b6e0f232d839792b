"""The compiled passes over a batch of tables. Each table is one row of bytes."""

from typing import Any

from cleaving_hearts.envs.observation import write_observation
from cleaving_hearts.kernel.bits import lowest
from cleaving_hearts.kernel.chance import draw
from cleaving_hearts.kernel.compiler import compiled, long_entry, template
from cleaving_hearts.kernel.legal import options
from cleaving_hearts.kernel.masks import FACES
from cleaving_hearts.kernel.moves import move
from cleaving_hearts.kernel.scoring import score
from cleaving_hearts.kernel.state import ROUND, Array, layout, overlay
from cleaving_hearts.players import sensible, strong, uniform
from cleaving_hearts.players.playouts import start_round

TABLE = layout(
    state=ROUND,  # first, so that a table's row also serves as a round's buffer
    stream="i8",  # names this table's deals
    number="i8",  # the round's place in the stream, and in the cycle of offsets
    luck="i8",  # for the computer players
)
_as_table = overlay(TABLE)


@compiled
def _deal_next(row: Array, blank: bytes, offsets: bytes) -> None:
    table = _as_table(row)
    table.luck = start_round((blank, row, offsets, table.stream, table.number), 0)
    table.number += 1


@long_entry
def start(tables: Array, blank: bytes, offsets: bytes, seed: int) -> None:
    """Deal at every table. Neighbours start one apart in the cycle of offsets."""
    for index in range(len(tables)):
        table = _as_table(tables[index])
        table.stream, table.number = draw(seed, index), index
        _deal_next(tables[index], blank, offsets)


@long_entry
def act(tables: Array, actions: Array) -> int:
    """Make each table's move and answer -1, or make none and name a table whose move is illegal."""
    for index in range(len(tables)):
        state, card = _as_table(tables[index]).state, actions[index]
        allowed = options(state.public, state.seats[lowest(state.public.to_move)])
        if not (0 <= card < FACES and allowed >> card & 1):
            return index
    for index in range(len(tables)):
        state = _as_table(tables[index]).state
        move(state, lowest(state.public.to_move), actions[index])
    return -1


@long_entry
def settle(tables: Array, blank: bytes, offsets: bytes, rewards: Array, done: Array) -> int:
    """Reward each finished round and deal again. Answers with the seats to move, at any table."""
    waiting = 0
    for index in range(len(tables)):
        table = _as_table(tables[index])
        public = table.state.public
        if not public.to_move:
            score(public, rewards[index])
            for seat in range(public.rules.players):
                rewards[index, seat] = 0 - rewards[index, seat]  # a plain minus would give -0.0
            done[index] = True
            _deal_next(tables[index], blank, offsets)
        waiting |= 1 << lowest(public.to_move)
    return waiting


@long_entry
def show(tables: Array, scratch: bytearray, seats: Array, rows: Array, masks: Array) -> None:
    """Write each table's seat to move, its observation and, into zeroed `masks`, its actions."""
    for index in range(len(tables)):
        state = _as_table(tables[index]).state
        seats[index] = seat = lowest(state.public.to_move)
        write_observation(state.public, state.seats[seat], scratch, rows[index])
        cards = options(state.public, state.seats[seat])
        while cards:
            masks[index, lowest(cards)] = True
            cards &= cards - 1


@template
def _answer(choose: Any, mind: Any, tables: Array, seats: int) -> None:
    """Let `choose` move at each table for as long as the turn is with one of `seats`."""
    for index in range(len(tables)):
        table = _as_table(tables[index])
        state, public = table.state, table.state.public
        while public.to_move & -public.to_move & seats:
            seat, table.luck = lowest(public.to_move), draw(table.luck, 0)
            move(state, seat, choose(public, state.seats[seat], table.luck, mind))


@long_entry
def _random(mind: Any, tables: Array, seats: int) -> None:
    _answer(uniform.choose, mind, tables, seats)


@long_entry
def _sensible(mind: Any, tables: Array, seats: int) -> None:
    _answer(sensible.choose, mind, tables, seats)


@long_entry
def _strong(mind: Any, tables: Array, seats: int) -> None:
    _answer(strong.choose, mind, tables, seats)


#: An entry for each player, so that only those at the table are compiled.
OPPONENTS = {"random": _random, "sensible": _sensible, "strong": _strong}
