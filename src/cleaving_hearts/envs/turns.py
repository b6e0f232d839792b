"""A round or game as research libraries want it: one seat and one card at a time."""

from cleaving_hearts.game import words
from cleaving_hearts.game.cards import CARDS, Card
from cleaving_hearts.game.errors import IllegalMove, shown
from cleaving_hearts.game.game import Game
from cleaving_hearts.game.round import Round
from cleaving_hearts.game.view import View
from cleaving_hearts.kernel import calls
from cleaving_hearts.kernel.masks import FACES, PASS_SIZE


class Turns:
    """The lowest seat that owes a choice acts next. A pass is three actions in a row."""

    __slots__ = ("picks", "table")

    def __init__(self, table: Round | Game, picks: tuple[Card, ...] = ()) -> None:
        self.table = table
        #: What the acting seat has picked so far for its pass.
        self.picks = picks

    def __deepcopy__(self, memo: object) -> Turns:
        return Turns(self.table.copy(), self.picks)

    @property
    def seat(self) -> int:
        """The seat to act."""
        return self.table.to_move[0]

    def view(self, seat: int) -> View:
        """What `seat` knows, with its own picks already set aside."""
        view = self.table.view(seat)
        if not self.picks or seat != self.seat:
            return view
        own = bytearray(view.own)
        for card in self.picks:
            calls.set_aside(own, card.index)
        return View(view.rules, seat, view.totals, view.round_index, view.public, bytes(own))

    def actions(self) -> list[int]:
        """What the acting seat may do, ascending."""
        if self.table.passing:
            return sorted({card.index for card in self.view(self.seat).hand})
        return [card.index for card in self.table.legal(self.seat)]

    def act(self, action: int) -> None:
        """Pick or play a card, or raise `IllegalMove` and change nothing."""
        table = self.table
        if table.over:
            raise IllegalMove("Play is over", "over")
        seat = table.to_move[0]
        if not 0 <= action < FACES:
            raise refuse(table.view(seat), action)
        card = CARDS[action]
        if not table.passing:
            table.play(seat, card)
        elif len(self.picks) == PASS_SIZE - 1:
            table.pass_cards(seat, (*self.picks, card))
            self.picks = ()
        elif card in self.view(seat).hand:
            self.picks += (card,)
        else:
            raise words.not_held(card)


def refuse(view: View, action: int) -> IllegalMove:
    """Why an action that its mask leaves out is refused."""
    if not 0 <= action < FACES:
        return IllegalMove(f"An action is a card's index, from 0 to 52, not {shown(action)}")
    refusal = None if view.passing else view.refusal(CARDS[action])
    return refusal or words.not_held(CARDS[action])
