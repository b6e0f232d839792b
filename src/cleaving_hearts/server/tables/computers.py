"""Computer players, which think in threads and see nothing but a view."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus

import cleaving_hearts as ch
from cleaving_hearts.game.cards import Card, parse_cards, spell
from cleaving_hearts.players import Player
from cleaving_hearts.server.errors import Refusal
from cleaving_hearts.server.tables.pace import SEARCHING_LEVEL
from cleaving_hearts.server.tables.searches import Searches
from cleaving_hearts.server.tables.state import LEVELS

PlayerMaker = Callable[[int, int], Player]
"""Makes a player from its seat and a seed."""


def check_level(level: str) -> str:
    """`level`, if it is one that people may ask for."""
    if level not in LEVELS:
        message = f"There is no such level: choose from {', '.join(LEVELS)}"
        raise Refusal("bad_level", message, HTTPStatus.BAD_REQUEST)
    return level


def _choose(player: Player, view: "ch.View") -> str:
    if view.passing:
        return spell(parse_cards(player.choose_pass(view)))
    return str(Card.parse(player.choose_card(view)))


class Computers:
    """A player is made anew for each choice, so a restart or an undo changes none of them."""

    def __init__(self) -> None:
        self._substitutes: dict[str, PlayerMaker] = {}
        # Searches have their own threads, so that they never delay a quick player's move.
        self._quick = ThreadPoolExecutor(1, "quick-player")
        self._searches = Searches(_choose)

    def register(self, level: str, make: PlayerMaker) -> None:
        """Add a level that only a `Plan` can name, such as a lesson's scripted opponents."""
        self._substitutes[level] = make

    def think(self, level: str, seed: int, view: "ch.View", due: float) -> asyncio.Future[str]:
        """The cards that `level` chooses in `view`, which are wanted at monotonic time `due`."""
        seed += view.seat or 0
        if level == SEARCHING_LEVEL:
            return asyncio.wrap_future(self._searches.submit(seed, view, due))
        return asyncio.wrap_future(self._quick.submit(self._decide, level, seed, view))

    def _decide(self, level: str, seed: int, view: "ch.View") -> str:
        make = self._substitutes.get(level)
        return _choose(make(view.seat or 0, seed) if make else ch.player(level, seed), view)

    def close(self) -> None:
        """Drop the thinking that has not begun."""
        self._quick.shutdown(wait=False, cancel_futures=True)
        self._searches.close()
