"""Sitting at the table as a player does: by what the page shows and names."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, Page, expect

CHOOSABLE = '.held[aria-disabled="false"]'

_WHAT_IS_ASKED = f"""() => {{
  const phase = document.querySelector('.stage')?.dataset.phase;
  if (document.querySelector('dialog[open] .scores-standings')) return phase;
  const card = document.querySelector('{CHOOSABLE}');
  if (card && (phase === 'passing' || document.querySelector('.message-act'))) return phase;
}}"""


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


def asked(page: Page) -> str:
    """Wait until the table wants something: passing, playing, round_over or game_over."""
    return str(page.wait_for_function(_WHAT_IS_ASKED).json_value())


def hand(page: Page) -> list[str]:
    """The cards held, in the order shown."""
    return list(page.locator(".held").evaluate_all("cards => cards.map(c => c.dataset.card)"))


def pass_button(page: Page) -> Locator:
    return page.get_by_role("button", name=re.compile("^Pass"))


def _spots(page: Page) -> list[list[float]]:
    """The centre of each card that may be chosen."""
    return list(
        page.evaluate(f"""[...document.querySelectorAll('{CHOOSABLE}')]
          .map(card => card.getBoundingClientRect())
          .map(box => [box.x + box.width / 2, box.y + box.height / 2])""")
    )


def move(page: Page, *, touch: bool = False) -> str:
    """Do what the table asks with real pointer events, and return what that was."""
    what = asked(page)
    press = page.touchscreen.tap if touch else page.mouse.click
    press_button = Locator.tap if touch else Locator.click
    if what == "passing":
        for spot in _spots(page)[-3:]:
            press(*spot)
        press_button(pass_button(page))
    elif what == "playing":
        spot = _spots(page)[-1]
        for _ in range(2 if touch else 1):
            press(*spot)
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
