"""The table on a slow phone: `python -m benchmarks.responsiveness`, with the page built.

Chromium, its CPU slowed four times, passes and plays eight-seat Cleaving Hearts by touch, at the
normal speed and with sound. A tap's time is Chromium's own Event Timing: from the touch to the
frame that shows its effect, in steps of 8 ms. Tasks are all those of the page's main thread, from a
trace. A bare page, with one button, is tapped first: that shows what the browser and this machine
cost by themselves.
"""

import json
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page

from tests.browser.harness import Server, chromium, new_page
from tests.browser.table import CHOOSABLE, sit_down

BUDGET_MS = 50
SLOWDOWN = 4
TRICKS = 6
# Three cards and the button, and then one tap to lift each card and one to play it.
TAPS = 4 + 2 * TRICKS
DEAL_MS, FINGER_MS = 1000, 400
# Event Timing reports nothing quicker than this, so such a tap is counted as taking that long.
FLOOR_MS = 16
# Without "-*", Chromium records all its default categories as well, which slows the page down.
TRACED = ["-*", "disabled-by-default-devtools.timeline"]

WATCH_TAPS = f"""() => {{
  window.taps = {{}};
  new PerformanceObserver((list) => {{
    for (const {{interactionId: id, duration}} of list.getEntries())
      if (id) taps[id] = Math.max(taps[id] ?? 0, duration);
  }}).observe({{type: 'event', durationThreshold: {FLOOR_MS}}});
}}"""

# Playwright's own waits would add work to every frame.
FIND = """async ([ready, target]) => {
  while (!document.querySelector(ready)) await new Promise((go) => setTimeout(go, 200));
  const {x, y, width, height} = document.querySelector(target).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
PASSING, YOUR_TURN = ".pass-button", ".message-act"

BARE_PAGE = """<meta name="viewport" content="width=device-width">
<button style="width: 65px; height: 91px; touch-action: none; will-change: translate"
  ontouchstart="event.preventDefault()"
  onpointerup="style.translate = style.translate ? '' : '0 5px'"></button>"""


def tap(page: Page, ready: str, target: str, times: int = 1) -> None:
    """Once `ready` is on the page, tap `target` at a finger's pace."""
    spot = page.evaluate(FIND, [ready, target])
    for _ in range(times):
        page.wait_for_timeout(FINGER_MS)
        page.touchscreen.tap(*spot)
    page.wait_for_timeout(FINGER_MS)


def measure(
    browser: Browser, page: Page, act: Callable[[Page], None]
) -> tuple[list[float], list[float]]:
    """Slow the page down and `act` on it. Gives the milliseconds of each tap, and of each task."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    browser.start_tracing(page=page, categories=TRACED)
    page.evaluate(WATCH_TAPS)
    act(page)
    taps = [*page.evaluate("Object.values(taps)"), *[FLOOR_MS] * TAPS][:TAPS]
    tasks = main_thread_tasks(json.loads(browser.stop_tracing())["traceEvents"])
    page.context.close()
    return taps, tasks


def play(page: Page) -> None:
    for _ in range(3):
        tap(page, PASSING, f"{CHOOSABLE}:not([data-lifted])")
    tap(page, PASSING, PASSING)
    for _ in range(TRICKS):
        tap(page, YOUR_TURN, CHOOSABLE, times=2)
    page.evaluate(FIND, [YOUR_TURN, CHOOSABLE])


def main_thread_tasks(events: list[dict[str, Any]]) -> list[float]:
    """The milliseconds that each task of the page's main thread took."""
    main = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    return [
        event["dur"] / 1000
        for event in events
        if event["name"] == "RunTask" and "dur" in event and (event["pid"], event["tid"]) in main
    ]


def main() -> None:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        page = new_page(browser, server.url, "phone", device_scale_factor=2)
        page.set_content(BARE_PAGE)
        bare, _ = measure(browser, page, lambda page: tap(page, "button", "button", TAPS))
        page = new_page(browser, server.url, "phone", device_scale_factor=2)
        sit_down(page, "cleaving", 8, pace="normal")
        page.wait_for_timeout(DEAL_MS)
        taps, tasks = measure(browser, page, play)
    print(f"{'ms':16}{'count':>8}{'median':>8}{'worst':>8}{f'over {BUDGET_MS}':>10}")
    for label, times in [("Taps", taps), ("Tasks", tasks), ("Bare page taps", bare)]:
        late = sum(time > BUDGET_MS for time in times)
        print(f"{label:16}{len(times):8}{median(times):8.1f}{max(times):8.1f}{late:10}")


if __name__ == "__main__":
    main()
