"""The table on a slow phone: `python -m benchmarks.responsiveness`, with the page built.

Chromium, its CPU slowed four times, passes and plays eight-seat Cleaving Hearts by touch, at the
normal speed and with sound. A tap's time is Chromium's own Event Timing: from the touch to the
frame that shows its effect, in steps of 8 ms. Tasks are all those of the page's main thread, from a
trace.
"""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page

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


def tap(page: Page, ready: str, target: str, times: int = 1) -> None:
    """Once `ready` is on the page, tap `target` at a finger's pace."""
    spot = page.evaluate(FIND, [ready, target])
    for _ in range(times):
        page.wait_for_timeout(FINGER_MS)
        page.touchscreen.tap(*spot)
    page.wait_for_timeout(FINGER_MS)


def play(page: Page) -> list[float]:
    """The milliseconds that each tap took."""
    page.evaluate(WATCH_TAPS)
    for _ in range(3):
        tap(page, PASSING, f"{CHOOSABLE}:not([data-lifted])")
    tap(page, PASSING, PASSING)
    for _ in range(TRICKS):
        tap(page, YOUR_TURN, CHOOSABLE, times=2)
    page.evaluate(FIND, [YOUR_TURN, CHOOSABLE])
    return [*page.evaluate("Object.values(taps)"), *[FLOOR_MS] * TAPS][:TAPS]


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
        sit_down(page, "cleaving", 8, pace="normal")
        page.wait_for_timeout(DEAL_MS)
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN}
        )
        browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
        taps = play(page)
        tasks = main_thread_tasks(json.loads(browser.stop_tracing())["traceEvents"])
    print(f"{'ms':8}{'count':>8}{'median':>8}{'worst':>8}{f'over {BUDGET_MS}':>10}")
    for label, times in [("Taps", taps), ("Tasks", tasks)]:
        late = sum(time > BUDGET_MS for time in times)
        print(f"{label:8}{len(times):8}{median(times):8.1f}{max(times):8.1f}{late:10}")


if __name__ == "__main__":
    main()
