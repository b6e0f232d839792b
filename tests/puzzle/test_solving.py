import json
import re
from random import Random

import pytest

import cleaving_hearts as ch
from cleaving_hearts import puzzle
from cleaving_hearts.puzzle.collection import COLLECTION
from cleaving_hearts.puzzle.sheets import sheets
from cleaving_hearts.puzzle.solution import letter
from cleaving_hearts.puzzle.telling import hints, moon_note, note

TEXT = COLLECTION[-1].text
ROWS = [line for line in TEXT.splitlines() if line[:1] not in ("", "#", "R")]
GRID = puzzle.read_grid(TEXT)


def play(rules, seed, rounds):
    game, luck = ch.Game(rules, seed), Random(seed)
    while len(game.rounds) <= rounds and not game.over:
        seat = game.to_move[0]
        if game.passing:
            game.pass_cards(seat, game.view(seat).hand[:3])
        else:
            game.play(seat, luck.choice(game.legal(seat)))
    return game


def test_the_reconstruction():
    solution = puzzle.solve(TEXT)
    assert solution.letters == ["ABRACADABRAH", "OCUSPREST", "OTONTUS"]
    assert solution.answer == "SURTOUTS"
    assert puzzle.solve(TEXT.replace("\n", "\0\n")) == solution
    last = solution.rounds[-1]
    assert last.tricks[9].scored == {3: 20, 5: 21}
    notes = [note(last, last.tricks[number]) for number in (0, 1, 7, 9, 12)]
    assert notes == ["", "13 points", "1 heart in the jackpot", "1 point each", "3 hearts unscored"]


def test_totals_outside_the_alphabet():
    assert [letter(total) for total in (-3, 0, 1, 26, 27)] == list("??AZ?")


@pytest.mark.parametrize(
    "text",
    [
        TEXT.lower().replace("\n", "\r\n"),
        TEXT.replace(" ", "\t"),
        "\n".join(ROWS),
        "\n;;;\n".join(row.replace(" ", ";") for row in ROWS),
        "\n".join(row.replace("T", "10").translate(str.maketrans("CDHS", "♣♦♥♠")) for row in ROWS),
        "\n".join(",".join(f'"{card[0]} {card[1]}"' for card in row.split()) for row in ROWS),
        "\n".join(f"| Trick {n}: | {row} | # as ah ad" for n, row in enumerate(ROWS)),
        "Puzzle 5E, as it was set (ah well)\n1,2,3,4,5,6,7,8\n" + TEXT,
        "\ufeff" + GRID.to_csv(),
        GRID.to_text(),
        "\n".join(f"{row},checked twice by me and then once more for luck" for row in ROWS),
        TEXT.replace("QS", "**ＱＳ**").replace("\n", ".\n"),
    ],
)
def test_grids_as_people_write_them(text):
    assert puzzle.read_grid(text) == GRID


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("QD 4D 3D", "QD 4X 3D", r"Round 1, trick 2, seat 2 \(line 6\): '4X' is not a card"),
        ("QD 4D 3D", "QD 3D", r"Round 1, trick 2 \(line 6\) has 7 cards, not 8"),
        (ROWS[20] + "\n", "", "Round 2 lacks a row.* 13 tricks, but lines 20 to 31 hold 12"),
        (ROWS[12], f"{ROWS[12]}\n{ROWS[12]}", "Round 1 lacks a row, or has one too many"),
        (TEXT, "\n".join(ROWS[:20] + ROWS[21:]), "Round 2 lacks a row"),
        ("Round 2", "Seat 4,Seat 3,Seat 2,Seat 1", "Line 19: put the columns in seat order"),
        (ROWS[1], ROWS[1] + " 2C", r"trick 2 \(line 6\) has 9 cards"),
        (ROWS[1], ROWS[1] + "X", r"trick 2, seat 8 \(line 6\): '8DX' is not a card"),
        (
            "TC QD JS",
            "TC QS JS",
            r"Round 2, trick 8, seat 1: .* 3 of QS \(also trick 2, seat 2;.*QD",
        ),
        ("TC QD JS", "TC JK JS", "Round 2, trick 2, seat 2: .* the deck has none"),
        ("9C 6C KC 8C 9C 2C KC AS", "AS 6C KC 8C 9C 2C KC 9C", "Round 1, trick 1, seat 1.*clubs"),
        (f"{ROWS[26]}\n{ROWS[27]}", f"{ROWS[27]}\n{ROWS[26]}", "Round 3, trick 1, seat 8.*two of"),
        (TEXT, "Just a title", "There is no grid"),
        (TEXT, "2C 3C 4C", "4 to 8 seats"),
    ],
)
def test_an_impossible_grid_says_where_and_why(old, new, complaint):
    with pytest.raises(puzzle.BadGrid, match=complaint):
        puzzle.solve(TEXT.replace(old, new))


@pytest.mark.parametrize("jokers", [True, False])
@pytest.mark.parametrize("seats", range(4, 9))
def test_a_game_its_record_and_its_bare_grid_agree(seats, jokers):
    game = play(ch.Rules.cleaving(seats, jokers), seats, rounds=2)
    solution, record = puzzle.solve(game), ch.to_record(game)
    assert solution.totals == game.totals
    bare = "\n".join(trick for entry in record["rounds"] for trick in entry["tricks"])
    for source in (record, "My game\n" + json.dumps(record, indent=1), bare):
        assert puzzle.solve(source).rounds == solution.rounds


def test_a_moon_changes_the_total_and_gives_no_letter():
    # Seat 1 leads the top club, then wins every trick with a suit that it alone can top.
    rules = ch.Rules.cleaving(4, passing=False)
    deal = [[card for card in rules.deck if card.suit == suit] for suit in "CDHS"]
    played = ch.Round(rules, deal=deal)
    played.play_tricks(list(zip(*deal, strict=True)))
    [worked] = puzzle.solve(played).rounds
    assert (worked.totals, worked.moon) == ((-52, 0, 0, 0), 0)
    assert len(worked.letters) == 26
    assert worked.letters.startswith("ABC")
    assert "seat 1" in moon_note(worked)


def test_records_that_are_no_puzzle():
    classic, record = play(ch.Rules.classic(), 1, 1), ch.to_record(play(ch.Rules.cleaving(), 1, 1))
    cut = {**record, "rounds": [{**record["rounds"][0], "scores": None}]}
    cut["rounds"][0]["tricks"] = cut["rounds"][0]["tricks"][:5]
    for source, complaint in [
        (classic, "this is Hearts"),
        (cut, "Round 1 is unfinished"),
        ({**record, "totals": [1] * 8}, "start from 0"),
        (json.dumps(record) * 2, "several records"),
        ("2C " * 100_000, "too long"),
        (7, "Expected a grid"),
    ]:
        with pytest.raises(ch.HeartsError, match=complaint):
            puzzle.solve(source)


@pytest.mark.parametrize("entry", COLLECTION, ids=lambda entry: entry.id)
def test_a_built_in_puzzle_is_spoiled_only_by_its_solution(entry):
    solution = puzzle.solve(entry.text)
    assert (solution.answer + "".join(solution.letters)).isalpha()
    pages = sheets(solution, "<b>Title</b>")
    for text in (" ".join(entry), pages["puzzle.html"], pages["grid.csv"], *hints(solution)):
        assert solution.answer not in text.upper()
    assert not re.findall(r"\b(?:led|won|score|seat|trick)\b|<b>", pages["puzzle.html"].lower())
    assert all(letters in pages["solution.html"] for letters in solution.letters)
    winners = sum(len(step.trick.winners) for worked in solution.rounds for step in worked.tricks)
    assert pages["solution.html"].count(' won"') == winners + 1  # and the key
