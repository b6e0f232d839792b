"""Users' classes, and other things that the arena's tests share."""

import os
import random
import shlex
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent


def program(*args):
    return "run:" + shlex.join([sys.executable, "-S", str(HERE / "program.py"), *map(str, args)])


def bot(name):
    return f"{__file__}:{name}"


def figures(result):
    """All of a result that the seed decides."""
    sides = [(side.mean_score, side.moons) for side in (result.a, result.b)]
    return result.margin, result.standard_error, result.win_share, result.rounds, sides


class Low:
    """Plays as program.py does."""

    def choose_pass(self, view):
        return view.hand[-3:]

    def choose_card(self, view):
        return view.legal[0]


class Seeded(Low):
    def __init__(self, seed, pause=0):
        self.luck, self.pause = random.Random(seed), pause

    def choose_pass(self, view):
        time.sleep(self.pause)
        return super().choose_pass(view)

    def choose_card(self, view):
        return self.luck.choice(view.legal)


class Chatty(Low):
    def choose_card(self, view):
        print("thinking")
        return super().choose_card(view)


class BreaksOnAHold(Low):
    def choose_card(self, view):
        return view.legal[0 if view.pass_offset else 99]


class KillsItsWorker(Low):
    def __init__(self, spare):
        if os.getpid() != spare:
            os._exit(1)
