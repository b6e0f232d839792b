"""The batched environment: thousands of rounds stepped in one call."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cleaving_hearts import players
from cleaving_hearts.envs import stepping
from cleaving_hearts.envs.observation import ACTIONS, OBSERVATION_SIZE, new_scratch
from cleaving_hearts.envs.turns import refuse
from cleaving_hearts.game import seeds
from cleaving_hearts.game.blank import blank_round
from cleaving_hearts.game.errors import HeartsError, IllegalMove, shown, whole_number
from cleaving_hearts.game.round import Round
from cleaving_hearts.game.rules import Rules, checked_rules
from cleaving_hearts.kernel.state import ROUND

MAX_TABLES = 1_000_000


class Step(NamedTuple):
    """What a batch answers, with a row for each table. The arrays are the caller's to keep."""

    observations: NDArray[np.float32]
    """What the seat to move knows."""
    masks: NDArray[np.bool_]
    """The actions that it may take."""
    seats: NDArray[np.int64]
    """Which seat that is."""
    rewards: NDArray[np.float32]
    """For every seat, minus its score if a round has just ended, and otherwise 0."""
    done: NDArray[np.bool_]
    """Whether a round has just ended. If so, the first three arrays show the next one."""


class Batch:
    """`size` tables, each dealing a new round whenever one ends.

    `opponents` leaves seats to our players, as in `{1: "sensible", 3: "strong"}`; the caller moves
    for the others. Use one batch in one thread at a time.
    """

    def __init__(
        self,
        rules: Rules,
        size: int,
        seed: int | None = None,
        opponents: Mapping[int, str] | None = None,
    ) -> None:
        self.rules = checked_rules(rules)
        self.size = whole_number(size, "size", 1, MAX_TABLES)
        self._seed = seeds.checked_seed(seed)
        seating = _seats_by_player(rules, {} if opponents is None else opponents)
        self._opponents = [(name, players.player(name).mind, seating[name]) for name in seating]
        self._their_seats = sum(seating.values())
        self._dealing = blank_round(rules), bytes(rules.offsets)
        self._tables = np.zeros((self.size, stepping.TABLE.itemsize), np.uint8)
        self._scratch = new_scratch()
        self._started = False

    def reset(self, seed: int | None = None) -> Step:
        """Deal afresh at every table. Without a seed, any earlier one leads on to new deals."""
        seed = self._seed if seed is None else seeds.checked_seed(seed)
        stepping.start(self._tables, *self._dealing, seeds.luck(seed, "batch"))
        self._seed, self._started = seeds.following(seed), True
        return self._next_turns()

    def step(self, actions: ArrayLike) -> Step:
        """Make one move at each table. If any is illegal, raise `IllegalMove` and make none."""
        self._check_started()
        cards = self._checked(actions)
        index = stepping.act(self._tables, cards)
        if index >= 0:
            table = self._state(index)
            refusal = refuse(table.view(table.to_move[0]), cards[index].item())
            raise IllegalMove(f"Table {index}, action {cards[index]}: {refusal}", refusal.code)
        return self._next_turns()

    def round(self, index: int) -> Round:
        """A copy of one table's round, with any half-chosen pass back in its hand."""
        self._check_started()
        table = self._state(whole_number(index, "index", 0, self.size - 1))
        if not table.passing:
            return table
        again = Round(self.rules, deal=table.deal, pass_offset=table.pass_offset)
        for seat in range(table.to_move[0]):
            again.pass_cards(seat, table.view(seat).passed)
        return again

    def _state(self, index: int) -> Round:
        return Round.from_state(self.rules, self._tables[index, : ROUND.itemsize].tobytes())

    def _check_started(self) -> None:
        if not self._started:
            raise HeartsError("Call reset() first, to deal the cards")

    def _checked(self, actions: ArrayLike) -> NDArray[np.int64]:
        try:
            cards = np.asarray(actions)
        except ValueError:  # rows of different lengths
            cards = np.empty(0)
        if cards.shape != (self.size,) or cards.dtype.kind not in "iu":
            wanted = f"{self.size:,} whole numbers, one for each table"
            raise HeartsError(f"actions must be {wanted}, not {shown(actions)}")
        return cards.astype(np.int64)

    def _next_turns(self) -> Step:
        """Play on until every table waits for the caller, and describe them."""
        size, tables = self.size, self._tables
        rewards, done = np.zeros((size, self.rules.players), np.float32), np.zeros(size, np.bool_)
        while stepping.settle(tables, *self._dealing, rewards, done) & self._their_seats:
            for name, mind, their_seats in self._opponents:
                stepping.OPPONENTS[name](mind, tables, their_seats)
        observations = np.empty((size, OBSERVATION_SIZE), np.float32)
        masks, seats = np.zeros((size, ACTIONS), np.bool_), np.empty(size, np.int64)
        stepping.show(tables, self._scratch, seats, observations, masks)
        return Step(observations, masks, seats, rewards, done)


def _seats_by_player(rules: Rules, opponents: Mapping[int, str]) -> dict[str, int]:
    """The mask of seats that each named player fills."""
    if not isinstance(opponents, Mapping):
        example = "{1: 'sensible'}"
        raise HeartsError(f"opponents must name seats, as {example} does, not {shown(opponents)}")
    seating: dict[str, int] = defaultdict(int)
    for seat, name in opponents.items():
        if not isinstance(name, str) or name not in stepping.OPPONENTS:
            offered = ", ".join(stepping.OPPONENTS)
            raise HeartsError(f"A batch cannot seat {shown(name)}: choose from {offered}")
        seating[name] |= 1 << whole_number(seat, "An opponent's seat", 0, rules.players - 1)
    if len(opponents) == rules.players:
        raise HeartsError("The opponents fill every seat: leave one free, or use simulate")
    return seating
