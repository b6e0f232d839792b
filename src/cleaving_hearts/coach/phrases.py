"""Cards, points and chances as a player says them."""

from collections.abc import Iterable

import cleaving_hearts as ch
from cleaving_hearts.game.cards import Card, sign
from cleaving_hearts.game.prose import listed


def named(cards: Iterable[Card]) -> str:
    """Such as "the Q♠" or "the 10♦, A♥ and joker"."""
    return f"the {listed(map(sign, cards))}"


def points(amount: float) -> str:
    """Such as "1 point" or "2.5 points", with no sign."""
    figure = f"{abs(amount):.1f}".removesuffix(".0")
    return f"{figure} point{'' if figure == '1' else 's'}"


def a_queen(view: ch.View) -> str:
    """Two decks have two of her."""
    return "the Q♠" if view.rules.game == "classic" else "a Q♠"


def verb(view: ch.View) -> str:
    """What the seat is doing, to open a sentence."""
    return "Passing" if view.passing else "Playing" if view.led_suits else "Leading"


def change(what: str, before: float, after: float) -> str:
    """Such as "cuts your chance of winning this trick from 40% to 5%"."""
    style = ".1%" if f"{before:.0%}" == f"{after:.0%}" else ".0%"
    does = "cuts" if after < before else "raises"
    return f"{does} {what} from {before:{style}} to {after:{style}}"
