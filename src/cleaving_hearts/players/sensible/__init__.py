"""The `sensible` player: counts cards, estimates what each choice costs, and takes the cheapest.

`odds` says who may hold what, `danger` what a hand will cost later, and `trick` what a card costs
now. `passing` and `playing` choose, and `habits` holds the sizes of their likes and dislikes.
"""

from cleaving_hearts.kernel.compiler import entry, inlined, long_entry
from cleaving_hearts.kernel.state import Array, Private, Public, as_private, as_public
from cleaving_hearts.players import playouts
from cleaving_hearts.players.base import CompiledPlayer
from cleaving_hearts.players.sensible.passing import choose_pass
from cleaving_hearts.players.sensible.playing import choose_card


@inlined
def choose(public: Public, own: Private, luck: int, mind: int) -> int:
    """The next card to pass or to play. It leaves nothing to luck."""
    return choose_pass(public, own) if public.passing else choose_card(public, own)


@entry
def _decide(public: bytes, own: bytes, luck: int, mind: int) -> int:
    return choose(as_public(public), as_private(own), luck, mind)


@long_entry
def _play_rounds(mind: int, job: playouts.Job, scores: Array) -> None:
    playouts.play_rounds(choose, mind, job, scores)


class SensiblePlayer(CompiledPlayer):
    """Plays by the rules of thumb of a careful person."""

    decide, play_rounds = _decide, _play_rounds
    rounds_per_task = 512
