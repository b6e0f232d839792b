"""The shape that our networks share: read a context once, then rate each item against it."""

from typing import Any, TypeAlias

import numpy as np

from cleaving_hearts.kernel.compiler import compiled, vectorised
from cleaving_hearts.kernel.state import layout
from cleaving_hearts.players.learned.vectors import linear, rectified

CONTEXT_WIDTH, JOINT_WIDTH, TOP_WIDTH = 128, 96, 48

Network: TypeAlias = Any
Features: TypeAlias = Any
Layers: TypeAlias = Any

LAYERS = layout(
    context=("f4", CONTEXT_WIDTH),
    shared=("f4", JOINT_WIDTH),
    joint=("f4", JOINT_WIDTH),
    top=("f4", TOP_WIDTH),
)


def network_layout(context: np.dtype[np.void], item: np.dtype[np.void]) -> np.dtype[np.void]:
    """The weights of a network over these two records of features."""
    return layout(
        context=("f4", (context.itemsize // 4, CONTEXT_WIDTH)),
        context_bias=("f4", CONTEXT_WIDTH),
        shared=("f4", (CONTEXT_WIDTH, JOINT_WIDTH)),
        shared_bias=("f4", JOINT_WIDTH),
        item=("f4", (item.itemsize // 4, JOINT_WIDTH)),
        top=("f4", (JOINT_WIDTH, TOP_WIDTH)),
        top_bias=("f4", TOP_WIDTH),
        rating=("f4", TOP_WIDTH),
    )


@compiled
def read_context(network: Network, context: Features, layers: Layers) -> None:
    """Work out the part that every item shares."""
    rectified(layers.context, network.context_bias, context, network.context)
    linear(layers.shared, network.shared_bias, layers.context, network.shared)


@vectorised
def rate(network: Network, item: Features, layers: Layers) -> float:
    """One item's rating, in the context last read."""
    rectified(layers.joint, layers.shared, item, network.item)
    rectified(layers.top, network.top_bias, layers.joint, network.top)
    rating = np.float32(0)
    for unit in range(TOP_WIDTH):
        rating += layers.top[unit] * network.rating[unit]
    return float(rating)
