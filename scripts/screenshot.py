"""Take the README's picture: `python -m scripts.screenshot`, with the page built.

It is a real table. The Cleaving lesson's fixed deal makes it the same every time.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.harness import ROOT, Server, chromium, new_page
from tests.browser.learner import begin_lesson
from tests.browser.table import asked, hand

PICTURE = ROOT / "docs/images/table.png"

# These lead to a trick with two leaders, two led suits and a queen in the jackpot.
CARDS = ["9C", "QD", "4S", "KC", "3S"]


def main() -> None:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        page = new_page(browser, server.url, settings={"speed": "instant"}, device_scale_factor=1.5)
        begin_lesson(page, "Cleaving Hearts")
        asked(page)
        # At its plain address the table has no guide.
        page.goto(page.url.replace("/learn/cleaving/", "/table/"))
        for card in CARDS:
            asked(page)
            page.locator(".held").nth(hand(page).index(card)).click()
        asked(page)
        page.get_by_text("Locked in").first.wait_for()
        page.mouse.move(0, 0)
        page.screenshot(path=PICTURE, animations="disabled")
    print(PICTURE)


if __name__ == "__main__":
    main()
