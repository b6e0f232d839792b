"""The rules that all three games share, a test to a clause."""

import pytest

import cleaving_hearts as ch
from cleaving_hearts.game.cards import CARDS, spell
from tests.engine.tables import (
    CLASSIC,
    arranged,
    every_game,
    every_rule_set,
    finish,
    legal,
    moon_deal,
    refusal,
    suits,
    turns,
    whole,
)

NO_PASS = ch.Rules.classic(passing=False)


def test_seats_count_from_zero_in_code_and_from_one_for_people():
    table = arranged(CLASSIC, holding={0: "2C 3C"})
    assert table.to_move == (0,)
    with pytest.raises(ch.IllegalMove, match="seat 1,"):
        table.play_tricks(["3C - - -"])


def test_play_goes_to_the_next_higher_seat():
    assert arranged(CLASSIC, "4C 5C 2C 3C").tricks[0].waves == ((2,), (3,), (0,), (1,))


def test_ranks_run_from_two_up_to_the_ace():
    assert [ch.Card(text).rank for text in whole("C").split()] == list(range(2, 15))
    assert arranged(CLASSIC, "2C KC AC QC").tricks[0].winners == (2,)


def test_no_suit_outranks_another():
    table = arranged(CLASSIC, "2C AS 3C AD", void={1: "C", 3: "C"}, holding={0: "4C 5C 6C 7C"})
    assert table.tricks[0].winners == (2,)


@every_rule_set
def test_a_round_deals_all_cards_and_plays_until_the_hands_are_empty(rules):
    table = finish(ch.Round(rules, seed=1, pass_offset=rules.offsets[0]))
    assert sorted(card for hand in table.deal for card in hand) == list(rules.deck)
    assert len(table.tricks) == rules.hand_size
    assert not any(table.view(seat).hand for seat in range(rules.players))


def test_each_heart_is_one_point_and_the_queen_of_spades_thirteen():
    points = {str(card): card.points for card in CARDS if card.points}
    assert points == {**dict.fromkeys(whole("H").split(), 1), "QS": 13}
    table = arranged(CLASSIC, "2C 3C 4C AC", "QS 5H 3S AS", void={1: "S"})
    assert table.points == (0, 0, 0, 14)


@pytest.mark.parametrize("cards", ["2C 3C", "2C 3C 4C 5C"])
def test_a_pass_is_three_cards(cards):
    with pytest.raises(ch.IllegalMove, match="three cards"):
        ch.Round(CLASSIC, deal=moon_deal(), pass_offset=1).pass_cards(0, cards)


def test_no_passed_card_arrives_until_all_seats_have_chosen():
    table = ch.Round(CLASSIC, deal=moon_deal(), pass_offset=1)
    for seat in (2, 0, 1):
        table.pass_cards(seat, table.view(seat).hand[:3])
    assert (len(table.view(1).hand), table.view(1).received, table.to_move) == (10, (), (3,))
    table.pass_cards(3, "2S 3S 4S")
    assert spell(table.view(1).received) == "2C 3C 4C"


@every_game
def test_the_offset_is_how_many_seats_to_the_left_cards_travel(rules):
    for offset in range(1, rules.players):
        table = ch.Round(rules, seed=offset, pass_offset=offset)
        for seat in table.to_move:
            table.pass_cards(seat, table.view(seat).hand[-3:])
        for seat, hand in enumerate(table.deal):
            gift = table.deal[seat - offset][-3:]
            assert list(table.view(seat).hand) == sorted(hand[:-3] + gift)


def test_offset_zero_is_a_hold():
    table = ch.Round(CLASSIC, deal=moon_deal())
    assert not table.passing
    with pytest.raises(ch.IllegalMove, match="no pass"):
        table.pass_cards(0, "2C 3C 4C")


@every_rule_set
def test_the_lowest_club_in_the_deck_must_open(rules):
    table, lowest = ch.Round(rules, seed=3), rules.deck[0]
    assert lowest.suit == "C"
    assert table.to_move == tuple(seat for seat, hand in enumerate(table.deal) if lowest in hand)
    assert {table.legal(seat) for seat in table.to_move} == {(lowest,)}


def test_the_opening_belongs_to_whoever_holds_the_lowest_club_after_the_pass():
    table = ch.Round(CLASSIC, deal=moon_deal(), pass_offset=2)
    for seat in table.to_move:
        table.pass_cards(seat, table.view(seat).hand[:3])
    assert table.to_move == (2,)
    assert str(refusal(table, 2, "3C")) == "You must lead the two of clubs"


@every_rule_set
def test_a_led_suit_must_be_followed(rules):
    for view in turns(rules, lambda view: suits(view.hand) & set(view.led_suits), count=4):
        assert set(view.legal) == {card for card in view.hand if card.suit in view.led_suits}


@every_rule_set
def test_a_void_seat_plays_any_card(rules):
    def void(view):
        return view.trick_index and view.led_suits and not suits(view.hand) & set(view.led_suits)

    for view in turns(rules, void, count=4):
        assert set(view.legal) == set(view.hand)


def test_hearts_may_not_be_led_before_they_are_broken():
    table = arranged(CLASSIC, "2C AC 3C 4C", holding={1: "AH 2D"})
    assert refusal(table, 1, "AH").code == "hearts_unbroken"


def test_hearts_are_broken_by_a_heart_in_an_earlier_trick():
    opening = "2C AC 3C 4C", "2D AD 2H 3D"
    table = arranged(CLASSIC, *opening, holding={1: "AH"}, void={2: "D"}, played=1)
    table.play(1, "AD")
    table.play(2, "2H")
    assert not table.view(None).hearts_broken
    table.play(3, "3D")
    table.play(0, "2D")
    assert table.view(None).hearts_broken
    assert "AH" in legal(table, 1)


def test_a_leader_with_only_hearts_may_lead_one():
    table = arranged(CLASSIC, "2C AC 3C 4C", void={1: "CDS"})
    assert not table.view(None).hearts_broken
    assert len(table.legal(1)) == 12


def test_the_queen_does_not_break_hearts():
    table = arranged(CLASSIC, "2C AC 3C 4C", "QS AS 2S 3S", holding={1: "AH 2D"})
    assert refusal(table, 1, "AH").code == "hearts_unbroken"


def test_a_hand_of_only_the_queen_and_hearts_must_lead_the_queen():
    assert legal(arranged(CLASSIC, "2C AC 3C 4C", holding={1: "QS"}, void={1: "CDS"}), 1) == "QS"


def after_a_moon(rules, totals):
    """A game whose seat 0 has just taken every trick."""
    game = ch.Game(rules, seed=0, deals=[moon_deal()], totals=totals)
    game.play_tricks([" ".join(rank + suit for suit in "CDHS") for rank in "23456789TJQKA"])
    return game


@pytest.mark.parametrize(("total", "over"), [(73, False), (74, True), (80, True)])
def test_a_total_at_or_above_the_target_ends_the_game(total, over):
    assert after_a_moon(NO_PASS, [0, total, 0, 0]).over == over


def test_totals_are_checked_between_rounds_after_any_moon():
    game = after_a_moon(NO_PASS, [99, 0, 0, 0])
    assert (game.totals, game.over, game.winners) == ((99, 26, 26, 26), False, ())


def test_the_lowest_total_wins():
    assert after_a_moon(NO_PASS, [40, 90, 10, 20]).winners == (2,)


def test_ties_share_the_win():
    assert after_a_moon(NO_PASS, [36, 90, 10, 20]).winners == (0, 2)


def test_totals_may_be_negative():
    rules = ch.Rules.classic(passing=False, moon="subtract")
    assert after_a_moon(rules, [3, 0, 0, 0]).totals == (-23, 0, 0, 0)


@pytest.mark.parametrize("name", ["classic", "cleaving", "cancellation"])
class TestOptionsOfEveryGame:
    def test_passing_off_makes_every_round_a_hold(self, name):
        game = finish(ch.Game(getattr(ch.Rules, name)(passing=False), seed=1))
        assert {played.pass_offset for played in game.rounds} == {0}

    def test_the_target_is_100_or_any_whole_number_from_1_to_1000(self, name):
        make = getattr(ch.Rules, name)
        assert (make().target, make(target=1000).target) == (100, 1000)
        assert len(finish(ch.Game(make(target=1), seed=1)).rounds) == 1
        for target in (0, 1001, 50.5):
            with pytest.raises(ch.BadRules, match="target"):
                make(target=target)

    def test_a_round_limit_also_ends_the_game(self, name):
        make = getattr(ch.Rules, name)
        assert make().round_limit is None
        assert len(finish(ch.Game(make(round_limit=2, target=1000), seed=1)).rounds) == 2
        assert len(finish(ch.Game(make(round_limit=2, target=1), seed=1)).rounds) == 1
