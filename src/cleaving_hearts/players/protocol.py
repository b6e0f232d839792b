"""The messages that an outside program is sent. They are built from its seat's view alone."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from cleaving_hearts.game.cards import Card
from cleaving_hearts.game.rules import OPTIONS, Rules

if TYPE_CHECKING:
    from cleaving_hearts.game.trick import Trick
    from cleaving_hearts.game.view import View

VERSION = 1


def start(rules: Rules, seat: int, seed: int) -> dict[str, Any]:
    """The message before each game or lone round. Every option is spelled out."""
    options = {name: getattr(rules, name) for name in OPTIONS[rules.game]}
    return {
        "type": "start",
        "protocol": VERSION,
        "rules": rules.to_dict() | options,
        "deck": _cards(rules.deck),
        "seat": seat,
        "seed": seed,
    }


def request(view: View) -> dict[str, Any]:
    """The message that asks for a pass or a card."""
    return {
        "type": "pass" if view.passing else "play",
        "seat": view.seat,
        "hand": _cards(view.hand),
        "legal": _cards(view.legal),
        "pass_offset": view.pass_offset,
        "passed": _cards(view.passed),
        "received": _cards(view.received),
        "tricks": [_trick(trick) for trick in view.tricks],
        "trick": _trick(view.trick) if view.trick else None,
        "has_chosen": view.has_chosen,
        "hearts_broken": view.hearts_broken,
        "jackpot": _cards(view.jackpot),
        "points": view.points,
        "totals": view.totals,
        "round": view.round_index,
    }


def _trick(trick: Trick) -> dict[str, Any]:
    return {
        "cards": _cards(trick.cards),
        "leaders": trick.leaders,
        "waves": trick.waves,
        "led_suits": trick.led_suits,
        "winners": trick.winners,
        "takers": trick.takers,
        "points_each": trick.points_each,
    }


def _cards(cards: Iterable[Card | None]) -> list[str | None]:
    return [str(card) if card else None for card in cards]
