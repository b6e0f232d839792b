"""Our games inside OpenSpiel, and our players at its own table."""

import gc
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import ismcts, mcts

import cleaving_hearts as ch
from cleaving_hearts.envs.openspiel import PlayerBot, load_game
from tests.engine.tables import CLASSIC, CLEAVING, every_game, every_rule_set


def decisions(game, seed=0):
    """Yield the same state before each random move of a seat."""
    state, chance = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        if not state.is_chance_node():
            yield state
        state.apply_action(chance.choice(state.legal_actions()))


def knowledge(state, seat):
    return (
        state.information_state_string(seat),
        state.information_state_tensor(seat),
        state.observation_string(seat),
        state.observation_tensor(seat),
        state.legal_actions(seat),
    )


@every_rule_set
def test_random_sim_test_passes(rules):
    pyspiel.random_sim_test(load_game(rules), num_sims=1, serialize=True, verbose=False)


def test_games_load_by_name_with_their_options():
    assert pyspiel.load_game("cleaving_hearts").rules == CLEAVING
    game = pyspiel.load_game("classic_hearts(players=5,moon=subtract,jack_of_diamonds=True)")
    assert game.rules == ch.Rules.classic(5, moon="subtract", jack_of_diamonds=True)
    assert pickle.loads(pickle.dumps(game)).rules == game.rules
    with pytest.raises(ch.BadRules, match="from 5 to 8"):
        pyspiel.load_game("cancellation_hearts(players=4)")


@every_game
def test_returns_are_minus_the_scores(rules):
    *_, state = decisions(load_game(rules))
    replay = ch.read_record(ch.to_record(state.turns.table))
    assert state.returns() == [-score for score in replay.rounds[0].scores]


def test_chance_weighs_each_card_by_the_copies_left():
    state = load_game(ch.Rules.cleaving(6)).new_initial_state()
    assert state.chance_outcomes() == [(offset, 1 / 6) for offset in range(6)]
    for action in (1, 0, 0, 1):
        state.apply_action(action)
    chances = dict(state.chance_outcomes())
    assert (chances.get(0), chances[1], chances[2], chances[52]) == (
        None,
        1 / 105,
        2 / 105,
        4 / 105,
    )
    with pytest.raises(ch.IllegalMove):
        state.apply_action(0)


def test_a_state_outlives_its_game_and_can_be_pickled():
    state = next(decisions(load_game(CLEAVING))).clone()
    gc.collect()
    for twin in (state.clone(), pickle.loads(pickle.dumps(state))):
        assert (str(twin), knowledge(twin, 0)) == (str(state), knowledge(state, 0))


@every_rule_set
def test_resampling_changes_only_what_the_seat_cannot_see(rules):
    chance, differing = random.Random(1), 0
    for move, state in enumerate(decisions(load_game(rules))):
        if move % 4 == 1:
            for seat in (state.current_player(), chance.randrange(rules.players)):
                other = state.resample_from_infostate(seat, chance.random)
                assert knowledge(other, seat) == knowledge(state, seat)
                assert other.current_player() == state.current_player()
                differing += str(other) != str(state)
    assert differing > 20


@every_game
def test_a_seat_never_meets_the_same_information_state_twice(rules):
    seen = [knowledge(state, state.current_player())[:2] for state in decisions(load_game(rules))]
    assert len({text for text, _ in seen}) == len({tuple(row) for _, row in seen}) == len(seen)


def test_openspiels_observers_and_rl_environment_work():
    game = load_game(CLEAVING)
    memory = observation.make_observation(game, observation.INFO_STATE_OBS_TYPE)
    memory.set_from(next(decisions(game)), 3)
    assert (memory.dict["seat"].argmax(), memory.dict["hand"].sum()) == (3, 13)
    env = rl_environment.Environment(game)
    step = env.reset()
    while not step.last():
        step = env.step([step.observations["legal_actions"][step.current_player()][0]])
    assert step.rewards == env.get_state.returns() != [0] * 8


def test_is_mcts_plays_cleaving():
    game, chance = load_game(CLEAVING), np.random.RandomState(1)
    search = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, chance), 10, 15, -1, chance)
    state, searched = game.new_initial_state(), 0
    state.apply_action(1)
    while not state.is_terminal():
        if state.current_player() == 0:
            searched += len(state.legal_actions()) > 1
            state.apply_action(search.step(state))
        else:
            state.apply_action(chance.choice(state.legal_actions()))
    assert searched > 5


@pytest.mark.parametrize(
    "name",
    [
        "hearts",
        "hearts(qs_breaks_hearts=False,jd_bonus=True)",
        "hearts(pass_cards=False,no_pts_on_first_trick=False)",
        "cleaving_hearts(players=4)",
    ],
)
def test_our_players_beat_random_bots(name):
    game, random_bot = pyspiel.load_game(name), pyspiel.make_uniform_random_bot
    bots = [PlayerBot("sensible"), random_bot(1, 1), PlayerBot("strong"), random_bot(3, 3)]
    returns = sum(
        np.array(pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)) for seed in range(20)
    )
    assert min(returns[::2]) > max(returns[1::2])


class Spy:
    """Notes the views that it is shown."""

    def __init__(self):
        self.views = []

    def choose_pass(self, view):
        self.views.append(view)
        return view.hand[-3:]

    def choose_card(self, view):
        self.views.append(view)
        return str(view.legal[0])


def test_a_player_is_shown_its_own_view_once_for_each_choice():
    state, spy = pyspiel.load_game("hearts").new_initial_state(), Spy()
    state.apply_action(1)
    others = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(3)]
    returns = pyspiel.evaluate_bots(state, [*others, PlayerBot(spy)], 1)
    first, *later = spy.views
    assert (len(later), {view.seat for view in spy.views}) == (13, {3})
    assert later[0].passed == first.hand[-3:]
    assert first.rules == ch.Rules.classic(queen_breaks_hearts=True)
    assert 26 - returns[3] >= later[-1].points[3]


def test_a_bot_refuses_what_it_cannot_play():
    for name, message in [("hearts(can_lead_any_club=True)", "any_club"), ("kuhn_poker", "Hearts")]:
        with pytest.raises(ch.HeartsError, match=message):
            PlayerBot("random").step(next(decisions(pyspiel.load_game(name))))
    with pytest.raises(ch.HeartsError, match="a seat to act"):
        PlayerBot("random").step(load_game(CLASSIC).new_initial_state())
    with pytest.raises(ch.HeartsError, match="no player"):
        PlayerBot("nobody")


def test_a_players_illegal_card_never_reaches_openspiel():
    cheat = Spy()
    cheat.choose_card = lambda view: view.hand[-1]
    with pytest.raises(ch.IllegalMove, match="two of clubs"):
        PlayerBot(cheat).step(next(decisions(pyspiel.load_game("hearts(pass_cards=False)"))))
