"""A round as an OpenSpiel state.

Chance draws the pass offset, then deals a card to each seat in turn. Passes and waves are taken
one seat at a time, and stay hidden until they are complete.
"""

from collections.abc import Callable, Iterator
from typing import Any

import pyspiel

from cleaving_hearts.envs.turns import Turns
from cleaving_hearts.game.cards import CARDS, Card, spell
from cleaving_hearts.game.deals import CheckedDeal
from cleaving_hearts.game.errors import HeartsError, IllegalMove
from cleaving_hearts.game.round import Round
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.kernel.masks import FACES, PASS_SIZE
from cleaving_hearts.players.sampling import sample_round

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def dealt_round(rules: Rules, drawn: bytes) -> Round:
    """The round for an offset and then the whole deck, dealt to each seat in turn."""
    hands = b"".join(drawn[1 + seat :: rules.players] for seat in range(rules.players))
    return Round(rules, deal=CheckedDeal(hands), pass_offset=drawn[0])


class HeartsState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones a state by deep-copying its attributes, so they are few and cheap."""

    def __init__(self, game: pyspiel.Game) -> None:
        super().__init__(game)
        #: The offset, and then the cards dealt so far.
        self.drawn = b""
        #: What chance may draw next, with each copy.
        self.left = bytes(sorted(game.rules.offsets))
        #: The round, once it is dealt.
        self.turns: Turns | None = None

    def current_player(self) -> int:
        """The seat to act, or OpenSpiel's number for chance or for the end."""
        if self.turns is None:
            return _CHANCE
        return _TERMINAL if self.turns.table.over else self.turns.seat

    def is_terminal(self) -> bool:
        """Whether the last trick has been played."""
        return self.turns is not None and self.turns.table.over

    def returns(self) -> list[float]:
        """Minus each seat's score, or zeros until the end."""
        scores = self.turns.table.view(None).scores if self.turns and self.is_terminal() else None
        return [float(-score) for score in scores or [0] * self.num_players()]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Each offset, or each card left in the deck, with its chance."""
        left = self.left
        return [(outcome, left.count(outcome) / len(left)) for outcome in dict.fromkeys(left)]

    def _legal_actions(self, player: int) -> list[int]:
        return self.turns.actions() if self.turns else []

    def _apply_action(self, action: int) -> None:
        if self.turns:
            self.turns.act(action)
            return
        if not 0 <= action < FACES or action not in self.left:
            raise IllegalMove(f"Chance cannot draw {action} now")
        outcome = bytes([action])
        if self.drawn:
            self.left = self.left.replace(outcome, b"", 1)
        else:
            self.left = self.get_game().rules.deck_indexes
        self.drawn += outcome
        if not self.left:
            self.turns = Turns(dealt_round(self.get_game().rules, self.drawn))

    def _action_to_string(self, player: int, action: int) -> str:
        if player != _CHANCE:
            return str(Card.from_index(action))
        return f"Deal {Card.from_index(action)}" if self.drawn else f"Offset {action}"

    def __str__(self) -> str:
        """The offset, each hand as dealt, and every action since."""
        players, cards = self.num_players(), [CARDS[card] for card in self.history()[1:]]
        dealt, moves = cards[: len(self.drawn) - 1], cards[len(self.drawn) - 1 :]
        hands = [f"Seat {seat}: {spell(sorted(dealt[seat::players]))}" for seat in range(players)]
        offset = self.drawn[0] if self.drawn else "-"
        return "\n".join([f"Offset {offset}", *hands, f"Moves: {spell(moves)}"])

    def picks(self, seat: int) -> list[int]:
        """The cards that `seat` has picked for its pass, in the order that it picked them."""
        first = len(self.drawn) + PASS_SIZE * seat
        return self.history()[first : first + PASS_SIZE] if self.turns and self.drawn[0] else []

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        """A state that `player` cannot tell from this one, with a whole history of its own."""
        if self.turns is None:
            raise HeartsError("A state cannot be resampled until its cards are dealt")
        world = sample_round(self.turns.table.view(player), int(sampler() * 2**53))
        actions = [world.pass_offset]
        actions += [card.index for cards in zip(*world.deal, strict=True) for card in cards]
        for seat, gift in enumerate(world.passes):
            actions += self.picks(seat) if seat == player else [card.index for card in gift]
        twin = self.get_game().new_initial_state()
        for action in (*actions, *_plays(world)):
            twin.apply_action(action)
        return twin


def _plays(world: Round) -> Iterator[int]:
    """Each card that has been laid, face up or face down, in the order of the turns."""
    view = world.view(None)
    for trick in (*view.tricks, view.trick) if view.trick else view.tricks:
        for wave in trick.waves:
            for seat in wave:
                if card := trick.cards[seat] or world.view(seat).chosen:
                    yield card.index
