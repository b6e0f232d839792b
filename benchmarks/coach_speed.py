"""The coach's and the history's speed through a real server: `python -m benchmarks.coach_speed`.

The history's pages are timed in Chromium too. `--only history` first imports 10,000 whole games,
which takes minutes; `--keep FOLDER` keeps them.
"""

import argparse
import json
import re
import subprocess
import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import cleaving_hearts as ch
from tests.browser.harness import Server, chromium, new_page
from tests.coach.games import record
from tests.server.live import Person, wait_until

ROUNDS, GAMES = 4, 10_000

OPEN_A_TAB = """async ([path, shown]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  document.querySelector(`.tabs a[href="${path}"]`).click();
  while (!document.querySelector(shown)) await frame();
  await frame();
  return performance.now() - start;
}"""


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def show(label: str, times: list[float]) -> None:
    print(f"{label:44} median {median(times):7.3f} s   worst {max(times):7.3f} s   ({len(times)})")


def fetch(person: Person, path: str) -> bytes:
    return person.http.get(f"/api{path}").raise_for_status().content


def review(person: Person, table: str, index: int) -> None:
    """Ask as the page does: for the round, and then for each choice in turn."""
    for step, _ in enumerate(json.loads(fetch(person, f"/reviews/{table}/{index}"))["steps"]):
        fetch(person, f"/reviews/{table}/{index}/{step}")


def coach(person: Person, folder: Path) -> None:
    """A hint at the pass and each of the first tricks, where it is slowest, and then a review."""
    for game in ("classic", "cleaving"):
        tab = person.open(person.create(game, options={"target": 1000}))
        hints = []
        while tab.turn()["round"] < ROUNDS:
            if len(tab.now["tricks"]) < 3:
                path = f"/tables/{tab.table}/hint"
                hints.append(seconds(partial(person.post, path, position=tab.now["position"])))
            tab.move()
        show(f"Hint, {game}", hints)
        reviews = [partial(review, person, tab.table, index) for index in range(ROUNDS)]
        show(f"Review of a round, {game}", list(map(seconds, reviews)))
        show(f"The same again, from storage, {game}", list(map(seconds, reviews)))

        # With these totals every choice is also judged by the chance of winning.
        rules = ch.Rules.from_dict({"game": game})
        late = record(rules, 1, rounds=1, totals=[80 - seat for seat in range(rules.players)])
        person.http.post("/api/history", json=late).raise_for_status()
        table = json.loads(fetch(person, "/history"))["games"][0]["id"]
        show(f"Review near the end, {game}", [seconds(partial(review, person, table, 0))])

        file = folder / "round.json"
        file.write_text(json.dumps(record(rules, 1, rounds=1)))
        command = [sys.executable, "-m", "cleaving_hearts", "review", str(file), "--seat", "1"]
        run = partial(subprocess.run, command, check=True, capture_output=True)
        show(f"hearts review --seat 1, start included, {game}", [seconds(run)])


def long_history() -> str:
    """Whole games of both kinds, two hours apart. A hundred different ones repeat."""
    games = [
        record(ch.Rules.cleaving() if seed % 5 == 0 else ch.Rules.classic(), seed)
        for seed in range(100)
    ]
    lines = []
    for number in range(GAMES):
        notes = {
            "id": str(number),
            "played_at": (
                datetime(2024, 1, 1, tzinfo=UTC) + timedelta(hours=2 * number)
            ).isoformat(),
            "level": ("sensible", "strong", "expert")[number % 3],
            "assisted": number % 11 == 0,
            "costs": [number % 7],
        }
        lines.append(json.dumps(games[number % len(games)] | {"notes": notes}))
    return "\n".join(lines)


def history(person: Person, folder: Path) -> None:
    if not json.loads(fetch(person, "/history"))["count"]:
        text = long_history()
        upload = partial(person.http.post, "/api/history", content=text, timeout=None)
        show(f"Import, {len(text) / 1e6:.0f} MB", [seconds(lambda: upload().raise_for_status())])
    assert json.loads(fetch(person, "/history"))["count"] == GAMES
    for label, path in {
        "History": "/history",
        "History, the last page": f"/history?skip={GAMES - 25}",
        "Statistics": "/statistics",
        "Statistics, one game and level": "/statistics?game=classic&level=strong",
        "Unfinished games, for the start screen": "/tables",
    }.items():
        show(label, [seconds(partial(fetch, person, path)) for _ in range(10)])
    pages(person)


def pages(person: Person) -> None:
    """From a click on a tab to the frame that shows its list or its graphs."""
    url = str(person.http.base_url).rstrip("/")
    with chromium() as browser:
        page = new_page(browser, url)
        cookies = person.http.cookies.items()
        page.context.add_cookies([{"name": n, "value": v, "url": url} for n, v in cookies])
        page.goto("/pair")
        page.wait_for_selector(".tabs")
        times: dict[str, list[float]] = {"/history": [], "/statistics": []}
        for _ in range(10):
            for path, shown in zip(times, (".past-games li", ".trend canvas"), strict=True):
                times[path].append(page.evaluate(OPEN_A_TAB, [path, shown]) / 1000)
    for path, taken in times.items():
        show(f"The page {path}", taken)


def main() -> None:
    parts = {"coach": coach, "history": history}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--keep", type=Path)
    wishes = parser.parse_args()
    for name in [wishes.only] if wishes.only else parts:
        with TemporaryDirectory() as scratch:
            folder = wishes.keep if wishes.keep and name == "history" else Path(scratch)
            folder.mkdir(exist_ok=True)
            with Server(folder) as server:
                person = owner_of(server)
                parts[name](person, folder)
                person.close()


def owner_of(server: Server) -> Person:
    """The owner's browser, once every player is compiled."""
    person = Person(server.url)
    wait_until(lambda: time.sleep(0.2) or person.http.get("/api/health").is_success)
    link = wait_until(lambda: re.search(r"signin#(\S+)", server.log.read_text()))
    person.post("/sign-in", secret=link[1])
    return person


if __name__ == "__main__":
    main()
