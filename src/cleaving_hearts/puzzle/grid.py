"""A bare grid of cards, and how people type and save one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mode

from cleaving_hearts.game.cards import Card, spell, split_cards
from cleaving_hearts.game.errors import BadCard, HeartsError
from cleaving_hearts.game.rules import SEAT_COUNTS, Rules

Row = tuple[Card, ...]
#: The words of some rows of cards, by their line in the file.
Lines = dict[int, list[str]]

SEATS = SEAT_COUNTS["cleaving"]

_COMMENT = re.compile(r"#.*|//.*")
_RULING = re.compile(r"[\"'“”‘’|\ufeff\u200b]")
_SPACED_CARD = re.compile(r"\b(10|[2-9tjqka])[ \xa0]([♣♦♥♠♧♢♡♤]|[cdhs]\b)", re.IGNORECASE)
_LABEL = re.compile(r"(round|trick)?[\d.]*[:)]?", re.IGNORECASE)
_HEADING = re.compile(r"\W*round\W*\d", re.IGNORECASE)


class BadGrid(HeartsError):
    """A puzzle that cannot be read, or that no legal game gives."""


@dataclass(frozen=True)
class Grid:
    """Whole rounds, each with a row for every trick and in it a card for every seat."""

    rules: Rules
    rounds: tuple[tuple[Row, ...], ...]

    def to_text(self) -> str:
        """The grid as a person would type it."""
        return "\n".join(
            "".join(f"{line}\n" for line in (f"Round {number}", *map(spell, rows)))
            for number, rows in enumerate(self.rounds, 1)
        )

    def to_csv(self) -> str:
        """The grid for a spreadsheet: a header, then a row for each trick."""
        seats = [f"Seat {seat + 1}" for seat in range(self.rules.players)]
        table: list[Sequence[object]] = [["Round", "Trick", *seats]]
        for number, rows in enumerate(self.rounds, 1):
            table += [[number, trick, *row] for trick, row in enumerate(rows, 1)]
        return "".join(",".join(map(str, cells)) + "\n" for cells in table)


def grid_rules(seats: int, jokers: bool) -> Rules:
    """The rules of a grid. It shows the hands after any pass, and so needs none."""
    return Rules.cleaving(seats, jokers, passing=False)


def read_grid(text: str) -> Grid:
    """Read a typed or exported grid. Titles, comments, headers and empty rows are passed over."""
    sections = _sections(text)
    rows = [words for section in sections for words in section.values()]
    if not rows:
        raise BadGrid("There is no grid here: write each trick as a row, like 9C 10D QS 2H")
    seats = mode(map(len, rows))
    if seats not in SEATS:
        raise BadGrid(f"The rows have {seats} cards, but the game has 4 to 8 seats, a column each")
    cards = filter(None, (_card(word) for words in rows for word in words))
    rules = grid_rules(seats, jokers=any(not card.suit for card in cards))
    rounds: list[tuple[Row, ...]] = []
    for section in sections:
        lines = list(section.items())
        for first in range(0, len(lines), rules.hand_size):
            part = dict(lines[first : first + rules.hand_size])
            rounds.append(_read_round(part, len(rounds) + 1, rules))
        if len(lines) % rules.hand_size:
            raise BadGrid(
                f"Lines {lines[0][0]} to {lines[-1][0]} hold {len(lines)} tricks, but a round for "
                f"{seats} seats has {rules.hand_size}: a row is missing, or one too many"
            )
    return Grid(rules, tuple(rounds))


def _card(word: str) -> Card | None:
    try:
        return Card.parse(word)
    except BadCard:
        return None


def _sections(text: str) -> list[Lines]:
    """The rows of cards under each "Round" heading."""
    sections: list[Lines] = [{}]
    for number, line in enumerate(text.splitlines(), 1):
        line = _RULING.sub(" ", _COMMENT.sub("", line))
        words = split_cards(_SPACED_CARD.sub(r"\1\2", line))
        start = next((n for n, word in enumerate(words) if not _LABEL.fullmatch(word)), 0)
        words = words[start:]
        cards = sum(_card(word) is not None for word in words)
        # A title may hold "as" or "ah", and a trick may hold a slip, which must be reported.
        if cards >= 2 and 2 * cards >= len(words):
            sections[-1][number] = words
        elif _HEADING.match(line):
            sections.append({})
    return sections


def _read_round(lines: Lines, number: int, rules: Rules) -> tuple[Row, ...]:
    rows = []
    for trick, (line, words) in enumerate(lines.items(), 1):
        place, row = f"Round {number}, trick {trick}", []
        for seat, word in enumerate(words, 1):
            try:
                row.append(Card.parse(word))
            except BadCard as error:
                raise BadGrid(f"{place}, seat {seat} (line {line}): {error}") from None
        if len(row) != rules.players:
            raise BadGrid(f"{place} (line {line}) has {len(row)} cards, not {rules.players}")
        rows.append(tuple(row))
    return tuple(rows)
