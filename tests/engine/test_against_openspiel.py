"""Classic Hearts agrees with OpenSpiel's, under each switch that the two share."""

import random

import pyspiel
import pytest

import cleaving_hearts as ch

ROUNDS = 10_000
#: Our cards in OpenSpiel's order.
THEIRS = [ch.Card(rank + suit) for rank in "23456789TJQKA" for suit in "CDHS"]
ACTION = {card: action for action, card in enumerate(THEIRS)}


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({}, {}),
        ({"queen_breaks_hearts": True}, {"qs_breaks_hearts": True}),
        ({"first_trick_points": True}, {"no_pts_on_first_trick": False}),
        ({"jack_of_diamonds": True}, {"jd_bonus": True}),
        ({"passing": False}, {"pass_cards": False}),
    ],
    ids=lambda options: "".join(options) or "standard",
)
def test_legal_cards_and_scores_are_equal(ours, theirs):
    rules, chance = ch.Rules.classic(**ours), random.Random(str(ours))
    game = pyspiel.load_game("hearts", {"qs_breaks_hearts": False, **theirs})
    moons = 0
    for number in range(ROUNDS):
        offset = rules.offsets[number % len(rules.offsets)]
        table, state = (
            ch.Round(rules, chance.getrandbits(32), None, offset),
            game.new_initial_state(),
        )
        deal = table.deal
        state.apply_action(offset)
        for cards in zip(*deal, strict=True):
            for card in cards:
                state.apply_action(ACTION[card])
        while table.passing:
            gift = chance.sample(deal[state.current_player()], 3)
            table.pass_cards(state.current_player(), gift)
            for card in gift:
                state.apply_action(ACTION[card])
        while not table.over:
            (seat,), actions = table.to_move, state.legal_actions()
            assert seat == state.current_player()
            assert sorted(map(ACTION.get, table.legal(seat))) == actions
            action = chance.choice(actions)
            table.play(seat, THEIRS[action])
            state.apply_action(action)
        assert [26 - score for score in table.scores] == state.returns()
        moons += 26 in table.points
    assert moons > 50
