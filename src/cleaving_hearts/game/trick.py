"""A trick, as everyone at the table sees it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from cleaving_hearts.game.blank import blank_round
from cleaving_hearts.game.cards import CARDS, Card
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.game.unpack import SEATS, pile_cards, suits_in
from cleaving_hearts.kernel import calls
from cleaving_hearts.kernel.history import TRICK
from cleaving_hearts.kernel.state import PUBLIC

_CARD_OR_NONE = (*CARDS, None)  # the kernel's -1 finds the last


@dataclass(frozen=True, slots=True)
class Trick:
    """A finished trick, or the one being played."""

    cards: tuple[Card | None, ...]
    """By seat; `None` until that seat's card is face up."""
    waves: tuple[tuple[int, ...], ...]
    """The seats that play together, in order, including waves still to come."""
    leaders: tuple[int, ...]
    """The first wave, and any wave that led after nothing but jokers."""
    led_suits: tuple[str, ...]
    winners: tuple[int, ...]
    """The seats that won, or are winning so far."""
    cancelled: tuple[int, ...]
    takers: tuple[int, ...]
    """Who took it, once finished: the winners, or the leader of an unwon last trick."""
    points_each: int
    jackpot: tuple[Card, ...]
    """The point cards left over. After the last trick, nobody scores them."""


def retrace(rules: Rules, public: bytes) -> tuple[Trick, ...]:
    """Every trick that has begun in a round with this public record."""
    facts = np.frombuffer(public, PUBLIC)[0]
    if facts["passing"]:
        return ()
    summaries = np.zeros(min(facts["trick"] + 1, rules.hand_size), TRICK)
    calls.summarise(public, bytearray(blank_round(rules)), summaries)
    players, cards, told = rules.players, facts["cards"].tobytes(), summaries.tobytes()
    return tuple(
        _unpack(
            cards[number * players : (number + 1) * players],
            told[number * TRICK.itemsize : (number + 1) * TRICK.itemsize],
        )
        for number in range(len(summaries))
    )


@lru_cache(maxsize=1 << 14)  # every view of a round asks for the same finished tricks
def _unpack(cards: bytes, summary: bytes) -> Trick:
    *waves, leaders, led, winners, cancelled, takers, each, once, twice = memoryview(summary).cast(
        "q"
    )
    return Trick(
        tuple([_CARD_OR_NONE[card] for card in memoryview(cards).cast("b")]),
        tuple([SEATS[wave] for wave in waves if wave]),
        SEATS[leaders],
        suits_in(led),
        SEATS[winners],
        SEATS[cancelled],
        SEATS[takers],
        each,
        pile_cards(once, twice),
    )
