"""docs/arena.md: its examples run, and it lists every field of the protocol."""

import re
import shlex
import sys
from pathlib import Path

import cleaving_hearts as ch
from cleaving_hearts.players import protocol
from tests.arena.bots import Low, figures
from tests.players.positions import position

PAGE = (Path(__file__).parents[2] / "docs" / "arena.md").read_text()
CLASS, PROGRAM = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def test_the_class_example_runs():
    names = {"__name__": "example"}
    exec(CLASS, names)
    assert names["result"].rounds == 40


def test_the_program_example_plays():
    command = "run:" + shlex.join([sys.executable, "-S", "-c", PROGRAM])
    outside, inside = (ch.play_match(a, "random", deals=1, seed=1) for a in (command, Low))
    assert figures(outside) == figures(inside)


def test_every_field_is_described():
    request = protocol.request(position("3C", "- 2C 5C AC"))
    fields = {*protocol.start(ch.Rules.classic(), 0, 0), *request, *request["trick"]}
    assert fields <= set(re.findall(r"`(\w+)`", PAGE.partition("## Outside programs")[2]))
