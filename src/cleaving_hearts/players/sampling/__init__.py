"""Full deals that fit a view: `placing` says who holds what, and `worlds` makes a round of it."""

from cleaving_hearts.game import seeds
from cleaving_hearts.game.errors import HeartsError, shown
from cleaving_hearts.game.round import Round
from cleaving_hearts.game.view import View
from cleaving_hearts.kernel.bits import lowest
from cleaving_hearts.kernel.chance import draw
from cleaving_hearts.kernel.compiler import entry
from cleaving_hearts.kernel.moves import move
from cleaving_hearts.kernel.state import PILE, ROUND, as_private, as_public, layout, overlay
from cleaving_hearts.players import uniform
from cleaving_hearts.players.sampling.placing import FIRST_STIRS, PLACING, place_hidden, stir
from cleaving_hearts.players.sampling.worlds import guess_passes, lay_out, note_deal

_ROOM = layout(state=ROUND, placing=PLACING, hand=PILE)
_as_room = overlay(_ROOM)


@entry
def _sample(public_bytes: bytes, own_bytes: bytes, buffer: bytearray, seed: int) -> None:
    public, own, room = as_public(public_bytes), as_private(own_bytes), _as_room(buffer)
    state = room.state
    place_hidden(public, own, room.placing)
    stir(room.placing, FIRST_STIRS, draw(seed, 0))
    lay_out(public, own, room.placing, state)
    guess_passes(state, own.seat, room.hand, draw(seed, 1))
    note_deal(state, room.hand)
    turn = 2
    while state.public.to_move != public.to_move:
        seat, turn = lowest(state.public.to_move & ~public.to_move), turn + 1
        move(state, seat, uniform.choose(state.public, state.seats[seat], draw(seed, turn), 0))


def sample_round(view: View, seed: int | None = None) -> Round:
    """A round that gives the seat this very view, with the cards that it cannot see redealt.

    All hands that fit are about equally likely. Face-down choices are made at random.
    """
    if not isinstance(view, View):
        raise HeartsError(f"Expected a view, such as game.view(seat), not {shown(view)}")
    buffer = bytearray(_ROOM.itemsize)
    _sample(view.public, view.own, buffer, seeds.luck(seed, "sample"))
    return Round.from_state(
        view.rules, bytes(buffer[: ROUND.itemsize]), view.totals, view.round_index
    )
