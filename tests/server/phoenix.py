"""`python -m tests.server.phoenix ARGS` runs `hearts serve ARGS` once for each line of input.

Each server is forked from this process, which has loaded the engine, so a restart is quick.
It says `pid N` as it starts.
"""

import os
import sys

from cleaving_hearts import cli, players
from cleaving_hearts.server import service, warmup  # noqa: F401 (loaded once for all)

if __name__ == "__main__":
    players.warm_up("sensible")
    warmup.LEVELS = ("sensible",)
    while sys.stdin.readline():
        if os.fork() == 0:
            print("pid", os.getpid(), flush=True)
            cli.main()
        os.wait()
