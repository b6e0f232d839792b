"""Bring .venv and the built page up to date, redoing only a step whose inputs have changed.

The arguments are the extras to install. Only the standard library is at hand here.
"""

import hashlib
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = str(VENV / "bin/python")
PIP = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
PIP += ["--constraint", "constraints.txt"]


def fingerprint(*patterns: str) -> str:
    """A digest of the paths and contents of the files that match."""
    digest = hashlib.sha256()
    for path in sorted(path for pattern in patterns for path in ROOT.glob(pattern)):
        if path.is_file():
            digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest()


def step(what: str, output: str, needs: set[str], *commands: list[str]) -> None:
    """Run the commands, unless their output is there and their last success met these needs."""
    stamp = VENV / f"{what}.stamp"
    if (ROOT / output).exists() and stamp.exists() and needs <= set(stamp.read_text().split()):
        return
    print(f"Preparing the {what}...", file=sys.stderr, flush=True)
    stamp.unlink(missing_ok=True)
    for command in commands:
        # Standard output belongs to the command that is about to run.
        if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
            sys.exit(f"Could not prepare the {what}; the cause is above.")
    stamp.write_text("\n".join(needs))


def prepare(extras: list[str]) -> None:
    step(
        "environment",
        PYTHON,
        {fingerprint("scripts/prepare.py"), sys.implementation.cache_tag},
        [sys.executable, "-m", "venv", "--clear", str(VENV)],
    )
    step(
        "dependencies",
        "web/node_modules",
        {fingerprint("pyproject.toml", "constraints.txt", "web/package*.json"), *extras},
        # An isolated build would ignore the pinned versions of these.
        [*PIP, "hatchling", "editables"],
        [*PIP, "--no-build-isolation", "--editable", f".[{','.join(extras)}]" if extras else "."],
    )
    step(
        "page",
        "src/cleaving_hearts/server/static/index.html",
        {fingerprint("web/*", "web/src/**/*", "web/public/**/*")},
        ["npm", "--prefix", "web", "run", "--silent", "build"],
    )


if __name__ == "__main__":
    try:
        prepare(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
