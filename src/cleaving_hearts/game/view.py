"""What one seat knows. This is the only place where hidden cards are hidden."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cleaving_hearts.game import words
from cleaving_hearts.game.cards import CARDS, Card, CardLike, spell
from cleaving_hearts.game.errors import IllegalMove
from cleaving_hearts.game.fields import READ_PRIVATE, READ_PUBLIC, outcome
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.game.trick import Trick, retrace
from cleaving_hearts.game.unpack import SEATS, cards_in, pile_cards, suits_in
from cleaving_hearts.kernel import calls, legal
from cleaving_hearts.kernel.masks import NO_CARD, PASS_SIZE
from cleaving_hearts.kernel.state import NOBODY


@dataclass(frozen=True, repr=False)
class View:
    """One seat's knowledge of a round, or a watcher's. It holds no card that they cannot see.

    Views are equal exactly when they know the same things.
    """

    rules: Rules
    seat: int | None
    """`None` for a watcher, who has no cards."""
    totals: tuple[int, ...]
    """Each seat's total before this round."""
    round_index: int | None
    """The round's place in its game, from 0; `None` for a lone round."""
    public: bytes
    """The kernel's public record, for compiled players."""
    own: bytes
    """The kernel's private record of this seat, for compiled players."""

    def __repr__(self) -> str:
        return f"<View of seat {self.seat} in {self.rules!r}: {spell(self.hand)}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return View, (self.rules, self.seat, self.totals, self.round_index, self.public, self.own)

    def _fact(self, name: str) -> int:
        value: int = READ_PUBLIC[name](self.public)[0]
        return value

    def _pile(self, name: str) -> tuple[Card, ...]:
        return pile_cards(*READ_PRIVATE[name](self.own))

    @property
    def _playable(self) -> tuple[int, int]:
        if self.passing or self.seat not in self.to_move:
            return 0, legal.FREE
        return calls.legal_cards(self.public, self.own)

    @cached_property
    def _begun(self) -> tuple[Trick, ...]:
        return retrace(self.rules, self.public)

    @property
    def hand(self) -> tuple[Card, ...]:
        """The seat's cards, sorted, without any it has passed or laid face down."""
        return self._pile("hand")

    @property
    def passed(self) -> tuple[Card, ...]:
        """The cards that the seat gave away."""
        return self._pile("passed")

    @property
    def received(self) -> tuple[Card, ...]:
        """The cards that the seat was given, once they have arrived."""
        return self._pile("received")

    @property
    def chosen(self) -> Card | None:
        """The seat's own face-down card, until its wave is revealed."""
        card: int = READ_PRIVATE["chosen"](self.own)[0]
        return None if card == NO_CARD else CARDS[card]

    @property
    def legal(self) -> tuple[Card, ...]:
        """Each playable card once; empty while passing or out of turn."""
        return cards_in(self._playable[0])

    @property
    def prompt(self) -> str:
        """What the seat is asked to do, such as "Play a club or a diamond"; empty out of turn."""
        if self.seat not in self.to_move:
            return ""
        return "Pass three cards" if self.passing else words.prompt(self, self._playable[1])

    def refusal(self, card: CardLike) -> IllegalMove | None:
        """The error that playing `card` now would raise, if any."""
        return words.refuse_play(self, Card.parse(card), self._playable[1])

    def why_not(self, card: CardLike) -> str | None:
        """Why `card` may not be played now, in a player's words; `None` if it may."""
        refusal = self.refusal(card)
        return str(refusal) if refusal else None

    @property
    def pass_offset(self) -> int:
        """How many seats to the left this round's pass travels."""
        return self._fact("pass_offset")

    @property
    def passing(self) -> bool:
        """Whether the pass is still being chosen."""
        return bool(self._fact("passing"))

    @property
    def over(self) -> bool:
        """Whether the round is finished."""
        return not self._fact("to_move")

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that still owe a choice now."""
        return SEATS[self._fact("to_move")]

    @property
    def has_chosen(self) -> tuple[int, ...]:
        """The seats that have made their hidden choice in this pass or wave."""
        return SEATS[self._fact("wave") & ~self._fact("to_move")]

    @property
    def trick_index(self) -> int:
        """How many tricks are finished."""
        return self._fact("trick")

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return self._begun[: self.trick_index]

    @property
    def trick(self) -> Trick | None:
        """The trick being played; `None` while passing and when the round is over."""
        return None if self.passing or self.over else self._begun[-1]

    @property
    def leaders(self) -> tuple[int, ...]:
        """The leaders of the trick being played."""
        return SEATS[self._fact("leaders")]

    @property
    def led_suits(self) -> tuple[str, ...]:
        """The suits led to the trick being played."""
        return suits_in(self._fact("led"))

    @property
    def hearts_broken(self) -> bool:
        """Whether a finished trick has broken hearts."""
        return bool(self._fact("broken"))

    @property
    def jackpot(self) -> tuple[Card, ...]:
        """The point cards waiting for a winner; once the round is over, those nobody scored."""
        return pile_cards(*READ_PUBLIC["jackpot"](self.public))

    @property
    def jackpot_points(self) -> int:
        """What the jackpot is worth."""
        return sum(card.points for card in self.jackpot)

    @property
    def points(self) -> tuple[int, ...]:
        """The points that each seat has taken so far in this round."""
        return READ_PUBLIC["points"](self.public)[: self.rules.players]

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        laid = self.has_chosen + SEATS[self._fact("played")]
        full = self.rules.hand_size - self.trick_index
        short = full - (PASS_SIZE if self.passing else 1)
        return tuple(short if seat in laid else full for seat in range(self.rules.players))

    @property
    def jack_taker(self) -> int | None:
        """Who took the jack of diamonds, when that house rule is on."""
        seat = self._fact("jack_taker")
        return None if seat == NOBODY else seat

    @property
    def settled(self) -> bool:
        """Whether cards are left to play, but every one that scores has been taken."""
        if sum(self.points) < self.rules.deck_points or self.over:
            return False
        return not self.rules.jack_of_diamonds or self.jack_taker is not None

    @property
    def scores(self) -> tuple[int, ...] | None:
        """The round's result, with any moon and jack of diamonds; `None` until it is over."""
        return outcome(self.public, self.rules.players)[0] if self.over else None

    @property
    def shooter(self) -> int | None:
        """Who shot the moon, once the round is over."""
        return outcome(self.public, self.rules.players)[1] if self.over else None
