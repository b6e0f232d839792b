"""A unit of self-play: what to play, and what came of it. Units can be sent to a cluster."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cleaving_hearts.game.blank import blank_round
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.kernel.masks import PASS_SIZE
from cleaving_hearts.kernel.state import ROUND
from cleaving_hearts.players.learned.weights import aligned, blank
from cleaving_hearts.training import selfplay
from cleaving_hearts.training.outlook import OUTLOOK


@dataclass(frozen=True)
class Unit:
    """Some rounds under one rule set."""

    policy: NDArray[np.uint8]
    rules: Rules
    rounds: int
    seed: int
    rivals: int = 0
    """The seats that `sensible` plays, as a mask."""
    vary: bool = False
    """Whether to play any of the cards that are alike, so that the pick tells nothing."""


@dataclass(frozen=True)
class Experience:
    """What happened in a unit's rounds."""

    choices: NDArray[Any]
    outlooks: NDArray[np.float32]
    """By round, stage and seat. The stages are the pass and every trick but the last."""
    points: NDArray[np.float32]
    """By round, stage and seat."""
    scores: NDArray[np.float32]
    endings: NDArray[Any]


def play_unit(unit: Unit) -> Experience:
    """Play a unit. The result depends on nothing else."""
    rules = unit.rules
    shape = (unit.rounds, rules.hand_size, rules.players)
    choices = np.empty(unit.rounds * (rules.hand_size + PASS_SIZE) * rules.players, selfplay.CHOICE)
    outlooks, points = np.empty(shape, OUTLOOK), np.zeros(shape, np.float32)
    scores, endings = np.empty(shape[::2], np.float32), np.empty(unit.rounds, ROUND)
    job = (blank_round(rules), bytearray(ROUND.itemsize), bytes(rules.offsets), unit.seed, 0)
    terms = (job, unit.rivals, unit.vary)
    made = selfplay.play(
        aligned(unit.policy), scratch(), terms, (choices, outlooks, points, scores, endings)
    )
    numbers = outlooks.view(np.float32).reshape(*shape, -1)
    return Experience(choices[:made], numbers, points, scores, endings)


def all_choices(batch: Sequence[Experience]) -> NDArray[Any]:
    """The choices of several units, in order."""
    return np.concatenate([played.choices for played in batch], dtype=selfplay.CHOICE)


def scratch() -> NDArray[np.uint8]:
    """Working space for one call into `selfplay`."""
    return blank(selfplay.ROOM)


def margins(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    """The reward: the others' mean score less one's own. Seats are the last axis."""
    others: NDArray[np.float32] = (scores.sum(-1, keepdims=True) - scores) / (scores.shape[-1] - 1)
    return others - scores
