"""Sitting at the table as a player does: by what the page shows and names."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, Page, expect

CHOOSABLE = '.held[aria-disabled="false"]'

# What is asked and where the cards lie are read together, so that nothing changes in between.
_REQUEST = f"""() => {{
  const what = document.querySelector('.stage')?.dataset.phase;
  const cards = [...document.querySelectorAll('{CHOOSABLE}')];
  const yourMove = cards.length && (what === 'passing' || document.querySelector('.message-act'));
  if (!yourMove && !document.querySelector('dialog[open] .scores-standings')) return false;
  const spots = cards
    .map((card) => card.getBoundingClientRect())
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
  return JSON.stringify({{what, spots, held: document.querySelectorAll('.held').length}});
}}"""
_HAND_CHANGED = "held => document.querySelectorAll('.held').length !== held"


def sit_down(
    page: Page, game: str = "classic", players: int = 4, *, pace: str = "instant", **options: Any
) -> None:
    """Open a new table with these house rules, and wait for the deal."""
    origin = page.request.get("/api/status").url.removesuffix("/api/status")
    table = {"rules": {"game": game, "players": players, "options": options}, "pace": pace}
    made = page.request.post("/api/tables", data=table, headers={"Origin": origin})
    assert made.ok, made.text()
    page.goto(f"/table/{made.json()['id']}")
    expect(page.locator(".held").first).to_be_visible()


def _request(page: Page) -> dict[str, Any]:
    return dict(json.loads(page.wait_for_function(_REQUEST).json_value()))


def asked(page: Page) -> str:
    """Wait until the table wants something: passing, playing, round_over or game_over."""
    return str(_request(page)["what"])


def hand(page: Page) -> list[str]:
    """The cards held, in the order shown."""
    return list(page.locator(".held").evaluate_all("cards => cards.map(c => c.dataset.card)"))


def centre(element: Locator) -> tuple[float, float]:
    box = element.bounding_box()
    assert box, "it is not on the screen"
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def pass_button(page: Page) -> Locator:
    return page.get_by_role("button", name=re.compile("^Pass"))


def move(page: Page, *, touch: bool = False) -> str:
    """Do what the table asks with real pointer events, and return what that was."""
    request = _request(page)
    what, spots = str(request["what"]), request["spots"]
    press = page.touchscreen.tap if touch else page.mouse.click
    press_button = Locator.tap if touch else Locator.click
    if what == "passing":
        for spot in spots[-3:]:
            press(*spot)
        press_button(pass_button(page))
        expect(page.locator("[data-depressed]")).to_have_count(0)
    elif what == "playing":
        press(*spots[-1])
        if touch:
            press(*spots[-1])
            # The page acts on a tap only after it has drawn the next frame.
            page.wait_for_function(_HAND_CHANGED, arg=request["held"])
    elif what == "round_over":
        press_button(page.get_by_role("button", name="Next round"))
    return what


def play_until(page: Page, done: Callable[[], object], *, touch: bool = False) -> None:
    """Make moves until `done` holds at a moment when the table is waiting for you."""
    while (what := asked(page)) and not done():
        assert what != "game_over", "the game ended first"
        move(page, touch=touch)


def layout_faults(page: Page) -> list[str]:
    """All on the table that overlaps, is cut off or is too small."""
    return list(page.evaluate(Path(__file__).with_name("layout_faults.js").read_text("utf-8")))


def rewrite_snapshots(page: Page, change: Callable[[dict[str, Any]], object]) -> None:
    """Let `change` edit each of the real server's snapshots on its way to the page."""

    def relay(socket: Any) -> None:
        def forward(text: str) -> None:
            message = json.loads(text)
            if message["type"] == "snapshot":
                change(message)
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(forward)

    page.route_web_socket(re.compile("/socket$"), relay)
