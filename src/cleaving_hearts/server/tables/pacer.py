"""Everything at a table that happens because time has passed."""

import asyncio
import random
import time
from collections import defaultdict, deque
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from cleaving_hearts.server.errors import NotSaved
from cleaving_hearts.server.tables import ending
from cleaving_hearts.server.tables.pace import TIMINGS, timing_of
from cleaving_hearts.server.tables.state import Member, Move, Source
from cleaving_hearts.server.wire.messages import Refused

if TYPE_CHECKING:
    from cleaving_hearts.server.tables.table import Table

RETRY_SECONDS = 1.0
# People take a while over a pass, so a search for one may run on for this many beats.
PASS_BEATS = 4
# A forced card waits as long as its player lately took over a real choice, within these bounds.
DISGUISE_SECONDS = (0.8, 6.0)


class Turn(NamedTuple):
    """When a seat's move will be made for it, and by what."""

    due: float
    source: Source


class Pacer:
    """Moves are due at times that depend on public facts alone. Thinking overlaps the wait."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._position: str | None = None
        self._trick = ""
        self._opens = 0.0
        """When the position's animations are over, and the beat begins."""
        self._clocked: set[tuple[int, int]] = set()
        """Each seat that is on the turn clock, with the seconds that it has."""
        self._clock_starts = 0.0
        self._turns: dict[int, Turn] = {}
        self._thoughts: dict[int, asyncio.Future[str]] = {}
        self._disguises: dict[int, float] = {}
        self._habits: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=12))
        self._timer: asyncio.TimerHandle | None = None
        self.deadline: float | None = None
        """When the turn clock or the summary's wait runs out."""

    def halt(self) -> None:
        """Plan nothing. The position starts afresh at the next update."""
        self._wake_at(None)
        for thought in self._thoughts.values():
            thought.cancel()
        self._position = self.deadline = None
        self._turns, self._thoughts, self._disguises, self._clocked = {}, {}, {}, set()

    def note_choice(self, member: Member) -> None:
        """Remember how long a person took over a card that was not forced."""
        self._habits[member.id].append(time.monotonic() - self._opens)

    def update(self) -> None:
        """Plan again after any change."""
        table, state = self._table, self._table.state
        if state.paused or not table.attended or table.game.over:
            self.halt()
            return
        if table.position != self._position:
            self.halt()
            self._position = table.position
            self._opens = time.monotonic() + self._lead_in()
        self._wind_clock()
        self._turns = dict(self._plan_turns())
        self.deadline = self._clock_runs_out() if self._clocked else None
        if table.shown.over and state.friends:
            self.deadline = self._opens + table.hall.config.summary_seconds
        for seat, turn in self._turns.items():
            if turn.source in ("computer", "stand_in"):
                self._thought(seat)
        if ending.all_agree(table):
            self._wake_at(0)
            return
        self._wake_at(min((turn.due for turn in self._turns.values()), default=self.deadline))

    def _lead_in(self) -> float:
        """The time that browsers need to show what led to this position."""
        table = self._table
        timing = timing_of(table.state.pace, table.state.levels)
        round_number, stage, *_ = table.position.split(".")
        trick, self._trick = self._trick, f"{round_number}.{stage}"
        if trick == self._trick:
            return 0
        return (timing.collect + (0 if stage in ("pass", "0") else timing.hold)) / 1000

    def _wind_clock(self) -> None:
        """Whoever comes onto the clock, such as a person who was waited for, gets a whole turn."""
        table, state = self._table, self._table.state
        clocked = {
            (seat, state.turn_seconds)
            for seat, member in state.seated().items()
            if state.turn_seconds
            and seat in table.shown.to_move
            and (member.id in table.presence.present or not state.wait_for_absent)
        }
        if clocked - self._clocked:
            self._clock_starts = max(self._opens, time.monotonic())
        self._clocked = clocked

    def _clock_runs_out(self) -> float:
        turns = 2 if self._table.shown.passing else 1
        return self._clock_starts + turns * self._table.state.turn_seconds

    def _plan_turns(self) -> Iterator[tuple[int, Turn]]:
        table, state = self._table, self._table.state
        beat = self._opens + timing_of(state.pace, state.levels).beat / 1000
        seated = state.seated()
        for seat in table.shown.to_move:
            member = seated.get(seat)
            if member is None:
                yield seat, Turn(beat, "computer")
            elif table.has_stand_in(member):
                yield seat, Turn(beat, "stand_in")
            elif member.auto_play and member.id in table.presence.present and self._forced(seat):
                alone = len(state.members) == 1
                yield seat, Turn(beat if alone else self._opens + self._disguise(member), "forced")
            elif (seat, state.turn_seconds) in self._clocked:
                yield seat, Turn(self._clock_runs_out(), "clock")

    def _forced(self, seat: int) -> bool:
        return len(self._table.shown.legal(seat)) == 1

    def _disguise(self, member: Member) -> float:
        shortest, longest = DISGUISE_SECONDS
        usual = random.choice(self._habits[member.id] or [random.uniform(1, 3)])
        seconds = min(max(usual, shortest), longest) * random.uniform(0.85, 1.15)
        return self._disguises.setdefault(member.id, seconds)

    def _thought(self, seat: int) -> asyncio.Future[str]:
        if seat not in self._thoughts:
            table, state = self._table, self._table.state
            view, due = table.shown.view(seat), self._turns[seat].due
            if view.passing:
                due += PASS_BEATS * TIMINGS[state.pace].beat / 1000
            think = table.hall.computers.think
            self._thoughts[seat] = think(state.levels[seat], state.seed, view, due)
        return self._thoughts[seat]

    def _wake_at(self, when: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if when is not None:
            later = asyncio.get_running_loop().call_later
            self._timer = later(
                max(0, when - time.monotonic()), self._table.safely, self._act, when
            )

    def _act(self, now: float) -> None:
        table = self._table
        try:
            if ending.all_agree(table) or table.shown.over:
                ending.move_on(table)
            else:
                self._make_moves_due(now)
        except NotSaved as error:
            table.tell_all(Refused(id=None, code=error.code, message=str(error)))
            self._wake_at(time.monotonic() + RETRY_SECONDS)

    def _make_moves_due(self, now: float) -> None:
        """Make them all at once, so that a wave does not show who found it easiest."""
        moves = []
        for seat, (due, source) in self._turns.items():
            if due > now:
                continue
            if source == "forced":
                moves.append(Move(seat, str(self._table.shown.legal(seat)[0]), source))
            elif (thought := self._thought(seat)).done():
                moves.append(Move(seat, thought.result(), source))
            else:
                thought.add_done_callback(self._thought_is_over)
                return
        self._table.make(moves)

    def _thought_is_over(self, thought: asyncio.Future[str]) -> None:
        if thought in self._thoughts.values():
            self._table.safely(self.update)
