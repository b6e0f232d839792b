"""The networks in PyTorch, for learning. `players.learned.network` runs them in play."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from cleaving_hearts.players.learned.weights import Parts
from cleaving_hearts.training.outlook import OUTLOOK

CRITIC_WIDTHS = (128, 48)
ROW_BLOCK = 512
TWIN_GAP = 0.5
POINTS_SCALE = 8.0  # about the deviation of a round's margin


class Rater(nn.Module):
    """A network with the parameters of a `network_layout`, under the same names."""

    def __init__(self, layout: np.dtype[np.void]) -> None:
        super().__init__()
        self.parts = nn.ParameterDict()
        for name in layout.names or ():
            shape = layout[name].shape
            spread = shape[0] ** -0.5 if len(shape) == 2 else 0.02 if name == "rating" else 0.0
            self.parts[name] = nn.Parameter(torch.randn(shape) * spread)

    def forward(self, contexts: NDArray[Any], items: NDArray[Any], owners: NDArray[Any]) -> Tensor:
        """A rating for each item that `owners` gives a context. Both arrays are `padded`."""
        part, rows = self.parts, torch.from_numpy(np.pad(owners, (0, len(items) - len(owners))))
        hidden = torch.addmm(part["context_bias"], _floats(contexts), part["context"]).relu_()
        shared = torch.addmm(part["shared_bias"], hidden, part["shared"])
        joint = torch.addmm(shared.index_select(0, rows), _floats(items), part["item"]).relu_()
        top = torch.addmm(part["top_bias"], joint, part["top"]).relu_()
        return top.float().mv(part["rating"])[: len(owners)]

    def export(self) -> Parts:
        """The weights, as arrays."""
        return {name: part.detach().numpy() for name, part in self.parts.items()}

    @torch.no_grad()
    def adopt(self, weights: Parts) -> None:
        """Rate as these weights do. If they are half as wide, each of their units becomes two.

        Units added with no say in the rating would be slow to gain any.
        """
        for name, part in self.parts.items():
            known = torch.tensor(weights[name].astype(np.float32))
            if name != "rating" and known.shape[-1] < part.shape[-1]:
                known = torch.cat([known, known], -1)
            if len(known) < len(part):
                # Twins share their outputs unevenly, so that they learn differently.
                gap = torch.randn_like(known) * known.std() * TWIN_GAP
                known = torch.cat([known + gap, known - gap]) / 2
            part.copy_(known)


def padded(rows: int, record: np.dtype[np.void]) -> NDArray[Any]:
    """Room for `rows` records, rounded up: PyTorch compiles its products afresh for each shape."""
    room = np.empty(rows + -rows % ROW_BLOCK, record)
    room[rows:].view(np.float32).fill(0)
    return room


def _floats(records: NDArray[Any]) -> Tensor:
    return torch.from_numpy(records.view(np.float32).reshape(len(records), -1))


def make_critic() -> nn.Module:
    """A network from a seat's outlook to the margin still to come, over `POINTS_SCALE`."""
    first, second = CRITIC_WIDTHS
    return nn.Sequential(
        nn.Linear(OUTLOOK.itemsize // 4, first),
        nn.ReLU(inplace=True),
        nn.Linear(first, second),
        nn.ReLU(inplace=True),
        nn.Linear(second, 1),
    )
