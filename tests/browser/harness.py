"""A real `hearts serve` and a real Chromium, for the browser tests, benchmarks and screenshots."""

import json
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import Browser, Page, expect, sync_playwright

ROOT = Path(__file__).parents[2]
AXE = ROOT / "web/node_modules/axe-core/axe.min.js"

# Long enough for a cold Numba cache on a busy machine. Nothing waits it out when all is well.
PATIENCE_S = 120

# Chromium draws an address bar for every window, even unseen, which costs a third of a test's time.
# Naming any feature replaces Playwright's own list, so the last line repeats what matters of it.
_FEATURES_OFF = [
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIReloadButton",
    "WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup",
    "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,OptimizationHints,PaintHolding,Translate",
]

_TOUCH = {"has_touch": True, "is_mobile": True}
DEVICES: dict[str, dict[str, Any]] = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "tablet": {"viewport": {"width": 820, "height": 1180}, **_TOUCH},
    "phone": {"viewport": {"width": 390, "height": 844}, **_TOUCH},
}


class Server:
    """`hearts serve` on a free loopback port. Started again, it keeps its port and its data."""

    def __init__(self, folder: Path, *args: str) -> None:
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.args = args
        self.port = 0

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> Self:
        command = [sys.executable, "-m", "cleaving_hearts", "serve", "--no-browser"]
        command += ["--port", str(self.port), "--data", str(self.data), *self.args]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=subprocess.STDOUT)
        deadline = time.monotonic() + PATIENCE_S
        while not (address := re.search(r"http://[\w.]+:(\d+)\D", self.log.read_text())):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop(kill=True)
                raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")
            time.sleep(0.05)
        self.port = int(address[1])
        return self

    def stop(self, *, kill: bool = False) -> None:
        if not kill:
            self.process.terminate()
        try:
            self.process.wait(0 if kill else 10)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    def restart(self, *, kill: bool = False) -> None:
        self.stop(kill=kill)
        self.start()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()


@contextmanager
def chromium() -> Iterator[Browser]:
    """Headless Chromium: the one on PATH, else Playwright's own.

    It takes any `*.test` name for loopback, which gives a test an insecure origin.
    """
    expect.set_options(timeout=PATIENCE_S * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=[
                "--host-resolver-rules=MAP *.test 127.0.0.1",
                "--no-proxy-server",
                "--disable-gpu",
                f"--disable-features={','.join(_FEATURES_OFF)}",
            ],
        )
        yield browser
        browser.close()


def new_page(
    browser: Browser,
    url: str,
    device: str = "desktop",
    settings: dict[str, Any] | None = None,
    **options: Any,
) -> Page:
    """A blank page of a new person, with `url` as its base and these remembered settings.

    `options` are those of Playwright's `new_context`.
    """
    stored: Any = [{"name": "hearts.settings", "value": json.dumps(settings or {})}]
    context = browser.new_context(
        base_url=url,
        storage_state={"cookies": [], "origins": [{"origin": url, "localStorage": stored}]},
        **{**DEVICES[device], **options},
    )
    context.set_default_timeout(PATIENCE_S * 1000)
    return context.new_page()


def assert_accessible(page: Page) -> None:
    """Fail if axe finds a violation of WCAG 2.2 AA, or of its own best practices."""
    page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(
        "axe.run({rules: {'target-size': {enabled: true}}}).then(found => found.violations)"
    )
    report = [
        f"{rule['id']}: {node['html']}\n{node['failureSummary']}"
        for rule in violations
        for node in rule["nodes"]
    ]
    assert not report, "\n\n".join(report)
