"""Checking the deal, the offset and the tricks that a user has set for a round."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from cleaving_hearts.game.cards import CARDS, CardLike, parse_cards, parse_trick, spell
from cleaving_hearts.game.errors import BadCard, HeartsError, shown, whole_number
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.kernel.masks import BLANK

_NUMBERS = {str(card): card.index for card in CARDS}


class CheckedDeal(bytes):
    """The card numbers of a deal, hand after hand, known to be right for its rules."""


type Deal = Sequence[str | Iterable[CardLike]] | CheckedDeal
type Tricks = Sequence[str | Iterable[CardLike | None]]


def checked_offset(rules: Rules, pass_offset: object) -> int:
    """`pass_offset` as an int, if a round under `rules` may have it."""
    offset = whole_number(pass_offset, "pass_offset", 0, rules.players - 1)
    if offset and not rules.passing:
        raise HeartsError("pass_offset must be 0, since these rules have no passing")
    return offset


def checked_deal(rules: Rules, deal: Deal) -> CheckedDeal:
    """A deal in the kernel's form, if it is the whole deck evenly shared."""
    if isinstance(deal, CheckedDeal):
        return deal
    if isinstance(deal, str) or not isinstance(deal, Sequence):
        raise HeartsError(f"A deal must be a list with a hand for each seat, not {shown(deal)}")
    if len(deal) != rules.players:
        raise HeartsError(f"The deal has {len(deal)} hands, but there are {rules.players} seats")
    numbers = _tidy_numbers(deal, rules.hand_size) or _hand_numbers(deal, rules.hand_size)
    if bytes(sorted(numbers)) != rules.deck_indexes:
        dealt, deck = Counter(CARDS[number] for number in numbers), Counter(rules.deck)
        extra, missing = (spell(sorted(gap.elements())) for gap in (dealt - deck, deck - dealt))
        raise HeartsError(f"The deal is not this game's deck: it has {extra} instead of {missing}")
    return CheckedDeal(numbers)


def checked_grid(rules: Rules, tricks: Tricks) -> bytes:
    """Tricks in the kernel's form, if each has a card or a gap for every seat."""
    if isinstance(tricks, str) or not isinstance(tricks, Sequence):
        raise HeartsError(f"Expected a list of tricks, not {shown(tricks)}")
    return _tidy_numbers(tricks, rules.players) or _trick_numbers(tricks, rules.players)


def _tidy_numbers(rows: Sequence[Any], width: int) -> bytes | None:
    """A fast path for rows of `width` cards, written just as `spell` does. Otherwise `None`."""
    try:
        if set(map(len, rows)) == {3 * width - 1}:  # two letters a card, and the spaces between
            return bytes(map(_NUMBERS.__getitem__, " ".join(rows).split(" ")))
    except TypeError, KeyError:
        pass
    return None


def _hand_numbers(deal: Sequence[Any], hand_size: int) -> bytes:
    numbers = bytearray()
    for seat, hand in enumerate(map(parse_cards, deal), 1):
        if len(hand) != hand_size:
            raise HeartsError(f"Seat {seat} is dealt {len(hand)} cards, not {hand_size}")
        numbers.extend(card.index for card in hand)
    return bytes(numbers)


def _trick_numbers(tricks: Tricks, players: int) -> bytes:
    grid = bytearray()
    for number, written in enumerate(tricks, 1):
        try:
            trick = parse_trick(written)
        except BadCard as error:
            raise BadCard(f"Trick {number}: {error}") from None
        if len(trick) != players:
            raise HeartsError(f"Trick {number} has {len(trick)} cards, not {players}")
        grid.extend(card.index if card else BLANK for card in trick)
    return bytes(grid)
