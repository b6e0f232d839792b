"""A deal as a short code: its rules, its pass, a seat and every hand, packed into one number."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import factorial
from typing import Any

from cleaving_hearts.game.cards import Card
from cleaving_hearts.game.errors import HeartsError, shown
from cleaving_hearts.game.rules import OPTIONS, SEAT_COUNTS, Rules

# Crockford's alphabet, which has no letters that pass for digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", "-–—‑_.,\"'`“”‘’")
_GROUP = 5
_CHECK_LETTERS = 4
_LONGEST = 100

# The order of these is part of the format, and so is the version that is packed before them.
_VERSIONS = 4
_GAMES = ("classic", "cleaving", "cancellation")
_SWITCHES: dict[str, tuple[Any, Any]] = {
    "queen_breaks_hearts": (False, True),
    "first_trick_points": (False, True),
    "jack_of_diamonds": (False, True),
    "moon": ("add", "subtract"),
    "jokers": (False, True),
}


def grouped(letters: str) -> str:
    """Letters with a dash after every few, to be read aloud or typed."""
    return "-".join(letters[start : start + _GROUP] for start in range(0, len(letters), _GROUP))


def plain(typed: str) -> str:
    """A code's letters, however it was typed or pasted. Of a link, the part after the # counts."""
    return "".join(typed.rpartition("#")[2].split()).upper().translate(_LOOKALIKES)


@dataclass(frozen=True)
class SetDeal:
    """One round's cards, to be played from one seat."""

    rules: Rules
    hands: Sequence[Sequence[Card]]
    pass_offset: int
    seat: int

    @property
    def code(self) -> str:
        """The same on every installation. It leaves out when the game would end."""
        number = _rank(self.hands)
        for digit, base in reversed(list(self._header())):
            number = number * base + digit
        letters = _spell(number)
        return grouped(letters + _check(letters))

    def _header(self) -> Iterator[tuple[int, int]]:
        """Each field as a digit and its base."""
        rules, seats = self.rules, SEAT_COUNTS[self.rules.game]
        yield 0, _VERSIONS
        yield _GAMES.index(rules.game), len(_GAMES)
        yield seats.index(rules.players), len(seats)
        for name in _switches_of(rules.game):
            yield _SWITCHES[name].index(getattr(rules, name)), 2
        yield self.pass_offset, rules.players
        yield self.seat, rules.players


def read_code(typed: str) -> SetDeal:
    """The deal that a code stands for, as a game of one round."""
    whole = plain(typed)
    letters, check = whole[:-_CHECK_LETTERS], whole[-_CHECK_LETTERS:]
    if not letters or len(whole) > _LONGEST or set(whole) - set(ALPHABET):
        raise HeartsError(f"{shown(typed)} is not a deal code: paste the code alone")
    damaged = HeartsError("That deal code has a wrong or missing character: copy it again")
    if check != _check(letters):
        raise damaged
    number = sum(ALPHABET.index(letter) << 5 * place for place, letter in enumerate(letters))

    def take(options: Sequence[Any]) -> Any:
        nonlocal number
        number, digit = divmod(number, len(options))
        return options[digit]

    if take(range(_VERSIONS)):
        raise HeartsError("That deal code is from a newer Cleaving Hearts: upgrade to play it")
    game = take(_GAMES)
    settings = {"game": game, "players": take(SEAT_COUNTS[game]), "round_limit": 1}
    rules = Rules.from_dict(settings | {name: take(_SWITCHES[name]) for name in _switches_of(game)})
    offset, seat = take(range(rules.players)), take(range(rules.players))
    if number >= count_deals(rules):
        raise damaged
    return SetDeal(rules, deal_numbered(rules, number), offset, seat)


def _switches_of(game: str) -> list[str]:
    return [name for name in _SWITCHES if name in OPTIONS[game]]


def _spell(number: int) -> str:
    """In base 32, the lowest digit first."""
    return "".join(
        ALPHABET[number >> shift & 31] for shift in range(0, number.bit_length() or 1, 5)
    )


def _check(letters: str) -> str:
    return _spell(zlib.crc32(letters.encode())).ljust(_CHECK_LETTERS, "0")[:_CHECK_LETTERS]


def _arrangements(players: int, hand_size: int) -> int:
    count: int = factorial(players * hand_size) // factorial(hand_size) ** players
    return count


def count_deals(rules: Rules) -> int:
    """The ways to share out the deck, counting two copies of a card as different cards."""
    return _arrangements(rules.players, rules.hand_size)


def _rank(hands: Sequence[Sequence[Card]]) -> int:
    """The deal's place among all deals, ordered by who holds the first card, then the second."""
    room = [len(hand) for hand in hands]
    rank, ways = 0, _arrangements(len(room), room[0])
    for _, seat in sorted((card, seat) for seat, hand in enumerate(hands) for card in hand):
        rank += ways * sum(room[:seat]) // sum(room)
        ways = ways * room[seat] // sum(room)
        room[seat] -= 1
    return rank


def deal_numbered(rules: Rules, rank: int) -> list[list[Card]]:
    """The hands of the deal with this place, which is less than `count_deals`."""
    hands: list[list[Card]] = [[] for _ in range(rules.players)]
    ways = count_deals(rules)
    for dealt, card in enumerate(rules.deck):
        for hand in hands:
            share = ways * (rules.hand_size - len(hand)) // (len(rules.deck) - dealt)
            if rank < share:
                hand.append(card)
                ways = share
                break
            rank -= share
    return hands
