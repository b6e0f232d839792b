"""The start screen, its dialogs and How to play."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import assert_accessible

AT_TABLE = re.compile(r"/table/[\w-]+$")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def hand(page):
    return page.get_by_role("button", name=re.compile(r"^(\w+ of \w+s|Joker)\b"))


def waiting_games(page):
    return page.request.get("/api/tables").json()["games"]


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)


def test_a_double_click_deals_one_game_that_can_be_continued(desktop):
    desktop.goto("/")
    button(desktop, "Play Hearts").dblclick()
    expect(hand(desktop)).to_have_count(13)
    table = desktop.url
    desktop.go_back()
    expect(desktop.get_by_role("heading", name="Your Hearts game is waiting")).to_be_visible()
    assert len(waiting_games(desktop)) == 1
    assert_fits(desktop)
    button(desktop, "Continue game").click()
    expect(desktop).to_have_url(table)
    expect(hand(desktop)).to_have_count(13)


def test_cleaving_is_dealt_for_the_chosen_seats_and_level(phone):
    phone.goto("/")
    expect(phone.locator(".home-level label")).to_have_text(["Sensible", "Strong", "Expert"])
    expect(phone.get_by_role("radio", name="Sensible")).to_be_checked()
    phone.get_by_role("radio", name="Strong").check()
    phone.get_by_label("Players in Cleaving Hearts").select_option("4")
    with phone.expect_request(lambda request: request.method == "POST") as sent:
        button(phone, "Play Cleaving Hearts").tap()
    assert sent.value.post_data_json["level"] == "strong"
    expect(hand(phone)).to_have_count(26)


def test_a_custom_game_gets_its_house_rules_and_remembers_them(desktop):
    desktop.goto("/")
    desktop.get_by_role("link", name="Custom game").click()
    desktop.get_by_role("radio", name="3", exact=True).check()
    desktop.get_by_role("switch", name="Jack of diamonds").check()
    desktop.get_by_role("switch", name="Moon subtracts").check()
    desktop.get_by_label("Target").fill("0")
    button(desktop, "Start game").click()
    expect(desktop.locator("input:invalid")).to_be_focused()
    desktop.get_by_label("Target").fill("50")
    button(desktop, "Start game").click()
    expect(hand(desktop)).to_have_count(17)

    [game] = waiting_games(desktop)
    chosen = {"jack_of_diamonds": True, "moon": "subtract", "target": 50, "round_limit": None}
    assert game["rules"]["options"].items() >= chosen.items()

    button(desktop, "Menu").click()
    button(desktop, "How to play").click()
    help_dialog = desktop.get_by_role("dialog", name="How to play Hearts")
    for in_force in ("3 players", "reaches 50", "jack of diamonds scores −10", "you score −26"):
        expect(help_dialog).to_contain_text(in_force)
    assert_accessible(desktop)

    desktop.go_back()
    expect(button(desktop, "Continue game")).to_be_visible()
    expect(desktop.get_by_role("dialog")).to_have_count(0)
    desktop.get_by_role("link", name="Custom game").click()
    expect(desktop.get_by_label("Target")).to_have_value("50")
    button(desktop, "Standard rules").click()
    expect(desktop.get_by_label("Target")).to_have_value("100")


def test_every_house_rule_that_the_server_offers_has_a_control(desktop):
    desktop.goto("/?open=custom")
    for info in desktop.request.get("/api/catalogue").json()["games"]:
        desktop.get_by_role("radio", name=info["game"]).check()
        expect(desktop.locator("dialog .field-row")).to_have_count(len(info["options"]))


def test_a_game_is_discarded_only_after_confirming(phone):
    phone.goto("/")
    button(phone, "Play Hearts").tap()
    expect(phone).to_have_url(AT_TABLE)
    phone.goto("/")
    button(phone, "Manage").tap()
    button(phone, "Discard").tap()
    assert_fits(phone)
    assert len(waiting_games(phone)) == 1
    button(phone, "Yes, discard").tap()
    expect(button(phone, "Continue game")).to_have_count(0)
    assert waiting_games(phone) == []


def test_settings_are_remembered_and_the_name_reaches_the_table(desktop):
    desktop.goto("/")
    button(desktop, "Settings").click()
    desktop.get_by_label("Your name").fill(" <b>Ada</b>\u202e ")
    desktop.get_by_role("radio", name="Fast").check()
    desktop.get_by_role("switch", name="Four-colour deck").check()
    desktop.reload()
    expect(desktop.get_by_role("radio", name="Fast")).to_be_checked()
    expect(desktop.get_by_role("switch", name="Four-colour deck")).to_be_checked()
    button(desktop, "Done").click()
    button(desktop, "Play Hearts").click()
    expect(desktop.get_by_text("<b>Ada</b>", exact=True).first).to_be_visible()


def test_back_and_escape_close_a_dialog_and_restore_the_focus(desktop, server):
    desktop.goto("/")
    for close in (desktop.go_back, lambda: desktop.keyboard.press("Escape")):
        button(desktop, "Settings").click()
        expect(desktop.get_by_role("dialog", name="Settings")).to_be_visible()
        close()
        expect(desktop).to_have_url(f"{server.url}/")
        expect(desktop.get_by_role("dialog")).to_have_count(0)
        expect(button(desktop, "Settings")).to_be_focused()


def test_how_to_play_covers_each_game_and_marks_our_choices(desktop):
    desktop.goto("/help/cancellation")
    expect(desktop).to_have_title(re.compile("How to play Cancellation Hearts"))
    expect(desktop.get_by_text("Our choice, where the published rules are silent")).to_be_visible()
    desktop.get_by_role("radio", name="Classic").check()
    expect(desktop.get_by_text("Only a heart breaks hearts.")).to_be_visible()
    expect(desktop.get_by_text("Our choice")).to_have_count(0)
    desktop.get_by_role("radio", name="Cleaving").check()
    button(desktop, "Play Cleaving Hearts").click()
    expect(hand(desktop)).to_have_count(13)


def test_the_page_credits_its_cards_and_ships_its_licences(desktop):
    desktop.goto("/help")
    link = desktop.get_by_text("Adrian Kennard").get_by_role("link", name="licences")
    licences = desktop.request.get(link.get_attribute("href")).text()
    for wanted in ("## preact", "## lucide-preact", "## Inter", "SIL OPEN FONT LICENSE"):
        assert wanted in licences


def test_progress_shows_until_the_engine_is_ready(desktop):
    status = re.compile("/api/status")
    desktop.route(status, lambda route: route.fulfill(json={"ready": False, "done": 2, "total": 6}))
    desktop.goto("/")
    expect(desktop.get_by_role("progressbar")).to_have_attribute("value", "2")
    assert_accessible(desktop)
    desktop.unroute(status)
    expect(desktop.get_by_role("progressbar")).to_have_count(0)


@pytest.mark.console_errors("Failed to load resource")
def test_a_stopped_server_is_reported_and_play_resumes_with_it(open_page, own_server):
    page = open_page(url=own_server.url)
    page.goto("/")
    expect(page.get_by_role("radio", name="Sensible")).to_be_checked()
    own_server.stop()
    button(page, "Play Hearts").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.get_by_role("link", name="How to play").click()
    expect(page.get_by_role("heading", name="This page did not load")).to_be_visible()
    own_server.start()
    button(page, "Try again").click()
    expect(page.get_by_role("heading", name="How to play Hearts")).to_be_visible()


def test_chromium_finds_the_page_installable(desktop):
    desktop.goto("/")
    devtools = desktop.context.new_cdp_session(desktop)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["display"] == "kStandalone"
    for icon in manifest["manifest"]["icons"]:
        assert desktop.request.get(icon["url"]).headers["content-type"] == "image/png"


@pytest.mark.parametrize("size", [(1280, 800), (360, 640)], ids=["desktop", "small phone"])
def test_each_screen_opens_by_its_address_fits_and_is_accessible(open_page, size):
    page = open_page(viewport={"width": size[0], "height": size[1]})
    for address, last_to_load in {
        "/": "Computer players",
        "/?open=settings": "Your name",
        "/?open=custom": "Round limit",
        "/help": "House rules in force",
        "/help/cleaving": "House rules in force",
        "/help/cancellation": "House rules in force",
        "/help/bridge": "Page not found",
        "/learn": "Learn Cleaving Hearts",
        "/no/such/page": "Page not found",
    }.items():
        page.goto(address)
        expect(page.get_by_text(last_to_load)).to_be_visible()
        assert_fits(page)
