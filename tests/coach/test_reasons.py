"""Sentences from given measurements, so that they do not depend on the weights."""

import pytest

import cleaving_hearts as ch
from cleaving_hearts.coach.reasons import for_choosing, for_grade
from cleaving_hearts.coach.verdict import Value
from cleaving_hearts.players.expert.analysis import Facts
from tests.coach.test_grades import cards
from tests.players import positions

HAND = "KS 5S 2D 9D QD 3H 8H AH 3C 8C JC AC"


@pytest.fixture(scope="module")
def leading():
    return positions.position(HAND, "KC 2C 4C 5C")


def value(text, cost=0, error=0.1, **facts):
    measured = Facts(**dict.fromkeys(Facts._fields, 0) | facts)
    grade = ch.Thresholds().grade(cost, error)
    return Value(cards(text), 4 + cost, 4 + cost, None, cost, error, grade, measured, 400)


@pytest.mark.parametrize(
    ("best", "worse", "words"),
    [
        (
            value("5S"),
            value("KS", 5, queen_now=0.4, queen=0.4),
            "cuts your chance of taking the Q♠ now from 40% to 0%",
        ),
        (
            value("3H"),
            value("AH", 3, lead=1, trick_points=4),
            "cuts your chance of winning this trick from 100% to 0%, and saves 4 points in it",
        ),
        (
            value("AC", lead=1, moon=0.3),
            value("3C", 3, moon=0.1),
            "wins the lead 100% of the time, and raises your chance of shooting the moon",
        ),
        (
            value("8H", other_moon=0.02),
            value("AH", 2, other_moon=0.22),
            "keeps the higher card, and cuts the chance of someone else's moon from 22% to 2%",
        ),
        (value("8C"), value("2D", 1), "keeps a low diamond for later, and saves 1 point over"),
        # On 400 deals, 40% and 44% may well be the same chance.
        (
            value("QD", queen=0.4),
            value("9D", 1, queen=0.44),
            "gets rid of the higher card, and saves 1 point over the round",
        ),
    ],
)
def test_the_reason_is_the_fact_that_explains_the_cost(leading, best, worse, words):
    assert words in for_grade(leading, worse, [best, worse])
    assert words in for_choosing(leading, best, [best, worse])


def test_a_discarded_heart_is_what_spoils_a_moon():
    view = positions.position("KS 5S 2D 9D QD AD 3H 8H 9H 4S 6S 7S", "4C KC 2C 5C", "- 6C 7C 8C")
    values = [value("9H", other_moon=0.02), value("AD", 1, other_moon=0.12)]
    assert "gives away a heart, and cuts the chance" in for_choosing(view, values[0], values)


def test_a_cost_within_the_error_is_too_close_to_call(leading):
    values = [value("8C"), value("JC", 1, error=0.6), value("KS", 6, queen_now=0.4)]
    reason = for_grade(leading, values[1], values)
    assert reason.startswith("Too close to call against leading the 8♣. Leading the J♣ rather")
