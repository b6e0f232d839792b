"""Classic Hearts and its house rules, a test to a clause."""

from operator import sub

import pytest

import cleaving_hearts as ch
from cleaving_hearts.game.cards import CARDS, spell
from tests.engine.tables import (
    CLASSIC,
    arranged,
    finish,
    finished_rounds,
    legal,
    moon_deal,
    refusal,
)


def test_the_standard_game_is_four_players_with_no_house_rule():
    spelled_out = ch.Rules.classic(
        4, queen_breaks_hearts=False, first_trick_points=False, jack_of_diamonds=False, moon="add"
    )
    assert ch.Rules.classic() == spelled_out


@pytest.mark.parametrize(
    ("players", "removed", "each", "offsets"),
    [
        (3, "2D", 17, [1, 2, 0]),
        (4, "", 13, [1, 3, 2, 0]),
        (5, "2C 2D", 10, [1, 4, 2, 3, 0]),
        (6, "2C 3C 2D 3D", 8, [1, 5, 2, 4, 3, 0]),
    ],
)
def test_deck_and_offsets_for_each_seat_count(players, removed, each, offsets):
    rules = ch.Rules.classic(players, target=1000, round_limit=2 * players)
    assert spell(card for card in CARDS[:52] if card not in rules.deck) == removed
    game = finish(ch.Game(rules, seed=players))
    assert {len(hand) for hand in game.rounds[0].deal} == {each}
    assert [played.pass_offset for played in game.rounds] == 2 * offsets


def test_the_top_card_of_the_led_suit_takes_the_trick_and_leads_next():
    table = arranged(CLASSIC, "2C 9C 5C AD", void={3: "C"})
    assert table.tricks[0].takers == table.to_move == (1,)


def test_no_point_card_may_be_played_to_the_first_trick():
    table = arranged(CLASSIC, "2C - - -", holding={1: "QS AH 2D"}, void={1: "C"})
    assert {refusal(table, 1, card).code for card in ("QS", "AH")} == {"no_points_first"}
    assert "2D" in legal(table, 1)


def test_a_hand_of_nothing_but_point_cards_may_play_any_to_the_first_trick():
    table = arranged(CLASSIC, "2C - - -", holding={1: "QS"}, void={1: "CDS"})
    assert table.legal(1) == table.view(1).hand


def test_a_moon_scores_0_and_each_other_player_26():
    table = finish(ch.Round(CLASSIC, deal=moon_deal()))
    assert (table.points, table.scores) == ((26, 0, 0, 0), (0, 26, 26, 26))
    assert table.view(None).shooter == 0


def test_without_a_moon_the_scores_are_the_points():
    shared = [table for table in finished_rounds(CLASSIC) if max(table.points) < 26]
    assert any(max(table.points) == 25 for table in shared)
    assert all(table.scores == table.points for table in shared)


def test_queen_breaks_hearts():
    rules = ch.Rules.classic(queen_breaks_hearts=True)
    assert "AH" in legal(arranged(rules, "2C AC 3C 4C", "QS AS 2S 3S", holding={1: "AH 2D"}), 1)


def test_first_trick_points():
    rules = ch.Rules.classic(first_trick_points=True)
    table = arranged(rules, "2C - - -", holding={1: "QS AH 2D"}, void={1: "C"})
    assert table.legal(1) == table.view(1).hand


class TestJackOfDiamonds:
    rules = ch.Rules.classic(jack_of_diamonds=True)

    def test_its_taker_gets_minus_ten(self):
        opening = "2C AC 3C 4C", "JD 2D AD 3D"
        table, plain = (finish(arranged(rules, *opening)) for rules in (self.rules, CLASSIC))
        assert table.view(None).jack_taker == 2
        assert list(map(sub, table.scores, plain.scores, strict=True)) == [0, 0, -10, 0]

    def test_it_counts_on_top_of_a_moon(self):
        assert finish(ch.Round(self.rules, deal=moon_deal())).scores == (-10, 26, 26, 26)

    def test_a_moon_does_not_need_it(self):
        table = arranged(
            self.rules,
            "2C 3C 4C AC",
            "2D JD 4D 3D",
            "2S 3S 4S AS",
            holding={3: "5H 6H 7H 8H 9H TH JH QH KH AH", 0: "QS"},
            void={0: "H"},
        )
        finish(table, key=lambda card: card.rank)
        assert (table.points, table.scores) == ((0, 0, 0, 26), (26, 16, 26, 0))

    def test_it_may_be_played_to_the_first_trick(self):
        table = arranged(self.rules, "2C - - -", holding={1: "JD 2D"}, void={1: "C"})
        assert "JD" in legal(table, 1)


def test_moon_subtract():
    table = finish(ch.Round(ch.Rules.classic(moon="subtract"), deal=moon_deal()))
    assert table.scores == (-26, 0, 0, 0)
