"""The PettingZoo environment."""

import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import cleaving_hearts as ch
from cleaving_hearts import envs
from cleaving_hearts.game.cards import parse_cards
from tests.engine.tables import CLASSIC, CLEAVING, every_game, every_rule_set, moon_deal

# PettingZoo excuses its own masked games from these two by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably"
)


def started(rules=CLASSIC, seed=1, options=None, **settings):
    env = envs.env(rules, **settings)
    env.reset(seed, options)
    return env


def play_out(env):
    """Play at random, and return each agent's rewards in all, and its last info."""
    chance, earned, infos = random.Random(0), dict.fromkeys(env.agents, 0), {}
    for agent in env.agent_iter():
        seen, reward, terminated, _, infos[agent] = env.last()
        earned[agent] += reward
        env.step(None if terminated else chance.choice(np.flatnonzero(seen["action_mask"])))
    return tuple(earned.values()), [infos[agent] for agent in earned]


def act(env, cards):
    for card in parse_cards(cards):
        env.step(card.index)


@every_rule_set
def test_pettingzoos_own_tests_pass_by_round(rules):
    api_test(envs.env(rules))
    seed_test(lambda: envs.env(rules))


@every_game
def test_pettingzoos_own_tests_pass_by_whole_game(rules):
    api_test(envs.env(rules, whole_game=True))
    seed_test(lambda: envs.env(rules, whole_game=True))


def test_pettingzoos_render_test_passes():
    render_test(lambda render_mode: envs.env(CLEAVING, render_mode=render_mode))


@every_game
def test_a_rounds_reward_is_minus_its_score(rules):
    env = started(rules)
    rewards, _ = play_out(env)
    assert rewards == tuple(-score for score in env.table.scores)


@every_game
def test_a_games_rewards_add_up_to_minus_its_totals(rules):
    env = started(rules, whole_game=True)
    (rewards, infos), game = play_out(env), env.table
    assert len(game.rounds) > 1
    assert rewards == tuple(-total for total in game.totals)
    assert tuple(seat for seat, info in enumerate(infos) if info["won"]) == game.winners


def test_a_whole_games_observation_ends_with_the_totals_from_the_agents_own_seat():
    env = started(options={"deal": moon_deal(), "pass_offset": 0}, whole_game=True)
    for _ in range(52):
        env.step(env.last()[0]["action_mask"].argmax())
    observation = env.observe("player_2")["observation"]
    assert observation[-8:] == pytest.approx([0.26, 0.26, 0, 0.26, 0, 0, 0, 0])
    assert np.array_equal(observation[:-8], envs.observe(env.table.view(2)))


def test_a_pass_is_three_actions_that_no_other_agent_sees():
    tables = [started(options={"deal": moon_deal(), "pass_offset": 1}) for _ in range(2)]
    for env, gift in zip(tables, ("2C 3C 4C", "AC KC QC"), strict=True):
        for pick, card in enumerate(gift.split()):
            seen = env.observe(env.agent_selection)
            assert seen["action_mask"].sum() == 13 - pick
            assert seen["observation"][envs.FIELDS["pass_pick"]].argmax() == pick
            act(env, card)
        assert env.agent_selection == "player_1"
    assert len({pickle.dumps((env.observe("player_1"), env.render())) for env in tables}) == 1


def test_a_card_chosen_in_a_wave_is_hidden_from_the_rest_of_it():
    env, waves = started(CLEAVING), 0
    while not env.table.over:
        table, cards = env.table, np.flatnonzero(env.last()[0]["action_mask"])
        twin = pickle.loads(pickle.dumps(env))
        env.step(cards[0])
        twin.step(cards[-1])
        if len(table.to_move) > 1 and len(cards) > 1 and not table.passing:
            assert pickle.dumps(env.last()) == pickle.dumps(twin.last())
            waves += 1
    assert waves


@pytest.mark.parametrize("offset", [0, 1])
@pytest.mark.parametrize(
    "action", [13, 52, 53, -1, 10**5000, None, 0.0, "2C", np.zeros(2)], ids=type
)
def test_a_bad_action_raises_and_changes_nothing(offset, action):
    env = started(options={"deal": moon_deal(), "pass_offset": offset})
    before = pickle.dumps(env)
    with pytest.raises(ch.HeartsError):
        env.step(action)
    assert pickle.dumps(env) == before
    env.step(np.array(0))


def test_misuse_gets_a_message():
    finished = started()
    play_out(finished)
    for call, message in [
        (lambda: envs.env("classic"), "Expected rules"),
        (lambda: envs.env(CLASSIC, render_mode="rgb_array"), "render_mode"),
        (lambda: envs.env(CLASSIC, whole_game="no"), "whole_game"),
        (lambda: envs.env(CLASSIC).step(0), "reset"),
        (lambda: started(seed="1"), "seed"),
        (lambda: started(options=[1]), "options"),
        (lambda: started().observe("player_4"), "no agent"),
        (lambda: finished.step(None), "over"),
    ]:
        with pytest.raises(ch.HeartsError, match=message):
            call()


def test_resets_bring_new_deals_and_every_offset():
    env, seen = started(), {}
    for _ in range(30):
        env.reset()
        seen[env.table.deal] = env.table.pass_offset
    assert (len(seen), set(seen.values())) == (30, {0, 1, 2, 3})


def test_the_render_is_the_selected_agents_view():
    env = started(options={"deal": moon_deal(), "pass_offset": 0}, render_mode="ansi")
    act(env, "2C 2D 2H 2S 3C")
    assert env.render().splitlines() == [
        "Hearts, seat 1: trick 2, led by 0",
        "Points     1 0 0 0",
        "Last trick 2C 2D 2H 2S",
        "Table      3C - - -",
        "Hand       3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD",
        "No clubs: play any card",
    ]


def test_without_the_extra_there_is_an_install_hint():
    code = (
        "import sys; sys.modules['pettingzoo'] = None; import cleaving_hearts as ch;"
        "ch.envs.env(ch.Rules.classic())"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stderr.strip().endswith('pip install "cleaving-hearts[rl]"')
