"""What is stored about a table. A field added later needs a default, so that old rows load."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, Field

from cleaving_hearts import players
from cleaving_hearts.game.cards import CardLike
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.server.wire.base import Pace

LEVELS = tuple(name for name in players.NAMES if name != "random")
"""The computer players on offer, weakest first."""
DEFAULT_LEVEL = LEVELS[0]

Source = Literal["person", "computer", "stand_in", "clock", "forced", "finish", "given"]
"""Who chose a move. Only `person` is a person's own decision."""


class Move(NamedTuple):
    """A pass or a play."""

    seat: int
    cards: str
    """Separated by spaces."""
    source: Source = "given"


class Member(BaseModel):
    """A person at a table, in a seat or watching."""

    id: int
    person: int
    name: str | None = None
    seat: int | None = None
    wants_seat: int | None = None
    auto_play: bool = False
    left: bool = False
    """Has left a finished game, which stays in their history."""


class Progress(BaseModel):
    """Where a game stands, for listing it without replaying it."""

    round: int
    trick: int
    totals: list[int]
    over: bool
    queens: list[int]
    """By seat, the queens of spades taken in finished rounds."""
    moons: list[int]


class TableState(BaseModel):
    """Everything about a table but its deals and moves."""

    rules: dict[str, Any]
    levels: list[str]
    """By seat: the computer player that sits there, or that stands in for its person."""
    members: list[Member]
    host: int = 0
    pace: Pace = "normal"
    tag: str = ""
    first_offset: int | None = None
    totals: list[int] | None = None
    first_seat: int = 0
    """Where the table's maker sat; the computer players are named from there."""
    seed: int = Field(default_factory=lambda: secrets.randbits(60), repr=False)
    """For the computer players alone: deals never come from it."""
    started: bool = True
    shown_round: int = 0
    """A finished round stays on show until the people are ready."""
    next_table: str | None = None
    assisted: bool = False
    """Whether a hint or an undo was used."""
    names: list[str] | None = None
    """What an imported game's record calls the seats."""

    invite: str | None = Field(default=None, repr=False)
    """Only a table of friends has one."""
    members_ever: int = 1
    removed: list[int] = []
    """People whom the host has sent away."""
    seen_seats: dict[int, int] = {}
    """The seat whose cards each person has seen. They may never have another."""
    turn_seconds: int = 0
    wait_for_absent: bool = False
    paused: bool = False
    end_after: int | None = None
    """The number of rounds after which the host has ended the game."""

    @property
    def friends(self) -> bool:
        """Whether this is a table of friends."""
        return self.invite is not None

    def rules_in_force(self) -> Rules:
        """The rules, with the host's early end as their round limit."""
        early_end = {"round_limit": self.end_after} if self.end_after else {}
        return Rules.from_dict(self.rules | early_end)

    def member(self, member_id: int) -> Member | None:
        """The member with this id."""
        return next((member for member in self.members if member.id == member_id), None)

    def member_for(self, person: int | None) -> Member | None:
        """This person's place at the table."""
        return next((member for member in self.members if member.person == person), None)

    def seated(self) -> dict[int, Member]:
        """The people in seats, by seat."""
        return {member.seat: member for member in self.members if member.seat is not None}

    def free_seats(self) -> list[int]:
        """The seats that computer players hold."""
        seated = self.seated()
        return [seat for seat in range(len(self.levels)) if seat not in seated]


def new_invite() -> str:
    """An unguessable invitation."""
    return secrets.token_urlsafe(16)


@dataclass(frozen=True)
class Plan:
    """A table to make. Only `rules` is needed; the rest serves lessons, replays and tests."""

    rules: Rules
    level: str = DEFAULT_LEVEL
    """A player's name, or one given to `Computers.register`."""
    pace: Pace = "normal"
    name: str | None = None
    auto_play: bool = False
    friends: bool = False
    seat: int = 0
    tag: str = ""
    """Sent in each snapshot. Lessons, retries and imported games are not offered to continue."""
    deals: Sequence[Sequence[str | Sequence[CardLike]]] = ()
    """The first rounds' hands, before the pass. Later rounds are dealt afresh."""
    first_offset: int | None = None
    totals: Sequence[int] | None = None
    moves: Sequence[Move] = ()
    """Moves of the first round that are already made."""
    seed: int | None = None
    """Makes the computer players repeat their choices."""

    def state(self, person: int) -> TableState:
        """The new table, with `person` as its host."""
        me = Member(id=0, person=person, name=self.name, seat=self.seat, auto_play=self.auto_play)
        state = TableState(
            rules=self.rules.to_dict(),
            levels=[self.level] * self.rules.players,
            members=[me],
            pace=self.pace,
            tag=self.tag,
            first_offset=self.first_offset,
            totals=None if self.totals is None else list(self.totals),
            first_seat=self.seat,
            started=not self.friends,
            invite=new_invite() if self.friends else None,
        )
        if self.seed is not None:
            state.seed = self.seed
        return state
