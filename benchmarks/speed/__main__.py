"""Time each interface beside OpenSpiel: `python benchmarks/speed [SECTION ...]`."""

import argparse
import platform

from commands import check, start_up
from engine import loops, players, simulate, threads
from learning import environments, search

SECTIONS = {
    section.__name__: section
    for section in (simulate, players, threads, environments, loops, search, check, start_up)
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; all by default")
chosen = parser.parse_args().sections or list(SECTIONS)
if unknown := set(chosen) - set(SECTIONS):
    parser.error(f"there is no section {min(unknown)}")

print(f"Python {platform.python_version()} on {platform.machine()}\n")
print("| Work | Ours | Compared with | Ratio |\n|---|---|---|---|")
for name in chosen:
    for row in SECTIONS[name]():
        print("|", " | ".join(row), "|", flush=True)
