"""Matches on a real Dask scheduler with two worker processes, all on loopback."""

import json
import os
import signal
import socket

import pytest
from distributed import Client, LocalCluster
from typer.testing import CliRunner

import cleaving_hearts as ch
from cleaving_hearts.arena import workers
from cleaving_hearts.cli import app
from tests.arena.bots import bot, figures, program


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as running:
        yield running


def test_a_cluster_gives_the_local_result_and_records(cluster, tmp_path):
    here, there = tmp_path / "here.jsonl", tmp_path / "there.jsonl"
    match = {"a": "sensible", "b": program(), "rules": ch.Rules.cleaving(5), "deals": 4, "seed": 8}
    local = ch.play_match(**match, records=here, workers=1)
    remote = ch.play_match(**match, records=there, cluster=cluster.scheduler_address)
    assert figures(remote) == figures(local)
    assert there.read_text() == here.read_text()


def test_the_command_takes_a_cluster(cluster, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)
    command = ["arena", "sensible", "random", "--deals", "5", "--seed", "8", "--json"]
    done = CliRunner().invoke(app, [*command, "--cluster", cluster.scheduler_address])
    local = ch.play_match("sensible", "random", deals=5, seed=8, workers=1)
    assert json.loads(done.stdout)["margin"] == local.margin


def test_the_result_is_the_same_when_a_worker_is_killed(cluster):
    with Client(cluster, set_as_default=False) as client:
        victims = list(client.run(os.getpid).values())[:1]

    def kill_one(done, deals):
        if 0 < done < deals / 2 and victims:
            os.kill(victims.pop(), signal.SIGKILL)

    match = {"a": bot("Seeded:pause=0.01"), "b": "sensible", "deals": 60, "seed": 8}
    remote = ch.play_match(**match, cluster=cluster.scheduler_address, progress=kill_one)
    assert not victims
    assert figures(remote) == figures(ch.play_match(**match | {"a": bot("Seeded")}, workers=1))


def test_any_function_can_be_mapped_on_threads_or_on_the_cluster(cluster):
    for place in ({"threads": True}, {"cluster": cluster.scheduler_address}):
        with workers.workers(2, **place) as pool:
            assert list(pool.map(abs, range(0, -20, -1))) == list(range(20))


def test_an_address_with_no_scheduler_is_explained(monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.5)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(ch.HeartsError, match="No Dask scheduler answers"):
            ch.play_match("random", "random", cluster=f"127.0.0.1:{silent.getsockname()[1]}")
