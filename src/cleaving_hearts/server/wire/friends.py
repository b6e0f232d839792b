"""What only a table of friends has: a lobby, members, an invitation and chat."""

from typing import Literal

from cleaving_hearts.server.wire.base import Outgoing, Pace, RulesInForce


class MemberState(Outgoing):
    """A person at the table."""

    id: int
    """Means something at this table only."""
    name: str
    seat: int | None
    """Null for a watcher."""
    present: bool
    wants_seat: int | None
    """The computer's seat that this watcher has asked the host for."""


class InviteLink(Outgoing):
    """One address of the invitation."""

    reach: Literal["this_computer", "local_network", "internet"]
    url: str


class Company(Outgoing):
    """The people at a table of friends, and the host's settings."""

    me: int
    host: int
    members: list[MemberState]
    links: list[InviteLink]
    """Widest reach first."""
    turn_seconds: int
    """0 when there is no turn clock."""
    wait_for_absent: bool
    last_round: bool
    """The host has said that the game ends after this round."""


class LobbySeat(Outgoing):
    """A seat before the game. The computer player named here fills it if no person does."""

    name: str
    level: str | None
    """Null when a person sits here."""


class Lobby(Outgoing):
    """Sent instead of a snapshot until the host starts the game."""

    type: Literal["lobby"] = "lobby"
    table: str
    rules: RulesInForce
    pace: Pace
    seats: list[LobbySeat]
    company: Company


class ChatLine(Outgoing):
    """Something that a member said."""

    number: int
    member: int
    name: str
    text: str


class Chat(Outgoing):
    """New lines, or on connecting all the recent ones."""

    type: Literal["chat"] = "chat"
    replace: bool
    lines: list[ChatLine]


class Nudged(Outgoing):
    """Someone is waiting for you."""

    type: Literal["nudged"] = "nudged"
    member: int
    name: str
