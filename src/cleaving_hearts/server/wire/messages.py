"""The messages of a table's socket.

Each command is answered with `done` or `refused`, after any snapshot that it caused.
"""

from typing import Annotated, Literal

from pydantic import Field

from cleaving_hearts.server.wire.api import Readiness
from cleaving_hearts.server.wire.base import (
    ChatText,
    Incoming,
    Name,
    Outgoing,
    Pace,
    RuleChoice,
    SeatNumber,
    Token,
)
from cleaving_hearts.server.wire.friends import Chat, Lobby, Nudged
from cleaving_hearts.server.wire.snapshot import Snapshot


class Command(Incoming):
    """Anything that a browser asks of a table."""

    id: Annotated[int, Field(ge=0, lt=2**53)]
    """Chosen by the sender, and repeated in the answer."""


class Choice(Command):
    """A command that means something at one position only. Later it is refused as `stale`."""

    position: Token


class PassCards(Choice):
    """Give away three cards."""

    type: Literal["pass"]
    cards: Annotated[list[Token], Field(max_length=8)]


class PlayCard(Choice):
    """Play a card."""

    type: Literal["play"]
    card: Token


class Ready(Choice):
    """Move on from a round's summary."""

    type: Literal["ready"]


class Finish(Choice):
    """Play out a round whose score is settled, once every person present has asked."""

    type: Literal["finish"]


class Prefer(Command):
    """Change your own settings."""

    type: Literal["prefer"]
    name: Name | None = None
    auto_play: bool | None = None


class Configure(Command):
    """The host, or the only person, changes the table. Rules change in the lobby only."""

    type: Literal["configure"]
    pace: Pace | None = None
    rules: RuleChoice | None = None
    level: Token | None = None
    seat: SeatNumber | None = None
    """The seat that `level` is for; every seat if left out."""
    turn_seconds: Literal[0, 10, 20, 30, 60] | None = None
    wait_for_absent: bool | None = None
    paused: bool | None = None
    last_round: bool | None = None


class Signal(Command):
    """A command with nothing to add. `start`, `rematch` and `new_invite` are the host's."""

    type: Literal["ping", "start", "rematch", "new_invite", "nudge"]


class Sit(Command):
    """Take a computer's seat (after the start, ask the host for it), or with null just watch."""

    type: Literal["sit"]
    seat: SeatNumber | None


class Decide(Command):
    """The host's word on a member: grant or deny the seat asked for, or send them away."""

    type: Literal["admit", "decline", "remove"]
    member: int


class Say(Command):
    """A line of chat."""

    type: Literal["say"]
    text: ChatText


class Done(Outgoing):
    """The command was carried out, and is stored."""

    type: Literal["done"] = "done"
    id: int


class Refused(Outgoing):
    """The command changed nothing."""

    type: Literal["refused"] = "refused"
    id: int | None
    """Null if the message was unreadable, or the refused move was a computer player's."""
    code: str
    message: str
    """In a player's words."""


class Closed(Outgoing):
    """The last message of a socket that should not be opened again."""

    type: Literal["closed"] = "closed"
    code: str
    message: str


ClientMessage = Annotated[
    PassCards | PlayCard | Ready | Finish | Prefer | Configure | Signal | Sit | Decide | Say,
    Field(discriminator="type"),
]
ServerMessage = Annotated[
    Snapshot | Lobby | Readiness | Chat | Nudged | Done | Refused | Closed,
    Field(discriminator="type"),
]
