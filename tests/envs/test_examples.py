"""The examples run as written, and show what they claim."""

import re
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(name, *arguments):
    return subprocess.check_output([sys.executable, EXAMPLES / name, *arguments], encoding="utf-8")


def test_the_written_player_is_between_random_and_sensible():
    over_random, over_sensible = re.findall(r": (\S+) ±", run("write_a_player.py"))
    assert float(over_sensible) < 0 < float(over_random)


def test_the_agent_learns():
    first, *_, last = re.findall(r"(\S+) points", run("train_an_agent.py", "150"))
    assert float(last) < float(first) - 1


def test_the_study_has_a_row_for_each_deck():
    _, *rows = (line.split() for line in run("study_the_deal.py", "500").splitlines())
    assert [row[0] + row[1] for row in rows] == ["40", "51", "50", "64", "60", "71", "70", "80"]
    assert float(rows[0][3]) > float(rows[-1][3]), "with more seats, the worst score is lower"
