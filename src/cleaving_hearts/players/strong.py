"""The `strong` player: the policy network's favourite card, with no search."""

import os

from cleaving_hearts.kernel.compiler import entry, inlined, long_entry
from cleaving_hearts.kernel.state import (
    CLASSIC,
    Array,
    Private,
    Public,
    as_private,
    as_public,
    overlay,
)
from cleaving_hearts.players import playouts
from cleaving_hearts.players.base import CompiledPlayer
from cleaving_hearts.players.learned.policy import DESK, POLICIES, best_card
from cleaving_hearts.players.learned.weights import Bytes, blank, for_both_decks

#: The policy for one deck and for two, and scratch space.
Mind = tuple[tuple[Bytes, Bytes], Bytes]
_as_desk = overlay(DESK)


@inlined
def choose(public: Public, own: Private, luck: int, mind: Mind) -> int:
    """The next card to pass or to play. It leaves nothing to luck."""
    (one_deck, two_decks), desk = mind
    policy = one_deck if public.rules.game == CLASSIC else two_decks
    return best_card(policy, public, own, _as_desk(desk))


@entry
def _decide(public: bytes, own: bytes, luck: int, mind: Mind) -> int:
    return choose(as_public(public), as_private(own), luck, mind)


@long_entry
def _play_rounds(mind: Mind, job: playouts.Job, scores: Array) -> None:
    playouts.play_rounds(choose, mind, job, scores)


class StrongPlayer(CompiledPlayer):
    """Plays as it learned to by self-play. `weights` is a file from `hearts train`."""

    settings = ("weights",)
    decide, play_rounds = _decide, _play_rounds
    rounds_per_task = 128

    def __init__(
        self, seed: int | None = None, weights: str | os.PathLike[str] | None = None
    ) -> None:
        super().__init__(seed)
        self.mind = (for_both_decks(weights, "policy", *POLICIES), blank(DESK))
