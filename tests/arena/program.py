"""An outside program for the tests. It plays low, and misbehaves when it is given a set seed."""

import json
import sys
import time

fault = sys.argv[1] if len(sys.argv) > 1 else ""
faulty_seed = int(sys.argv[2]) if len(sys.argv) > 2 else None

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        answer, faulty = {"ready": True}, message["seed"] == faulty_seed
    elif message["type"] == "pass":
        answer = {"pass": message["hand"][-3:]}
    elif not faulty:
        answer = {"card": message["legal"][0]}
    elif fault == "hang":
        time.sleep(600)
    elif fault == "die":
        sys.exit(3)
    else:
        answer = {
            "cheat": {"card": "JK"},
            "babble": "let me think",
            "mumble": {"card": 7},
            "flood": "x" * 100_000,
        }[fault]
    print(json.dumps(answer), flush=True)
