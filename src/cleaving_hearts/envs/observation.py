"""A view as an observation: the very numbers that our own policy reads."""

import numpy as np
from numpy.typing import NDArray

from cleaving_hearts.game.errors import HeartsError, shown
from cleaving_hearts.game.view import View
from cleaving_hearts.kernel.compiler import entry, inlined
from cleaving_hearts.kernel.masks import FACES
from cleaving_hearts.kernel.state import Array, Private, Public, as_private, as_public, overlay
from cleaving_hearts.players.learned.context import CONTEXT, describe_view
from cleaving_hearts.players.learned.sight import SIGHT, look

ACTIONS = FACES
OBSERVATION_SIZE = CONTEXT.itemsize // 4
#: Where each named part lies in an observation.
FIELDS = {
    name: slice(offset // 4, (offset + kind.itemsize) // 4)
    for name, (kind, offset, *_) in (CONTEXT.fields or {}).items()
}
#: No number of an observation lies outside these.
LOWEST, HIGHEST = -10.0, 10.0

_as_context, _as_sight = overlay(CONTEXT), overlay(SIGHT)


def new_scratch() -> bytearray:
    """Working space for `write_observation`."""
    return bytearray(SIGHT.itemsize)


@inlined
def write_observation(public: Public, own: Private, scratch: bytearray, row: Array) -> None:
    """Fill `row` with what one seat knows."""
    sight = _as_sight(scratch)
    look(public, own, sight)
    describe_view(public, own, sight, _as_context(row))


@entry
def _observe(public: bytes, own: bytes, scratch: bytearray, row: Array) -> None:
    write_observation(as_public(public), as_private(own), scratch, row)


def observe(view: View) -> NDArray[np.float32]:
    """The observation of a seat's view, so that a trained agent can play at any table."""
    if not isinstance(view, View) or view.seat is None:
        raise HeartsError(f"An observation needs the view of a seat, not {shown(view)}")
    row = np.empty(OBSERVATION_SIZE, np.float32)
    _observe(view.public, view.own, new_scratch(), row)
    return row
