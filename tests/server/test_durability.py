"""No acknowledged move is lost."""

import os
import random
import re
import resource
import signal
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Semaphore

import pytest
from websockets.exceptions import ConnectionClosed

import cleaving_hearts as ch
from cleaving_hearts.server.database import MIGRATIONS, Database
from cleaving_hearts.server.errors import CannotStart
from cleaving_hearts.server.tables import match
from cleaving_hearts.server.tables.state import Plan
from cleaving_hearts.server.tables.store import Store
from tests.server.live import PATIENCE_S, Person, choice_in, free_port

KILLS = 50
GAMES = [("classic", 4), ("cleaving", 8), ("cancellation", 5)] * 3


@contextmanager
def doomed(phoenix):
    """A server that gets `kill -9` at the end of the block."""
    print(file=phoenix.stdin, flush=True)
    pid = next(int(line[4:]) for line in phoenix.stdout if line.startswith("pid "))
    try:
        assert re.search("is at http", phoenix.stdout.readline())
        yield
    finally:
        os.kill(pid, signal.SIGKILL)


def play_until_killed(tab, acknowledged, moves_made):
    with suppress(ConnectionClosed):
        while True:
            choice = choice_in(tab.turn())
            tab.do(**choice)
            acknowledged.append(choice)
            moves_made.release()


def stored_choices(store, table):
    """What the first seat played and passed, by position, replayed from the database."""
    key, _, state = store.find(table)
    game, choices = match.replay(state, store.deals(key), []), set()
    for seat, cards, _ in store.moves(key):
        stage = "pass" if game.passing else game.view(None).trick_index
        if seat == 0:
            choices.add((f"{len(game.rounds) - 1}.{stage}", cards))
        (game.pass_cards if game.passing else game.play)(seat, cards)
    return choices


def test_fifty_kills_under_load_lose_no_acknowledged_move_and_every_table_resumes(tmp_path):
    port, luck, acknowledged = free_port(), random.Random(5), defaultdict(list)
    command = [sys.executable, "-m", "tests.server.phoenix", "--no-browser"]
    command += ["--port", str(port), "--data", str(tmp_path)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes) as phoenix,
        closing(Person(f"http://127.0.0.1:{port}")) as me,
        ThreadPoolExecutor(len(GAMES)) as pool,
    ):
        with doomed(phoenix):
            tables = [me.create(*game, {"target": 1000}) for game in GAMES]
        for _ in range(KILLS):
            moves_made = Semaphore(0)
            with doomed(phoenix):
                tabs = [me.open(table) for table in tables]
                for tab in tabs:
                    last = acknowledged[tab.table][-1:]
                    assert all(tab.refused(**choice) == "stale" for choice in last)
                    assert tab.now["type"] == "snapshot"
                games = [
                    pool.submit(play_until_killed, tab, acknowledged[tab.table], moves_made)
                    for tab in tabs
                ]
                for _ in range(luck.randrange(1, 30)):
                    assert moves_made.acquire(timeout=PATIENCE_S)
                time.sleep(luck.uniform(0, 0.005))
            for game in games:
                game.result()

    with closing(Database(tmp_path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        for table in tables:
            promised = [
                (".".join(c["position"].split(".")[:2]), c.get("card") or " ".join(c["cards"]))
                for c in acknowledged[table]
                if c["kind"] != "ready"
            ]
            assert len(promised) == len(dict(promised)) > 0
            assert set(promised) <= stored_choices(Store(database), table)


@contextmanager
def disk_full(live):
    """The operating system lets no file grow beyond the present size of the database's log."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    size = Path(f"{live.hall.database.path}-wal").stat().st_size
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def test_a_full_disk_refuses_the_move_says_so_and_recovers(live, gather):
    ann, _ = gather(live)
    before = ann.see(lambda now: sum(seat["status"] == "locked" for seat in now["seats"]) == 2)
    stored, http = live.stored(ann.table), ann.person.http
    with disk_full(live):
        answer = ann.ask(**choice_in(before))
        assert (answer["code"], "disk is full" in answer["message"]) == ("not_saved", True)
        assert ann.refused("say", text="hi") == ann.refused("configure", pace="slow") == "not_saved"
        assert http.post("/api/tables", json={"rules": {"game": "classic"}}).status_code == 507
        health = http.get("/api/health")
        assert (health.status_code, health.json()["saving"]) == (503, False)
        assert ann.person.open(ann.table).now == before
    assert live.stored(ann.table) == stored
    assert http.get("/api/health").json()["saving"]
    assert len(ann.move()["passed"]) == 3


def test_computer_players_wait_out_a_full_disk(live):
    me, table = live.create(Plan(ch.Rules.classic(), pace="instant"))
    live.wait_for("sensible")
    live.call(lambda: live.hall.open(live.hall.find(table)).load())
    with disk_full(live):
        tab = me.open(table)
        assert tab.next("refused")["code"] == "not_saved"
    tab.play_until(lambda now: now["tricks"])


def test_a_migration_is_applied_once_and_a_newer_file_is_left_alone(tmp_path):
    Database(tmp_path).close()
    newer = tmp_path / "migrations"
    newer.mkdir()
    for script in MIGRATIONS.glob("*.sql"):
        (newer / script.name).write_bytes(script.read_bytes())
    (newer / "999_more.sql").write_text("CREATE TABLE more (x);")
    for _ in range(2):
        with closing(Database(tmp_path, newer)) as database:
            assert database.execute("SELECT * FROM more").fetchall() == []
    with pytest.raises(CannotStart, match="newer"):
        Database(tmp_path)
