"""A person's past games and statistics, set deals, and signing in."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from cleaving_hearts.server.wire.base import Incoming, Name, Outgoing, Pace, RulesInForce, Token


class PastGame(Outgoing):
    """A line of the history. `DELETE /api/history/{id}` removes it."""

    id: str
    rules: RulesInForce
    tag: str
    level: str
    """A level of computer player, or `friends`, `deals` or `imported`."""
    assisted: bool
    played_at: float
    """In seconds since 1970."""
    over: bool
    rounds: int
    """Those that are finished."""
    total: int
    place: int


class HistoryPage(Outgoing):
    """`GET /api/history?skip=`: the newest first."""

    games: list[PastGame]
    count: int
    """Of the whole history."""


class Imported(Outgoing):
    """`POST /api/history?seat=`, whose body is a file of records."""

    added: int
    skipped: int
    """Already in the history, or without a round."""


class Figures(Outgoing):
    """Some games, summed up. A rate is null when there is nothing to take it over."""

    games: int
    finished: int
    wins: int
    rounds: int
    moons: int
    reviewed: int
    """Rounds."""
    win_rate: float | None
    points_per_round: float | None
    queens_per_round: float | None
    moons_per_round: float | None
    cost_per_round: float | None
    """Of inaccuracies, mistakes and blunders, over the reviewed rounds."""


class Group(Outgoing):
    """The games of one kind against one level."""

    game: str
    level: str
    figures: Figures


class TrendPoint(Outgoing):
    """The games up to one of them."""

    number: int
    played_at: float
    figures: Figures


class Statistics(Outgoing):
    """`GET /api/statistics?game=&level=&assisted=`."""

    total: Figures
    trend: list[TrendPoint]
    window: int
    """How many games each point of the trend covers."""
    groups: list[Group]
    """Whatever the game and level asked for."""
    others: int
    """The games that `assisted` keeps apart from these."""


class Sitting(Incoming):
    """How a person likes a new table."""

    pace: Pace = "normal"
    name: Name | None = None
    auto_play: bool = False


class PlayDaily(Sitting):
    """`POST /api/daily`: the person's table for this deal, made if need be."""

    game: Literal["classic", "cleaving"]
    day: date


class PlayCode(Sitting):
    """`POST /api/deals`."""

    code: Annotated[str, Field(max_length=500)]


class Par(Outgoing):
    """What a level scores from the same seat."""

    level: str
    score: int


class DealResult(Outgoing):
    """`GET /api/deals/{table}`, once the daily or shared deal is finished."""

    id: str
    game: str
    tag: str
    assisted: bool
    score: int | None
    """Null until the round is over."""
    pars: list[Par]


class DailyResults(Outgoing):
    """`GET /api/daily`: my latest daily deals, with the pars that are already known."""

    results: list[DealResult]


class PairingCode(Outgoing):
    """`POST /api/pairing`: lets one more browser be the person asking."""

    code: str
    minutes: int
    sites: list[str]
    """Where other devices can reach this server."""


class SignIn(Incoming):
    """`POST /api/sign-in`, with the secret in the address that `hearts` opens."""

    secret: Token


class Pair(Incoming):
    """`POST /api/pair`."""

    code: Annotated[str, Field(max_length=200)]
    bring_games: bool
    """Move this browser's games to the history that the code opens."""
