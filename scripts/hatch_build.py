"""Hatch build hook: compile web/ into the wheel, so that the installed package needs no Node."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = shutil.which("npm") or sys.exit(
            "Building the page needs Node.js 26 or newer, and there is no npm on PATH."
        )
        # Without --include=dev, NODE_ENV=production would leave out the compiler.
        install = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        for command in (install, ["run", "--silent", "build"]):
            subprocess.run(
                [npm, "--loglevel=error", *command], cwd=Path(self.root, "web"), check=True
            )
