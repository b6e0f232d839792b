"""What each member is sent. Cards reach a snapshot only through that member's own `View`."""

import time
from typing import TYPE_CHECKING, Literal

import cleaving_hearts as ch
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.server.tables import describe
from cleaving_hearts.server.tables.names import member_name, seat_names
from cleaving_hearts.server.tables.pace import timing_of
from cleaving_hearts.server.tables.state import Member
from cleaving_hearts.server.wire.friends import Company, Lobby, LobbySeat, MemberState
from cleaving_hearts.server.wire.snapshot import RoundResult, SeatState, Snapshot, TrickState

if TYPE_CHECKING:
    from cleaving_hearts.server.tables.table import Table


class Camera:
    """Takes a table's pictures, and keeps the parts that are finished and public."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._round: ch.Round | None = None
        self._tricks: list[TrickState] = []
        self._results: list[RoundResult] = []

    def picture(self, member: Member) -> Snapshot | Lobby:
        """The table as this member may see it."""
        table = self._table
        if table.match is None:
            return self._lobby(member)
        if table.shown is not self._round:  # a new round, or the game was loaded again
            self._round, self._tricks = table.shown, []
            earlier = table.game.rounds[: table.state.shown_round]
            self._results = [describe.round_result(played.view(None)) for played in earlier]
        return self._snapshot(member, table.shown.view(member.seat))

    def _snapshot(self, member: Member, view: ch.View) -> Snapshot:
        table, state, rules = self._table, self._table.state, view.rules
        you, offset, trick, over = view.seat, view.pass_offset, view.trick, view.over
        self._tricks += map(describe.trick_state, view.tricks[len(self._tricks) :])
        results = [*self._results, describe.round_result(view)] if over else self._results
        winners = table.game.winners
        phase: Literal["passing", "playing", "round_over", "game_over"] = "playing"
        if over or view.passing:
            phase = "game_over" if winners else "round_over" if over else "passing"
        deadline = table.pacer.deadline
        return Snapshot(
            table=table.id,
            tag=state.tag,
            rules=describe.rules_state(rules),
            you=you,
            position=table.position,
            phase=phase,
            round=state.shown_round,
            tricks_in_round=rules.hand_size,
            seats=self._seats(member, view, results[-1].totals if over else list(view.totals)),
            hand=describe.hand_state(view),
            prompt=view.prompt,
            pass_offset=offset,
            pass_to=(you + offset) % rules.players if offset and you is not None else None,
            pass_from=(you - offset) % rules.players if offset and you is not None else None,
            passed=describe.names_of(view.passed),
            received=describe.names_of(view.received),
            chosen=str(view.chosen) if view.chosen else None,
            trick=describe.trick_state(trick) if trick else None,
            tricks=self._tricks,
            jackpot=describe.names_of(view.jackpot),
            jackpot_points=view.jackpot_points,
            hearts_broken=view.hearts_broken,
            can_finish=you is not None and view.settled,
            results=results,
            winners=list(winners),
            pace=state.pace,
            timing=timing_of(state.pace, state.levels),
            auto_play=member.auto_play,
            assisted=state.assisted,
            paused=state.paused,
            clock_ms=max(0, round((deadline - time.monotonic()) * 1000)) if deadline else None,
            next_table=state.next_table,
            company=self._company(member) if state.friends else None,
        )

    def _seats(self, viewer: Member, view: ch.View, totals: list[int]) -> list[SeatState]:
        table, state = self._table, self._table.state
        seated, choosing, locked = state.seated(), view.to_move, view.has_chosen
        facts = zip(seat_names(state, viewer), view.points, totals, view.hand_sizes, strict=True)
        return [
            SeatState(
                name=name,
                level=None if seat in seated else state.levels[seat],
                away=seat in seated and seated[seat].id not in table.presence.present,
                stand_in=seat in seated and table.has_stand_in(seated[seat]),
                points=points,
                total=total,
                cards_left=cards_left,
                status="choosing" if seat in choosing else "locked" if seat in locked else "idle",
                ready=seat in table.agreed,
            )
            for seat, (name, points, total, cards_left) in enumerate(facts)
        ]

    def _lobby(self, member: Member) -> Lobby:
        table, state = self._table, self._table.state
        seated = state.seated()
        return Lobby(
            table=table.id,
            rules=describe.rules_state(Rules.from_dict(state.rules)),
            pace=state.pace,
            seats=[
                LobbySeat(name=name, level=None if seat in seated else state.levels[seat])
                for seat, name in enumerate(seat_names(state))
            ],
            company=self._company(member),
        )

    def _company(self, viewer: Member) -> Company:
        table, state = self._table, self._table.state
        return Company(
            me=viewer.id,
            host=table.host,
            members=[
                MemberState(
                    id=member.id,
                    name=member_name(member),
                    seat=member.seat,
                    present=member.id in table.presence.present,
                    wants_seat=member.wants_seat,
                )
                for member in state.members
            ],
            links=table.hall.addresses.links(state.invite or ""),
            turn_seconds=state.turn_seconds,
            wait_for_absent=state.wait_for_absent,
            last_round=state.end_after is not None,
        )
