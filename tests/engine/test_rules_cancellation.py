"""Cancellation Hearts, a test to a clause."""

from collections import Counter

import pytest

import cleaving_hearts as ch
from cleaving_hearts.game.cards import CARDS, spell
from tests.engine.tables import (
    CANCELLATION,
    arranged,
    finish,
    finished_rounds,
    refusal,
    tricks,
    worth,
)

FIVE = ch.Rules.cancellation(5)
#: Seat 0 wins, and leads the second trick.
OPENING = "AC 2C 3C 3C 4C 4C 5C 5C"
UNWON = "9D 9D 8D 8D 7D 7D QS 2H"


@pytest.mark.parametrize(
    ("players", "removed", "jokers"), [(5, "2C", 2), (6, "2C 2D", 0), (7, "2C", 2), (8, "2C", 1)]
)
def test_deck_for_each_seat_count(players, removed, jokers):
    deck = Counter(ch.Rules.cancellation(players).deck)
    assert spell((Counter(2 * CARDS[:52]) - deck).elements()) == removed
    assert deck[ch.Card("JK")] == jokers


def test_there_are_five_to_eight_players_and_eight_by_default():
    assert ch.Rules.cancellation().players == 8
    for players in (4, 9):
        with pytest.raises(ch.BadRules, match="from 5 to 8"):
            ch.Rules.cancellation(players)


def test_there_is_always_a_single_leader():
    assert {len(trick.waves) for trick, _ in tricks(CANCELLATION, lambda *_: True)} == {8}


def test_identical_cards_cancel_and_the_highest_uncancelled_card_wins():
    trick = arranged(CANCELLATION, OPENING, "2D AD AD KD KD 9D 8D 7D").tricks[1]
    assert (trick.cancelled, trick.winners) == ((1, 2, 3, 4), (5,))


def test_cancelled_cards_still_count_their_points():
    assert arranged(CANCELLATION, OPENING, "2S QS QS 3S 4S 5S 6S 7S").points[7] == 26


def test_the_led_suit_stands_even_if_the_led_card_is_cancelled():
    second = "AD AD AS 2D 3D 3D 4D 4D"
    assert arranged(CANCELLATION, OPENING, second, void={2: "D"}).tricks[1].winners == (3,)


def test_with_no_winner_the_points_join_a_jackpot_and_the_same_seat_leads_again():
    table = arranged(CANCELLATION, OPENING, UNWON, void={6: "D", 7: "D"})
    assert (spell(table.view(None).jackpot), sum(table.points)) == ("2H QS", 0)
    assert table.to_move == (0,)


def test_the_jackpot_goes_to_the_next_trick_that_has_a_winner():
    later = "6D 6D 5D 5D 4D 4D 3H 9C", "2S AS 3S 4S 5S 6S 7S 8S"
    table = arranged(CANCELLATION, OPENING, UNWON, *later, void={6: "D", 7: "D"})
    assert (table.points[1], table.view(None).jackpot) == (15, ())


@pytest.mark.parametrize("with_a_joker", [False, True])
def test_an_unwon_last_trick_goes_to_the_seat_that_began_it(with_a_joker):
    def unwon_last(trick, following):
        joker = not trick.cards[trick.waves[0][0]].suit
        return not following and not trick.winners and joker == with_a_joker

    for trick, _ in tricks(FIVE, unwon_last, count=600):
        assert (trick.takers, trick.jackpot) == (trick.waves[0], ())
        assert trick.points_each >= worth(trick.cards)
    assert {sum(table.points) for table in finished_rounds(FIVE, 600)} == {52}


@pytest.mark.parametrize("players", range(5, 9))
def test_offsets_are_as_in_cleaving(players):
    assert ch.Rules.cancellation(players).offsets == ch.Rules.cleaving(players).offsets


def test_the_first_trick_is_as_in_classic():
    lead = "2C - - - - - - -"
    table = arranged(CANCELLATION, lead, holding={1: "QS AH JK"}, void={1: "C"})
    assert {refusal(table, 1, card).code for card in ("QS", "AH")} == {"no_points_first"}
    table.play(1, "JK")
    forced = arranged(CANCELLATION, lead, void={1: "CDS"})
    assert set(forced.legal(1)) == set(forced.view(1).hand)


def test_a_moon_scores_0_and_each_other_player_52():
    # Seat 0 holds the top 20 clubs and the two. The four clubs left to the others are low.
    top = " ".join(2 * [rank + "C" for rank in "56789TJQKA"])
    table = arranged(FIVE, holding={0: f"2C {top}", 1: "3C", 2: "3C", 3: "4C", 4: "4C"})
    assert finish(table).scores == (0, 52, 52, 52, 52)
