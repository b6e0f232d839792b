"""Trying choices on deals that fit a view: the policy plays every seat to the end of the round.

Each seat in a rollout decides from its own view, the searcher included, so that no plan rests on
knowing a hidden card.
"""

from typing import Any

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.bits import count, lowest, widen
from cleaving_hearts.kernel.chance import draw
from cleaving_hearts.kernel.compiler import compiled, inlined, long_entry
from cleaving_hearts.kernel.masks import ANY_CARD, JACK, MAX_SEATS, POINT_CARDS, QUEEN
from cleaving_hearts.kernel.moves import move
from cleaving_hearts.kernel.scoring import score, sole_scorer
from cleaving_hearts.kernel.state import (
    NOBODY,
    PILE,
    ROUND,
    Array,
    Private,
    Public,
    State,
    as_private,
    as_public,
    copy,
    layout,
    overlay,
)
from cleaving_hearts.players.expert import reading
from cleaving_hearts.players.learned.belief import NOTEBOOK, as_belief, weigh_holdings
from cleaving_hearts.players.learned.policy import DESK, choices, draw_card, rate_cards
from cleaving_hearts.players.learned.vectors import zero
from cleaving_hearts.players.learned.weights import Bytes
from cleaving_hearts.players.sampling import placing, worlds

#: What a rollout notes about the searching seat; `analysis.Facts` explains each.
FACTS = (
    *("lead", "tie", "trick_points", "jackpot", "queen_now"),
    *("queen", "jack", "moon", "other_moon"),
)
OUTCOME = layout(scores=("i4", MAX_SEATS), loose_seats="i4", **dict.fromkeys(FACTS, "i4"))
type Outcome = Any

ROOM = layout(
    desk=DESK,
    notes=NOTEBOOK,
    placing=placing.PLACING,
    reading=reading.READING,
    world=ROUND,
    trial=ROUND,
    hand=PILE,
    loose="i8",  # the seats that stray from the policy on this deal
    luck="i8",  # how they stray, the same for every choice tried
)
as_room = overlay(ROOM)

#: Deals that fit the plays lie in pockets that stirring seldom leaves, so each run starts afresh.
RUN_DEALS = 12
#: Steps before a run's first deal, and before each other: a few, and more for every trick played.
FIRST_STEPS, STEPS, STEPS_PER_TRICK = 200, 8, 4

#: The policy and the belief network.
Mind = tuple[Bytes, Bytes]
#: The two records of a view, and a `ROOM` to work in.
Position = tuple[bytes, bytes, Bytes]


@long_entry
def begin(mind: Mind, position: Position, trust: float, seed: int) -> None:
    """Get the room ready to draw deals, with the beliefs' log odds scaled by `trust`."""
    public, own, room = as_public(position[0]), as_private(position[1]), as_room(position[2])
    if not public.passing:
        belief, odds = as_belief(mind[1]), room.placing.odds
        weigh_holdings(belief, trust, public, own, room.desk, room.notes, odds)
    placing.place_hidden(public, own, room.placing)
    placing.stir(room.placing, placing.FIRST_STIRS, seed)


@long_entry
def roll_out(
    mind: Mind, position: Position, tried: Array, reads: bool, seed: int, outcomes: Array
) -> None:
    """Fill `outcomes[deal, choice]` for the next deals. A choice is a row of one card or three.

    If it `reads` the other seats, the deals come in runs whose members are much alike.
    """
    public, own, room = as_public(position[0]), as_private(position[1]), as_room(position[2])
    policy, world, trial = mind[0], room.world, room.trial
    for deal in range(len(outcomes)):
        if reads:
            _read_next(policy, public, own, room, deal % RUN_DEALS == 0, draw(seed, 2 * deal))
        else:
            placing.stir(room.placing, placing.STIRS, draw(seed, 2 * deal))
        worlds.lay_out(public, own, room.placing, world)
        worlds.guess_passes(world, own.seat, room.hand, draw(seed, 2 * deal + 1))
        # Seats that choose together with this one cannot answer its choice, so they go first.
        while count(world.public.to_move) > 1:
            _step(policy, world, lowest(world.public.to_move & ~(1 << own.seat)), room)
        for choice in range(len(tried)):
            copy(trial, world)
            for card in tried[choice]:
                move(trial, own.seat, widen(card))
            _finish(policy, public, trial, own.seat, room, outcomes[deal, choice])


@compiled
def _read_next(
    policy: Bytes, public: Public, own: Private, room: Any, afresh: bool, seed: int
) -> None:
    """Move to the next deal that fits the others' plays, and draw how each of them plays on."""
    reader = policy, room.desk, room.notes.story
    if afresh:
        placing.stir(room.placing, 2 * placing.STIRS, draw(seed, 0))
        reading.read_seats(reader, public, own, room.placing, room.reading)
    steps = FIRST_STEPS if afresh else STEPS + STEPS_PER_TRICK * public.trick
    reading.stir(reader, room.placing, room.reading, steps, draw(seed, 1))
    room.loose = reading.loose_seats(room.reading, public.rules.players, draw(seed, 2))
    room.luck = draw(seed, 3)


@compiled
def _step(policy: Bytes, state: State, seat: int, room: Any) -> None:
    public, own = state.public, state.seats[seat]
    cards = choices(public, own)
    card = rate_cards(policy, public, own, cards, room.desk)
    if room.loose >> seat & 1:
        luck = draw(room.luck, public.trick * MAX_SEATS + seat)
        card, _ = draw_card(cards, card, room.desk, reading.LOOSE_HEAT, luck)
    move(state, seat, card)


@compiled
def _finish(
    policy: Bytes, start: Public, state: State, seat: int, room: Any, outcome: Outcome
) -> None:
    """Play on from a choice made at `start`, for as long as any score can change."""
    public, trick, queens = state.public, start.trick, _queens_taken(start)
    zero(outcome)
    while True:
        while public.trick == trick:
            _step(policy, state, lowest(public.to_move), room)
        took = public.takers >> seat & 1
        outcome.queen |= took and _queens_taken(public) > queens
        if trick == start.trick and not start.passing:
            outcome.lead, outcome.tie = took, took and count(public.takers) > 1
            outcome.trick_points, outcome.queen_now = took * public.points_each, outcome.queen
            outcome.jackpot = took and piles.points(public.jackpot) < piles.points(start.jackpot)
        trick, queens = public.trick, _queens_taken(public)
        if not public.to_move or _settled(public):
            break
    score(public, outcome.scores)
    shooter = sole_scorer(public)
    outcome.moon, outcome.other_moon = shooter == seat, shooter != seat and shooter != NOBODY
    outcome.jack, outcome.loose_seats = public.jack_taker == seat, count(room.loose)


@inlined
def _queens_taken(public: Public) -> int:
    waiting = piles.size(public.table, 1 << QUEEN) + piles.size(public.jackpot, 1 << QUEEN)
    return piles.size(public.seen, 1 << QUEEN) - waiting


@inlined
def _settled(public: Public) -> bool:
    """Whether, between tricks, nothing is left to score."""
    deck = public.rules.deck
    unplayed = piles.without(deck.once, deck.twice, public.seen)[0] & ANY_CARD
    scoring = POINT_CARDS | public.rules.jack_of_diamonds << JACK
    return not (unplayed & scoring or public.jackpot.once)
