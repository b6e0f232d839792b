"""The table by keyboard and by screen reader."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import assert_accessible
from tests.browser.table import asked, hand, move, play_until, sit_down


def test_a_round_by_keyboard_alone_is_announced_as_it_goes(desktop):
    press = desktop.keyboard.press
    desktop.goto("/")
    expect(desktop.get_by_role("button", name="Play Hearts")).to_be_enabled()
    while desktop.evaluate("document.activeElement.textContent.trim()") != "Play Hearts":
        press("Tab")
    press("Enter")
    log = desktop.get_by_role("log")
    expect(log).to_contain_text("Choose three cards to pass left, to Mabel.")

    press("End")
    for _ in range(3):
        press("Space")
        press("ArrowLeft")
    press("p")
    expect(log).to_contain_text("June passed you")
    for trick in range(13):
        assert asked(desktop) == "playing"
        assert len(hand(desktop)) == 13 - trick
        # The focus is already on a card that may be played, and this goes to the next.
        expect(desktop.locator(".held:focus")).to_be_enabled()
        press("ArrowDown")
        name = desktop.locator(".held:focus").get_attribute("aria-label").split(",")[0]
        press("Enter")
        expect(log).to_contain_text(
            re.compile(f"You (play|lead) {name}\\..*(the trick|points?)\\.")
        )

    assert asked(desktop) == "round_over"
    expect(log).to_contain_text(re.compile(r"Round 1 is over\..* June \d+, total \d+\."))
    expect(desktop.get_by_role("button", name="Next round")).to_be_focused()
    press("Enter")
    expect(log).to_contain_text("Choose three cards to pass right, to June.")
    expect(desktop.locator(".held").first).to_be_focused()


def test_hand_trick_and_scores_are_read_on_demand(desktop):
    sit_down(desktop, passing=False)
    play_until(desktop, desktop.locator(".played").count)
    latest = desktop.get_by_role("log").locator("p").last
    names = [card.get_attribute("aria-label") for card in desktop.locator(".held").all()]
    desktop.keyboard.press("c")
    expect(latest).to_contain_text(
        f"You hold {len(names)} cards: {', '.join(names[:-1])} and {names[-1]}."
    )
    desktop.keyboard.press("t")
    expect(latest).to_have_text(
        re.compile(r"^\w+ leads \w+ of \w+\..* led\. Winning: \w+\. To play: You\.$")
    )
    desktop.get_by_role("button", name="Read out the scores").press("Enter")
    expect(latest).to_have_text(re.compile(r"You: \d+ this round, 0 total\. Mabel"))


def test_the_list_of_shortcuts_can_turn_single_keys_off(desktop):
    sit_down(desktop)
    desktop.keyboard.press("?")
    dialog = desktop.get_by_role("dialog")
    expect(dialog).to_contain_text("Pass the lifted cards")
    dialog.get_by_role("switch", name="Single-key shortcuts").press("Space")
    desktop.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    desktop.keyboard.press("s")
    desktop.keyboard.press("End")
    expect(desktop.locator(".held").last).to_be_focused()
    expect(dialog).to_have_count(0)


@pytest.mark.parametrize(
    ("device", "game", "players"),
    [("desktop", "classic", 4), ("phone", "cleaving", 8), ("phone", "cleaving", 4)],
)
def test_axe_finds_nothing_at_the_table(open_page, device, game, players):
    page = open_page(device)
    sit_down(page, game, players)
    page.locator(".held").last.click()
    assert_accessible(page)
    page.keyboard.press("Escape")
    play_until(page, page.locator(".played").count)
    assert_accessible(page)


def test_axe_finds_nothing_in_the_dialogs(phone):
    sit_down(phone, "cancellation", 8, passing=False, round_limit=2)
    play_until(phone, lambda: asked(phone) == "round_over")
    assert_accessible(phone)
    phone.keyboard.press("Escape")
    for key, title in zip("slm?", ("Scores", "Trick", "Menu", "Keyboard"), strict=True):
        phone.keyboard.press(key)  # straight after Escape, which must not undo it
        expect(phone.get_by_role("dialog", name=title)).to_be_visible()
        assert_accessible(phone)
        phone.keyboard.press("Escape")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    phone.get_by_role("button", name="Summary").click()
    while move(phone) != "game_over":
        pass
    assert_accessible(phone)
