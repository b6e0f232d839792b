"""A whole training run: first the policy, and then beliefs about the hands of those who use it."""

import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import torch

from cleaving_hearts.arena.workers import Workers
from cleaving_hearts.game import seeds
from cleaving_hearts.game.errors import HeartsError
from cleaving_hearts.players.learned.belief import BELIEF
from cleaving_hearts.players.learned.policy import NARROW_POLICY, POLICIES, WIDE_POLICY
from cleaving_hearts.players.learned.weights import load_weights, pack, save_weights
from cleaving_hearts.training import checkpoint
from cleaving_hearts.training.belief_course import BeliefCourse
from cleaving_hearts.training.experience import Unit, play_unit
from cleaving_hearts.training.mixes import draw_rivals, draw_rules
from cleaving_hearts.training.policy_course import PolicyCourse

UNIT_ROUNDS, STEP_UNITS = 64, 4
#: A wide policy has more weights for noise to move, so each of its steps rests on more rounds.
WIDE_UNIT_ROUNDS = 128
#: The belief network takes one step for this many of the policy's.
BELIEF_RATIO = 12
CHECKPOINT_SECONDS = 30


@dataclass(frozen=True)
class Terms:
    """What fixes a run's result."""

    decks: int
    rounds: int
    seed: int
    refine: bool = False
    """Whether to begin halfway down the schedule, where the steps are half the size."""
    wide: bool = False
    """Whether to make the policy wide. One that starts wide stays so."""


class Run:
    """A run that writes its weights to `out`, and goes on from the checkpoint beside it, if any."""

    def __init__(self, terms: Terms, out: Path, start: Path | None = None) -> None:
        # Small matrices gain nothing from threads, and much from bfloat16 where the CPU has it.
        torch.set_num_threads(1)
        torch.set_float32_matmul_precision("medium")
        torch.manual_seed(seeds.luck(terms.seed, "train"))
        self._terms, self._out, self._checkpoint = terms, out, out.with_suffix(".checkpoint")
        first = load_weights(start, "policy", *POLICIES) if start else None
        wide = terms.wide or (first is not None and first["top"].shape == WIDE_POLICY["top"].shape)
        self._policy = PolicyCourse(WIDE_POLICY if wide else NARROW_POLICY)
        self._belief = BeliefCourse()
        if first is not None:
            self._policy.network.adopt(first)
            self._belief.network.adopt(load_weights(start, "belief", BELIEF))
        self._parts: dict[str, checkpoint.Saveable] = {}
        for name, course in (("policy", self._policy), ("belief", self._belief)):
            self._parts[name] = course
            self._parts |= {f"{name} {n}": each for n, each in enumerate(course.optimisers)}
        self._settings = {**asdict(terms), "start": start and start.name}
        for flag in ("refine", "wide"):
            if not self._settings[flag]:
                del self._settings[flag]
        self._unit_rounds = WIDE_UNIT_ROUNDS if wide else UNIT_ROUNDS
        self._policy_steps = -(-terms.rounds // (self._unit_rounds * STEP_UNITS))
        self.steps = self._policy_steps + -(-self._policy_steps // BELIEF_RATIO)
        if out.exists() and not self._checkpoint.exists():
            raise HeartsError(f"{out} already exists: choose another name, or move it away")
        self.done = checkpoint.resume(self._checkpoint, self._settings, self._parts)

    @property
    def subject(self) -> str:
        """What is being learned now."""
        return "Policy" if self.done < self._policy_steps else "Beliefs"

    def finish(self, pool: Workers, threads: Workers, report: Callable[[], None]) -> None:
        """Take the steps that are left, saving now and then, and `report` after each.

        The `pool` plays the rounds, and the local `threads` learn from them.
        """
        due = time.monotonic()
        while self.done < self.steps:
            if time.monotonic() >= due:
                self._save()
                due = time.monotonic() + CHECKPOINT_SECONDS
            self._step(pool, threads)
            report()
        self._save()

    def _step(self, pool: Workers, threads: Workers) -> None:
        rng = np.random.default_rng(list(seeds.noise(self._terms.seed, f"train {self.done}", 16)))
        policy = pack(self._policy.network.export(), *POLICIES)
        beliefs = self.done >= self._policy_steps
        units = [
            Unit(
                policy,
                rules,
                UNIT_ROUNDS if beliefs else self._unit_rounds,
                int(rng.integers(2**63)),
                draw_rivals(rules, rng),
                beliefs,
            )
            for rules in [draw_rules(self._terms.decks, rng) for _ in range(STEP_UNITS)]
        ]
        batch = list(pool.map(play_unit, units))
        scale = 0.5 if self._terms.refine else 1.0
        if beliefs:
            left = (self.steps - self.done) / (self.steps - self._policy_steps)
            self._belief.learn(batch, scale * left, rng)
        else:
            self._policy.learn(batch, scale * (1 - self.done / self._policy_steps), rng, threads)
        self.done += 1

    def _save(self) -> None:
        checkpoint.save(self._checkpoint, self._settings, self.done, self._parts)
        save_weights(
            self._out,
            policy=self._policy.network.export(),
            belief=self._belief.network.export(),
        )
