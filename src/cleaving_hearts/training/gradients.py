"""What self-play teaches: the gradients of the critic and the policy."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from cleaving_hearts.players.learned.candidate import CANDIDATE
from cleaving_hearts.players.learned.context import CONTEXT
from cleaving_hearts.training import selfplay
from cleaving_hearts.training.experience import Experience, margins, scratch
from cleaving_hearts.training.models import POINTS_SCALE, Rater, padded

#: How much of a choice's credit comes from what happened, rather than the critic's next estimate.
TRACE = 0.8
#: The share of choices to learn from, and of outlooks.
CHOICE_SHARE, OUTLOOK_SHARE = 0.35, 0.4
#: Added to each choice's pull, in points, so that every one is learned from sometimes.
LEAST_PULL = 0.1

#: A tensor for each of a model's parameters.
Gradient = Sequence[Tensor]


def judge(
    critic: nn.Module, played: Experience, rng: np.random.Generator
) -> tuple[NDArray[np.float32], Gradient]:
    """Each choice's advantage in points, and the critic's gradient."""
    outlooks = torch.from_numpy(played.outlooks).flatten(0, 2)
    with torch.no_grad():
        to_come = critic(outlooks).float().numpy().reshape(played.points.shape) * POINTS_SCALE
    values = to_come + margins(played.points)
    returns = np.empty_like(values)
    returns[:, -1] = margins(played.scores)
    for stage in reversed(range(values.shape[1] - 1)):
        returns[:, stage] = (1 - TRACE) * values[:, stage + 1] + TRACE * returns[:, stage + 1]
    advantages = returns - values

    rows = rng.choice(len(outlooks), int(len(outlooks) * OUTLOOK_SHARE), replace=False)
    targets = torch.from_numpy((to_come + advantages).ravel()[rows] / POINTS_SCALE)
    errors = critic(outlooks.index_select(0, torch.from_numpy(rows)))[:, 0] - targets
    gradient = torch.autograd.grad(errors.square().mean(), list(critic.parameters()))
    made = played.choices
    return advantages[made["round"], made["stage"], made["own"]["seat"]], gradient


def select(
    made: NDArray[Any], advantages: NDArray[np.float32], rng: np.random.Generator
) -> tuple[NDArray[Any], NDArray[np.float32], NDArray[np.float32]]:
    """The choices to learn from, their advantages, and weights that undo the selection's bias.

    A choice that was all but certain, or that changed little, barely moves the gradient. Keeping
    each with a chance in proportion to its pull saves most of the work and adds little noise.
    """
    pull = np.abs(advantages) * (1 - made["chance"]) + LEAST_PULL
    chances = np.minimum(1, CHOICE_SHARE * pull / pull.mean())
    kept = np.flatnonzero(rng.random(len(made)) < chances)
    return np.take(made, kept), advantages[kept], (1 / chances[kept]).astype(np.float32)


def reinforce(
    policy: Rater,
    made: NDArray[Any],
    advantages: NDArray[np.float32],
    weights: NDArray[np.float32],
    temperature: float,
) -> Gradient:
    """The policy's gradient. `temperature` is the worth of a nat of entropy, in points."""
    sizes = np.bitwise_count(made["cards"]).astype(np.int64)
    contexts, candidates = padded(len(made), CONTEXT), padded(int(sizes.sum()), CANDIDATE)
    selfplay.describe_choices(made, scratch(), contexts, candidates)
    starts, owners = np.cumsum(sizes) - sizes, np.repeat(np.arange(len(made)), sizes)
    picked = starts + np.bitwise_count(made["cards"] & (1 << made["picked"]) - 1)
    ratings = policy(contexts, candidates, owners)

    # Rows of unequal length make autograd's softmax slow, and its slope is simple to write out.
    odds = ratings.detach().numpy()
    odds = odds - np.maximum.reduceat(odds, starts)[owners]
    logs = odds - np.log(np.add.reduceat(np.exp(odds), starts))[owners]
    chances = np.exp(np.maximum(logs, -30))
    entropy = -np.add.reduceat(chances * logs, starts)
    slope = chances * (advantages[owners] + temperature * (logs + entropy[owners]))
    slope[picked] -= advantages
    slope *= weights[owners] / weights.sum()
    return torch.autograd.grad(ratings, list(policy.parameters()), torch.from_numpy(slope))
