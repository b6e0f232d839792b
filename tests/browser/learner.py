"""Following a lesson's guide."""

from playwright.sync_api import Page, expect

from tests.browser.table import move


def begin_lesson(page: Page, game_title: str) -> None:
    page.goto("/")
    page.get_by_role("link", name="Learn").click()
    page.get_by_role("button", name=f"Learn {game_title}").click()


def play_step(page: Page, title: str, *, touch: bool = False) -> str:
    """Play a card that the guide offers, and return what it then says of the trick."""
    expect(page.get_by_role("heading", name=title, exact=True)).to_be_visible()
    move(page, touch=touch)
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    return page.locator(".guide p").inner_text()
