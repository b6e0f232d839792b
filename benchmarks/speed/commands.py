"""Whole processes: `hearts check`, and the time it takes to start."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from timing import GAMES, Row

import cleaving_hearts as ch

HEARTS = ("-m", "cleaving_hearts")
FIRST_MOVE = (
    "import cleaving_hearts as ch; table = ch.Round(ch.Rules.classic());"
    "seat = table.to_move[0]; table.play(seat, table.legal(seat)[0])"
)
# A child's peak memory starts at its parent's, so a small process stands between us.
METER = (
    "import resource, subprocess, sys;"
    "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
    "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
    "print(used.ru_utime + used.ru_stime, used.ru_maxrss)"
)
DISTINCT_ROUNDS = 2000


def _run(*arguments: str) -> tuple[float, float]:
    """The CPU seconds and peak megabytes (on Linux) of a Python process."""
    command = [sys.executable, "-c", METER, sys.executable, *arguments]
    seconds, kilobytes = map(float, subprocess.check_output(command).split())
    return seconds, kilobytes / 1024


def _record(rules: ch.Rules, seed: int) -> str:
    table = ch.Round(rules, seed, pass_offset=rules.offsets[seed % len(rules.offsets)])
    player = ch.player("random", seed)
    while not table.over:
        seat = table.to_move[0]
        if table.passing:
            table.pass_cards(seat, player.choose_pass(table.view(seat)))
        else:
            table.play(seat, player.choose_card(table.view(seat)))
    return json.dumps(ch.to_record(table)) + "\n"


def check() -> list[Row]:
    """Files with a one-round record on each line, which is the dearest way to hold rounds."""
    rows = []
    with TemporaryDirectory() as folder:
        path = Path(folder, "rounds.jsonl")
        for name, rules in GAMES.items():
            lines = [_record(rules, seed) for seed in range(DISTINCT_ROUNDS)]
            path.write_text(lines[0])
            _run(*HEARTS, "check", str(path))  # fills the cache of compiled code
            for rounds in (10_000, 100_000):
                with path.open("w") as file:
                    file.writelines(lines * (rounds // DISTINCT_ROUNDS))
                seconds, megabytes = _run(*HEARTS, "check", str(path))
                label = f"`hearts check`, {name}, {rounds:,} rounds"
                rows.append((label, f"{seconds:.1f} s, {megabytes:.0f} MB", "", ""))
    return rows


def start_up() -> list[Row]:
    """From the start of the process, with compiled code already cached."""
    commands = {"`hearts --help`": (*HEARTS, "--help"), "Import and first move": ("-c", FIRST_MOVE)}
    return [
        (label, f"{median(_run(*arguments)[0] for _ in range(5)):.2f} s", "", "")
        for label, arguments in commands.items()
    ]
