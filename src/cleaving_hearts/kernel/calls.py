"""What Python calls: the kernel's moves and questions, on rounds kept in byte buffers.

Each change answers with the round's *status*, so that a move-by-move loop needs one call a move:
from the lowest bit, the seats to move, a bit for passing, and the first seat's playable cards.
"""

from cleaving_hearts.kernel import dealing, history, moves, scoring
from cleaving_hearts.kernel.bits import lowest, widen
from cleaving_hearts.kernel.compiler import compiled, entry, inlined
from cleaving_hearts.kernel.legal import playable
from cleaving_hearts.kernel.masks import BLANK, MAX_SEATS
from cleaving_hearts.kernel.state import Array, State, as_private, as_public, as_state

PASSING = 1 << MAX_SEATS
CARDS_SHIFT = MAX_SEATS + 1
REFUSED = -1


@inlined
def status(state: State) -> int:
    """The round's status."""
    public = state.public
    seats: int = public.to_move
    if public.passing:
        return seats | PASSING
    if seats:
        return seats | playable(public, state.seats[lowest(seats)].hand.once)[0] << CARDS_SHIFT
    return 0


@inlined
def _four_bytes(noise: bytes, n: int) -> int:
    return noise[4 * n] | noise[4 * n + 1] << 8 | noise[4 * n + 2] << 16 | noise[4 * n + 3] << 24


@entry
def begin(buffer: bytearray, pass_offset: int, noise: bytes) -> int:
    """Begin a blank round, shuffled by four bytes of `noise` a card; with none, as it is dealt."""
    state = as_state(buffer)
    if len(noise):
        dealing.shuffle(state, _four_bytes, noise)
    dealing.pick_up(state, pass_offset)
    return status(state)


@entry
def pass_three(buffer: bytearray, seat: int, first: int, second: int, third: int) -> int:
    """Pass three cards that the caller has checked."""
    state = as_state(buffer)
    for card in (first, second, third):
        moves.pass_card(state, seat, card)
    return status(state)


@compiled
def _play_if_legal(state: State, seat: int, card: int) -> bool:
    public = state.public
    if public.passing or not public.to_move >> seat & 1:
        return False
    if not playable(public, state.seats[seat].hand.once)[0] >> card & 1:
        return False
    moves.play_card(state, seat, card)
    return True


@entry
def try_play(buffer: bytearray, seat: int, card: int) -> int:
    """Play a card if the rules allow it; otherwise change nothing and answer `REFUSED`."""
    state = as_state(buffer)
    return status(state) if _play_if_legal(state, seat, card) else REFUSED


@entry
def play_grid(buffer: bytearray, grid: bytes) -> tuple[int, int]:
    """Play cards listed trick by trick in seat order, each in its wave, as far as they allow.

    Answers with the status and the place in `grid` of the first card left unplayed, or -1.
    """
    state = as_state(buffer)
    public, players = state.public, state.public.rules.players
    for first in range(0, len(grid), players):
        waiting = 0
        for seat in range(players):
            waiting |= (grid[first + seat] != BLANK) << seat
        while waiting:
            due = waiting & public.to_move if public.trick * players == first else 0
            seat = lowest(due if due else waiting)
            if not due or not _play_if_legal(state, seat, widen(grid[first + seat])):
                return status(state), first + seat
            waiting &= ~(1 << seat)
    return status(state), -1


@entry
def set_aside(own: bytearray, card: int) -> None:
    """Move a card from hand to pass in a copy of a seat's record, to choose the next pick."""
    moves.set_aside(as_private(own), card)


@entry
def legal_cards(public: bytes, own: bytes) -> tuple[int, int]:
    """What a seat may play on its turn in this wave, and the restriction that applied."""
    return playable(as_public(public), as_private(own).hand.once)


@entry
def result(public: bytes, scores: Array) -> int:
    """Write a finished round's scores, and answer with the seat that shot the moon."""
    scoring.score(as_public(public), scores)
    return scoring.sole_scorer(as_public(public))


@entry
def summarise(public: bytes, blank: bytearray, summaries: Array) -> None:
    """Describe each trick that has begun."""
    history.retrace(as_public(public), as_public(blank), summaries)


@entry
def status_of(buffer: bytearray) -> int:
    """The status of a round that was not reached by these calls."""
    return status(as_state(buffer))
