"""The puzzle and its worked solution as self-contained pages, to print on A4 or Letter."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files

from cleaving_hearts.game.cards import Card, sign
from cleaving_hearts.puzzle.grid import Grid
from cleaving_hearts.puzzle.solution import Solution, WorkedRound, WorkedTrick, letter
from cleaving_hearts.puzzle.telling import METHOD, moon_note, note

TITLE = "Cleaving Hearts"
# In millimetres: what Letter, the shorter paper, leaves for a page's rows, and the tallest row.
ROOM, TALLEST_ROW = 212, 10
MOST_ROWS = 36


def sheets(solution: Solution, title: str = TITLE) -> dict[str, str]:
    """Both pages and the grid, by file name."""
    return {
        "puzzle.html": puzzle_sheet(solution.grid, title),
        "solution.html": solution_sheet(solution, title),
        "grid.csv": solution.grid.to_csv(),
    }


def puzzle_sheet(grid: Grid, title: str = TITLE) -> str:
    """The bare cards, with room to write. It is given no solution, so it cannot spoil one."""
    body = "".join(
        _round(number, "".join(_row(f"<td>{_face(card)}</td>" for card in row) for row in rows))
        for number, rows in enumerate(grid.rounds, 1)
    )
    tricks = grid.rules.hand_size
    height = min(ROOM / (MOST_ROWS // tricks * tricks), TALLEST_ROW)
    style = f"main {{ --row: {height:.1f}mm; }}\n"
    return _page(title, [""] * grid.rules.players, style, body)


def solution_sheet(solution: Solution, title: str = TITLE) -> str:
    """The method, and every trick with its leaders, winners, totals and letters."""
    body = f"<ol>{''.join(f'<li>{escape(step)}</li>' for step in METHOD)}</ol>\n"
    body += (
        '<p class="key"><span class="card led">Led</span> <span class="card won">Won</span> '
        '<span class="score">New total and its <b>letter</b></span></p>'
    )
    body += "".join(_worked(number, worked) for number, worked in enumerate(solution.rounds, 1))
    return _page(f"{title}: solution", solution.answer, _style("solution.css"), body)


def _style(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _page(title: str, answer: Iterable[str], style: str, body: str) -> str:
    boxes = "".join(f"<i>{mark}</i>" for mark in answer)
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>\n{_style('sheets.css')}{style}</style>\n"
        f'<main>\n<header><h1>{escape(title)}</h1><p class="answer">Answer {boxes}</p></header>\n'
        f"{body}</main>\n</html>\n"
    )


def _round(number: int, rows: str, aside: str = "") -> str:
    return f"<section>\n<h2>Round {number} {aside}</h2>\n<table>\n{rows}</table>\n</section>\n"


def _row(cells: Iterable[str]) -> str:
    return f"<tr>{''.join(cells)}</tr>\n"


def _face(card: Card, *marks: str) -> str:
    # The variation selector keeps a suit from turning into an emoji.
    text = f"{sign(card)}\ufe0e" if card.suit else "Joker"
    colour = ["red"] if card.suit in ("D", "H") else []
    return f'<span class="{" ".join(["card", *colour, *marks])}">{text}</span>'


def _score(total: int) -> str:
    return f'<span class="score">{total} <b>{letter(total)}</b></span>'


def _worked_cell(step: WorkedTrick, seat: int) -> str:
    roles = {"led": step.trick.leaders, "won": step.trick.winners}
    face = _face(step.cards[seat], *(role for role, seats in roles.items() if seat in seats))
    return f"<td>{face}{_score(step.scored[seat]) if seat in step.scored else ''}</td>"


def _worked(number: int, worked: WorkedRound) -> str:
    seats = range(len(worked.totals))
    head = ["<th></th>", *(f"<th>Seat {seat + 1}</th>" for seat in seats), "<th></th>"]
    rows = [
        [
            f"<th>{trick}</th>",
            *(_worked_cell(step, seat) for seat in seats),
            f'<td class="note">{note(worked, step)}</td>',
        ]
        for trick, step in enumerate(worked.tricks, 1)
    ]
    totals = (f"<td>{_score(total)}</td>" for total in worked.totals)
    foot = ["<th></th>", *totals, f'<td class="note">{moon_note(worked) or "Totals"}</td>']
    table = f"<thead>{_row(head)}</thead>{''.join(map(_row, rows))}<tfoot>{_row(foot)}</tfoot>"
    return _round(number, table, f'<b class="spelled">{worked.letters}</b>')
