"""`hearts arena`, as a user runs it."""

import json
import os
import re
import signal
import subprocess
import sys
import time

import pytest
from typer.testing import CliRunner

import cleaving_hearts as ch
from cleaving_hearts.cli import app
from tests.arena.bots import bot


@pytest.fixture(autouse=True)
def spare_files(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)


def run(*args):
    return CliRunner().invoke(app, ["arena", *args, "--workers", "1"])


def test_json_is_alone_on_standard_output_and_equals_the_python_result(tmp_path):
    rule = ["--players", "5", "--rule", "jack-of-diamonds=True", "--rule", "moon=subtract"]
    done = run(bot("Chatty"), "random", "--deals", "6", "--seed", "9", "--json", *rule)
    rules = ch.Rules.classic(5, jack_of_diamonds=True, moon="subtract")
    expected, told = (
        ch.play_match(bot("Low"), "random", rules, deals=6, seed=9),
        json.loads(done.stdout),
    )
    assert (told["margin"], told["standard_error"]) == (expected.margin, expected.standard_error)
    assert (told["rounds"], told["rules"]) == (12, rules.to_dict())
    assert not list(tmp_path.iterdir())


def test_the_report_reads_plainly():
    done = run("sensible", "random", "--game", "cleaving", "--deals", "3", "--totals", "90-99")
    assert re.search(r"Cleaving Hearts for 8, seed \d+: 3 deals, 6 games", done.stdout)
    assert re.search(r"Margin of A over B: [+-]\d+\.\d\d ± \d+\.\d\d points a round", done.stdout)


def test_a_terminal_is_shown_a_progress_bar_and_a_pipe_is_not(monkeypatch):
    match = "random", "random", "--deals", "3", "--json"
    monkeypatch.setenv("TTY_COMPATIBLE", "0")
    assert not run(*match).stderr
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    done = run(*match)
    assert re.search("Deals.*3/3", done.stderr)
    assert json.loads(done.stdout)["deals"] == 3


def test_a_failure_prints_the_deals_so_far_and_where_they_are_kept(tmp_path):
    done = run("random", bot("BreaksOnAHold"), "--json")
    assert (done.exit_code, json.loads(done.stdout)["deals"]) == (1, 3)
    assert "BreaksOnAHold) raised IndexError" in done.stderr
    assert f"--results {next(tmp_path.iterdir())}" in done.stderr


def test_bad_input_leaves_no_file_behind(tmp_path):
    done = run("random", "random", "--totals", "high")
    assert "Write totals like" in str(done.exception)
    assert not list(tmp_path.iterdir())


def test_ctrl_c_stops_the_workers_and_the_match_resumes(tmp_path):
    results = tmp_path / "results.jsonl"
    args = [bot("Seeded:pause=0.05"), "random", "--results", str(results), "--json"]
    match = subprocess.Popen(
        [sys.executable, "-m", "cleaving_hearts", "arena", *args, "--workers", "2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while match.poll() is None and (not results.exists() or results.read_text().count("\n") < 25):
        time.sleep(0.1)
    os.killpg(match.pid, signal.SIGINT)
    out, err = match.communicate(timeout=120)
    assert match.returncode == 130
    assert err == "Interrupted\nThe deals so far are kept. To resume, run this again\n"
    stopped = json.loads(out)
    resumed = json.loads(run(*args, "--deals", str(stopped["deals"] + 2)).stdout)
    whole = ch.play_match(bot("Seeded"), "random", deals=resumed["deals"], seed=stopped["seed"])
    assert resumed["margin"] == whole.margin
