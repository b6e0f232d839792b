"""Running the belief network: how likely each seat is to hold each card, from how it has played.

The odds of a whole deal are the product of those of its cards.
"""

from typing import Any

from cleaving_hearts.kernel.bits import lowest
from cleaving_hearts.kernel.compiler import compiled
from cleaving_hearts.kernel.masks import ANY_CARD
from cleaving_hearts.kernel.state import Array, Private, Public, layout, overlay
from cleaving_hearts.players.learned.context import CONTEXT, describe_view
from cleaving_hearts.players.learned.network import (
    NARROW,
    Network,
    network_layout,
    rate,
    read_context,
)
from cleaving_hearts.players.learned.policy import Desk
from cleaving_hearts.players.learned.sight import look
from cleaving_hearts.players.learned.tells import STORY, TELL, describe_holding, read_story

BELIEF = network_layout(CONTEXT, TELL, NARROW)
as_belief = overlay(BELIEF)

type Notebook = Any
#: Scratch space for one thread.
NOTEBOOK = layout(story=STORY, tell=TELL)


@compiled
def weigh_holdings(
    belief: Network,
    trust: float,
    public: Public,
    own: Private,
    desk: Desk,
    notes: Notebook,
    odds: Array,
) -> None:
    """Set `odds[card, seat]`, as a log scaled by `trust`, for each unseen card and other seat."""
    look(public, own, desk.sight)
    describe_view(public, own, desk.sight, desk.context)
    read_context(belief, desk.context, desk.layers)
    read_story(public, notes.story)
    for seat in range(public.rules.players):
        cards = desk.sight.unseen.once & ANY_CARD & ~public.lacks[seat] if seat != own.seat else 0
        while cards:
            card, cards = lowest(cards), cards & cards - 1
            describe_holding(public, own, desk.sight, notes.story, seat, card, notes.tell)
            odds[card, seat] = trust * rate(belief, notes.tell, desk.layers)
