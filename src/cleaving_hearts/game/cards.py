"""Cards, and how people write them."""

from collections.abc import Iterable
from functools import total_ordering
from itertools import islice
from typing import Any, NoReturn

from cleaving_hearts.game.errors import BadCard, shown, whole_number
from cleaving_hearts.kernel.masks import (
    FACES,
    JOKER,
    MAX_CARDS,
    POINT_CARDS,
    QUEEN,
    QUEEN_POINTS,
    RANKS,
)

SUITS = "CDHS"
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
RANK_LETTERS = "23456789TJQKA"
_RANK_NAMES = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace"


@total_ordering
class Card:
    """A playing card. There is one object for each face; they sort by suit, then rank."""

    __slots__ = ("_text", "index", "name", "points", "rank", "suit")

    index: int
    """Suit times 13 plus rank less 2, with suits in the order C D H S; 52 for a joker."""
    rank: int
    """From 2 to 14 for the ace; 0 for a joker."""
    suit: str
    """One of C, D, H and S; empty for a joker."""
    name: str
    """Such as "Queen of spades"."""
    points: int
    _text: str

    def __new__(cls, text: CardLike) -> Card:
        return cls.parse(text)

    @staticmethod
    def parse(text: CardLike) -> Card:
        """Read `QS`, `qs`, `Q♠`, `10d`, `TD` or `JK`. A `Card` is returned as it is."""
        if isinstance(text, Card):
            return text
        if isinstance(text, str):
            card = BY_TEXT.get(text) or BY_TEXT.get(text.strip().upper().translate(_PLAIN))
            if card:
                return card
        raise BadCard(f"{shown(text)} is not a card: write a rank and a suit, like QS or 10d")

    @staticmethod
    def from_index(index: int) -> Card:
        """The card with this `index`."""
        return CARDS[whole_number(index, "A card's index", 0, JOKER, BadCard)]

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Card({self._text!r})"

    def __lt__(self, other: Card) -> bool:
        return self.index < other.index if isinstance(other, Card) else NotImplemented

    def __hash__(self) -> int:
        return self.index

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (self._text,)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("A card cannot be changed")

    __delattr__ = __setattr__


type CardLike = Card | str


def _make(index: int) -> Card:
    suit, rank = divmod(index, RANKS)
    points = QUEEN_POINTS if index == QUEEN else POINT_CARDS >> index & 1
    fields: dict[str, object] = {"rank": 0, "suit": "", "name": "Joker", "_text": "JK"}
    if index != JOKER:
        letter = SUITS[suit]
        name = f"{_RANK_NAMES.split()[rank]} of {SUIT_NAMES[letter]}"
        fields.update(rank=rank + 2, suit=letter, name=name, _text=RANK_LETTERS[rank] + letter)
    card = object.__new__(Card)
    for field, value in {**fields, "index": index, "points": points}.items():
        object.__setattr__(card, field, value)
    return card


CARDS = tuple(map(_make, range(FACES)))
BY_TEXT = {str(card): card for card in CARDS}
BY_TEXT |= {f"10{suit}": BY_TEXT[f"T{suit}"] for suit in SUITS} | {"JOKER": CARDS[JOKER]}
_DASHES = ("-", "–", "—")
# Phones add a variation selector after a suit symbol.
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def split_cards(text: str) -> list[str]:
    """The words of a list of cards, separated by spaces, commas or semicolons."""
    return text.replace(",", " ").replace(";", " ").split()


def _words(cards: object) -> list[Any]:
    if isinstance(cards, str):
        cards = split_cards(cards)
    try:
        words = list(islice(cards, MAX_CARDS + 1))  # type: ignore[call-overload]
    except TypeError:
        raise BadCard(f"Expected a list of cards, not {shown(cards)}") from None
    if len(words) > MAX_CARDS:
        raise BadCard(f"No game has more than {MAX_CARDS} cards")
    return words


def parse_cards(cards: str | Iterable[CardLike]) -> list[Card]:
    """Read several cards: an iterable of them, or one string such as "QS AH KH"."""
    return list(map(Card.parse, _words(cards)))


def parse_trick(cards: str | Iterable[CardLike | None]) -> list[Card | None]:
    """Read a trick, in which a dash or `None` is a card not yet played."""
    return [
        None if word is None or (isinstance(word, str) and word in _DASHES) else Card.parse(word)
        for word in _words(cards)
    ]


def sign(card: Card) -> str:
    """A card as players write it: Q♠, 10♦ or joker."""
    return str(card)[0].replace("T", "10") + SUIT_SYMBOLS[card.suit] if card.suit else "joker"


def spell(cards: Iterable[Card | None]) -> str:
    """Cards as a record writes them, with a dash for one not yet played."""
    return " ".join(str(card) if card else "-" for card in cards)
