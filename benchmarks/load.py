"""Many tables on one server: `python -m benchmarks.load [TABLES ...] [--level L] [--seconds S]`.

Each table is a classic game at the normal pace, with one client that moves every 2 to 4 s, or as
soon after that as its turn has come. The games begin at the instant pace, and are played for a
random number of moves first, so that the tables are spread over a round.
"""

import argparse
import asyncio
import gc
import json
import random
import time
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import numpy as np
import psutil
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from cleaving_hearts.server.service import allow_open_files
from tests.browser.harness import Server
from tests.server.live import choice_in, wait_until_healthy

SETTLING_SECONDS = 4
# One address may hold only so many sockets, so each client has its own, as a proxy would report.
FIRST_ADDRESS = IPv4Address("198.18.0.1")


@dataclass
class Tally:
    """Milliseconds: for a move to be acknowledged, and by which a computer's card is late."""

    acknowledgements: list[float] = field(default_factory=list)
    lateness: list[float] = field(default_factory=list)


class Client:
    """One person at one table."""

    def __init__(self, socket: ClientConnection, luck: random.Random) -> None:
        self.socket, self.luck, self.tally = socket, luck, Tally()
        self.now: Any = {"type": None}
        self.since = 0.0

    async def hear(self) -> Any:
        message, now = json.loads(await self.socket.recv()), time.perf_counter()
        assert message["type"] in ("snapshot", "done"), message
        if message["type"] == "snapshot":
            before, self.now = self.now, message
            # A computer's card in the middle of a trick is due one beat after the card before.
            trick = before.get("trick")
            if trick and any(trick["cards"]) and not choice_in(before):
                self.tally.lateness.append((now - self.since) * 1000 - message["timing"]["beat"])
            self.since = now
        return message

    async def do(self, kind: str, **fields: Any) -> None:
        sent = time.perf_counter()
        await self.socket.send(json.dumps({"type": kind, "id": 0, **fields}))
        while (await self.hear())["type"] != "done":
            pass
        self.tally.acknowledgements.append((time.perf_counter() - sent) * 1000)

    async def turn(self) -> dict[str, Any]:
        while not (choice := choice_in(self.now)):
            await self.hear()
        return dict(choice)

    async def play_on(self, done: asyncio.Event) -> None:
        due = time.perf_counter() + self.luck.uniform(0, 3)
        while (choice := await self.turn()) and not done.is_set():
            await asyncio.sleep(due - time.perf_counter())
            due = max(due + self.luck.uniform(2, 4), time.perf_counter() + 2)
            await self.do(**choice)


async def sit_down(http: httpx.AsyncClient, number: int, level: str) -> Client:
    headers = {"X-Forwarded-For": str(FIRST_ADDRESS + number), "Cookie": "none="}
    wish = {"rules": {"game": "classic"}, "level": level, "pace": "instant"}
    made = (await http.post("/api/tables", json=wish, headers=headers)).raise_for_status()
    headers["Cookie"] = made.headers["Set-Cookie"].partition(";")[0]
    address = http.base_url.copy_with(scheme="ws", path=f"/api/tables/{made.json()['id']}/socket")
    socket = await connect(
        str(address), additional_headers=headers, proxy=None, open_timeout=None, ping_interval=None
    )
    client = Client(socket, random.Random(number))
    for _ in range(client.luck.randrange(14)):
        await client.do(**await client.turn())
    await client.turn()
    await client.do("configure", pace="normal")
    return client


async def measure(server: Server, counts: list[int], level: str, seconds: float) -> None:
    process, clients = psutil.Process(server.process.pid), list[Client]()
    async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=None) as http:
        for count in sorted(counts):
            for first in range(len(clients), count, 50):
                batch = range(first, min(first + 50, count))
                clients += await asyncio.gather(*(sit_down(http, n, level) for n in batch))
            await report(process, clients, seconds)


async def report(process: psutil.Process, clients: list[Client], seconds: float) -> None:
    tally, done = Tally(), asyncio.Event()
    async with asyncio.TaskGroup() as group:
        for client in clients:
            group.create_task(client.play_on(done))
        await asyncio.sleep(SETTLING_SECONDS)
        for client in clients:
            client.tally = tally
        process.cpu_percent()
        await asyncio.sleep(seconds)
        median, high, worst = np.percentile(tally.acknowledgements, [50, 99, 100])
        print(
            f"{len(clients):6} {len(tally.acknowledgements) / seconds:8.0f}"
            f" {median:7.1f} {high:7.1f} {worst:7.0f} {np.percentile(tally.lateness, 99):9.0f}"
            f" {process.cpu_percent():6.0f} {process.memory_info().rss / 1e6:6.0f}",
            flush=True,
        )
        done.set()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", type=int, default=[100, 1000])
    parser.add_argument("--level", default="strong")
    parser.add_argument("--seconds", type=float, default=30)
    given = parser.parse_args()
    allow_open_files(max(given.tables) + 100)
    gc.disable()  # the clients' own pauses would count against the server
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        wait_until_healthy(server.url)
        print("                  acknowledgement, ms   computers   server")
        print("tables  moves/s  median     p99   worst  late p99  CPU %     MB")
        uvloop.run(measure(server, given.tables, given.level, given.seconds))


if __name__ == "__main__":
    main()
