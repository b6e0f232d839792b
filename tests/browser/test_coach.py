"""Hint, undo, the review, trying again, practice, set deals, history and statistics."""

import json
import re

import pytest
from playwright.sync_api import expect

import cleaving_hearts as ch
from tests.browser.harness import assert_accessible
from tests.browser.table import asked, hand, move, play_until, sit_down
from tests.coach.games import record
from tests.coach.test_grades import round_with_blunder
from tests.server.live import wait_until


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def link(page, name):
    return page.get_by_role("link", name=name, exact=isinstance(name, str))


def upload(page, text):
    page.goto("/history")
    button(page, "Import").click()
    file = {"name": "games.jsonl", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    button(page, "Add to my history").click()


def upload_blunder(page):
    upload(page, json.dumps(ch.to_record(round_with_blunder())))
    expect(page.get_by_text("Added 1 game.")).to_be_visible()
    button(page, "Close").click()


def finish_round(page):
    while asked(page) in ("passing", "playing"):
        move(page)


def test_a_hint_points_at_cards_and_undo_takes_a_choice_back(desktop):
    page = desktop
    sit_down(page)
    dealt = hand(page)
    expect(button(page, "Undo")).to_be_disabled()
    button(page, "Hint").click()
    expect(page.locator(".held[data-highlighted]")).to_have_count(3)
    expect(page.locator(".coach-note")).to_contain_text(re.compile(r"Pass.*\d.*\.$"))
    expect(page.get_by_role("img", name="Assisted game")).to_be_visible()
    assert_accessible(page)

    move(page)
    play_until(page, lambda: page.locator('.held[aria-disabled="false"]').count() > 1)
    before = hand(page)
    page.keyboard.press("h")
    expect(page.locator(".held[data-highlighted]")).to_have_count(1)
    page.locator(".held[data-highlighted]").press("Enter")
    expect(page.locator(".coach-note")).to_have_count(0)
    for cards in (before, dealt):
        asked(page)
        page.keyboard.press("u")
        for_all = "cards => [...document.querySelectorAll('.held')].map(c => c.dataset.card)"
        page.wait_for_function(f"{for_all}.join() === cards", arg=",".join(cards))
    assert asked(page) == "passing"
    page.goto("/history")
    expect(page.locator(".past-games li")).to_contain_text("Assisted")


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_a_review_grades_each_choice_and_one_can_be_tried_again(open_page, device):
    page = open_page(device)
    upload_blunder(page)
    link(page, "Review").click()
    expect(page.locator(".open-hand .card:not(.card-back)")).to_have_count(3 * 13 - 2)
    button(page, "Next").click()
    expect(page.get_by_role("heading", name="Trick 2: blunder")).to_be_visible()
    expect(page.locator(".verdict")).to_contain_text("from 100% to 0%")
    expect(page.locator(".own .value")).to_have_count(3)
    expect(page.locator('.graph [data-grade="blunder"]').first).to_be_visible()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    button(page, "Try again from here").click()
    assert asked(page) == "playing"
    assert len(hand(page)) == 12
    assert {"AS", "2S"} < set(hand(page))
    page.go_back()
    expect(page.get_by_role("heading", name="Trick 2: blunder")).to_be_visible()
    page.goto("/history")
    expect(page.locator(".past-games li")).to_have_count(1)


def test_near_the_end_a_review_shows_the_totals_and_the_chance_of_winning(desktop):
    page, late = desktop, ch.to_record(round_with_blunder()) | {"totals": [30, 40, 90, 60]}
    upload(page, json.dumps(late))
    button(page, "Close").click()
    link(page, "Review").click()
    button(page, "Next").click()
    expect(page.locator(".verdict")).to_contain_text(re.compile(r"blunder.*% to win the game"))
    expect(page.locator(".own .value", has_text="% win")).to_have_count(3)
    expect(page.get_by_text("The totals were You 30, ")).to_be_visible()


def test_a_mistake_comes_back_as_a_problem(desktop):
    page = desktop
    upload_blunder(page)
    link(page, "Practice").click()
    expect(page.get_by_role("heading", name="Trick 2")).to_be_visible()
    expect(page.locator(".open-hand .card:not(.card-back)")).to_have_count(0)
    expect(button(page, "Two of hearts")).to_be_disabled()
    assert_accessible(page)
    button(page, "Three of spades").click()
    expect(page.get_by_role("heading", name=re.compile("Trick 2: (best|good)"))).to_be_visible()


@pytest.mark.console_errors("400")
def test_the_daily_deal_is_scored_against_each_level_and_can_be_sent(open_page):
    page, friend = open_page(), open_page("phone")
    page.goto("/")
    link(page, re.compile("^Daily deal")).click()
    expect(button(page, "Play today’s Hearts")).to_be_visible()
    assert_accessible(page)
    button(page, "Play today’s Hearts").click()
    asked(page)
    dealt = hand(page)
    finish_round(page)
    score = page.locator(".scores-standings [data-yours] td").last.inner_text()
    link(page, "Compare your score").click()
    expect(page.locator(".pars [data-yours] b")).to_have_text(score)
    assert set(page.locator(".pars th").all_inner_texts()) == {
        "You",
        "Sensible",
        "Strong",
        "Expert",
    }
    assert_accessible(page)
    link(page, "Review").click()
    button(page, "Send this deal").click()
    code = page.get_by_label("Deal code").input_value()
    page.goto("/daily")
    expect(page.get_by_text(f"You scored {score}")).to_be_visible()
    page.goto("/history")
    link(page, "Result").click()
    expect(page.locator(".pars [data-yours] b")).to_have_text(score)

    friend.goto("/daily")
    friend.get_by_label("Deal code").fill(code[1:])
    button(friend, "Play this deal").tap()
    expect(friend.get_by_role("alert")).to_contain_text("wrong or missing character")
    friend.get_by_label("Deal code").fill(code)
    button(friend, "Play this deal").tap()
    asked(friend)
    assert hand(friend) == dealt


@pytest.mark.console_errors("400")
def test_games_are_imported_counted_exported_and_deleted(desktop):
    page, rules = desktop, ch.Rules.classic(6, round_limit=1)
    games = [
        record(rules, seed, notes={"level": "strong", "assisted": not seed}) for seed in range(3)
    ]
    upload(page, json.dumps(games[0]).replace('"format": 1', '"format": 9'))
    expect(page.get_by_role("alert")).to_contain_text("Line 1")
    upload(page, "\n".join(map(json.dumps, games)))
    expect(page.get_by_text("Added 3 games.")).to_be_visible()
    assert_accessible(page)
    button(page, "Close").click()
    expect(page.locator(".past-games li")).to_have_count(3)
    assert_accessible(page)
    for name, wanted in (("Export all", games), ("Download", games[-1:])):
        with page.expect_download() as download:
            link(page, name).first.click()
        saved = [ch.to_record(one.game) for _, one in ch.read_records(download.value.path())]
        assert [one["rounds"] for one in saved] == [game["rounds"] for game in wanted]

    link(page, "Statistics").click()
    scores = [game["rounds"][0]["scores"][0] for game in games]
    points = page.locator(".trend", has_text="Points a round")
    expect(points.locator("b")).to_have_text(f"{sum(scores[1:]) / 2:.1f}")
    expect(page.locator(".trend canvas")).to_have_count(5)
    expect(page.locator(".trends")).to_contain_text("over 2 reviewed rounds")
    assert_accessible(page)
    page.get_by_label("Assisted", exact=True).check()
    expect(points.locator("b")).to_have_text(f"{scores[0]:.1f}")

    link(page, "History").click()
    button(page, "Delete").first.click()
    button(page, "Delete for good").click()
    expect(page.locator(".past-games li")).to_have_count(2)


@pytest.mark.console_errors("403")
def test_the_printed_link_signs_the_owner_in_once_and_a_code_pairs_a_phone(open_page, server):
    laptop, phone = open_page(), open_page("phone")
    sit_down(laptop)
    address = wait_until(lambda: re.search(r"\S+/signin#\S+", server.log.read_text()))[0]
    laptop.goto(address)
    expect(button(laptop, "Continue game")).to_be_visible()
    assert "#" not in laptop.url
    phone.goto(address)
    expect(phone.get_by_role("alert")).to_contain_text("has been used")

    laptop.goto("/pair")
    button(laptop, "Make a pairing code").click()
    code = laptop.get_by_label("Your pairing code").inner_text()
    assert_accessible(laptop)
    sit_down(phone, "cleaving")
    phone.goto(f"/pair#{code}")
    button(phone, "Pair this browser").tap()
    expect(phone.get_by_role("alert")).to_contain_text("First say")
    phone.get_by_label("Add to that history").check()
    button(phone, "Pair this browser").tap()
    expect(phone.locator(".past-games li")).to_have_count(2)
