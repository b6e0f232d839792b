"""Every bad argument raises a `HeartsError` with a short message."""

import numpy as np
import pytest

import cleaving_hearts as ch
from tests.engine.tables import CLASSIC, moon_deal

ODD = [2.5, float("nan"), "junk", "x" * 10_000, b"\0", [[]], {"a": 1}, object(), -(10**5000)]
ODD += [np.zeros(3), len]
NOT_A_COUNT = [*ODD, True, -1, "1"]
NOT_A_SEED = [*ODD, True, "1"]


def passing():
    return ch.Round(CLASSIC, deal=moon_deal(), pass_offset=1)


def playing():
    return ch.Round(CLASSIC, deal=moon_deal())


CALLS = {
    "card": (ch.Card.parse, [*ODD, None, 7, "", "1S", "QX", "QSS", "Q S"]),
    "card index": (ch.Card.from_index, [*NOT_A_COUNT, 53]),
    "classic players": (ch.Rules.classic, [*NOT_A_COUNT, None, 2, 7]),
    "cleaving players": (ch.Rules.cleaving, [*NOT_A_COUNT, 3, 9]),
    "jokers": (lambda bad: ch.Rules.cleaving(jokers=bad), [*ODD, None, 1]),
    "switch": (lambda bad: ch.Rules.classic(passing=bad), [*ODD, None, 0, "false"]),
    "moon": (lambda bad: ch.Rules.classic(moon=bad), [*ODD, None]),
    "target": (lambda bad: ch.Rules.classic(target=bad), [*NOT_A_COUNT, None]),
    "round_limit": (lambda bad: ch.Rules.classic(round_limit=bad), [*NOT_A_COUNT, 0]),
    "option": (lambda bad: ch.Rules.cleaving(**{bad: True}), ["jack_of_diamonds", "game", "x"]),
    "game": (ch.Rules, [*ODD, None]),
    "from_dict": (ch.Rules.from_dict, [*ODD, None, {"game": []}, {1: 2}]),
    "round rules": (ch.Round, [*ODD, None, "classic", ch.Rules.classic]),
    "round seed": (lambda bad: ch.Round(CLASSIC, bad), NOT_A_SEED),
    "deal": (lambda bad: ch.Round(CLASSIC, deal=bad), [*ODD, [], moon_deal()[:1] * 4]),
    "hand": (lambda bad: ch.Round(CLASSIC, deal=[bad, *moon_deal()[1:]]), [*ODD, None, "2C"]),
    "pass_offset": (lambda bad: ch.Round(CLASSIC, pass_offset=bad), [*NOT_A_COUNT, None, 4]),
    "no passing": (lambda bad: ch.Round(ch.Rules.classic(passing=False), pass_offset=bad), [1]),
    "game rules": (ch.Game, [*ODD, None]),
    "game seed": (lambda bad: ch.Game(CLASSIC, bad), NOT_A_SEED),
    "deals": (lambda bad: ch.Game(CLASSIC, deals=bad), [*ODD, None, moon_deal()]),
    "first_offset": (lambda bad: ch.Game(CLASSIC, first_offset=bad), [*NOT_A_COUNT, 4]),
    "totals": (lambda bad: ch.Game(CLASSIC, totals=bad), [*ODD, [0, 0, 0, 100], "0000"]),
    "legal": (lambda bad: playing().legal(bad), [*NOT_A_COUNT, None, 4, 0.0, False]),
    "view": (lambda bad: playing().view(bad), [*NOT_A_COUNT, 4, 0.0]),
    "play seat": (lambda bad: playing().play(bad, "2C"), [*NOT_A_COUNT, None, 4, 64, 0.0, False]),
    "play card": (lambda bad: playing().play(0, bad), [*ODD, None, 0]),
    "pass seat": (lambda bad: passing().pass_cards(bad, "2C 3C 4C"), [*NOT_A_COUNT, None, 4]),
    "pass cards": (
        lambda bad: passing().pass_cards(0, bad),
        [*ODD, None, "2C 2C 3C", iter(int, 1)],
    ),
    "tricks": (lambda bad: playing().play_tricks(bad), [*ODD, None, [1], [[1, 2, 3, 4]]]),
    "why_not": (lambda bad: playing().view(0).why_not(bad), [*ODD, None]),
    "player": (ch.player, [*ODD, None]),
    "player seed": (lambda bad: ch.player("random", bad), NOT_A_SEED),
    "setting": (lambda bad: ch.player("random", **{bad: 1}), ["depth"]),
    "choose_card": (
        lambda bad: ch.player("random").choose_card(bad),
        [*ODD, playing(), playing().view(1), playing().view(None), passing().view(0)],
    ),
    "choose_pass": (lambda bad: ch.player("random").choose_pass(bad), [None, playing().view(0)]),
    "simulate rules": (lambda bad: ch.simulate(bad, 1), [*ODD, None]),
    "simulate rounds": (lambda bad: ch.simulate(CLASSIC, bad), [*NOT_A_COUNT, None, 10**12]),
    "simulate player": (lambda bad: ch.simulate(CLASSIC, 0, bad), [*ODD, None]),
    "simulate seed": (lambda bad: ch.simulate(CLASSIC, 1, seed=bad), NOT_A_SEED),
    "simulate threads": (lambda bad: ch.simulate(CLASSIC, 1, threads=bad), [*NOT_A_COUNT, 0]),
    "to_record": (ch.to_record, [*ODD, None]),
    "names": (lambda bad: ch.to_record(playing(), bad), [*ODD, "abcd", ["a"], [1, 2, 3, 4]]),
    "read_record": (ch.read_record, [*ODD, None]),
    "read_records": (lambda bad: list(ch.read_records(bad)), [*ODD, None, "\0", "."]),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_bad_argument_raises_a_hearts_error(name):
    call, values = CALLS[name]
    for value in values:
        with pytest.raises(ch.HeartsError) as caught:
            call(value)
        assert 10 < len(str(caught.value)) < 300


def test_the_errors_are_value_errors_of_their_own_kinds():
    for error, call in (
        (ch.BadCard, lambda: playing().play(0, "1S")),
        (ch.IllegalMove, lambda: playing().play(0, "3C")),
        (ch.BadRules, lambda: ch.Rules.classic(9)),
        (ch.BadRecord, lambda: ch.read_record("{}")),
    ):
        with pytest.raises(error) as caught:
            call()
        assert isinstance(caught.value, ch.HeartsError)
    assert issubclass(ch.HeartsError, ValueError)


@pytest.mark.parametrize(
    ("texts", "plain"),
    [
        (["QS", "qs", "Q♠", " Q♠\ufe0f ", "q♤"], "QS"),
        (["10d", "TD", "10♦"], "TD"),
        (["JK", "jk", "Joker"], "JK"),
    ],
)
def test_cards_are_read_as_people_write_them(texts, plain):
    assert {str(ch.Card.parse(text)) for text in texts} == {plain}


def test_numpy_integers_serve_as_seats():
    table = playing()
    assert table.legal(np.int8(0)) == (ch.Card("2C"),)
    table.play(np.int64(0), "2c")
    assert table.to_move == (1,)
