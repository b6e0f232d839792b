"""Examples for the belief network: cards that other seats really held when a choice was made."""

from cleaving_hearts.kernel.bits import count, nth, widen
from cleaving_hearts.kernel.chance import below, draw
from cleaving_hearts.kernel.compiler import long_entry
from cleaving_hearts.kernel.legal import opening_card
from cleaving_hearts.kernel.state import Array, layout, overlay
from cleaving_hearts.players.learned.context import describe_view
from cleaving_hearts.players.learned.sight import SIGHT, look
from cleaving_hearts.players.learned.tells import STORY, describe_holding, read_story

#: Each example takes this many other seats, and this many cards from each.
SEATS, CARDS = 3, 4

ROOM = layout(sight=SIGHT, story=STORY, seats=("i8", SEATS))
_as_room = overlay(ROOM)


@long_entry
def describe_holdings(
    made: Array, plays: Array, scratch: Array, seed: int, filled: tuple[Array, Array, Array]
) -> None:
    """For each choice, describe some cards of some seats as if each of those seats held them.

    `plays` has all the cards of each choice's round. `filled` is a context for each choice, then
    tells and whether the holding is possible, both by choice, holder, card and supposed holder.
    """
    contexts, tells, possible = filled
    room, row = _as_room(scratch), 0
    for number in range(len(made)):
        public, own, stream = made[number].public, made[number].own, draw(seed, number)
        players = public.rules.players
        look(public, own, room.sight)
        describe_view(public, own, room.sight, contexts[number])
        read_story(public, room.story)
        others = (1 << players) - 1 & ~(1 << own.seat)
        for holder in range(SEATS):
            if others:  # at a table of three, the last seat repeats and teaches nothing
                seat = nth(others, below(draw(stream, holder), count(others)))
                others &= ~(1 << seat)
            room.seats[holder] = seat
        certain = own.passed.once | 1 << opening_card(public)
        for holder in range(SEATS):
            seat = room.seats[holder]
            first = room.story.sizes[seat]
            for _ in range(CARDS):
                trick = first + below(draw(stream, SEATS + row), public.rules.hand_size - first)
                card = widen(plays[number, trick * players + seat])
                for supposed in room.seats:
                    describe_holding(
                        public, own, room.sight, room.story, supposed, card, tells[row]
                    )
                    possible[row] = not (public.lacks[supposed] | certain) >> card & 1
                    row += 1
