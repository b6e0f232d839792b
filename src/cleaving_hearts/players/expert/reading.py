"""Reading the other seats: would each have played as it did, had it held these cards?

The policy goes through a seat's plays with a supposed hand. The seat may be sharp, and choose as
the policy does, or loose, and only lean that way. Its plays say which, so the search trusts the
policy's picture of an opponent only as far as that opponent has borne it out.
"""

import math
from typing import Any

from cleaving_hearts.kernel import piles
from cleaving_hearts.kernel.bits import count
from cleaving_hearts.kernel.chance import draw, fraction
from cleaving_hearts.kernel.compiler import compiled, inlined
from cleaving_hearts.kernel.legal import options
from cleaving_hearts.kernel.masks import MAX_SEATS, MAX_TRICKS, NO_CARD
from cleaving_hearts.kernel.state import PRIVATE, Private, Public, copy, layout
from cleaving_hearts.players.learned.policy import Desk, choices, odds_of, rate_cards
from cleaving_hearts.players.learned.sight import alike
from cleaving_hearts.players.learned.tells import Story
from cleaving_hearts.players.learned.vectors import zero
from cleaving_hearts.players.learned.weights import Bytes
from cleaving_hearts.players.sampling.placing import Placing, propose_ring, turn_ring

SHARP, LOOSE = range(2)
#: The heat at which each kind of player picks by the policy's ratings.
SHARP_HEAT, LOOSE_HEAT = 0.7, 7.0
#: Either kind picks at random this often, so that one surprise rules out no hand.
SLIP = 0.02
#: How many of the other seats to expect to be loose, before any has played. Often one is a person.
LOOSE_SEATS = 1.1
#: A change of hands is given up, half read, once it is this far behind, as a log.
HOPELESS = 1.5
#: More steps than this for each card that may move would only go over the same ground.
MOST_STEPS = 6

#: A supposed hand. By kind of player, the log chance of each play with it, and of the whole story.
_GUESS = layout(own=PRIVATE, plays=("f8", (MAX_TRICKS, 2)), totals=("f8", 2))
type Reading = Any
READING = layout(guesses=(_GUESS, MAX_SEATS), trials=(_GUESS, MAX_SEATS), then=PRIVATE)

#: The policy, scratch space for it, and what the seats have played.
Reader = tuple[Bytes, Desk, Story]


@compiled
def read_seats(
    reader: Reader, public: Public, own: Private, placing: Placing, reading: Reading
) -> None:
    """Read every other seat with the hand that `placing` gives it."""
    players, story = public.rules.players, reader[2]
    doubt = LOOSE_SEATS / (players - 1)
    for seat in range(players):
        guess = reading.guesses[seat]
        zero(guess)
        guess.own.seat, guess.own.chosen = seat, NO_CARD
        if seat == own.seat:
            guess.totals[LOOSE] = -math.inf
            continue
        guess.totals[SHARP], guess.totals[LOOSE] = math.log(1 - doubt), math.log(doubt)
        # Passes between other seats are left blank: knowing them barely sharpens the reading.
        if seat == (own.seat + public.pass_offset) % players:
            copy(guess.own.received, own.passed)
        if own.seat == (seat + public.pass_offset) % players:
            copy(guess.own.passed, own.received)
        for index in range(placing.size):
            if placing.seats[index] == seat:
                piles.add(guess.own.hand, placing.cards[index])
        for number in range(story.sizes[seat]):
            _read_play(reader, reading, guess, number)


@compiled
def _read_play(reader: Reader, reading: Reading, guess: Any, number: int) -> None:
    """Bring one play's chances up to date with the guess's hand."""
    (policy, desk, story), seat, own = reader, guess.own.seat, reading.then
    copy(own, guess.own)
    for later in range(number, story.sizes[seat]):
        piles.add(own.hand, story.plays[seat, later].card)
    public, card = story.plays[seat, number].before, story.plays[seat, number].card
    cards, same = choices(public, own), alike(public, own, options(public, own), card)
    best = rate_cards(policy, public, own, cards, desk)
    for kind in range(2):
        heat = LOOSE_HEAT if kind == LOOSE else SHARP_HEAT
        chance = odds_of(same & cards, best, desk, heat) / odds_of(cards, best, desk, heat)
        fit = math.log(((1 - SLIP) * chance + SLIP / count(cards)) / count(same))
        guess.totals[kind] += fit - guess.plays[number, kind]
        guess.plays[number, kind] = fit


@inlined
def _fit(guess: Any) -> float:
    """The log chance of all the seat's plays, whichever kind of player it is."""
    return math.log(math.exp(guess.totals[SHARP]) + math.exp(guess.totals[LOOSE]))


@compiled
def stir(reader: Reader, placing: Placing, reading: Reading, steps: int, seed: int) -> None:
    """Like `placing.stir`, but a change must also fit the plays of the seats that it touches."""
    for step in range(min(steps, MOST_STEPS * (placing.size - placing.pinned))):
        length = propose_ring(placing, draw(seed, 2 * step))
        needed = math.log1p(-fraction(draw(seed, 2 * step + 1)))
        if length and _fits(reader, placing, reading, length, needed):
            for link in range(length):
                seat = placing.seats[placing.path[link]]
                copy(reading.guesses[seat], reading.trials[seat])
            turn_ring(placing, length)


@inlined
def _fits(reader: Reader, placing: Placing, reading: Reading, length: int, needed: float) -> bool:
    """Whether turning the ring changes the log chance of the plays by more than `needed`."""
    story, gain = reader[2], 0.0
    # Plays at which the new card could have been chosen are the likeliest to refute it.
    for telling in (1, 0):
        for link in range(length):
            seat, card = placing.seats[placing.path[link]], placing.cards[placing.path[link]]
            new, trial = placing.cards[placing.path[(link + 1) % length]], reading.trials[seat]
            if telling:
                copy(trial, reading.guesses[seat])
                piles.remove(trial.own.hand, card)
                piles.add(trial.own.hand, new)
            for number in range(story.sizes[seat] - 1, -1, -1):
                play = story.plays[seat, number]
                wanted = play.before.wanted
                if (wanted >> new | ~wanted >> play.card) & 1 == telling:
                    gain -= _fit(trial)
                    _read_play(reader, reading, trial, number)
                    gain += _fit(trial)
                    if gain < needed - HOPELESS:
                        return False
    return gain > needed


@compiled
def loose_seats(reading: Reading, players: int, seed: int) -> int:
    """Draw which seats are loose, given their supposed hands, as a mask."""
    loose = 0
    for seat in range(players):
        guess = reading.guesses[seat]
        loose |= (fraction(draw(seed, seat)) < math.exp(guess.totals[LOOSE] - _fit(guess))) << seat
    return loose
