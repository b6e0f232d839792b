"""From typing `hearts` to playing a card: `python -m benchmarks.start`, with the page built.

For each level, the server is started with nothing compiled, and then again. Chromium is already
open. It loads the page, clicks Play Hearts, passes and plays, at the instant pace.
"""

import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, expect

from cleaving_hearts.server.tables.state import LEVELS
from tests.browser.harness import Server, chromium, new_page
from tests.browser.table import asked, hand, move
from tests.server.live import free_port, wait_until_healthy


def play_one_card(browser: Browser, folder: Path, level: str) -> str:
    """Seconds to the page, the deal and the first playable card; and whether progress showed."""
    server = Server(folder)
    server.port = free_port()
    page = new_page(browser, server.url, settings={"speed": "instant", "level": level})
    began = time.perf_counter()
    with server:
        page.goto("/")
        play = page.get_by_role("button", name="Play Hearts")
        play.wait_for()
        times = [time.perf_counter()]
        play.click()
        page.wait_for_selector(".table-waiting progress[value], .held")
        progress = "shown" if not hand(page) else "none"
        asked(page)
        times.append(time.perf_counter())
        move(page)
        expect(page.locator(".stage[data-phase=playing]")).to_be_visible()
        asked(page)
        times.append(time.perf_counter())
        move(page)
        expect(page.locator(".held")).to_have_count(12)
        page.context.close()
        wait_until_healthy(server.url)
    return "".join(f"{moment - began:8.1f}" for moment in times) + f"{progress:>10}"


def main() -> None:
    print(f"{'Seconds to':20}{'page':>8}{'deal':>8}{'card':>8}{'progress':>10}")
    with chromium() as browser:
        for level in sys.argv[1:] or LEVELS:
            with TemporaryDirectory() as folder:
                os.environ["NUMBA_CACHE_DIR"] = f"{folder}/cache"
                for start in ("first", "later"):
                    figures = play_one_card(browser, Path(folder), level)
                    print(f"{level:10}{start:10}{figures}", flush=True)


if __name__ == "__main__":
    main()
