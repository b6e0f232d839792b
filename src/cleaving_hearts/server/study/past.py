"""A stored game, replayed for someone who has a seat in it."""

from dataclasses import dataclass
from functools import cached_property
from http import HTTPStatus
from typing import TYPE_CHECKING

from cleaving_hearts.coach.choices import Choice, choices_of, for_points
from cleaving_hearts.coach.codes import SetDeal
from cleaving_hearts.server.errors import NoSuchTable, Refusal
from cleaving_hearts.server.tables.hall import Hall
from cleaving_hearts.server.tables.ledger import IMPORTED
from cleaving_hearts.server.tables.match import replay
from cleaving_hearts.server.tables.names import seat_names
from cleaving_hearts.server.tables.state import TableState

if TYPE_CHECKING:
    from cleaving_hearts import Round, View


def as_coached(view: View, state: TableState) -> View:
    """The view for the coach to judge: in a set deal or a lesson, only the points matter."""
    lone = state.tag not in ("", IMPORTED) and view.rules.round_limit == 1 and not any(view.totals)
    return for_points(view) if lone else view


class Past:
    """Its finished rounds may be shown with every card. To anyone else it does not exist."""

    def __init__(self, hall: Hall, table_id: str, person: int | None) -> None:
        self.key, self.id, self.state = hall.find(table_id)
        member = self.state.member_for(person)
        if member is None or member.seat is None or not self.state.started:
            raise NoSuchTable
        self.person, self.seat = member.person, member.seat
        self.names = seat_names(self.state, member)
        self.moves = hall.store.moves(self.key)
        self.game = replay(self.state, hall.store.deals(self.key), self.moves)
        self.finished = [played for played in self.game.rounds if played.over]

    def round(self, index: int) -> PastRound:
        """A finished round. This is the only way to one, so a live round's cards stay hidden."""
        if not 0 <= index < len(self.finished):
            raise Refusal("not_finished", "That round is not finished", HTTPStatus.NOT_FOUND)
        return PastRound(self, index, self.finished[index])


@dataclass
class PastRound:
    """A finished round of a `Past`."""

    past: Past
    index: int
    played: Round

    @property
    def address(self) -> tuple[int, int, int]:
        """The table's key, the seat and the round, by which reviews are stored."""
        return self.past.key, self.past.seat, self.index

    @cached_property
    def choices(self) -> list[Choice]:
        """The seat's pass, if there was one, and then a card for each trick."""
        return choices_of(self.played, self.past.seat)

    @cached_property
    def yours(self) -> list[bool]:
        """For each choice, whether the person made it."""
        past = self.past
        before = sum(
            played.rules.hand_size + bool(played.pass_offset)
            for played in past.finished[: self.index]
        )
        sources = [move.source for move in past.moves if move.seat == past.seat][before:]
        return [source not in ("computer", "stand_in", "clock") for source in sources][
            : len(self.choices)
        ]

    @property
    def deal(self) -> SetDeal:
        """The cards, for playing again from the same seat."""
        played = self.played
        return SetDeal(played.rules, played.deal, played.pass_offset, self.past.seat)

    def choice(self, step: int) -> Choice:
        """One of the seat's choices."""
        if not 0 <= step < len(self.choices):
            raise Refusal("no_step", "The round has no such choice", HTTPStatus.NOT_FOUND)
        return self.choices[step]
