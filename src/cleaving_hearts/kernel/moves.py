"""The two things a seat can do: pass a card, and play one. Callers check them first."""

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.bits import lowest
from cleaving_hearts.kernel.compiler import compiled, inlined
from cleaving_hearts.kernel.legal import opening_card
from cleaving_hearts.kernel.masks import NO_CARD, PASS_SIZE
from cleaving_hearts.kernel.state import Private, State
from cleaving_hearts.kernel.tricks import end_wave, show, start_trick


@compiled
def open_play(state: State) -> None:
    """Begin the first trick, led by whoever holds the lowest club."""
    public = state.public
    public.passing = False
    for seat in range(public.rules.players):
        public.openers |= (state.seats[seat].hand.once >> opening_card(public) & 1) << seat
    start_trick(public, public.openers)


@inlined
def set_aside(own: Private, card: int) -> None:
    """Move a card from a seat's hand to its pass."""
    piles.remove(own.hand, card)
    piles.add(own.passed, card)


@compiled
def pass_card(state: State, seat: int, card: int) -> None:
    """Set aside one of a seat's three cards. They all travel when the last has been chosen."""
    public, own = state.public, state.seats[seat]
    set_aside(own, card)
    if piles.size(own.passed, -1) == PASS_SIZE:
        public.to_move &= ~(1 << seat)
    if public.to_move:
        return
    for giver in range(public.rules.players):
        gift = state.seats[giver].passed
        receiver = state.seats[(giver + public.pass_offset) % public.rules.players]
        piles.merge(receiver.received, gift.once, gift.twice)
        piles.merge(receiver.hand, gift.once, gift.twice)
    open_play(state)


@inlined
def play_card(state: State, seat: int, card: int) -> None:
    """Lay a card face down. The wave is shown when its last card is laid."""
    public, own = state.public, state.seats[seat]
    piles.remove(own.hand, card)
    public.to_move &= ~(1 << seat)
    if public.to_move:
        own.chosen = card
        return
    show(public, seat, card)
    hidden = public.wave & ~(1 << seat)
    while hidden:
        player = lowest(hidden)
        show(public, player, state.seats[player].chosen)
        state.seats[player].chosen = NO_CARD
        hidden &= hidden - 1
    end_wave(public)


@inlined
def move(state: State, seat: int, card: int) -> None:
    """Pass or play `card`, whichever the round is waiting for."""
    if state.public.passing:
        pass_card(state, seat, card)
    else:
        play_card(state, seat, card)
