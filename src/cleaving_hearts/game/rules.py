"""The three games, their decks and their options."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache
from typing import Any, Literal

from cleaving_hearts.game.cards import CARDS, Card, parse_cards
from cleaving_hearts.game.errors import BadRules, shown, whole_number
from cleaving_hearts.kernel.masks import JOKER

GameName = Literal["classic", "cleaving", "cancellation"]
MAX_TARGET = 1000
MAX_ROUND_LIMIT = 1000

TITLES = {"classic": "Hearts", "cleaving": "Cleaving Hearts", "cancellation": "Cancellation Hearts"}
SEAT_COUNTS = {"classic": range(3, 7), "cleaving": range(4, 9), "cancellation": range(5, 9)}
USUAL_SEATS = {"classic": 4, "cleaving": 8, "cancellation": 8}
_COMMON = ("passing", "target", "round_limit")
OPTIONS = {
    "classic": ("queen_breaks_hearts", "first_trick_points", "jack_of_diamonds", "moon", *_COMMON),
    "cleaving": ("jokers", *_COMMON),
    "cancellation": _COMMON,
}

# Cards taken out so that the deck divides evenly. Jokers make up whatever is then missing.
_REMOVED = {
    "classic": {3: "2D", 5: "2C 2D", 6: "2C 3C 2D 3D"},
    "cleaving": {5: "2D 2D 3D 3D", 6: "2D 2D", 7: "2D 2D 3D 3D 4D 4D"},
    "cancellation": {5: "2C", 6: "2C 2D", 7: "2C", 8: "2C"},
}


@dataclass(frozen=True, repr=False)
class Rules:
    """A game, its number of seats and its options. Make one with the game's own method."""

    game: GameName = "classic"
    players: int = 4
    queen_breaks_hearts: bool = False
    first_trick_points: bool = False
    jack_of_diamonds: bool = False
    moon: Literal["add", "subtract"] = "add"
    jokers: bool = True
    passing: bool = True
    target: int = 100
    round_limit: int | None = None

    @classmethod
    def classic(cls, players: int = 4, **options: Any) -> Rules:
        """Classic Hearts for 3 to 6, with any house rules."""
        return cls._of("classic", players, options)

    @classmethod
    def cleaving(cls, players: int = 8, jokers: bool = True, **options: Any) -> Rules:
        """Cleaving Hearts for 4 to 8, with jokers or a trimmed deck."""
        return cls._of("cleaving", players, {"jokers": jokers, **options})

    @classmethod
    def cancellation(cls, players: int = 8, **options: Any) -> Rules:
        """Cancellation Hearts for 5 to 8."""
        return cls._of("cancellation", players, options)

    @classmethod
    def from_dict(cls, settings: Mapping[str, Any]) -> Rules:
        """Read `game`, `players` and the options, as a record has them. Words may have any case."""
        if not isinstance(settings, Mapping):
            raise BadRules(f"Rules must name a game and its options, not be {shown(settings)}")
        options: dict[str, Any] = {
            name: value.strip().lower() if isinstance(value, str) else value
            for name, value in settings.items()
        }
        game = _known_game(options.pop("game", "classic"))
        return cls._of(game, options.pop("players", USUAL_SEATS[game]), options)

    def to_dict(self) -> dict[str, Any]:
        """`game`, `players` and each option that differs from its default."""
        changed = {
            field.name: getattr(self, field.name)
            for field in fields(self)
            if getattr(self, field.name) != field.default
        }
        return {"game": self.game, "players": self.players, **changed}

    @classmethod
    def _of(cls, game: GameName, players: int, options: dict[str, Any]) -> Rules:
        _check_offered(game, options)
        try:
            return _shared(game, players, **options)
        except TypeError:  # a value that cannot be hashed, which the checks will name
            return cls(game, players, **options)

    def __post_init__(self) -> None:
        seats = SEAT_COUNTS[_known_game(self.game)]
        self._keep_whole("players", f"In {self.title}, players", seats[0], seats[-1])
        self._keep_whole("target", "target", 1, MAX_TARGET)
        if self.round_limit is not None:
            self._keep_whole("round_limit", "round_limit", 1, MAX_ROUND_LIMIT)
        for field in fields(self):
            value = getattr(self, field.name)
            if field.type is bool and not isinstance(value, bool):
                raise BadRules(f"{field.name} must be true or false, not {shown(value)}")
        if not isinstance(self.moon, str) or self.moon not in ("add", "subtract"):
            raise BadRules(f"moon must be 'add' or 'subtract', not {shown(self.moon)}")
        _check_offered(self.game, dict(list(self.to_dict().items())[2:]))

    def _keep_whole(self, field: str, label: str, low: int, high: int) -> None:
        number = whole_number(getattr(self, field), label, low, high, BadRules)
        object.__setattr__(self, field, number)

    def __repr__(self) -> str:
        settings = self.to_dict()
        game = settings.pop("game")
        return f"Rules.{game}({', '.join(f'{key}={value!r}' for key, value in settings.items())})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules.from_dict, (self.to_dict(),)

    @property
    def title(self) -> str:
        """The game's name, for people."""
        return TITLES[self.game]

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """Every card that is dealt, in order."""
        cards = list(CARDS[:JOKER]) * (1 if self.game == "classic" else 2)
        if not (self.game == "cleaving" and self.jokers):
            for card in parse_cards(_REMOVED[self.game].get(self.players, "")):
                cards.remove(card)
        return tuple(sorted(cards) + [CARDS[JOKER]] * (-len(cards) % self.players))

    @cached_property
    def deck_indexes(self) -> bytes:
        """The `index` of each card in `deck`."""
        return bytes(card.index for card in self.deck)

    @cached_property
    def deck_points(self) -> int:
        """What the hearts and queens in `deck` cost in all."""
        return sum(card.points for card in self.deck)

    @cached_property
    def hand_size(self) -> int:
        """The cards dealt to each seat, and so the tricks in a round."""
        return len(self.deck) // self.players

    @cached_property
    def offsets(self) -> tuple[int, ...]:
        """How many seats to the left the pass travels in each round, repeating; 0 is a hold."""
        if not self.passing:
            return (0,)
        distances = range(1, self.players)
        if self.game == "classic":  # nearest first, left before right
            return (*sorted(distances, key=lambda left: min(left, self.players - left)), 0)
        return (*distances, 0)


#: Equal rules are usually one object, so that a file of records works its deck out once.
_shared = lru_cache(maxsize=256, typed=True)(Rules)


def _known_game(game: Any) -> GameName:
    if not isinstance(game, str) or game not in TITLES:
        raise BadRules(f"There is no game {shown(game)}: choose from {', '.join(TITLES)}")
    return game  # type: ignore[return-value]


def _check_offered(game: GameName, options: dict[str, Any]) -> None:
    for name in options:
        if name not in OPTIONS[game]:
            offered = ", ".join(OPTIONS[game])
            raise BadRules(f"{TITLES[game]} has no option {shown(name)}: it has {offered}")


def checked_rules(rules: object) -> Rules:
    """`rules`, if that is what it is."""
    if not isinstance(rules, Rules):
        raise BadRules(f"Expected rules, such as Rules.classic(), not {shown(rules)}")
    return rules
