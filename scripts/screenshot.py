"""Take the README's picture: `python -m scripts.screenshot`, with the page built.

It is a real table. The Cleaving lesson's fixed deal makes it the same every time.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.harness import ROOT, Server, chromium, new_page
from tests.browser.learner import reach_the_jackpot

PICTURE = ROOT / "docs/images/table.png"


def main() -> None:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        page = new_page(browser, server.url, settings={"speed": "instant"}, device_scale_factor=1.5)
        reach_the_jackpot(page)
        page.get_by_text("Locked in").first.wait_for()
        page.mouse.move(0, 0)
        page.screenshot(path=PICTURE, animations="disabled")
    print(PICTURE)


if __name__ == "__main__":
    main()
