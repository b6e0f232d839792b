"""Following a lesson's guide."""

from playwright.sync_api import Page, expect

from tests.browser.table import asked, move


def begin_lesson(page: Page, game_title: str) -> None:
    page.goto("/")
    page.get_by_role("link", name="Learn").click()
    page.get_by_role("button", name=f"Learn {game_title}").click()


def reach_the_jackpot(page: Page) -> None:
    """Play the Cleaving lesson's deal up to a trick with two led suits and a queen at stake."""
    begin_lesson(page, "Cleaving Hearts")
    asked(page)
    # At its plain address the table has no guide.
    page.goto(page.url.replace("/learn/cleaving/", "/table/"))
    for trick, card in enumerate(["9C", "QD", "4S", "KC", "3S"], start=2):
        asked(page)
        page.locator(f'.held[data-card="{card}"]').click()
        expect(page.get_by_text(f"Trick {trick} of 13")).to_be_visible()
    asked(page)


def play_step(page: Page, title: str, *, touch: bool = False) -> str:
    """Play a card that the guide offers, and return what it then says of the trick."""
    expect(page.get_by_role("heading", name=title, exact=True)).to_be_visible()
    move(page, touch=touch)
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    return page.locator(".guide p").inner_text()
