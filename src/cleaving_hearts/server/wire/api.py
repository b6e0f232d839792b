"""Bodies of the HTTP requests and responses under `/api`."""

from typing import Literal

from cleaving_hearts.server.wire.base import (
    GameName,
    Incoming,
    Name,
    OptionValue,
    Outgoing,
    Pace,
    RuleChoice,
    RulesInForce,
    Token,
)


class Problem(Outgoing):
    """The body of every HTTP error."""

    code: str
    message: str
    """In a player's words."""


class Readiness(Outgoing):
    """`GET /api/status`, and what a table's socket sends while its players are compiled."""

    type: Literal["readiness"] = "readiness"
    ready: bool
    done: int
    total: int


class GameInfo(Outgoing):
    """One of the three games."""

    game: GameName
    seat_counts: list[int]
    default_players: int
    options: dict[str, OptionValue]
    """Each house rule that this game has, with its default."""


class Catalogue(Outgoing):
    """`GET /api/catalogue`: what a table can be made of."""

    games: list[GameInfo]
    levels: list[str]
    """Weakest first."""
    default_level: str


class NewTable(Incoming):
    """`POST /api/tables`. The table may be opened at once, even while the engine compiles."""

    rules: RuleChoice
    level: Token = "sensible"
    pace: Pace = "normal"
    name: Name | None = None
    auto_play: bool = False
    friends: bool = False
    """Open a lobby with an invitation, instead of dealing at once."""


class TableAddress(Outgoing):
    """Where to go next: the page is `/table/{id}`, and its socket `/api/tables/{id}/socket`."""

    id: str


class WaitingGame(Outgoing):
    """An unfinished game. `DELETE /api/tables/{id}` gives it up."""

    id: str
    rules: RulesInForce
    tag: str
    friends: bool
    started: bool
    round: int
    trick: int
    total: int
    place: int
    """1 for the lowest total; equal totals share a place."""


class WaitingGames(Outgoing):
    """`GET /api/tables`: my unfinished games, the most recently played first."""

    games: list[WaitingGame]


class InviteSecret(Incoming):
    """`POST /api/invitation`. The secret travels in a body so that no proxy logs it."""

    invite: Token


class Invitation(Outgoing):
    """What a guest sees before joining."""

    host: str
    rules: RulesInForce
    started: bool
    free_seats: int
    joined: str | None
    """The table's id, if this person is already at it."""


class Join(InviteSecret):
    """`POST /api/join`: take a free seat, or watch if there is none or the game has begun."""

    name: Name
