"""Each lesson, from the start screen to the round's summary."""

from playwright.sync_api import expect

from tests.browser.harness import assert_accessible
from tests.browser.learner import begin_lesson, play_step
from tests.browser.table import CHOOSABLE, asked, hand, layout_faults, move


def finish(page, *, touch=False):
    expect(page.get_by_role("heading", name="That is the lesson")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Hide").click()
    expect(page.locator(".guide")).to_have_count(0)
    while move(page, touch=touch) != "game_over":
        pass
    page.get_by_role("link", name="Lessons").click()
    expect(page.get_by_role("heading", name="Learn by playing")).to_be_visible()


def test_the_classic_lesson_by_mouse_through_a_wrong_card_and_a_reload(desktop):
    begin_lesson(desktop, "Hearts")
    expect(desktop.locator(CHOOSABLE)).to_have_count(3)
    assert desktop.request.get("/api/tables").json()["games"] == []
    assert_accessible(desktop)
    move(desktop)

    assert "That is you" in play_step(desktop, "Follow suit")
    assert_accessible(desktop)
    desktop.keyboard.press("Enter")
    assert "June passed you the queen" in play_step(desktop, "Lead")
    desktop.reload()

    expect(desktop.get_by_role("heading", name="Discard")).to_be_visible()
    asked(desktop)
    held = hand(desktop)
    desktop.get_by_role("button", name="King of hearts").click(force=True)
    expect(desktop.locator(".message-warning")).to_contain_text("bright cards")
    assert hand(desktop) == held

    for title, result in {
        "Discard": "Otto played the highest club",
        "Duck": "Mabel takes the point",
        "Lose with a high card": "Four points for June",
    }.items():
        assert result in play_step(desktop, title)
        desktop.get_by_role("button", name="Next").click()
    finish(desktop)


def test_the_cleaving_lesson_by_touch_on_a_small_phone(open_page):
    page = open_page("phone", viewport={"width": 360, "height": 640})
    note_fits = "aside => aside.scrollHeight <= aside.clientHeight"
    begin_lesson(page, "Cleaving Hearts")
    for title, result in {
        "A split lead": "Ines alone",
        "A tie": "Otto and June tied",
        "Follow either suit": "Mabel’s king of diamonds ties with Theo’s",
        "Sharing": "one for Ravi",
        "The jackpot": "Ines and Suki tie",
        "Dodge the jackpot": "Mabel won alone",
    }.items():
        asked(page)
        assert not layout_faults(page)
        assert page.locator("aside").evaluate(note_fits)
        assert result in play_step(page, title, touch=True)
        assert page.locator("aside").evaluate(note_fits)
        page.get_by_role("button", name="Next").tap()
    finish(page, touch=True)
