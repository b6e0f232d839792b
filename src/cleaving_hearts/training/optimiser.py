"""Muon for the weight matrices and Adam for the rest."""

from typing import Any

import torch
from torch import Tensor, nn

MOMENTUM = 0.9
WEIGHT_DECAY = 0.01
ADAM_SHARE = 0.25  # of the Muon rate


class Optimiser:
    """Steps a model. PyTorch's own Muon works in bfloat16, which most CPUs only emulate."""

    def __init__(self, model: nn.Module) -> None:
        self._matrices = [p for p in model.parameters() if p.ndim == 2 and min(p.shape) > 1]
        rest = [p for p in model.parameters() if p.ndim < 2 or min(p.shape) == 1]
        self._momenta = [torch.zeros_like(matrix) for matrix in self._matrices]
        self._adam = torch.optim.Adam(rest, betas=(MOMENTUM, 0.99), fused=True)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Move against the gradients, and clear them."""
        self._adam.param_groups[0]["lr"] = rate * ADAM_SHARE
        self._adam.step()
        self._adam.zero_grad()
        for matrix, momentum in zip(self._matrices, self._momenta, strict=True):
            if matrix.grad is not None:
                momentum.lerp_(matrix.grad, 1 - MOMENTUM)
                direction = _orthogonal(matrix.grad.lerp(momentum, MOMENTUM))
                matrix.mul_(1 - rate * WEIGHT_DECAY).sub_(direction, alpha=rate)
                matrix.grad = None

    def state_dict(self) -> dict[str, Any]:
        """What a checkpoint must keep."""
        return {"momenta": self._momenta, "adam": self._adam.state_dict()}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        """Go on from a checkpoint."""
        self._momenta = state["momenta"]
        self._adam.load_state_dict(state["adam"])


def _orthogonal(matrix: Tensor) -> Tensor:
    """`matrix` with its singular values brought near 1, by Newton-Schulz iteration."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    wide: Tensor = matrix / (torch.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        gram = wide @ wide.T
        shaped = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        wide = torch.addmm(wide, shaped, wide, beta=3.4445)
    return wide
