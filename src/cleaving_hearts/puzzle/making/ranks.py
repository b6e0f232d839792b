"""Ranks for a round whose suits and winners are settled.

Only each trick's winning rank needs a search. The other cards are then dealt at random from
those below it, which leaves the high ones to be discarded, as players would.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cleaving_hearts.game.cards import SUITS, Card
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.puzzle.grid import Row

QUEEN, OPENER = Card("QS"), Card("2C")
WINNING_RANKS = range(3, 15)
# High cards win most tricks.
WEIGHTS = [1.35**rank for rank in WINNING_RANKS]
NO_CEILING = 15
TRIES = 1500

Cell = tuple[int, int]


class Sketch(NamedTuple):
    """A trick without ranks: each seat's suit, and the seats with a part to play."""

    suits: str
    queens: tuple[int, ...]
    leaders: tuple[int, ...]
    winners: tuple[int, ...]


def fill_ranks(rules: Rules, sketches: Sequence[Sketch], luck: Random) -> tuple[Row, ...] | None:
    """The round's rows of cards, if winning ranks can be found that leave enough low cards."""
    choices = [_choices(sketch) for sketch in sketches]

    def pick(trick: int) -> int:
        return luck.choices(WINNING_RANKS, choices[trick])[0]

    tops = [pick(trick) for trick in range(len(sketches))]
    cards = _deal(rules, sketches, tops, luck)
    for _ in range(TRIES):
        if len(cards) == len(rules.deck):
            seats = range(rules.players)
            return tuple(tuple(cards[trick, seat] for seat in seats) for trick in range(len(tops)))
        trial = tops.copy()
        for trick in luck.sample(range(len(tops)), luck.randint(1, 2)):
            trial[trick] = pick(trick)
        if len(dealt := _deal(rules, sketches, trial, luck)) >= len(cards):
            tops, cards = trial, dealt
    return None


def _choices(sketch: Sketch) -> list[float]:
    """The weight of each winning rank, which a queen of spades in a led suit narrows."""
    allowed = WINNING_RANKS
    if set(sketch.queens) & set(sketch.winners):
        allowed = range(QUEEN.rank, QUEEN.rank + 1)
    elif sketch.queens and any(sketch.suits[seat] == QUEEN.suit for seat in sketch.leaders):
        allowed = range(QUEEN.rank + 1, NO_CEILING)
    return [weight * (rank in allowed) for rank, weight in zip(WINNING_RANKS, WEIGHTS, strict=True)]


def _deal(
    rules: Rules, sketches: Sequence[Sketch], tops: Sequence[int], luck: Random
) -> dict[Cell, Card]:
    """As many cells as can be filled, with these winning ranks."""
    spare = [card for card in rules.deck if card not in (QUEEN, OPENER)]
    stock = {suit: [card for card in spare if card.suit == suit] for suit in SUITS}
    cards = {(0, seat): OPENER for seat in sketches[0].leaders}
    wants = []
    for trick, (sketch, top) in enumerate(zip(sketches, tops, strict=True)):
        led = {sketch.suits[seat] for seat in sketch.leaders}
        cards |= {(trick, seat): QUEEN for seat in sketch.queens}
        for seat, suit in enumerate(sketch.suits):
            if (trick, seat) not in cards:
                loses = seat not in sketch.winners
                wants.append((loses, top if suit in led else NO_CEILING, suit, (trick, seat)))
    # Winners first, then the losers with the least choice: any card that suits one will do.
    for loses, top, suit, cell in sorted(wants):
        fits = [card for card in stock[suit] if (card.rank < top if loses else card.rank == top)]
        if fits:
            cards[cell] = luck.choice(fits)
            stock[suit].remove(cards[cell])
    return cards
