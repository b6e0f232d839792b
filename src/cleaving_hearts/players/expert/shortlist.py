"""The choices worth trying, and how much the policy likes each."""

import numpy as np

from cleaving_hearts.game.cards import CARDS, Card
from cleaving_hearts.game.view import View
from cleaving_hearts.kernel import calls
from cleaving_hearts.kernel.bits import lowest
from cleaving_hearts.kernel.compiler import entry
from cleaving_hearts.kernel.legal import options
from cleaving_hearts.kernel.masks import FACES, PASS_SIZE
from cleaving_hearts.kernel.state import Array, as_private, as_public
from cleaving_hearts.players.expert.rollouts import Mind, Position, as_room
from cleaving_hearts.players.learned.policy import rate_cards
from cleaving_hearts.players.learned.sight import alike, distinct
from cleaving_hearts.players.learned.weights import Bytes

#: One card to play, or three to pass, in order.
Choice = tuple[Card, ...]

PASSES = 12
#: The policy is too sure of itself to suggest enough passes, so its ratings are softened.
PASS_SOFTENING = 3.0


@entry
def _rate(mind: Mind, position: Position, ratings: Array, stand_ins: Array) -> None:
    public, own, desk = as_public(position[0]), as_private(position[1]), as_room(position[2]).desk
    allowed = options(public, own)
    rated = distinct(public, own, allowed)
    rate_cards(mind[0], public, own, rated, desk)
    for card in range(FACES):
        if allowed >> card & 1:
            stand_ins[card] = lowest(rated & alike(public, own, allowed, card))
            ratings[card] = desk.ratings[stand_ins[card]]


def _rated(mind: Mind, position: Position) -> tuple[Array, Array]:
    """By card: its rating less the best one's, and the card that is tried in its place."""
    ratings, stand_ins = np.full(FACES, -np.inf), np.full(FACES, -1)
    _rate(mind, position, ratings, stand_ins)
    return ratings - ratings.max(), stand_ins


def choices(
    mind: Mind, view: View, room: Bytes
) -> tuple[dict[Choice, float], dict[Choice, Choice]]:
    """The ratings of the choices to try, best first, and which of them stands for each option."""
    if view.passing:
        passes = _passes(mind, view, room)
        return passes, {cards: cards for cards in passes}
    ratings, stand_ins = _rated(mind, (view.public, view.own, room))
    same: dict[Choice, Choice] = {(card,): (CARDS[stand_ins[card.index]],) for card in view.legal}
    plays = sorted(same.values(), key=lambda play: -ratings[play[0].index])
    return {play: float(ratings[play[0].index]) for play in plays}, same


def _passes(mind: Mind, view: View, room: Bytes) -> dict[Choice, float]:
    """The ratings of the best few passes, by a beam search over the three picks."""
    beam: dict[Choice, float] = {(): 1.0}
    for _ in range(PASS_SIZE):
        grown: dict[Choice, float] = {}
        for picked, chance in beam.items():
            own = bytearray(view.own)
            for card in picked:
                calls.set_aside(own, card.index)
            odds = np.exp(_rated(mind, (view.public, bytes(own), room))[0] / PASS_SOFTENING)
            odds *= chance / odds.sum()
            for index in np.flatnonzero(odds).tolist():
                longer = tuple(sorted((*picked, CARDS[index])))
                grown[longer] = grown.get(longer, 0.0) + odds[index]
        beam = dict(sorted(grown.items(), key=lambda pair: -pair[1])[:PASSES])
    best = max(beam.values())
    return {cards: PASS_SOFTENING * float(np.log(chance / best)) for cards, chance in beam.items()}
