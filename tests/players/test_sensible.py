"""The habits of the `sensible` player, one position each. It always sits in seat 0."""

import pytest

import cleaving_hearts as ch
from cleaving_hearts.game.rules import SEAT_COUNTS
from tests.players.positions import before_pass, choice, mean_lead, position

CLEAVING = ch.Rules.cleaving()
EVERY_TABLE = [ch.Rules(game, seats) for game, counts in SEAT_COUNTS.items() for seats in counts]
HOUSE_RULES = [
    ch.Rules.classic(jack_of_diamonds=True, moon="subtract"),
    ch.Rules.classic(queen_breaks_hearts=True, first_trick_points=True),
    ch.Rules.cleaving(7, jokers=False),
]


def passes(hand, **table):
    return choice("sensible", before_pass(hand, **table))


def plays(hand, *tricks, **table):
    return choice("sensible", position(hand, *tricks, **table))


def test_passes_unguarded_top_spades():
    assert passes("2C 5C 9C 3D 7D KD 4H 8H 3S 5S QS KS AS") == {"QS", "KS", "AS"}


def test_keeps_top_spades_that_four_lower_ones_guard():
    assert not passes("5C 9C KC 7D KD 8H JH 2S 4S 6S 9S QS AS") & {"QS", "AS"}


def test_passes_high_hearts():
    assert passes("2C 3C 5C 7C 2D 4D 6D QH KH AH 2S 4S 6S") == {"QH", "KH", "AH"}


def test_passes_to_make_a_void():
    assert passes("2C 3C 5C 6C 9C 8D 9D 2H 3H 5H 3S 4S 6S") >= {"8D", "9D"}


def test_keeps_jokers_and_can_pass_from_a_hand_of_spades():
    assert "JK" not in passes("JK JK", rules=ch.Rules.cleaving(6))
    assert len(passes("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS")) == 3


def test_sheds_a_high_card_on_the_first_round_of_a_suit():
    assert plays("3C 8C KC 2D 5D 9D 3H 6H 9H 2S 5S 7S 9S", "- 2C 5C 9C") == "KC"
    hand = "4C 3D 8D AD 3H 6H 9H TH 2S 5S 7S 9S"
    assert plays(hand, "3C AC 2C 9C", "- 5D 9D TD") == "AD"


def test_ducks_a_trick_with_points_as_high_as_it_can():
    hand = "4C 3D 8D AD 3H 6H 9H TH 2S 5S 7S 9S"
    assert plays(hand, "3C AC 2C 9C", "- 9D QS TD") == "8D"
    assert plays(hand, "3C AC 2C 9C", "- 9D KH TD") == "8D"


def test_unloads_the_queen_on_a_discard_and_under_a_higher_spade():
    assert plays("4C KC 3H 6H KH AH 2S 5S 7S 9S QS AS", "3C AC 2C 9C", "- 5D 9D TD") == "QS"
    assert plays("4C KC 3D 6D 3H 6H KH AH 2S 5S JS QS", "3C AC 2C 9C", "- 3S KS 4S") == "QS"


def test_does_not_win_with_the_queen_or_risk_the_ace_under_her():
    assert plays("4C KC 3D 6D 9D 3H 6H KH AH 2S 5S QS", "3C AC 2C 9C", "- 3S JS 4S") != "QS"
    assert plays("4C KC 3D 6D 9D 3H 6H KH AH 2S 5S AS", "3C 9C 2C AC", "- - - 4S") != "AS"


def test_keeps_a_low_card_to_lose_the_lead_with():
    hand = "TC JC QC 2D 9D TH JH QH KH TS JS 9S"
    assert plays(hand, "3C AC 2C 9C", "- JD KD 5D") == "9D"


def test_leads_a_low_spade_to_flush_the_queen():
    hand = "4C 9C 3D 7D JD 3H 6H 9H 3S 6S 9S TS"
    assert plays(hand, "AC 2C 5C 8C") in {"3S", "6S", "9S", "TS"}


def test_does_not_flush_its_own_queen():
    assert plays("4C 9C 3D 7D JD 3H 6H 9H TH 3S 6S QS", "AC 2C 5C 8C")[1] != "S"


def test_does_not_lead_a_suit_that_only_it_has():
    clubs = "AC 2C 5C 6C", "KC 7C 8C 9C", "QC TC JC 2D"
    assert plays("3C 4C KD AD 9H TH JH QH KS AS", *clubs)[1] != "C"


def test_takes_a_heart_to_stop_a_moon():
    hand, start = "8C 3D 4D 3H KH 2S 3S 4S", ("3C AC 2C 9C", "4C KC 5C QS", "6C QC 7C 2H")
    assert plays(hand, *start, "4H AH 5H 6H", "2D AD 5D 6D", "- JH 7H 8H") == "KH"


def test_ducks_the_same_trick_once_the_points_are_split():
    hand, start = "8C 3D 4D 3H KH 2S 3S 4S", ("3C 9C AC 2C", "4C 5C KC QS", "6C QC 7C 2H")
    assert plays(hand, *start, "4H AH 5H 6H", "2D AD 5D 6D", "- JH 7H 8H") == "3H"


def test_takes_the_jack_of_diamonds_when_it_scores():
    hand, rules = "4C 3D 8D AD 3H 6H 9H TH 2S 5S 7S 9S", ch.Rules.classic(jack_of_diamonds=True)
    assert plays(hand, "3C AC 2C 9C", "- 9D KH JD", rules=rules) == "AD"


def test_in_cleaving_ducks_a_clean_trick_that_would_take_the_jackpot():
    hand, second = "3D AD 3H 4H 5H 6H 7H 8H 2S 3S 4S 5S", "- 9D 4D 5D 6D 7D 8D TD"
    table = {"rules": CLEAVING}
    assert plays(hand, "3C AC AC 2C 2C 4C 5C 6C", second, **table) == "AD"
    assert plays(hand, "3C AC AC 2C 2C 4C 5C QS", second, **table) == "3D"


def test_in_cleaving_fears_the_second_queen():
    hand = "3D 4D 5D 3H 4H 5H 6H 7H 2S 3S 4S AS"
    assert plays(hand, "3C 4C 4C 2C 2C QS 5C AC", "- - - - - - - 5S", rules=CLEAVING) != "AS"


def test_in_cleaving_ties_to_share_points_that_it_cannot_duck():
    hand = "9D KD 3H 4H 5H 6H 7H 8H 2S 3S 4S 5S"
    tricks = "3C AC 4C 2C 2C 4C 5C 6C", "- 9D 4D 5D 6D QS 8D 2D"
    assert plays(hand, *tricks, rules=CLEAVING) == "9D"


def test_in_cancellation_sheds_an_ace_on_its_twin():
    hand = "3D AD 3H 4H 5H 6H 7H 8H 2S 3S 4S 5S"
    tricks = "3C AC 4C 2C 7C 4C 5C 6C", "- AD 4D 5D 6D QS 8D 2D"
    assert plays(hand, *tricks, rules=ch.Rules.cancellation()) == "AD"


@pytest.mark.parametrize("rules", EVERY_TABLE + HOUSE_RULES, ids=repr)
def test_plays_legally_and_beats_random_players(rules):
    assert mean_lead("sensible", "random", rules, 30) > 1
