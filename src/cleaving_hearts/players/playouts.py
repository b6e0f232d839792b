"""Playing whole rounds in compiled code."""

from typing import Any

from cleaving_hearts.kernel.bits import lowest, widen
from cleaving_hearts.kernel.chance import draw
from cleaving_hearts.kernel.compiler import template
from cleaving_hearts.kernel.dealing import deal
from cleaving_hearts.kernel.moves import move
from cleaving_hearts.kernel.scoring import score
from cleaving_hearts.kernel.state import Array, as_state

#: The blank round, a buffer to play in, the offsets, the seed and the first round's number.
Job = tuple[bytes, bytearray, bytes, int, int]


@template
def play_rounds(choose: Any, mind: Any, job: Job, scores: Array) -> None:
    """Fill each row of `scores` with a round in which `choose` plays every seat."""
    blank, buffer, offsets, seed, first = job
    state = as_state(buffer)
    for row in range(len(scores)):
        number = first + row
        offset = widen(offsets[number % len(offsets)])
        deal(state, as_state(blank), offset, draw(seed, 2 * number))
        stream, turn = draw(seed, 2 * number + 1), 0
        while state.public.to_move:
            seat = lowest(state.public.to_move)
            move(state, seat, choose(state.public, state.seats[seat], draw(stream, turn), mind))
            turn += 1
        score(state.public, scores[row])
