"""The `random` player: each card that it may pick is equally likely."""

from cleaving_hearts.kernel.bits import count, nth
from cleaving_hearts.kernel.chance import below
from cleaving_hearts.kernel.compiler import entry, inlined, long_entry
from cleaving_hearts.kernel.legal import options
from cleaving_hearts.kernel.state import Array, Private, Public, as_private, as_public
from cleaving_hearts.players import playouts
from cleaving_hearts.players.base import CompiledPlayer


@inlined
def choose(public: Public, own: Private, luck: int, mind: int) -> int:
    """Any card that may be passed or played."""
    cards = options(public, own)
    return nth(cards, below(luck, count(cards)))


@entry
def _decide(public: bytes, own: bytes, luck: int, mind: int) -> int:
    return choose(as_public(public), as_private(own), luck, mind)


@long_entry
def _play_rounds(mind: int, job: playouts.Job, scores: Array) -> None:
    playouts.play_rounds(choose, mind, job, scores)


class RandomPlayer(CompiledPlayer):
    """Passes and plays at random."""

    decide, play_rounds = _decide, _play_rounds
    rounds_per_task = 16384
