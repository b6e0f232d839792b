import re
from itertools import product

import pytest
from playwright.sync_api import expect

from cleaving_hearts import puzzle
from cleaving_hearts.puzzle.collection import COLLECTION
from cleaving_hearts.puzzle.sheets import sheets
from tests.browser.harness import assert_accessible

EASY, ORIGINAL = COLLECTION[0], COLLECTION[-1]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def card(page, trick, seat):
    place = f"round 1, trick {trick + 1}, seat {seat + 1}"
    return page.locator(f"button[aria-label*='{place}']")


def guess(page, word):
    page.get_by_role("textbox", name="Answer").fill(word)
    button(page, "Check").click()


def test_solving_a_puzzle_by_hand(desktop):
    page, solution, fetched = desktop, puzzle.solve(EASY.text), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/")
    page.get_by_role("link", name=re.compile("^Puzzle")).wait_for()
    assert not [url for url in fetched if re.search("puzzle|shelf", url, re.IGNORECASE)]
    page.get_by_role("link", name=re.compile("^Puzzle")).click()
    page.get_by_role("link", name=EASY.title).click()

    for number, step in enumerate(solution.rounds[0].tricks):
        for seat, total in step.scored.items():
            card(page, number, seat).click()
            page.keyboard.press("Tab")
            page.keyboard.type(str(total))
    page.get_by_role("radio", name="Leaders").check()
    opener = solution.rounds[0].tricks[0].trick.leaders[0]
    card(page, 0, opener).click()

    page.reload()
    expect(page.get_by_label("Letters of round 1")).to_have_text(solution.letters[0])
    expect(card(page, 0, opener)).to_have_accessible_name(re.compile("^Two of clubs.*leader$"))
    answer = "".join(page.locator("tfoot b").all_inner_texts())
    guess(page, answer[::-1])
    expect(page.get_by_text(f"{answer[::-1]} is not the answer")).to_be_visible()
    assert_accessible(page)
    guess(page, answer.lower())
    expect(page.get_by_text("Solved!")).to_be_visible()
    assert not [url for url in fetched if url.endswith("/solve")]
    page.get_by_role("link", name="Puzzles").click()
    expect(page.get_by_role("link", name=EASY.title)).to_contain_text("Solved")
    assert_accessible(page)


def test_hints_the_solution_and_starting_again_on_a_phone(phone):
    page = phone
    page.goto(f"/puzzle/{ORIGINAL.id}")
    card(page, 0, 0).focus()
    for key in ("ArrowDown", "ArrowRight", "w"):
        page.keyboard.press(key)
    expect(card(page, 1, 1)).to_have_accessible_name(re.compile("winner$"))
    button(page, "Take a hint").click()
    expect(page.get_by_role("listitem")).to_have_text([re.compile("two decks")])
    button(page, "Another hint").click()
    expect(page.get_by_role("listitem")).to_have_count(2)
    assert "SURTOUTS" not in page.content()

    button(page, "Show solution").click()
    button(page, "Show it").click()
    expect(page.get_by_text("SURTOUTS")).to_be_visible()
    expect(page.locator("output")).to_have_text(["ABRACADABRAH", "OCUSPREST", "OTONTUS"])
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    button(page, "Hide solution").click()
    expect(page.locator(".won")).to_have_count(1)

    button(page, "Start again").click()
    button(page, "Rub them out").click()
    expect(page.locator(".won")).to_have_count(0)
    expect(page.get_by_role("listitem")).to_have_count(0)


@pytest.mark.console_errors("400")
def test_a_grid_of_your_own(desktop, tmp_path):
    page, grid = desktop, puzzle.read_grid(ORIGINAL.text)
    page.goto("/puzzle")
    box = page.get_by_role("textbox", name="Your own grid")
    slip = ORIGINAL.text.replace("9C 6C KC", "9C 6X KC")
    box.fill(slip)
    button(page, "Open grid").click()
    expect(page.get_by_role("alert")).to_contain_text("Round 1, trick 1, seat 2")
    expect(box).to_have_value(slip)

    (tmp_path / "grid.csv").write_text(grid.to_csv(), encoding="utf-8-sig")
    page.locator("[type=file]").set_input_files(tmp_path / "grid.csv")
    guess(page, "surtouts")
    expect(page.get_by_text("Solved!")).to_be_visible()
    button(page, "Sheets").click()
    with page.expect_download() as download:
        button(page, "Grid as CSV").click()
    assert download.value.path().read_text() == grid.to_csv()

    page.goto("/puzzle")
    box.fill(ORIGINAL.text)
    button(page, "Open grid").click()
    expect(page.get_by_text("Solved!")).to_be_visible()  # the same grid, so the same notes
    page.go_back()
    button(page, "Remove Your grid 1").click()
    button(page, "Remove").click()
    expect(page.get_by_role("listitem")).to_have_count(len(COLLECTION))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_sheets_print_on_few_pages(desktop, paper):
    pages = []
    for entry, name in product((COLLECTION[1], ORIGINAL), ("puzzle.html", "solution.html")):
        desktop.set_content(sheets(puzzle.solve(entry.text))[name])
        pages.append(len(re.findall(rb"/Type /Page\b", desktop.pdf(format=paper))))
    assert pages == [1, 2, 2, 2]
