"""What OpenSpiel's algorithms are shown of a state. Both kinds are built from one seat's view."""

from math import prod

import numpy as np
from numpy.typing import NDArray

from cleaving_hearts.envs import text
from cleaving_hearts.envs.observation import ACTIONS, FIELDS, OBSERVATION_SIZE, observe
from cleaving_hearts.envs.openspiel.states import HeartsState
from cleaving_hearts.game.cards import CARDS, spell
from cleaving_hearts.game.fields import READ_PUBLIC
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.game.view import View
from cleaving_hearts.kernel.masks import PASS_SIZE

_NAMES = (*map(str, CARDS), "-")  # the kernel's -1 finds the last


class Sight:
    """The observation, as in our other environments."""

    def __init__(self) -> None:
        self.tensor = np.zeros(OBSERVATION_SIZE, np.float32)
        self.dict = {name: self.tensor[part] for name, part in FIELDS.items()}

    def set_from(self, state: HeartsState, player: int) -> None:
        """Fill `tensor`, which is all zeros during the deal."""
        self.tensor[:] = observe(state.turns.view(player)) if state.turns else 0

    def string_from(self, state: HeartsState, player: int) -> str:
        """The text render."""
        return text.render(state.turns.view(player)) if state.turns else f"Seat {player}"


class Memory:
    """The information state: all that a seat has seen and done."""

    def __init__(self, rules: Rules) -> None:
        shapes = {
            **dict.fromkeys(("seat", "pass_offset", "to_move"), (rules.players,)),
            **dict.fromkeys(("hand", "received", "chosen"), (ACTIONS,)),
            "picks": (PASS_SIZE, ACTIONS),
            "tricks": (rules.hand_size, rules.players, ACTIONS),
        }
        self.tensor = np.zeros(sum(map(prod, shapes.values())), np.float32)
        self.dict: dict[str, NDArray[np.float32]] = {}
        start = 0
        for name, shape in shapes.items():
            self.dict[name] = self.tensor[start : start + prod(shape)].reshape(shape)
            start += prod(shape)

    def set_from(self, state: HeartsState, player: int) -> None:
        """Fill `tensor`: each number counts the copies of a card, or marks a seat."""
        parts = self.dict
        self.tensor.fill(0)
        parts["seat"][player] = 1
        if state.turns is None:
            return
        view = state.turns.view(player)
        parts["pass_offset"][view.pass_offset] = parts["to_move"][list(view.to_move)] = 1
        piles = {"hand": view.hand, "received": view.received, "chosen": (view.chosen,)}
        for name, cards in piles.items():
            for card in filter(None, cards):
                parts[name][card.index] += 1
        for place, pick in enumerate(state.picks(player)):
            parts["picks"][place, pick] = 1
        shown = np.array(_face_up(view), np.intp)
        places = np.flatnonzero(shown >= 0)
        parts["tricks"].reshape(-1, ACTIONS)[places, shown[places]] = 1

    def string_from(self, state: HeartsState, player: int) -> str:
        """The same facts as text."""
        if state.turns is None:
            return f"Seat {player}"
        view, players = state.turns.view(player), state.num_players()
        shown = [_NAMES[card] for card in _face_up(view)]
        lines = [
            f"Seat {player}, offset {view.pass_offset}, to move {list(view.to_move)}",
            f"Hand: {spell(view.hand)}",
            f"Picks: {' '.join(_NAMES[pick] for pick in state.picks(player))}",
            f"Received: {spell(view.received)}",
            f"Chosen: {spell([view.chosen])}",
        ]
        lines += [" ".join(shown[first:][:players]) for first in range(0, len(shown), players)]
        return "\n".join(lines)


def _face_up(view: View) -> tuple[int, ...]:
    """The cards of the tricks so far, each in seat order, with -1 for one not yet shown."""
    begun = min(view.trick_index + 1, view.rules.hand_size)
    return READ_PUBLIC["cards"](view.public)[: begun * view.rules.players]
