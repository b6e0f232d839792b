"""Computer players, which see nothing but a view."""

import asyncio
from collections.abc import Callable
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


def _choose(player: Player, view: ch.View) -> str:
    if view.passing:
        return spell(parse_cards(player.choose_pass(view)))
    return str(Card.parse(player.choose_card(view)))


class Computers:
    """A player is made anew for each choice, so a restart or an undo changes none of them."""

    def __init__(self) -> None:
        self._substitutes: dict[str, PlayerMaker] = {}
        self._searches = Searches(_choose)

    def register(self, level: str, make: PlayerMaker) -> None:
        """Add a level that only a `Plan` can name, such as a lesson's scripted opponents."""
        self._substitutes[level] = make

    def think(self, level: str, seed: int, view: ch.View, due: float) -> asyncio.Future[str]:
        """The cards that `level` chooses in `view`, which are wanted at monotonic time `due`."""
        seed += view.seat or 0
        if level == SEARCHING_LEVEL:
            return asyncio.wrap_future(self._searches.submit(seed, view, due))
        # Any other choice takes less time than handing it to a thread would.
        return asyncio.create_task(self._decide(level, seed, view))

    async def _decide(self, level: str, seed: int, view: ch.View) -> str:
        make = self._substitutes.get(level)
        return _choose(make(view.seat or 0, seed) if make else ch.player(level, seed), view)

    def close(self) -> None:
        """Drop the searches that have not begun."""
        self._searches.close()
