"""Starting a round: a blank table, the shuffle and the deal."""

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.bits import lowest, unsigned, widen
from cleaving_hearts.kernel.chance import below, draw
from cleaving_hearts.kernel.compiler import compiled, inlined, template
from cleaving_hearts.kernel.masks import JOKER
from cleaving_hearts.kernel.moves import open_play
from cleaving_hearts.kernel.state import Array, State, copy


@template
def shuffle(state: State, luck_at: Array, source: Array) -> None:
    """Fill `dealt` with the deck in random order; `luck_at(source, n)` places the nth card."""
    deck, dealt = state.public.rules.deck, state.dealt
    placed = 0
    for cards in (deck.once, deck.twice):
        while cards:
            spot = unsigned(below(luck_at(source, placed), placed + 1))
            dealt[placed] = dealt[spot]
            dealt[spot] = min(lowest(cards), JOKER)
            placed += 1
            cards &= cards - 1


@compiled
def pick_up(state: State, pass_offset: int) -> None:
    """Give each seat of a blank round its part of `dealt`, and begin the pass or the play."""
    public = state.public
    players, hand_size = public.rules.players, public.rules.hand_size
    for place in range(hand_size):
        for seat in range(players):
            piles.add(state.seats[seat].hand, widen(state.dealt[seat * hand_size + place]))
    public.pass_offset = pass_offset
    if pass_offset:
        public.passing = True
        public.wave = public.to_move = (1 << players) - 1
    else:
        open_play(state)


@inlined
def deal(state: State, blank: State, pass_offset: int, seed: int) -> None:
    """Make `state` a new round under the rules of `blank`, shuffled by `seed`."""
    copy(state, blank)
    shuffle(state, draw, seed)
    pick_up(state, pass_offset)
