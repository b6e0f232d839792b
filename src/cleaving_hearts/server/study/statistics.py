"""A person's results, summed up and over time."""

from collections.abc import Sequence

import numpy as np

from cleaving_hearts.server.database import Database
from cleaving_hearts.server.study.history import MINE
from cleaving_hearts.server.tables.state import LEVELS
from cleaving_hearts.server.wire.history import Figures, Group, Statistics, TrendPoint

TREND_POINTS = 60
SMALLEST_WINDOW = 5

_COUNTS = (
    "1",
    "won IS NOT NULL",
    "coalesce(won, 0)",
    "rounds",
    "points",
    "queens",
    "moons",
    "reviewed",
    "cost",
)
_PLAYED = f"FROM history WHERE {MINE} AND rounds > 0"


def _figures(sums: Sequence[float]) -> Figures:
    """From the sums of `_COUNTS`."""
    games, finished, wins, rounds, points, queens, moons, reviewed, cost = sums

    def rate(amount: float, count: float) -> float | None:
        return round(amount / count, 4) if count else None

    return Figures(
        games=round(games),
        finished=round(finished),
        wins=round(wins),
        rounds=round(rounds),
        moons=round(moons),
        reviewed=round(reviewed),
        win_rate=rate(wins, finished),
        points_per_round=rate(points, rounds),
        queens_per_round=rate(queens, rounds),
        moons_per_round=rate(moons, rounds),
        cost_per_round=rate(cost, reviewed),
    )


def _place(level: str) -> int:
    """Computer players come weakest first, and then other opponents."""
    return LEVELS.index(level) if level in LEVELS else len(LEVELS)


def statistics(
    database: Database, person: int | None, game: str, level: str, *, assisted: bool
) -> Statistics:
    """Of the games with a finished round. An empty `game` or `level` means all of them."""
    wanted = {"person": person, "game": game, "level": level, "assisted": assisted}
    sums = ", ".join(f"sum({count})" for count in _COUNTS)
    query = f"SELECT assisted, game, level, {sums} {_PLAYED} GROUP BY 1, 2, 3"
    groups = sorted(database.execute(query, wanted), key=lambda row: (row[1], _place(row[2])))

    query = f"""SELECT played_at, table_key, {", ".join(_COUNTS)} {_PLAYED}
        AND assisted = :assisted AND :game IN ('', game) AND :level IN ('', level)"""
    rows = np.array(sorted(database.execute(query, wanted)), float).reshape(-1, 2 + len(_COUNTS))
    running = np.vstack([np.zeros(len(_COUNTS)), rows[:, 2:].cumsum(axis=0)])
    count = len(rows)
    window = min(count, max(SMALLEST_WINDOW, count // 10))
    # A long history's graph starts where the window is full, since the first games alone are noise.
    first = window if count >= 4 * SMALLEST_WINDOW else 1
    numbers = np.linspace(first, count, min(TREND_POINTS, count + 1 - first)).round().astype(int)
    return Statistics(
        total=_figures(running[-1].tolist()),
        trend=[
            TrendPoint(
                number=number,
                played_at=rows[number - 1, 0],
                figures=_figures((running[number] - running[max(0, number - window)]).tolist()),
            )
            for number in numbers.tolist()
        ],
        window=window,
        groups=[
            Group(game=row[1], level=row[2], figures=_figures(row[3:]))
            for row in groups
            if row[0] == assisted
        ],
        others=sum(row[3] for row in groups if row[0] != assisted),
    )
