"""Hatch build hook: compile web/ into the wheel, so that users need no Node."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = [sys.executable, str(Path(self.root, "scripts", "web.py"))]
        # Without --include=dev, NODE_ENV=production would leave out the compiler.
        install = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run([*npm, *install], check=True)
        subprocess.run([*npm, "run", "--silent", "build"], check=True)
