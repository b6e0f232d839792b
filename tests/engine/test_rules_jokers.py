"""Jokers, in Cleaving and Cancellation Hearts, a test to a clause."""

import pytest

import cleaving_hearts as ch
from tests.engine.tables import arranged, legal, suits, tricks, turns

JOKER = ch.Card("JK")
SIX = ch.Rules.cleaving(6)
in_both_games = pytest.mark.parametrize("rules", [SIX, ch.Rules.cancellation(5)], ids=repr)


def leading(view):
    return view.seat in view.leaders and view.trick_index


@in_both_games
def test_a_joker_is_never_a_winning_card(rules):
    for trick, _ in tricks(rules, lambda trick, _: JOKER in trick.cards):
        assert JOKER not in [trick.cards[seat] for seat in trick.winners]


def test_a_joker_has_no_suit_and_no_points():
    assert (JOKER.suit, JOKER.points) == ("", 0)


def test_jokers_may_be_passed():
    table = arranged(SIX, holding={0: "JK JK JK JK"}, pass_offset=1)
    for seat in table.to_move:
        table.pass_cards(seat, table.view(seat).hand[-3:])
    assert [table.view(seat).hand.count(JOKER) for seat in range(3)] == [1, 3, 0]


@in_both_games
def test_a_joker_may_be_played_whenever_a_discard_is_allowed(rules):
    for view in turns(rules, lambda view: view.led_suits and JOKER in view.hand):
        assert (JOKER in view.legal) == (not suits(view.hand) & set(view.led_suits))


@in_both_games
def test_a_joker_may_be_led_only_from_a_hand_of_nothing_but_jokers(rules):
    for view in turns(rules, lambda view: leading(view) and suits(view.hand) > {""}):
        assert view.refusal(JOKER).code == "no_joker_lead"
    for view in turns(rules, lambda view: leading(view) and suits(view.hand) == {""}):
        assert view.legal == (JOKER,)


def test_with_hearts_and_jokers_lead_a_heart():
    table = arranged(SIX, "AC 2C 2C 3C 3C 4C", holding={0: "JK AH"}, void={0: "CDS"})
    assert not table.view(0).hearts_broken
    assert suits(table.legal(0)) == {"H"}
    assert "AH" in legal(table, 0)


@in_both_games
def test_after_a_wave_of_only_jokers_the_next_wave_leads(rules):
    def only_jokers(trick, _):
        return {trick.cards[seat] for seat in trick.waves[0]} == {JOKER}

    for trick, _ in tricks(rules, only_jokers):
        first = next(
            n for n, wave in enumerate(trick.waves) if any(trick.cards[s].suit for s in wave)
        )
        assert set(trick.leaders) == {seat for wave in trick.waves[: first + 1] for seat in wave}
        assert set(trick.led_suits) == suits(trick.cards[seat] for seat in trick.leaders) - {""}


def test_the_wave_after_only_jokers_plays_under_the_rules_for_leading():
    def late_leader(view):
        return leading(view) and view.seat not in view.trick.waves[0] and suits(view.hand) > {""}

    for view in turns(SIX, late_leader, count=200):
        assert JOKER not in view.legal


def test_a_joker_beside_a_suited_lead_leaves_the_next_wave_following():
    def mixed(trick, _):
        return suits(trick.cards[seat] for seat in trick.waves[0]) > {""}

    for trick, _ in tricks(SIX, mixed, count=200):
        assert trick.leaders == trick.waves[0]


@in_both_games
def test_some_suit_is_always_led(rules):
    assert all(trick.led_suits for trick, _ in tricks(rules, lambda *_: True))
