"""The shape that our networks share: read a context once, then rate each item against it."""

from typing import Any

import numpy as np

from cleaving_hearts.kernel.compiler import compiled, vectorised
from cleaving_hearts.kernel.state import layout
from cleaving_hearts.players.learned.vectors import linear, rectified

#: The units in the context, joint and top layers.
type Widths = tuple[int, int, int]
NARROW, WIDE = (128, 96, 48), (256, 192, 96)

type Network = Any
type Features = Any
type Layers = Any

#: Room for the layers of either width.
LAYERS = layout(
    context=("f4", WIDE[0]), shared=("f4", WIDE[1]), joint=("f4", WIDE[1]), top=("f4", WIDE[2])
)


def network_layout(
    context: np.dtype[np.void], item: np.dtype[np.void], widths: Widths
) -> np.dtype[np.void]:
    """The weights of a network over these two records of features."""
    hidden, joint, top = widths
    # A wide network waits on the cache, so its matrices keep only the upper half of each float.
    cell = "u2" if widths == WIDE else "f4"
    return layout(
        context=(cell, (context.itemsize // 4, hidden)),
        context_bias=("f4", hidden),
        shared=(cell, (hidden, joint)),
        shared_bias=("f4", joint),
        item=(cell, (item.itemsize // 4, joint)),
        top=(cell, (joint, top)),
        top_bias=("f4", top),
        rating=("f4", top),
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
    for unit in range(len(network.rating)):
        rating += layers.top[unit] * network.rating[unit]
    return float(rating)
