"""One round: the deal, the pass and the tricks."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from cleaving_hearts.game import seeds, words
from cleaving_hearts.game.blank import blank_round
from cleaving_hearts.game.cards import CARDS, Card, CardLike, parse_cards
from cleaving_hearts.game.deals import Deal, Tricks, checked_deal, checked_grid, checked_offset
from cleaving_hearts.game.errors import HeartsError, whole_number
from cleaving_hearts.game.fields import (
    DEALT_START,
    NO_SEAT,
    OWN_PART,
    PUBLIC_PART,
    READ_PRIVATE,
    READ_PUBLIC,
    outcome,
)
from cleaving_hearts.game.rules import Rules, checked_rules
from cleaving_hearts.game.trick import Trick
from cleaving_hearts.game.unpack import SEATS, cards_in, pile_cards
from cleaving_hearts.game.view import View
from cleaving_hearts.kernel import calls
from cleaving_hearts.kernel.calls import CARDS_SHIFT, PASSING
from cleaving_hearts.kernel.compiler import prepare
from cleaving_hearts.kernel.masks import MAX_SEATS
from cleaving_hearts.kernel.state import ROUND


@cache
def _fast_play() -> Any:
    return prepare(calls.try_play, bytearray(), 0, 0)


class Round:
    """One round of any of the games. It knows every card; give players `view(seat)`.

    Without a `deal` (a list of cards for each seat), the cards are shuffled by `seed`, or afresh
    by the operating system.
    """

    __slots__ = ("_buffer", "_index", "_play", "_status", "_totals", "over", "rules", "to_move")

    # These are kept up to date, not computed, since a move-by-move loop reads them at every turn.
    to_move: tuple[int, ...]
    """The seats that still owe a choice now, ascending. They may answer in any order."""
    over: bool
    """Whether the last trick has been played."""

    def __init__(
        self,
        rules: Rules,
        seed: int | None = None,
        deal: Deal | None = None,
        pass_offset: int = 0,
    ) -> None:
        self.rules = checked_rules(rules)
        offset = checked_offset(rules, pass_offset)
        self._buffer = bytearray(blank_round(rules))
        noise = b""
        if deal is None:
            noise = seeds.noise(seed, "deal", 4 * len(rules.deck))
        else:
            seeds.checked_seed(seed)
            self._buffer[DEALT_START : DEALT_START + len(rules.deck)] = checked_deal(rules, deal)
        self._note(calls.begin(self._buffer, offset, noise))
        self._play = _fast_play()
        self._totals = (0,) * rules.players
        self._index: int | None = None

    @classmethod
    def from_state(
        cls, rules: Rules, state: bytes, totals: Sequence[int] = (), index: int | None = None
    ) -> Round:
        """A round made from a kernel record, such as another round's `state`."""
        if len(state) != ROUND.itemsize:
            raise HeartsError("That is not a round's state in this version; use a record instead")
        made = object.__new__(cls)
        made.rules, made._buffer, made._play = checked_rules(rules), bytearray(state), _fast_play()
        made._note(calls.status_of(made._buffer))
        made.place_in_game(totals or (0,) * rules.players, index)
        return made

    def _note(self, status: int) -> None:
        self._status, self.to_move, self.over = status, SEATS[status & 255], not status

    def place_in_game(self, totals: Sequence[int], index: int | None) -> None:
        """Tell the round's views the totals before it, and which round of a game it is."""
        self._totals, self._index = tuple(totals), index

    @property
    def state(self) -> bytes:
        """The kernel's record of the whole round, hidden cards included."""
        return bytes(self._buffer)

    def copy(self) -> Round:
        """An independent round in the same position."""
        twin = object.__new__(Round)
        twin.rules, twin._buffer, twin._status = self.rules, self._buffer.copy(), self._status
        twin._play, twin._totals, twin._index = self._play, self._totals, self._index
        twin.to_move, twin.over = self.to_move, self.over
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Round:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return Round.from_state, (self.rules, self.state, self._totals, self._index)

    def __repr__(self) -> str:
        stage = "over" if self.over else f"seats {self.to_move} to move"
        return f"<Round of {self.rules!r}: {stage}>"

    @property
    def passing(self) -> bool:
        """Whether the pass is still being chosen."""
        return self._status & PASSING != 0

    def legal(self, seat: int) -> tuple[Card, ...]:
        """Each card that `seat` may play, once; empty while passing or out of turn."""
        if self._status and self.to_move[0] is seat:  # `is` lets no False or 0.0 through
            return cards_in(self._status >> CARDS_SHIFT)
        return self.view(self._seat(seat)).legal

    def play(self, seat: int, card: CardLike) -> None:
        """Play a card, or raise `IllegalMove` and change nothing."""
        if type(card) is not Card:
            card = Card.parse(card)
        if type(seat) is not int or not 0 <= seat < MAX_SEATS:
            seat = self._seat(seat)
        status = self._play(self._buffer, seat, card.index)
        if status < 0:
            raise self.view(seat).refusal(card)  # type: ignore[misc]
        self._status, self.to_move, self.over = status, SEATS[status & 255], not status

    def play_tricks(self, tricks: Tricks) -> None:
        """Play the round from its first trick. Each lists a card, or `None`, for every seat.

        A refusal is raised as `IllegalMove` that names the trick and seat, and changes nothing.
        """
        grid, trial = checked_grid(self.rules, tricks), self.copy()
        status, stop = calls.play_grid(trial._buffer, grid)
        if stop >= 0:
            number, seat = divmod(stop, self.rules.players)
            raise words.refuse_in_trick(trial.view(seat), number, CARDS[grid[stop]])
        self._buffer = trial._buffer
        self._note(status)

    def pass_cards(self, seat: int, cards: str | Iterable[CardLike]) -> None:
        """Pass three cards, or raise `IllegalMove` and change nothing."""
        seat, gift = self._seat(seat), parse_cards(cards)
        hand = pile_cards(*READ_PRIVATE["hand"](self._buffer[OWN_PART[seat]]))
        refusal = words.refuse_pass(gift, hand, passing=self.passing, owed=seat in self.to_move)
        if refusal:
            raise refusal
        first, second, third = gift
        self._note(calls.pass_three(self._buffer, seat, first.index, second.index, third.index))

    def view(self, seat: int | None) -> View:
        """What `seat` knows; `None` gives what a watcher knows."""
        own = NO_SEAT
        if seat is not None:
            seat = self._seat(seat)
            own = bytes(self._buffer[OWN_PART[seat]])
        public = bytes(self._buffer[PUBLIC_PART])
        return View(self.rules, seat, self._totals, self._index, public, own)

    def _seat(self, seat: object) -> int:
        return whole_number(seat, "seat", 0, self.rules.players - 1)

    @property
    def deal(self) -> tuple[tuple[Card, ...], ...]:
        """Each seat's cards before the pass, sorted."""
        size = self.rules.hand_size
        return tuple(
            tuple([CARDS[card] for card in sorted(self._buffer[first : first + size])])
            for first in range(DEALT_START, DEALT_START + len(self.rules.deck), size)
        )

    @property
    def passes(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat has passed; none on a hold, or for a seat yet to pass."""
        return tuple(self.view(seat).passed for seat in range(self.rules.players))

    @property
    def pass_offset(self) -> int:
        """How many seats to the left the pass travels; 0 is a hold."""
        return int(READ_PUBLIC["pass_offset"](self._buffer)[0])

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return self.view(None).tricks

    @property
    def points(self) -> tuple[int, ...]:
        """The points that each seat has taken so far."""
        return READ_PUBLIC["points"](self._buffer)[: self.rules.players]

    @property
    def scores(self) -> tuple[int, ...] | None:
        """The result, with any moon and jack of diamonds; `None` until the round is over."""
        if self._status:
            return None
        return outcome(bytes(self._buffer[PUBLIC_PART]), self.rules.players)[0]
