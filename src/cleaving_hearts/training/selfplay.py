"""Playing rounds with the policy, and noting what is needed to learn from them."""

from typing import Any

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.bits import count, lowest, nth
from cleaving_hearts.kernel.chance import below, draw
from cleaving_hearts.kernel.compiler import compiled, long_entry
from cleaving_hearts.kernel.legal import options
from cleaving_hearts.kernel.moves import move
from cleaving_hearts.kernel.scoring import score
from cleaving_hearts.kernel.state import (
    PILE,
    PRIVATE,
    PUBLIC,
    ROUND,
    Array,
    Private,
    Public,
    State,
    as_state,
    copy,
    layout,
    overlay,
)
from cleaving_hearts.players import sensible
from cleaving_hearts.players.learned.candidate import describe_card
from cleaving_hearts.players.learned.context import describe_view
from cleaving_hearts.players.learned.policy import DESK, Desk, choices, draw_card, rate_cards
from cleaving_hearts.players.learned.sight import alike, look
from cleaving_hearts.players.playouts import Job, start_round
from cleaving_hearts.training.outlook import describe_outlook

#: A card rated this far below the best is all but never picked, so it is not worth learning from.
OUT_OF_THE_RUNNING = 7.0
#: A choice that the policy made between two or more cards.
CHOICE = layout(
    public=PUBLIC,
    own=PRIVATE,
    cards="i8",  # those still in the running
    picked="i8",
    chance="f8",
    round="i8",
    stage="i8",  # 0 for the pass, then 1 for the first trick, and so on
)
ROOM = layout(desk=DESK, dealt=ROUND, trial=ROUND, rest=PILE)
as_room = overlay(ROOM)

#: The rounds to play, the seats left to `sensible`, and `Unit.vary`.
Terms = tuple[Job, int, bool]
#: Choices; by round, stage and seat the outlooks and points; by round the scores and last state.
Notes = tuple[Array, Array, Array, Array, Array]


@long_entry
def play(policy: Array, scratch: Array, terms: Terms, notes: Notes) -> int:
    """Play a round for each row of the notes, fill them, and return the number of choices."""
    job, rivals, vary = terms
    made, outlooks, points, scores, endings = notes
    room, noted = as_room(scratch), 0
    state = as_state(job[1])
    public = state.public
    for number in range(len(scores)):
        stream, turn, stage = start_round(job, number), 0, 0
        copy(room.dealt, state)
        while public.to_move:
            if not public.passing and stage == public.trick and stage + 1 < outlooks.shape[1]:
                stage += 1
                _note_stage(room, state, stage, outlooks[number], points[number])
            seat, luck = lowest(public.to_move), draw(stream, turn)
            own, turn = state.seats[seat], turn + 1
            if rivals >> seat & 1:
                move(state, seat, sensible.choose(public, own, luck, 0))
                continue
            cards = choices(public, own)
            card = best = rate_cards(policy, public, own, cards, room.desk)
            if count(cards) > 1:
                choice, noted = made[noted], noted + 1
                card, choice.chance = draw_card(cards, best, room.desk, 1.0, luck)
                copy(choice.public, public)
                copy(choice.own, own)
                choice.cards = _contenders(cards, best, room.desk) | 1 << card
                choice.picked, choice.round, choice.stage = card, number, stage
            if vary:
                card = _any_alike(public, own, card, draw(luck, 0))
            move(state, seat, card)
        score(public, scores[number])
        copy(endings[number], state)
    return noted


@compiled
def _contenders(cards: int, best: int, desk: Desk) -> int:
    kept = 0
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        kept |= (desk.ratings[card] > desk.ratings[best] - OUT_OF_THE_RUNNING) << card
    return kept


@compiled
def _any_alike(public: Public, own: Private, card: int, luck: int) -> int:
    cards = alike(public, own, options(public, own), card)
    return nth(cards, below(luck, count(cards)))


@compiled
def _note_stage(room: Any, state: State, stage: int, outlooks: Array, points: Array) -> None:
    for seat in range(state.public.rules.players):
        describe_outlook(state, seat, room.rest, outlooks[stage, seat])
        points[stage, seat] = state.public.points[seat]
        if stage == 1:
            # A pass is judged against the deal and the cards received, neither of which it changes.
            copy(room.trial, room.dealt)
            received = state.seats[seat].received
            piles.merge(room.trial.seats[seat].hand, received.once, received.twice)
            describe_outlook(room.trial, seat, room.rest, outlooks[0, seat])


@long_entry
def describe_choices(made: Array, scratch: Array, contexts: Array, candidates: Array) -> None:
    """Fill a context for each choice, and a candidate for each of its cards in turn."""
    sight, row = as_room(scratch).desk.sight, 0
    for number in range(len(made)):
        choice = made[number]
        look(choice.public, choice.own, sight)
        describe_view(choice.public, choice.own, sight, contexts[number])
        cards = choice.cards
        while cards:
            describe_card(choice.public, choice.own, sight, lowest(cards), candidates[row])
            row, cards = row + 1, cards & cards - 1
