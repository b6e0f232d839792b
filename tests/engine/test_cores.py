"""Work is spread over the cores that the process may use, and not over all of the machine's."""

import subprocess
import sys

ON_ONE_CORE = """
import os
os.cpu_count = lambda: 64
os.sched_getaffinity = lambda process: {0}
from cleaving_hearts.game.cores import spare_cores, usable_cores
print(usable_cores(), spare_cores())
"""


def test_a_process_held_to_one_core_of_many_counts_one():
    counted = subprocess.check_output([sys.executable, "-c", ON_ONE_CORE], text=True)
    assert counted.split() == ["1", "0"]
