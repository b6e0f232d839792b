"""Learning who holds what: tell the true deal from one in which two cards have changed hands."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn
from torch.nn import functional as F

from cleaving_hearts.players.learned.belief import BELIEF
from cleaving_hearts.players.learned.context import CONTEXT
from cleaving_hearts.players.learned.tells import TELL
from cleaving_hearts.players.learned.weights import blank
from cleaving_hearts.training.experience import Experience, all_choices
from cleaving_hearts.training.holdings import CARDS, ROOM, SEATS, describe_holdings
from cleaving_hearts.training.models import Rater, padded
from cleaving_hearts.training.optimiser import Optimiser

RATE = 0.015
EXAMPLES = 1024


class BeliefCourse(nn.Module):
    """The belief network, and how it learns."""

    def __init__(self) -> None:
        super().__init__()
        self.network = Rater(BELIEF)
        self.optimisers = [Optimiser(self.network)]

    def learn(self, batch: Sequence[Experience], left: float, rng: np.random.Generator) -> None:
        """Take one step, with the share `left` of the course to come."""
        made = all_choices(batch)
        plays = np.concatenate(
            [played.endings["public"]["cards"][played.choices["round"]] for played in batch]
        )
        picks = rng.choice(np.flatnonzero(made["stage"]), EXAMPLES)
        rows = EXAMPLES * SEATS * CARDS * SEATS
        filled = padded(EXAMPLES, CONTEXT), padded(rows, TELL), np.empty(rows, bool)
        describe_holdings(
            np.take(made, picks), plays[picks], blank(ROOM), int(rng.integers(2**63)), filled
        )
        contexts, tells, possible = filled
        shape = (EXAMPLES, SEATS, CARDS, SEATS)
        odds = self.network(contexts, tells, np.arange(rows) * EXAMPLES // rows).view(shape)

        # By example, holder, supposed holder and card; then each pair of cards that may swap.
        moved = (odds - odds.diagonal(0, 1, 3).transpose(1, 2)[..., None]).transpose(2, 3)
        may_move = torch.from_numpy(possible).view(shape).transpose(2, 3)
        may_move = may_move & ~torch.eye(SEATS, dtype=torch.bool)[..., None]
        swapped = moved[..., None] + moved.transpose(1, 2)[..., None, :]
        may_swap = may_move[..., None] & may_move.transpose(1, 2)[..., None, :]
        loss = (F.softplus(swapped) * may_swap).sum() / may_swap.sum()
        torch.autograd.backward(loss)
        self.optimisers[0].step(RATE * left)
