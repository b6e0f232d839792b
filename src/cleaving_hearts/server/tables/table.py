"""One table: its people, its game, and the one way in which either changes."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import cleaving_hearts as ch
from cleaving_hearts.server.errors import Refusal
from cleaving_hearts.server.limits import Allowances
from cleaving_hearts.server.tables.match import Match, progress_of
from cleaving_hearts.server.tables.pacer import Pacer
from cleaving_hearts.server.tables.presence import Connection, Presence
from cleaving_hearts.server.tables.snapshots import Camera
from cleaving_hearts.server.tables.state import Member, Move, TableState
from cleaving_hearts.server.tables.store import StoredTable
from cleaving_hearts.server.wire.base import Outgoing
from cleaving_hearts.server.wire.messages import Closed

if TYPE_CHECKING:
    from cleaving_hearts.server.tables.hall import Hall

log = logging.getLogger(__name__)


class Table:
    """No method waits, so each change is stored and shown before the next begins."""

    def __init__(self, hall: Hall, stored: StoredTable) -> None:
        self.hall = hall
        self.key, self.id, self.state = stored
        self.match: Match | None = None
        """Loaded at the first connection, once the game has started."""
        self.position = ""
        """Names the pass, wave or summary on show. A seat has at most one choice in each."""
        self.agreed: set[int] = set()
        """The seats that want to leave this summary, or to finish this round at once."""
        self.presence = Presence(hall.config.grace_seconds, lambda: self.safely(self.refresh))
        self.pacer = Pacer(self)
        self.camera = Camera(self)
        self.chat_allowances = Allowances(hall.config.limits.chat)
        self.nudge_allowances = Allowances(hall.config.limits.nudges)

    @property
    def game(self) -> ch.Game:
        """The game, which knows every card."""
        if self.match is None:
            raise Refusal("not_started", "The game has not started")
        return self.match.game

    @property
    def shown(self) -> ch.Round:
        """The round on show, which may be finished."""
        return self.game.rounds[self.state.shown_round]

    @property
    def over(self) -> bool:
        """Whether the game has ended, loaded or not."""
        if self.match:
            return self.game.over
        progress = self.hall.store.progress(self.key)
        return progress is not None and progress.over

    @property
    def host(self) -> int:
        """The host, or while the host is gone the longest-seated person who is here."""
        if self.state.host in self.presence.gone:
            for member in self.state.members:
                if member.seat is not None and member.id in self.presence.present:
                    return member.id
        return self.state.host

    @property
    def attended(self) -> bool:
        """Whether anyone is here to play. Watchers count only if no person has a seat."""
        players = [member for member in self.state.members if member.seat is not None]
        return any(member.id in self.presence.present for member in players or self.state.members)

    def has_stand_in(self, member: Member) -> bool:
        """Whether a computer player is playing for this person."""
        return member.id in self.presence.gone and not self.state.wait_for_absent

    def load(self) -> None:
        """Bring a game that has started into memory, dealing it if it is new."""
        if self.match is None and self.state.started:
            self.match = Match(self.hall.store, self.key, self.state)

    def connect(self, connection: Connection) -> None:
        """Show the table to one more tab."""
        self.load()
        tabs = self.presence.of(connection.member)
        if len(tabs) >= self.hall.config.limits.connections_per_member:
            self._dismiss(
                tabs[0], Closed(code="too_many_tabs", message="This game is open elsewhere")
            )
        self.presence.add(connection)
        self.refresh()

    def disconnect(self, connection: Connection) -> None:
        """Forget a tab. Its person keeps their seat."""
        if connection in self.presence.connections:
            self.presence.remove(connection)
            self.safely(self.refresh)

    def dismiss(self, member: int, farewell: Closed) -> None:
        """Close a member's connections for good."""
        for connection in self.presence.of(member):
            self._dismiss(connection, farewell)

    def _dismiss(self, connection: Connection, farewell: Closed | None) -> None:
        if farewell:
            connection.send(farewell)
        connection.close()
        self.presence.remove(connection)

    def close(self, farewell: Closed | None = None) -> None:
        """Stop everything. Without a farewell, browsers connect again."""
        for connection in list(self.presence.connections):
            self._dismiss(connection, farewell)
        self.presence.expect(())
        self.pacer.halt()

    def make(self, moves: Iterable[Move]) -> None:
        """Make, store and show moves; or raise, and change nothing."""
        assert self.match is not None
        self.match.make(moves)
        if self.shown.over:
            self.agreed.clear()
        self.refresh()

    def rewind(self, moves_kept: int) -> None:
        """Go back to an earlier point in the round in play."""
        assert self.match is not None
        self.pacer.halt()
        self.agreed.clear()
        try:
            self.match.rewind(moves_kept)
        finally:
            self.refresh()

    @contextmanager
    def changing(self, farewell: Closed | None = None) -> Iterator[TableState]:
        """Edit a copy of the state, which is then stored and shown; or raise, and change nothing.

        Whoever is no longer a member gets the `farewell`.
        """
        before, state = self.state, self.state.model_copy(deep=True)
        yield state
        if state == before:
            return
        if state.started and state.friends:
            state.seen_seats |= {member.person: seat for seat, member in state.seated().items()}
        match, progress = self.match, None
        if state.end_after != before.end_after:
            match = Match(self.hall.store, self.key, state)
            progress = progress_of(match.game)
        self.hall.store.save(self.key, state, progress)
        self.state, self.match = state, match
        if state.shown_round != before.shown_round:
            self.agreed.clear()
        for member in before.members:
            if farewell and state.member(member.id) is None:
                self.dismiss(member.id, farewell)
        self.refresh()

    def refresh(self) -> None:
        """Plan what happens next, and show each member the table as they may see it."""
        # With nobody here the table pauses, and the first to return finds no stand-ins at work.
        self.presence.expect(member.id for member in self.state.members if self.attended)
        if self.match:
            self.position = self._position()
            self.pacer.update()
        for member in self.state.members:
            if member.id in self.presence.present:
                picture = self.camera.picture(member)
                for connection in self.presence.of(member.id):
                    connection.send(picture)

    def _position(self) -> str:
        shown = self.shown
        if shown.over or shown.passing:
            return f"{self.state.shown_round}.{'over' if shown.over else 'pass'}"
        view = shown.view(None)
        wave = min(view.to_move + view.has_chosen)
        return f"{self.state.shown_round}.{view.trick_index}.{wave}"

    def tell_all(self, message: Outgoing) -> None:
        """Send something public to every connection."""
        for connection in self.presence.connections:
            connection.send(message)

    def safely[*Arguments](
        self, action: Callable[[*Arguments], None], *arguments: *Arguments
    ) -> None:
        """Do something. If it crashes, this table alone is dropped, to load again from storage."""
        try:
            action(*arguments)
        except Exception:
            log.exception("Table %s crashed, and will be loaded again", self.id)
            self.hall.drop(self)
