"""A bare grid of cards, and how people type and save one."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from cleaving_hearts.game.cards import Card, spell, split_cards
from cleaving_hearts.game.errors import BadCard, HeartsError
from cleaving_hearts.game.rules import SEAT_COUNTS, Rules

Row = tuple[Card, ...]
#: The words of some rows of cards, by their line in the file.
Lines = dict[int, list[str]]

SEATS = SEAT_COUNTS["cleaving"]

_COMMENT = re.compile(r"#.*|//.*")
_RULING = re.compile(r"[\"'“”‘’|*`.\ufeff\u200b]")
_SPACED_CARD = re.compile(r"\b(10|[2-9tjqka]) ([♣♦♥♠♧♢♡♤]|[cdhs]\b)", re.IGNORECASE)
_LABEL = re.compile(r"(round|trick)?\d*[:)]?", re.IGNORECASE)
_HEADING = re.compile(r"\W*round\W*\d", re.IGNORECASE)
_SEAT = re.compile(r"(?:seat|player) *(\d)", re.IGNORECASE)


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
    """Read a typed or exported grid. Titles, notes, headers and empty rows are passed over."""
    sections = _sections(unicodedata.normalize("NFKC", text))
    rows = [words for section in sections for words in section.values()]
    if not rows:
        raise BadGrid("There is no grid here: write each trick as a row, like 9C 10D QS 2H")
    columns = zip_longest(*rows, fillvalue="")
    seats = sum(2 * _count_cards(column) > len(rows) for column in columns)
    if seats not in SEATS:
        raise BadGrid(f"The rows have {seats} cards, but the game has 4 to 8 seats, a column each")
    cards = filter(None, (_card(word) for words in rows for word in words[:seats]))
    rules = grid_rules(seats, jokers=any(not card.suit for card in cards))
    rounds: list[tuple[Row, ...]] = []
    for section in sections:
        rounds += _read_section(section, len(rounds) + 1, rules)
    return Grid(rules, tuple(rounds))


def _card(word: str) -> Card | None:
    try:
        return Card.parse(word)
    except BadCard:
        return None


def _count_cards(words: Sequence[str]) -> int:
    return sum(_card(word) is not None for word in words)


def _sections(text: str) -> list[Lines]:
    """The rows of cards under each "Round" heading."""
    sections: list[Lines] = [{}]
    for number, line in enumerate(text.splitlines(), 1):
        line = _RULING.sub(" ", _COMMENT.sub("", line))
        words = split_cards(_SPACED_CARD.sub(r"\1\2", line))
        start = next((n for n, word in enumerate(words) if not _LABEL.fullmatch(word)), 0)
        words = words[start:]
        cards = _count_cards(words[: max(SEATS)])
        # A title may hold "as" or "ah", and a trick may hold a slip, which must be reported.
        if cards >= 2 and 2 * cards >= len(words[: max(SEATS)]):
            sections[-1][number] = words
        elif len(named := _SEAT.findall(line)) in SEATS and named != sorted(named):
            raise BadGrid(f"Line {number}: put the columns in seat order, not {' '.join(named)}")
        elif _HEADING.match(line):
            sections.append({})
    return sections


def _read_section(section: Lines, first: int, rules: Rules) -> list[tuple[Row, ...]]:
    """The rounds under one heading, of which the first has the number `first`."""
    lines, size = list(section.items()), rules.hand_size
    rounds = [
        _read_round(dict(lines[start : start + size]), number, rules)
        for number, start in enumerate(range(0, len(lines), size), first)
    ]
    if len(lines) % size:
        # Every round before the one with the fault holds exactly the deck.
        sound = sum(sorted(chain(*rows)) == sorted(rules.deck) for rows in rounds[:-1])
        number = first + min(sound, max(round(len(lines) / size) - 1, 0))
        raise BadGrid(
            f"Round {number} lacks a row, or has one too many: a round for {rules.players} seats "
            f"has {size} tricks, but lines {lines[0][0]} to {lines[-1][0]} hold {len(lines)}"
        )
    return rounds


def _read_round(lines: Lines, number: int, rules: Rules) -> tuple[Row, ...]:
    rows = []
    for trick, (line, words) in enumerate(lines.items(), 1):
        place, row = f"Round {number}, trick {trick}", []
        for seat, word in enumerate(words, 1):
            if seat > rules.players and not _card(word):
                break  # the rest is a note
            try:
                row.append(Card.parse(word))
            except BadCard as error:
                raise BadGrid(f"{place}, seat {seat} (line {line}): {error}") from None
        if len(row) != rules.players:
            raise BadGrid(f"{place} (line {line}) has {len(row)} cards, not {rules.players}")
        rows.append(tuple(row))
    return tuple(rows)
