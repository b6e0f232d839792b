from collections import Counter
from itertools import product
from random import Random

import pytest

import cleaving_hearts as ch
from cleaving_hearts import puzzle
from cleaving_hearts.puzzle.making.reach import dead_end
from cleaving_hearts.puzzle.making.words import common_words, read_wordlist

WORDS = "ABRACADABRA HOCUS PRESTO TONTUS"


def make(*request, **options):
    return puzzle.make(*request, **{"seed": 1, "time_limit": 3600, **options})


def test_the_original_words_get_a_game_that_shows_the_rules():
    said = []
    made = make("surtouts", WORDS.lower(), progress=said.append)
    solution = puzzle.solve(made.grid.to_text())
    assert ("".join(solution.letters), solution.answer) == (WORDS.replace(" ", ""), "SURTOUTS")
    tricks = [step.trick for worked in solution.rounds for step in worked.tricks[:-1]]
    assert any(len(trick.leaders) > 1 for trick in tricks)
    assert any(len(trick.winners) > 1 and trick.points_each for trick in tricks)
    assert any(trick.jackpot for trick in tricks)
    for rows in made.grid.rounds:
        lengths = Counter((seat, card.suit) for row in rows for seat, card in enumerate(row))
        assert (len(lengths), max(lengths.values()) <= 6) == (32, True)
    assert "round 3 of 3" in said[-1]


@pytest.mark.parametrize("answer", ["DUCK", "EARTH", "OYSTER", "JACKPOT", "PEACEFUL"])
def test_an_answer_alone_gets_common_words(answer):
    made = make(answer)
    solution = puzzle.solve(made.grid.to_csv())
    assert ("".join(solution.letters), solution.answer) == ("".join(made.words), answer)
    assert {word.lower() for word in made.words} <= set(common_words())
    assert len(set(made.words)) == len(made.words)
    assert not [word for word in made.words if answer[:4] in word]


def test_a_seed_fixes_the_result():
    first, again, other = (make("EARTH", "parade cased gather", seed=seed) for seed in (5, 5, 6))
    assert first.grid == again.grid != other.grid


def test_the_setters_word_list(tmp_path):
    path = tmp_path / "words.csv"
    path.write_text('# mine\r\nword;count\r\n"Cased";3\r\n\r\nparadé\tgather, earth, r2d2\r\n')
    made = make("EARTH", wordlist=read_wordlist(path))
    assert "GATHER" in made.words
    assert set(made.words) <= {"PARADE", "CASED", "GATHER"}


@pytest.mark.parametrize(
    "text",
    [
        "cup\npan\njug\nsieve",
        "cup pan\njug sieve",
        "cup, pan, jug, sieve",
        "Word\ncup\npan\njug\nsieve",
        "Kitchen things\n==============\n\ncup\npan\njug\nsieve",
        "Kitchen:\ncup, pan\njug, sieve",
        "sep=;\nword;count\ncup pan;3\njug;2\nsieve;1",
        "```text\ncup\npan\njug\nsieve\n```",
        "My word list\ncup pan jug sieve",
        "Kitchen things,\n,\nTerm,Count\ncup,3\npan,1\njug,2\nsieve,1",
    ],
)
def test_a_word_lists_title_and_header_are_not_words(tmp_path, text):
    (path := tmp_path / "words.txt").write_text(text)
    assert read_wordlist(path) == ["cup", "pan", "jug", "sieve"]


@pytest.mark.parametrize(
    ("answer", "words", "reason"),
    [
        ("CAT", None, "4 to 8 letters"),
        ("MOON", None, "MOON adds up to 57.* add up to 46 to 52, 59 to 65"),
        ("BEHEADED", None, "room for 0 queens"),
        ("SURTOUTS", "ABRACADABRA HOCUS PRESTO", "It has 2 of T, and they have 1"),
        ("EARTH", "THREE CANDLES", r"Letter 7 \(the A in HREEC\[A\]NDLES\) cannot be reached"),
        ("EARTH", "CASED GAZE HEART", r"Letter 8 \(the Z in .*\) leads nowhere"),
        ("BLAZE", "BLAZE", r"Letter 4 \(the Z .* cannot be reached, working back from BLAZE"),
    ],
)
def test_an_impossible_request_is_explained(answer, words, reason):
    with pytest.raises(puzzle.Impossible, match=reason):
        make(answer, words)


def test_a_word_list_that_cannot_reach_the_answer():
    with pytest.raises(puzzle.Impossible, match="No word in the list has H, R or T"):
        make("EARTH", wordlist=["cab", "bead"])
    with pytest.raises(puzzle.Impossible, match="give a list with more words"):
        make("EARTH", wordlist=["cab", "three"])


def test_running_out_of_time_is_not_called_impossible():
    with pytest.raises(puzzle.OutOfTime, match="may still be possible"):
        make("SURTOUTS", WORDS, time_limit=1e-9)


@pytest.mark.parametrize(
    "wishes",
    [
        {"answer": "R2D2"},
        {"answer": None},
        {"words": " "},
        {"words": "cat", "wordlist": ["cat"]},
        {"wordlist": "cat dog"},
        {"wordlist": ["earth", "42"]},
        {"time_limit": float("nan")},
        {"seed": "x"},
    ],
)
def test_bad_arguments(wishes):
    with pytest.raises(ch.HeartsError):
        puzzle.make(**{"answer": "EARTH", **wishes})


def test_the_quick_proof_agrees_with_trying_every_seat():
    def possible(letters, totals):
        for seats in product(range(len(totals)), repeat=len(letters)):
            now = [0] * len(totals)
            for seat, total in zip(seats, letters, strict=True):
                now[seat] = total if total > now[seat] else 99
            if now == totals:
                return True
        return False

    luck, verdicts = Random(0), Counter()
    for _ in range(400):
        letters = luck.choices(range(1, 6), k=5)
        totals = luck.sample([*letters, 0], 3)
        verdicts[possible(letters, totals), dead_end(letters, totals) is None] += 1
    assert set(verdicts) == {(True, True), (False, False)}
