"""Checking the deal and the pass that a user has set for a round."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from cleaving_hearts.game.cards import CardLike, parse_cards, spell
from cleaving_hearts.game.errors import HeartsError, shown, whole_number
from cleaving_hearts.game.rules import Rules


class CheckedDeal(bytes):
    """The card numbers of a deal, hand after hand, known to be right for its rules."""


Deal: TypeAlias = Sequence[str | Iterable[CardLike]] | CheckedDeal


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
    cards = []
    for seat, written in enumerate(deal):
        hand = parse_cards(written)  # type: ignore[arg-type]
        if len(hand) != rules.hand_size:
            raise HeartsError(f"Seat {seat + 1} is dealt {len(hand)} cards, not {rules.hand_size}")
        cards += hand
    numbers = [card.index for card in cards]
    if sorted(numbers) != [card.index for card in rules.deck]:
        dealt, deck = Counter(cards), Counter(rules.deck)
        extra, missing = (spell(sorted(gap.elements())) for gap in (dealt - deck, deck - dealt))
        raise HeartsError(f"The deal is not this game's deck: it has {extra} instead of {missing}")
    return CheckedDeal(numbers)
