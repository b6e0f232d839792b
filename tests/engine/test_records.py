"""The record format and `hearts check`."""

import json
import pickle
import random
import subprocess
import sys

import pytest

import cleaving_hearts as ch
from cleaving_hearts.game.record_format import MAX_RECORD_SIZE
from tests.engine.tables import CLASSIC, CLEAVING, finish, moon_deal

TRICKS = [" ".join(rank + suit for suit in "CDHS") for rank in "23456789TJQKA"]
MOON = {"pass_offset": 0, "deal": moon_deal(), "passes": [], "tricks": TRICKS}


def record(*later, **changes):
    rounds = [{**MOON, **changes}, *later]
    return {"format": 1, "rules": {"game": "classic", "players": 4}, "rounds": rounds}


LINE = json.dumps(record(scores=[0, 26, 26, 26]))
PASSING = {"pass_offset": 1, "deal": moon_deal(), "passes": ["2C 3C 4C", "", "", ""], "tricks": []}


@pytest.fixture
def read(tmp_path):
    def from_file(content):
        path = tmp_path / "games.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(ch.read_records(path))

    return from_file


def test_a_game_is_written_in_format_1():
    game = ch.read_record(record(PASSING)).game
    expected = record(PASSING, scores=[0, 26, 26, 26])
    assert ch.to_record(game, list("ABCD")) == {**expected, "names": list("ABCD")}
    assert ch.to_record(game, finished_only=True) == json.loads(LINE)


def test_a_replay_is_ready_to_play_on():
    replay = ch.read_record(LINE)
    assert (len(replay.rounds), len(replay.game.rounds), replay.game.passing) == (1, 2, True)
    assert finish(replay.game).winners


def test_a_pickled_replay_goes_on_with_the_same_deal():
    game = ch.read_record(LINE).game
    assert (game.totals, game.over) == ((0, 26, 26, 26), False)
    assert pickle.loads(pickle.dumps(game)).view(0) == game.view(0)


def test_a_game_begun_part_way_keeps_its_totals():
    game = finish(ch.Game(CLASSIC, seed=1, totals=[90, -5, 0, 0], first_offset=2))
    assert ch.read_record(ch.to_record(game)).game.totals == game.totals


@pytest.mark.parametrize(
    ("damaged", "message"),
    [
        ({**record(), "format": 2, "new": 1}, "format 2, not 1: upgrade"),
        ({**record(), "format": "1"}, "bad 'format'"),
        ({"format": 1, "rules": {}}, "has no 'rounds'"),
        ({**record(), "rules": {"game": "bridge"}}, "The rules: There is no game 'bridge'"),
        ({**record(), "rules": {"jokers": False}}, "no option 'jokers'"),
        ({**record(), "names": ["A"]}, "1 names for 4 seats"),
        ({**record(), "rounds": [7]}, "Round 1 must be an object"),
        ({**record(), "rounds": [MOON] * 2001}, "at most 2000"),
        (record(trick=[]), "Round 1 has an unknown field, 'trick'"),
        (record(deal=moon_deal()[:3]), "Round 1: The deal has 3 hands"),
        (record(deal=[moon_deal()[0].replace("2C", "3C"), *moon_deal()[1:]]), "3C instead of 2C"),
        (record(deal=["2C", *moon_deal()[1:]]), "Round 1, seat 1 is dealt 1 cards"),
        (record(pass_offset=4), "Round 1: pass_offset must be"),
        (record(pass_offset=1), "trick 1, seat 1, playing 2C: No card is played until"),
        (record(passes=["2C 3C 4C"] * 4), "seat 1, passing: There is no pass"),
        (record({**PASSING, "passes": ["", "2C 3C 4C", "", ""]}), "Round 2, seat 2, passing: You"),
        (record({**PASSING, "passes": [""]}), "1 passes for 4 seats"),
        (record({**PASSING, "pass_offset": 2}), "Round 2: The cycle of passes gives offset 1"),
        (record(PASSING, tricks=TRICKS[:5]), "round 1 is unfinished"),
        ({**record(PASSING), "rules": {"target": 26}}, "the game has ended"),
        (record(tricks=["2C 2D 2H"]), "trick 1 has 3 cards, not 4"),
        (record(tricks=["2C 2D 2H", "2S 3C 3D 3H 3S"]), "trick 1 has 3 cards, not 4"),
        (record(tricks=["2C 2D 2H 1S"]), "trick 1: '1S' is not a card"),
        (record(tricks=["2C 2D 2H QS"]), "trick 1, seat 4, playing QS: You may not play points"),
        (record(tricks=["2C - 2H 2S"]), "seat 3, playing 2H: It is not your turn"),
        (record(tricks=["2C 2D 2H -", "- - - 2S"]), "trick 2, seat 4, playing 2S: Trick 1 is"),
        (record(tricks=[TRICKS[0]] * 2), "trick 2, seat 1, playing 2C: You do not hold"),
        (record(tricks=TRICKS + TRICKS[:1]), "trick 14, seat 1, playing 2C: The round is over"),
        (record(scores=[26, 0, 0, 0]), r"the play gives \[0, 26, 26, 26\]"),
        (record(scores=[0] * 4, tricks=[]), "it is unfinished"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_record_gets_a_message_that_names_the_place(read, damaged, message):
    with pytest.raises(ch.BadRecord, match=f"(?i)^Line 2.*{message}"):
        read(f"{LINE}\n{json.dumps(damaged)}\n")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no record in this file"),
        ("[]", "no record in this file"),
        (f"{LINE}\n{LINE[:-2]}\n{LINE}", "Line 2.*not valid JSON"),
        (f"{LINE}\n{LINE[:99]}", "Line 2.*not valid JSON"),
        (f"{LINE}\n" + "[" * 100_000, "Line 2.*nested far too deeply"),
        ('{"format": ' + "9" * 9999 + "}", "not a record"),
        ('{"names": "' + "x" * 3 * MAX_RECORD_SIZE + '"}', "at most 2,000,000 characters"),
        ('{"rounds": [' + "0," * 3 * MAX_RECORD_SIZE + "0]}", "at most 2,000,000 characters"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
    ],
    ids=lambda value: value[:25] if isinstance(value, str) else "",
)
def test_a_file_that_holds_no_record_gets_a_message(read, content, message):
    with pytest.raises(ch.BadRecord, match=message):
        read(content)
    with pytest.raises(ch.BadRecord):
        ch.read_record(content)


def test_random_damage_is_refused_or_harmless():
    chance, refused = random.Random(0), 0
    text = json.dumps(ch.to_record(finish(ch.Game(ch.Rules.cleaving(6, round_limit=2), seed=1))))
    for _ in range(1000):
        at, junk = chance.randrange(len(text)), chance.choice(["", "null", *'-09AJKS "[]{},.'])
        try:
            replay = ch.read_record(text[:at] + junk + text[at + chance.randrange(4) :])
        except ch.BadRecord:
            refused += 1
        else:
            assert replay.game.totals == ch.read_record(text).game.totals
    assert refused > 800


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff{LINE}\r\n\r\n{LINE}\r\n",
        f"Friday's games\n\n{LINE}\n# the rematch\n{LINE}",
        f"[{LINE}, {LINE}]",
        2 * json.dumps(record(), indent=2),
        2 * json.dumps(record(tricks=[trick.lower().replace(" ", ", ") for trick in TRICKS])),
        2 * json.dumps(record(deal=[hand.replace("T", "10").split() for hand in moon_deal()])),
        2 * LINE.replace("S ", "♠ "),
        2 * LINE.replace("classic", " Classic"),
        f"```json\n{LINE}\n// the rematch\n{LINE}\n```\n",
    ],
    ids=[
        "windows",
        "title",
        "list",
        "indented",
        "commas",
        "lists of cards",
        "symbols",
        "case",
        "fence",
    ],
)
def test_files_are_read_as_people_save_them(read, text):
    assert [replay.game.totals for _, replay in read(text)] == [(0, 26, 26, 26)] * 2


def test_whole_numbers_may_have_a_point(read):
    text = LINE.replace("26", "26.0").replace(": 4", ": 4.0")
    assert read(text)[0][1].game.totals == ch.read_record(text).game.totals == (0, 26, 26, 26)
    with pytest.raises(ch.BadRecord, match="bad 'scores'"):
        read(LINE.replace("26", "26.5"))


def test_a_file_larger_than_a_record_may_be_is_read_in_pieces(read):
    padded = LINE[:-1] + " " * 99_991 + "}\n"
    assert [line for line, _ in read(padded * 90)] == list(range(1, 91))


def check(path):
    command = [sys.executable, "-m", "cleaving_hearts", "check", path]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_check_prints_the_scores(tmp_path):
    game, path = finish(ch.Game(CLEAVING, seed=1)), tmp_path / "games.jsonl"
    path.write_text(f"{LINE}\n{json.dumps(ch.to_record(game))}\n")
    result = check(path)
    lines = result.stdout.splitlines()
    assert (result.returncode, lines[0]) == (0, "Line 1, round 1: 0 26 26 26")
    totals = " ".join(map(str, game.totals))
    assert lines[-2] == f"Line 2, totals: {totals}, won by seat {game.winners[0] + 1}"
    assert lines[-1] == f"All legal: 2 records, {len(game.rounds) + 1} rounds."


def test_check_exits_with_1_and_names_the_line_round_trick_seat_and_rule(tmp_path):
    path = tmp_path / "games.jsonl"
    path.write_text(f"{LINE}\n{json.dumps(record(tricks=['3C 2D 2H 2S']))}\n")
    result = check(path)
    expected = "Line 2, round 1, trick 1, seat 1, playing 3C: You must lead the two of clubs\n"
    assert (result.returncode, result.stderr) == (1, expected)
