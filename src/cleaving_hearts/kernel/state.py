"""The layout of a round in memory.

A round is one public record and one private record for each seat. Code that decides for a seat
is handed the public record and that seat's own, so it has no way to reach another hand.
Sets of seats are masks, like sets of cards.
"""

from typing import Any

import numba
import numpy as np
from numba.core import cgutils
from numba.extending import intrinsic

from cleaving_hearts.kernel.masks import MAX_CARDS, MAX_SEATS

CLASSIC, CLEAVING, CANCELLATION = range(3)
NOBODY = -1


def layout(**fields: Any) -> np.dtype[np.void]:
    """A record type with these fields."""
    return np.dtype(list(fields.items()), align=True)


# Cards held at least once, and twice. Each joker takes one bit of `once`, from bit 52 up.
PILE = layout(once="i8", twice="i8")

RULES = layout(
    deck=PILE,
    game="i8",
    players="i8",
    hand_size="i8",
    queen_breaks_hearts="?",
    first_trick_points="?",
    jack_of_diamonds="?",
    subtract_moon="?",
)

PUBLIC = layout(
    rules=RULES,
    pass_offset="i8",
    trick="i8",  # how many tricks are finished
    to_move="i8",  # seats that owe a choice; none when the round is over
    wave="i8",  # seats choosing together, whether they have chosen or not
    played="i8",  # seats whose card is face up in this trick
    starters="i8",  # seats that began this trick
    leaders="i8",  # the starters, and any seats that led after nothing but jokers
    led="i8",  # every card of the led suits
    wanted="i8",  # cards that this wave must play if it can
    fallback="i8",  # and those it must play if it cannot
    restriction="i8",  # why `wanted` is wanted
    openers="i8",  # seats that began the first trick
    takers="i8",  # seats that took the last finished trick
    points_each="i8",  # and what each of them took
    jack_taker="i8",
    table=PILE,  # cards face up in this trick
    seen=PILE,  # cards face up in any trick so far
    jackpot=PILE,
    points=("i8", MAX_SEATS),
    lacks=("i8", MAX_SEATS),  # cards that each seat's plays have shown it not to hold
    cards=("i1", MAX_CARDS),  # face-up cards, at trick * players + seat
    passing="?",
    broken="?",
)

PRIVATE = layout(hand=PILE, passed=PILE, received=PILE, chosen="i8", seat="i8")

# `dealt` holds each seat's cards before the pass, one hand after another.
ROUND = layout(public=PUBLIC, seats=(PRIVATE, MAX_SEATS), dealt=("i1", MAX_CARDS))

# Records have attributes only inside compiled code, where no type checker can follow.
type Pile = Any
type Public = Any
type Private = Any
type State = Any
type Array = Any


def overlay(dtype: np.dtype[np.void]) -> Any:
    """A compiled function that treats a `bytes` or `bytearray` as a record, without copying.

    Python passes a buffer to compiled code several times faster than it passes a record.
    """
    record = numba.from_dtype(dtype)

    def typed(_context: Any, buffer: Any) -> Any:
        def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
            data = context.make_array(buffer)(context, builder, args[0]).data
            return builder.bitcast(data, context.get_value_type(record))

        return record(buffer), emit

    return intrinsic(typed)


as_state = overlay(ROUND)
as_public = overlay(PUBLIC)
as_private = overlay(PRIVATE)


def _copy(_context: Any, target: Any, source: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        size = context.get_constant(numba.intp, target.size)
        cgutils.raw_memcpy(builder, args[0], args[1], size, 1)
        return context.get_dummy_value()

    return (numba.void(target, source), emit) if target == source else None


#: `copy(target, source)` overwrites one record with another of the same type.
copy: Any = intrinsic(_copy)
