"""Learning the policy: play with it, judge each choice by a critic, and follow the gradient."""

from collections.abc import Sequence

import numpy as np
import torch
from llvmlite import binding
from torch import nn

from cleaving_hearts.arena.workers import Workers
from cleaving_hearts.players.learned.weights import Layout
from cleaving_hearts.training.experience import Experience
from cleaving_hearts.training.gradients import Gradient, judge, reinforce, select
from cleaving_hearts.training.models import Rater, make_critic
from cleaving_hearts.training.optimiser import Optimiser

POLICY_RATE, CRITIC_RATE = 0.007, 0.01
#: What a nat of entropy is worth, in points, at the start and at the end.
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.16, 0.04
_HAS_BFLOAT16 = binding.get_host_cpu_features().get("avx512bf16", False)


class PolicyCourse(nn.Module):
    """The policy, its critic, and how they learn."""

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.network, self.critic = Rater(layout), make_critic()
        self.optimisers = [Optimiser(self.network), Optimiser(self.critic)]

    def learn(
        self, batch: Sequence[Experience], left: float, rng: np.random.Generator, threads: Workers
    ) -> None:
        """Take one step, with the share `left` of the course to come."""
        temperature = LAST_TEMPERATURE + left * (FIRST_TEMPERATURE - LAST_TEMPERATURE)

        def study(unit: tuple[Experience, np.random.Generator]) -> Gradient:
            played, luck = unit
            with torch.autocast("cpu", enabled=_HAS_BFLOAT16):
                advantages, critics = judge(self.critic, played, luck)
                chosen = select(played.choices, advantages, luck)
                return (*reinforce(self.network, *chosen, temperature), *critics)

        # Units are summed in order, so that the number of threads changes no result.
        gradients = threads.map(study, zip(batch, rng.spawn(len(batch)), strict=True))
        for parameter, first, *rest in zip(self.parameters(), *gradients, strict=True):
            parameter.grad = sum(rest, first)
        for optimiser, rate in zip(self.optimisers, (POLICY_RATE, CRITIC_RATE), strict=True):
            optimiser.step(rate * left)
