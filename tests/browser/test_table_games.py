"""Whole games, and picking one up again."""

import re

from playwright.sync_api import expect

from tests.browser.table import asked, hand, move, pass_button, play_until, sit_down


def play_to_the_end(page, *, touch):
    """Check the game's summary against its score sheet, and return each round's scores."""
    while move(page, touch=touch) != "game_over":
        pass
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("heading")).to_have_text(re.compile("wins? the game|share the win"))
    standings = figures(dialog.locator("tbody td:last-child"))
    assert standings == sorted(standings)
    assert standings[-1] >= 100
    expect(dialog.get_by_role("img", name="winner")).to_have_count(standings.count(standings[0]))

    dialog.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Scores", exact=True).click()
    expect(dialog.get_by_role("heading")).to_have_text("Scores")
    rounds = [figures(row.locator("td")) for row in dialog.locator("tbody tr").all()]
    assert sorted(map(sum, zip(*rounds, strict=True))) == standings
    dialog.get_by_role("button", name="Close").click()
    return rounds


def figures(cells):
    return [int(text.replace("\N{MINUS SIGN}", "-")) for text in cells.all_inner_texts()]


def test_a_whole_classic_game_by_mouse(desktop):
    desktop.goto("/")
    desktop.get_by_role("button", name="Play Hearts").click()
    expect(desktop.locator(".plate-name")).to_have_text(["You", "Mabel", "Otto", "June"])
    you, mabel, otto, june = (plate.bounding_box() for plate in desktop.locator(".plate").all())
    assert mabel["x"] < otto["x"] < june["x"]
    assert otto["y"] < mabel["y"] == june["y"] < you["y"]

    rounds = play_to_the_end(desktop, touch=False)
    assert {sum(scores) for scores in rounds} <= {26, 78}

    finished = desktop.url
    desktop.get_by_role("button", name="Summary").click()
    desktop.get_by_role("button", name="Play again").click()
    expect(desktop.get_by_text("Round 1 · Passing")).to_be_visible()
    assert desktop.url != finished
    desktop.go_back()
    expect(desktop.get_by_role("link", name="Go to the next game")).to_be_visible()


def test_a_whole_eight_seat_game_by_touch(phone):
    phone.goto("/")
    phone.get_by_role("button", name="Play Cleaving Hearts").tap()
    expect(phone.locator(".plate")).to_have_count(8)
    rounds = play_to_the_end(phone, touch=True)
    assert all(len(scores) == 8 and sum(scores) <= 52 for scores in rounds)


def test_a_reload_in_mid_pass(desktop):
    sit_down(desktop)
    expect(desktop.get_by_text("Ready")).to_have_count(3)
    dealt = hand(desktop)
    desktop.locator(".held").first.click()

    desktop.reload()
    expect(pass_button(desktop)).to_have_text("Pass to Mabel")
    expect(desktop.get_by_text("Ready")).to_have_count(3)
    assert hand(desktop) == dealt
    assert move(desktop) == "passing"
    assert asked(desktop) == "playing"
    assert set(dealt[:-3]) < set(hand(desktop))


def test_a_reload_in_mid_wave(desktop):
    def table():
        return desktop.locator(".seats").aria_snapshot(), hand(desktop)

    sit_down(desktop, "cleaving", 8, target=1000)
    choosing = desktop.locator('.slot[data-timing="now"]')
    play_until(desktop, lambda: choosing.count() > 1)
    locked = desktop.get_by_text("Locked in")
    expect(locked).to_have_count(choosing.count() - 1)
    expect(choosing.get_by_role("img", name=re.compile(" of "))).to_have_count(0)
    before = table()

    desktop.reload()
    assert asked(desktop) == "playing"
    assert table() == before
    move(desktop)
    expect(desktop.locator(".held")).to_have_count(len(before[1]) - 1)


def test_a_table_that_is_not_yours_says_so(desktop):
    desktop.goto("/table/nowhere")
    expect(desktop.get_by_role("heading", name="This table is not open")).to_be_visible()
    expect(desktop.get_by_role("link", name="Home")).to_be_visible()
