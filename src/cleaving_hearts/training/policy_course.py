"""Learning the policy: play with it, judge each choice by a critic, and follow the gradient."""

from collections.abc import Sequence

import numpy as np
from torch import nn

from cleaving_hearts.players.learned.policy import POLICY
from cleaving_hearts.training.experience import Experience, all_choices
from cleaving_hearts.training.gradients import judge, reinforce, select
from cleaving_hearts.training.models import Rater, make_critic
from cleaving_hearts.training.optimiser import Optimiser

POLICY_RATE, CRITIC_RATE = 0.007, 0.01
#: What a nat of entropy is worth, in points, at the start and at the end.
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.16, 0.04


class PolicyCourse(nn.Module):
    """The policy, its critic, and how they learn."""

    def __init__(self) -> None:
        super().__init__()
        self.network, self.critic = Rater(POLICY), make_critic()
        self.optimisers = [Optimiser(self.network), Optimiser(self.critic)]

    def learn(self, batch: Sequence[Experience], left: float, rng: np.random.Generator) -> None:
        """Take one step, with the share `left` of the course to come."""
        advantages = np.concatenate([judge(self.critic, played, rng) for played in batch])
        temperature = LAST_TEMPERATURE + left * (FIRST_TEMPERATURE - LAST_TEMPERATURE)
        reinforce(self.network, *select(all_choices(batch), advantages, rng), temperature)
        for optimiser, rate in zip(self.optimisers, (POLICY_RATE, CRITIC_RATE), strict=True):
            optimiser.step(rate * left)
