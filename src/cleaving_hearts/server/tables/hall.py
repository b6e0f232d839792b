"""All the tables: making them, and keeping those in use in memory."""

import asyncio
import logging
from collections import Counter
from http import HTTPStatus

from cleaving_hearts.game.cards import parse_cards, spell
from cleaving_hearts.server.addresses import Addresses
from cleaving_hearts.server.config import Config
from cleaving_hearts.server.database import Database
from cleaving_hearts.server.errors import NoSuchTable, Refusal
from cleaving_hearts.server.limits import Allowances
from cleaving_hearts.server.people import People
from cleaving_hearts.server.tables.computers import Computers
from cleaving_hearts.server.tables.state import Member, Plan
from cleaving_hearts.server.tables.store import Store, StoredTable
from cleaving_hearts.server.tables.table import Table
from cleaving_hearts.server.warmup import Warmup
from cleaving_hearts.server.wire.messages import Closed

log = logging.getLogger(__name__)


class Hall:
    """What the routes share. Use it from the event loop only."""

    def __init__(self, config: Config, database: Database, addresses: Addresses) -> None:
        self.config = config
        self.database = database
        self.addresses = addresses
        self.store = Store(database)
        self.people = People(database)
        self.warmup = Warmup()
        self.computers = Computers()
        self.arrivals = Allowances(config.limits.arrivals)
        self.traffic = Allowances(config.limits.traffic)
        self.tables: dict[str, Table] = {}
        self.sockets: Counter[str] = Counter()
        """How many are open, by the address that they come from."""

    def create(self, plan: Plan, person: int) -> str:
        """Store a new table with `person` as its host, and return its id. Needs no engine."""
        most = self.config.limits.unfinished_per_person
        if self.store.count_unfinished(person) >= most:
            raise Refusal("too_many_games", f"You have {most} unfinished games: discard some first")
        deals = [[spell(parse_cards(hand)) for hand in deal] for deal in plan.deals]
        table_id = self.store.add(plan.state(person), deals, plan.moves).id
        if plan.friends:
            log.info("Table %s is open to friends", table_id)
        return table_id

    def find(self, table_id: str) -> StoredTable:
        """What is stored about a table, without bringing it into memory."""
        stored = self.store.find(table_id)
        if stored is None:
            raise NoSuchTable
        return stored

    def open(self, stored: StoredTable) -> Table:
        """The table in memory, where it is put if need be."""
        if stored.id not in self.tables:
            if len(self.tables) >= self.config.limits.tables_in_memory:
                self._make_room()
            self.tables[stored.id] = Table(self, stored)
        return self.tables[stored.id]

    def place_of(self, table_id: str, person: int | None) -> tuple[Table, Member]:
        """A table and this person's place at it. To anyone else it does not exist."""
        stored = self.find(table_id)
        member = stored.state.member_for(person)
        if member is None:
            raise NoSuchTable
        return self.open(stored), member

    def charge_arrival(self, address: str, table: Table) -> None:
        """Every tab at a table hears of someone's coming, and of their going."""
        self.traffic[address].borrow(2 * table.presence.audience)

    def _make_room(self) -> None:
        idle = next((table for table in self.tables.values() if not table.presence.present), None)
        if idle is None:
            raise Refusal("full", "The server is full: try later", HTTPStatus.SERVICE_UNAVAILABLE)
        self.drop(idle)

    def drop(self, table: Table, farewell: Closed | None = None) -> None:
        """Take a table out of memory."""
        table.close(farewell)
        if self.tables.get(table.id) is table:
            del self.tables[table.id]

    def delete(self, table: Table) -> None:
        """Forget a table altogether."""
        self.store.delete(table.key)
        self.drop(table, Closed(code="discarded", message="This game was discarded"))

    async def sweep(self) -> None:
        """For ever, drop the tables that are found empty twice running."""
        empty: set[Table] = set()
        while True:
            await asyncio.sleep(self.config.idle_seconds / 2)
            before = empty
            empty = {table for table in self.tables.values() if not table.presence.present}
            for table in empty & before:
                self.drop(table)

    def close(self) -> None:
        """Stop every table. All that they know is already stored."""
        for table in list(self.tables.values()):
            self.drop(table)
        self.warmup.stop()
        self.computers.close()
