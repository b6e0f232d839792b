"""Cleaving Hearts, a test to a clause. Sharing and jokers have files of their own."""

from collections import Counter

import pytest

import cleaving_hearts as ch
from cleaving_hearts.game.cards import CARDS, parse_cards, spell
from tests.engine.tables import (
    CLEAVING,
    arranged,
    finish,
    finished_rounds,
    legal,
    refusal,
    suits,
    worth,
)

#: Seats 0 and 4 tie, and so both lead the second trick.
TIE = "AC 2C 3C 3C AC 2C 4C 4C"


@pytest.mark.parametrize(
    ("players", "jokers", "each", "removed", "each_without"),
    [
        (4, 0, 26, "", 26),
        (5, 1, 21, "2D 2D 3D 3D", 20),
        (6, 4, 18, "2D 2D", 17),
        (7, 1, 15, "2D 2D 3D 3D 4D 4D", 14),
        (8, 0, 13, "", 13),
    ],
)
def test_deck_for_each_seat_count(players, jokers, each, removed, each_without):
    two_decks = Counter(2 * CARDS[:52])
    padded, trimmed = ch.Rules.cleaving(players), ch.Rules.cleaving(players, jokers=False)
    assert Counter(padded.deck) == two_decks + Counter({ch.Card("JK"): jokers})
    assert spell((two_decks - Counter(trimmed.deck)).elements()) == removed
    assert (padded.hand_size, trimmed.hand_size) == (each, each_without)
    assert worth(padded.deck) == worth(trimmed.deck) == 52


@pytest.mark.parametrize("players", range(4, 9))
def test_round_r_has_offset_r_mod_n(players):
    game = finish(ch.Game(ch.Rules.cleaving(players, target=1000, round_limit=9), seed=1))
    assert [played.pass_offset for played in game.rounds] == [r % players for r in range(1, 10)]


def test_two_holders_of_the_two_of_clubs_both_lead_it():
    table = arranged(CLEAVING, holding={1: "2C", 5: "2C"})
    assert table.to_move == (1, 5)
    assert legal(table, 1) == legal(table, 5) == "2C"


def test_one_who_holds_both_twos_leads_one_and_keeps_an_ordinary_card():
    table = arranged(
        CLEAVING, "2C AC 3C 3C 4C 4C 5C 5C", "- 6C 6C 7C 7C 8C 8C 9C", holding={0: "2C 9C"}
    )
    assert table.tricks[0].leaders == (0,)
    assert legal(table, 0).startswith("2C 9C")


def test_leaders_choose_unseen_and_reveal_together():
    table = arranged(CLEAVING, TIE, "5D - - - 9S - - -", played=1)
    table.play(4, "9S")
    other = table.view(0)
    assert (other.has_chosen, other.led_suits, set(other.trick.cards)) == ((4,), (), {None})
    assert table.view(4).chosen == ch.Card("9S")
    table.play(0, "5D")
    assert spell(table.view(None).trick.cards) == "5D - - - 9S - - -"


def test_everyone_sees_earlier_waves_on_every_branch_and_none_of_their_own():
    table = arranged(CLEAVING, TIE, "5D 6D 7D - 9S 8S - -")
    assert table.to_move == (6,)
    assert spell(table.view(6).trick.cards) == "5D 6D - - 9S 8S - -"


@pytest.mark.parametrize(
    ("tricks", "waves"),
    [
        (["AC 2C 2C 3C 3C 4C AC 4C"], ((0, 6), (1, 7), (2,), (3,), (4,), (5,))),
        ([TIE, "AD AD 2D 2D AS 2S 2S 3S"], ((0, 1, 4), (2, 5), (3, 6), (7,))),
    ],
    ids=["leaders 1 and 7", "leaders 1, 2 and 5"],
)
def test_waves_follow_each_leader_until_a_seat_has_played(tricks, waves):
    table, asked = arranged(CLEAVING, *tricks), []
    for _ in waves:
        asked.append(table.to_move)
        for seat in table.to_move:
            table.play(seat, table.legal(seat)[0])
    assert tuple(asked) == table.tricks[-1].waves == waves


def test_any_led_suit_may_be_followed_not_only_the_nearest_leaders():
    table = arranged(CLEAVING, TIE, "5D - - - 9S - - -", holding={1: "2D 2S 9C"})
    assert suits(table.legal(1)) == {"D", "S"}


def test_only_a_player_void_in_every_led_suit_may_discard():
    lead = "5D - - - 9S - - -"
    table = arranged(CLEAVING, TIE, lead, holding={1: "2S 9C"}, void={1: "D", 5: "DS"})
    assert str(refusal(table, 1, "9C")) == "You must follow diamonds or spades"
    assert set(table.legal(5)) == set(table.view(5).hand)


def test_one_leaders_forced_heart_frees_no_other_leader_but_hearts_is_then_led():
    table = arranged(CLEAVING, TIE, holding={0: "AH", 4: "2H 5D", 1: "3H"}, void={0: "CDS"})
    table.play(0, "AH")
    assert refusal(table, 4, "2H").code == "hearts_unbroken"
    table.play(4, "5D")
    assert table.view(1).led_suits == ("D", "H")
    assert "3H" in legal(table, 1)


def test_point_cards_may_be_discarded_on_the_first_trick():
    table = arranged(CLEAVING, "2C - - - 2C - - -", holding={1: "QS AH 2D"}, void={1: "C"})
    assert set(table.legal(1)) == set(table.view(1).hand)


def test_the_highest_rank_among_the_led_suits_wins():
    table = arranged(CLEAVING, TIE, "5D KS AH 2D 9S QD 2S 3S", void={2: "DS"})
    assert table.tricks[1].winners == table.to_move == (1,)


def test_everyone_with_that_rank_in_a_led_suit_wins_and_leads():
    table = arranged(CLEAVING, TIE, "5D KS KC 2D 9S KD 2S KD", void={2: "DS"})
    assert table.tricks[1].winners == table.to_move == (1, 5, 7)


def test_equal_cards_never_cancel():
    trick = arranged(CLEAVING, TIE).tricks[0]
    assert (trick.winners, trick.cancelled) == ((0, 4), ())


def test_what_the_last_trick_leaves_over_is_scored_by_nobody():
    rounds = [table for table in finished_rounds(CLEAVING) if table.view(None).jackpot]
    assert any(table.tricks[-1].points_each for table in rounds)
    for table in rounds:
        assert sum(table.scores) == 52 - worth(table.tricks[-1].jackpot)


def one_sided(last_trick):
    """Four seats, of which the first wins 25 tricks alone, with clubs. Then comes `last_trick`."""
    rules, last = ch.Rules.cleaving(4), parse_cards(last_trick)
    rest = sorted((Counter(rules.deck) - Counter(last)).elements())
    if last[0].suit != "C":
        rest.insert(25, rest.pop(0))  # seat 1 gets the spare club, a two, and opens with it
    hands = [rest[:25], *(rest[first::3] for first in range(25, 28))]
    table = ch.Round(rules, deal=[[*hand, card] for hand, card in zip(hands, last, strict=True)])
    while not table.over:
        seat = table.to_move[0]
        cards = table.legal(seat)[:: 1 if seat else -1]
        table.play(seat, min(cards, key=lambda card: card == last[seat]))
    return table


def test_a_lone_scorer_scores_minus_those_points_and_the_others_nothing():
    assert one_sided("AC 2H 3H 4H").scores == (-52, 0, 0, 0)


def test_cards_lost_after_the_last_trick_do_not_spoil_a_moon():
    table = one_sided("AS AS QS 4H")
    assert spell(table.view(None).jackpot) == "4H QS"
    assert table.scores == (-38, 0, 0, 0)
