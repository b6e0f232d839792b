"""The blunders that people report of computer players. The player always sits in seat 0."""

import pytest

import cleaving_hearts as ch
from tests.players.positions import choice, position

CLEAVING = ch.Rules.cleaving()
OPENING = "3C AC 2C 9C"
EIGHT_OPENING = "3C AC 4C 2C 2C 4C 5C 6C"


@pytest.fixture(params=["strong", "expert"])
def plays(request):
    return lambda hand, *tricks, **table: choice(request.param, position(hand, *tricks, **table))


def test_ducks_the_queen_when_it_can(plays):
    assert plays("4C 3D 8D AD 3H 6H 9H TH 2S 5S 7S 9S", OPENING, "- 9D QS TD") != "AD"
    assert plays("4C 7C 3D 8D 9D 3H 6H 9H TH 5S KS AS", OPENING, "- 3S QS 4S") == "5S"
    hand, trick = "3D AD 3H 4H 5H 6H 7H 8H 2S 3S 4S 5S", "- 9D 4D 5D QS 7D 8D TD"
    assert plays(hand, EIGHT_OPENING, trick, rules=CLEAVING) == "3D"


def test_does_not_take_a_trick_with_its_own_queen(plays):
    assert plays("4C KC 3D 6D 9D 3H 6H 9H TH 2S 5S QS", OPENING, "- 3S JS 4S") != "QS"


def test_sheds_the_queen_when_it_can(plays):
    assert plays("4C 6C 8C JC KC 3H 6H 9H TH JH 5S QS", OPENING, "- 5D 9D TD") == "QS"
    assert plays("4C KC 3D 6D 9D JD 3H 6H 9H TH 5S QS", OPENING, "- 3S KS 4S") == "QS"
    hand, trick = "7C 8C 9C TC JC 3H 4H 7H 9H TH 5S QS", "- 9D 4D 5D 6D 7D 8D TD"
    assert plays(hand, EIGHT_OPENING, trick, rules=CLEAVING) == "QS"


#: Seat 1 takes every trick, and the queen, and goes on with hearts.
MOON = (
    *(OPENING, "4C KC 5C QS", "6C QC 7C 2H", "2D AD 5D 6D", "3D KD 7D 8D", "2S AS 5S 6S"),
    *("3S KS 7S 8S", "4D QD 9D TD", "4S JS 9S TS", "4H AH 5H 6H", "- QH 7H 8H"),
)


def test_stops_a_plain_moon(plays):
    assert plays("8C 3H KH", *MOON) == "KH"


def test_expert_does_not_gamble_that_a_shooter_will_lead_another_heart():
    # Ducking saves a point if so, but a third of the deals that fit would then be moons.
    view = position("8C 3H KH", *MOON)
    assert {choice("expert", view, seed) for seed in range(12)} == {"KH"}


#: Seat 0 has the queen and a heart, and then seat 1 takes a heart.
FAILED_MOON = "AC 3C 2C 9C", "KC 4C 5C QS", "QC 6C 7C 2H", "JD AD 5D 4H", "- 9H 7H 8H"


def test_gives_up_a_moon_that_has_failed(plays):
    assert plays("JC TC KD 2D 3H KH AH 3S AS", *FAILED_MOON) == "3H"
    assert plays("JC TC KD QD 3H KH AH 2S 3S", *FAILED_MOON) == "3H"
    assert plays("JC 8C KD 3D 3H 5H AH KS AS", *FAILED_MOON) != "AH"


def test_expert_gives_up_even_with_a_hand_of_winners():
    # `strong` overtakes here to keep its only low card, which costs it about a point.
    assert choice("expert", position("JC TC KD QD 3H KH AH KS AS", *FAILED_MOON)) == "3H"


def test_finishes_a_moon_that_cannot_fail(plays):
    tricks = "AC 3C 2C 9C", "KC 4C 5C QS", "QC 6C 7C 2H", "AD 2D 5D 4H", "KD 3D 6D 5H"
    assert plays("JC TC 8C JH QH KH AH 3H", *tricks) != "3H"


def test_does_not_lead_a_suit_that_nobody_else_has(plays):
    tricks = "AC 2C 5C 6C", "9C KC 7C 8C", "9D 5D KD 2H", "QC 2D TC JC"
    assert plays("3C 4C 3D 8D 5H 9H 3S 7S 9S", *tricks)[1] != "C"
