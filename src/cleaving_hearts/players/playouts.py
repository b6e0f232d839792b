"""Playing whole rounds in compiled code."""

from typing import Any

from cleaving_hearts.kernel.bits import lowest, widen
from cleaving_hearts.kernel.chance import draw
from cleaving_hearts.kernel.compiler import entry, inlined, template
from cleaving_hearts.kernel.dealing import deal
from cleaving_hearts.kernel.moves import move
from cleaving_hearts.kernel.scoring import score
from cleaving_hearts.kernel.state import Array, as_state

#: The blank round, a buffer to play in, the offsets, the seed and the first round's number.
Job = tuple[bytes, bytearray, bytes, int, int]


@inlined
def start_round(job: Job, row: int) -> int:
    """Deal one of a job's rounds into its buffer, and return the seed for the players' luck."""
    blank, buffer, offsets, seed, first = job
    number = first + row
    offset = widen(offsets[number % len(offsets)])
    deal(as_state(buffer), as_state(blank), offset, draw(seed, 2 * number))
    return draw(seed, 2 * number + 1)


@entry
def deal_round(job: Job, row: int) -> int:
    """`start_round`, for Python."""
    return start_round(job, row)


@template
def play_rounds(choose: Any, mind: Any, job: Job, scores: Array) -> None:
    """Fill each row of `scores` with a round in which `choose` plays every seat."""
    state = as_state(job[1])
    for row in range(len(scores)):
        stream, turn = start_round(job, row), 0
        while state.public.to_move:
            seat = lowest(state.public.to_move)
            move(state, seat, choose(state.public, state.seats[seat], draw(stream, turn), mind))
            turn += 1
        score(state.public, scores[row])
