"""What a first visit downloads: `python -m benchmarks.first_visit`, with the page built.

Chromium counts the bytes that arrive over HTTP, headers included, starting with an empty cache.
A whole five-seat round of Cleaving Hearts shows every card, the joker too.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from tests.browser.harness import Server, chromium, new_page
from tests.browser.table import asked, move

BUDGET_KB = 500


def visit(page: Page) -> list[float]:
    """The kilobytes so far: at the start screen, at the deal, and after the round."""
    sizes: list[int] = []
    devtools = page.context.new_cdp_session(page)
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    devtools.send("Network.enable")

    def so_far() -> float:
        page.wait_for_timeout(1000)  # for pictures still on their way
        return sum(sizes) / 1000

    page.goto("/")
    page.get_by_label("Players in Cleaving Hearts").select_option("5")
    at_home = so_far()
    page.get_by_role("button", name="Play Cleaving Hearts").click()
    asked(page)
    at_deal = so_far()
    while asked(page) in ("passing", "playing"):
        move(page)
    return [at_home, at_deal, so_far()]


def main() -> None:
    print(f"{'KB':24}{'start':>8}{'deal':>8}{'round':>8}   (budget {BUDGET_KB})")
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        for label, device, size, four_colour in [
            ("Phone", "phone", (390, 844), False),
            ("Large screen", "desktop", (2560, 1440), False),
            ("Large, four colours", "desktop", (2560, 1440), True),
        ]:
            settings = {"speed": "instant", "fourColour": four_colour}
            viewport = {"width": size[0], "height": size[1]}
            page = new_page(browser, server.url, device, settings, viewport=viewport)
            print(f"{label:24}" + "".join(f"{size:8.0f}" for size in visit(page)))
            page.context.close()


if __name__ == "__main__":
    main()
