"""`hearts serve` as a process."""

import signal
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from cleaving_hearts.server.config import Config
from cleaving_hearts.server.errors import CannotStart
from cleaving_hearts.server.service import Service
from cleaving_hearts.server.tables.state import LEVELS
from tests.server.live import PATIENCE_S, Person, wait_until_healthy

SERVE = [sys.executable, "-m", "cleaving_hearts", "--no-browser"]


def test_the_page_does_not_wait_for_numba_to_be_imported():
    check = "import sys, cleaving_hearts.server.service; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "False\n"


def test_a_second_server_on_one_folder_is_refused_in_one_line(live):
    command = [*SERVE, "--port", "0", "--data", live.hall.config.data]
    second = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_S)
    (line,) = second.stderr.splitlines()
    assert (second.returncode, "Another Cleaving Hearts server is using" in line) == (1, True)


def test_a_busy_port_an_unusable_folder_and_a_damaged_file_are_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CannotStart, match=f"^Port {port} is in use: .* --port$"):
            Service(Config(tmp_path, port=port))
    (tmp_path / "hearts.sqlite3").write_text("This is no database. " * 100)
    for folder in (tmp_path, tmp_path / "hearts.sqlite3" / "games"):
        with pytest.raises(CannotStart, match=r"^Cannot keep games in .* --data$"):
            Service(Config(folder))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_server_cleanly_in_mid_game(tmp_path, stop):
    command = [*SERVE, "--port", "0", "--data", tmp_path]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            url = server.stdout.readline().split()[-1].removesuffix("/")
            assert url.startswith("http://127.0.0.1:")
            with closing(Person(url)) as me:
                tab = me.open(me.create())
                tab.move()
                server.send_signal(stop)
                assert tab.until_closed().code == 1012
            said, errors = server.communicate(timeout=PATIENCE_S)
        finally:
            server.kill()
    assert (server.returncode, errors) == (0, "")
    assert said.endswith("Stopped. Your games are saved.\n")
    assert not list(tmp_path.glob("*-wal"))


def test_health_is_good_once_every_level_can_play(live):
    me = live.person()
    wait_until_healthy(live.url)
    assert me.http.get("/api/catalogue").json()["levels"] == list(LEVELS)
    for level in LEVELS:
        now = me.open(me.create(level=level)).play_until(lambda now: now["tricks"])
        assert now["seats"][1]["level"] == level
    facts = {"ready": True, "saving": True, "tables": len(LEVELS), "connections": len(LEVELS)}
    assert me.http.get("/api/health").json() == facts
