"""A game: rounds until someone reaches the target."""

from collections.abc import Iterable, Sequence
from operator import add

from cleaving_hearts.game import seeds
from cleaving_hearts.game.cards import Card, CardLike
from cleaving_hearts.game.deals import Deal, Tricks, checked_deal, checked_offset
from cleaving_hearts.game.errors import HeartsError, IllegalMove, shown, whole_number
from cleaving_hearts.game.round import Round
from cleaving_hearts.game.rules import MAX_TARGET, Rules, checked_rules
from cleaving_hearts.game.view import View
from cleaving_hearts.kernel.ending import game_ends


class Game:
    """Rounds up to the target. When one ends the next is dealt at once, as `rounds[-1]`.

    The first rounds use `deals`, if given; the rest are shuffled by `seed`, or afresh by the
    operating system. `first_offset` starts the cycle of passes elsewhere, and `totals` starts the
    game part way to its target.
    """

    def __init__(
        self,
        rules: Rules,
        seed: int | None = None,
        *,
        deals: Sequence[Deal] = (),
        first_offset: int | None = None,
        totals: Sequence[int] | None = None,
    ) -> None:
        self.rules = checked_rules(rules)
        self._seed = seeds.checked_seed(seed)
        if isinstance(deals, str) or not isinstance(deals, Sequence):
            raise HeartsError(f"deals must be a list of deals, not {shown(deals)}")
        self._deals = [checked_deal(rules, deal) for deal in deals]
        self._first_pass = 0
        if first_offset is not None:
            self._first_pass = rules.offsets.index(checked_offset(rules, first_offset))
        self._totals = _checked_totals(rules, totals)
        self._rounds: list[Round] = []
        self._scored, self._over = 0, False
        self._deal_round()

    def _deal_round(self) -> None:
        rules, index = self.rules, len(self._rounds)
        deal = self._deals[index] if index < len(self._deals) else None
        seed = None if self._seed is None else seeds.luck(self._seed, f"round {index}")
        offset = rules.offsets[(self._first_pass + index) % len(rules.offsets)]
        dealt = Round(rules, seed, deal, offset)
        dealt.place_in_game(self._totals, index)
        self._rounds.append(dealt)

    def copy(self) -> Game:
        """An independent game in the same position."""
        twin = object.__new__(Game)
        rounds = [played.copy() for played in self.rounds]
        vars(twin).update(vars(self), _rounds=rounds)
        return twin

    __copy__ = copy

    def __getstate__(self) -> dict[str, object]:
        self._catch_up()  # or else each copy would make its own next deal
        return vars(self)

    def __repr__(self) -> str:
        stage = "over" if self.over else f"round {len(self.rounds)}"
        return f"<Game of {self.rules!r}: {stage}, totals {self.totals}>"

    @property
    def rounds(self) -> list[Round]:
        """Every round so far. The last is the one in play, unless the game is over."""
        self._catch_up()
        return self._rounds

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's total over the finished rounds."""
        self._score()
        return self._totals

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        self._score()
        return self._over

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the lowest total; empty until the end."""
        totals = self.totals if self.over else ()
        return tuple(seat for seat, total in enumerate(totals) if total == min(totals))

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that still owe a choice now, ascending. They may answer in any order."""
        return self.rounds[-1].to_move

    @property
    def passing(self) -> bool:
        """Whether the pass is still being chosen."""
        return self.rounds[-1].passing

    def legal(self, seat: int) -> tuple[Card, ...]:
        """Each card that `seat` may play, once; empty while passing or out of turn."""
        return self.rounds[-1].legal(seat)

    def view(self, seat: int | None) -> View:
        """What `seat` knows; `None` gives what a watcher knows."""
        return self.rounds[-1].view(seat)

    def pass_cards(self, seat: int, cards: str | Iterable[CardLike]) -> None:
        """Pass three cards, or raise `IllegalMove` and change nothing."""
        self._current().pass_cards(seat, cards)

    def play(self, seat: int, card: CardLike) -> None:
        """Play a card, or raise `IllegalMove` and change nothing."""
        self._current().play(seat, card)
        self._catch_up()

    def play_tricks(self, tricks: Tricks) -> None:
        """Play the current round from its first trick, as `Round.play_tricks` does."""
        self._current().play_tricks(tricks)
        self._catch_up()

    def _catch_up(self) -> None:
        """Deal the next round, if one is due."""
        if self._rounds[-1].over and not self.over:
            self._deal_round()

    def _score(self) -> None:
        """Add up a round that has just finished, even one played directly."""
        if not self._rounds[-1].over or self._scored == len(self._rounds):
            return
        rules, scores = self.rules, self._rounds[-1].scores or ()
        self._totals = tuple(map(add, self._totals, scores, strict=True))
        self._scored, limit = len(self._rounds), rules.round_limit or 0
        self._over = game_ends(max(self._totals), self._scored, rules.target, limit)

    def _current(self) -> Round:
        current = self.rounds[-1]
        if current.over:
            raise IllegalMove("The game is over", "over")
        return current


def _checked_totals(rules: Rules, totals: Sequence[int] | None) -> tuple[int, ...]:
    if totals is None:
        return (0,) * rules.players
    if not isinstance(totals, Iterable) or len(totals := list(totals)) != rules.players:
        raise HeartsError(f"totals must be {rules.players} numbers, not {shown(totals)}")
    return tuple(whole_number(total, "A total", -MAX_TARGET, rules.target - 1) for total in totals)
