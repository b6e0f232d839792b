"""The batched environment plays the same game as `Round`, move for move."""

import copy
import pickle
from pathlib import Path

import numpy as np
import pytest

import cleaving_hearts as ch
from cleaving_hearts import envs
from cleaving_hearts.envs.observation import HIGHEST, LOWEST
from cleaving_hearts.envs.turns import Turns
from tests.engine.tables import CLASSIC, CLEAVING, every_game, every_rule_set
from tests.engine.test_bad_arguments import NOT_A_COUNT, NOT_A_SEED, ODD


def any_actions(step, chance):
    return (step.masks * (1 + chance.random(step.masks.shape))).argmax(axis=1)


def trace(batch, steps=40, seed=None):
    chance, seen = np.random.default_rng(0), [batch.reset(seed)]
    for _ in range(steps):
        seen.append(batch.step(any_actions(seen[-1], chance)))
    return seen


def same(first, second):
    return pickle.dumps(first) == pickle.dumps(second)


def afresh(table):
    return Turns(ch.Round(table.rules, deal=table.deal, pass_offset=table.pass_offset))


def let_opponents_move(turns, opponents):
    table = turns.table
    while not table.over and (seat := turns.seat) in opponents:
        computer, view = ch.player(opponents[seat]), table.view(seat)
        if table.passing:
            table.pass_cards(seat, computer.choose_pass(view))
        else:
            table.play(seat, computer.choose_card(view))


def follow(rules, opponents, rounds):
    """Step a batch beside a `Round` for each table, and compare them at every move."""
    batch, chance = envs.Batch(rules, 3, seed=1, opponents=opponents), np.random.default_rng(1)
    step, mirrors = batch.reset(), [afresh(batch.round(index)) for index in range(3)]
    while rounds > 0:
        for index, turns in enumerate(mirrors):
            let_opponents_move(turns, opponents)
            assert batch.round(index).view(turns.seat) == turns.table.view(turns.seat)
            assert step.seats[index] == turns.seat
            assert np.flatnonzero(step.masks[index]).tolist() == turns.actions()
            assert np.array_equal(step.observations[index], envs.observe(turns.view(turns.seat)))
        actions = any_actions(step, chance)
        step = batch.step(actions)
        for index, turns in enumerate(mirrors):
            turns.act(actions[index])
            let_opponents_move(turns, opponents)
            assert step.done[index] == turns.table.over
            assert tuple(-step.rewards[index]) == (turns.table.scores or (0,) * rules.players)
            if turns.table.over:
                mirrors[index], rounds = afresh(batch.round(index)), rounds - 1


@every_rule_set
def test_a_batch_matches_round_move_for_move(rules):
    follow(rules, {}, rounds=6)


@every_game
def test_seats_left_to_our_players_move_as_those_players_do(rules):
    follow(rules, {0: "strong", 2: "sensible", 3: "strong"}, rounds=9)


def test_the_caller_moves_only_for_the_free_seats():
    seen = trace(envs.Batch(CLEAVING, 50, 1, dict.fromkeys(range(1, 8), "random")))
    assert not any(step.seats.any() for step in seen)
    assert sum(step.done.sum() for step in seen) == 100


def test_tables_cycle_the_offsets_and_never_repeat_a_deal():
    batch, chance = envs.Batch(CLASSIC, 4, seed=1), np.random.default_rng(0)
    step, offsets = batch.reset(), [{}, {}, {}, {}]
    for _ in range(4 * 52 + 3 * 12):
        for index, seen in enumerate(offsets):
            seen[batch.round(index).deal] = batch.round(index).pass_offset
        step = batch.step(any_actions(step, chance))
    cycles = [list(seen.values()) for seen in offsets]
    assert cycles == [[1, 3, 2, 0], [3, 2, 0, 1], [2, 0, 1, 3], [0, 1, 3, 2]]
    assert len(set().union(*offsets)) == 16


def test_a_seed_fixes_every_reset_and_no_seed_does_not():
    first, second = (envs.Batch(CLASSIC, 5, 7, {1: "random"}) for _ in range(2))
    opening = trace(first)
    assert same(opening, trace(second))
    assert same(later := trace(first), trace(second))
    assert not same(opening, later)
    assert same(opening, trace(first, seed=7))
    assert not same(*(envs.Batch(CLASSIC, 5).reset() for _ in range(2)))


def test_later_steps_leave_earlier_arrays_alone():
    batch = envs.Batch(CLASSIC, 5, seed=1)
    step = batch.reset()
    kept = copy.deepcopy(step)
    batch.step(step.masks.argmax(axis=1))
    assert all(map(np.array_equal, step, kept, strict=True))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))])
def test_a_copy_of_a_batch_plays_on_alike(duplicate):
    batch = envs.Batch(CLASSIC, 5, 1, {0: "strong", 1: "random"})
    actions, twin = batch.reset().masks.argmax(axis=1), duplicate(batch)
    assert same(batch.step(actions), twin.step(actions))


@every_rule_set
def test_observations_stay_in_bounds(rules):
    for step in trace(envs.Batch(rules, 100, seed=1), steps=130):
        assert LOWEST <= step.observations.min() <= step.observations.max() <= HIGHEST


@pytest.mark.parametrize(
    ("index", "action", "why"),
    [(0, 52, "do not hold a joker"), (1, -1, "from 0 to 52"), (2, 64, "from 0 to 52")],
)
def test_an_illegal_action_names_its_table_and_no_table_moves(index, action, why):
    batch, twin = (envs.Batch(CLASSIC, 4, seed=1) for _ in range(2))
    actions, _ = batch.reset().masks.argmax(axis=1), twin.reset()
    with pytest.raises(ch.IllegalMove, match=f"Table {index}, action {action}: .*{why}"):
        batch.step(np.where(np.arange(4) == index, action, actions))
    assert same(batch.step(actions.tolist()), twin.step(actions.astype(np.uint8)))


def test_a_refused_card_is_explained_by_its_rule():
    batch = envs.Batch(ch.Rules.classic(passing=False), 1, seed=1)
    hand = batch.reset().observations[0, envs.FIELDS["hand"]]
    with pytest.raises(ch.IllegalMove, match="You must lead the two of clubs"):
        batch.step(np.flatnonzero(hand)[-1:])


def started():
    batch = envs.Batch(CLASSIC, 3)
    batch.reset()
    return batch


CALLS = {
    "rules": (lambda bad: envs.Batch(bad, 1), ODD),
    "size": (lambda bad: envs.Batch(CLASSIC, bad), [*NOT_A_COUNT, 0, 10**9]),
    "seed": (lambda bad: envs.Batch(CLASSIC, 1, bad), NOT_A_SEED),
    "reset": (lambda bad: started().reset(bad), NOT_A_SEED),
    "opponents": (
        lambda bad: envs.Batch(CLASSIC, 1, opponents=bad),
        [*ODD, {4: "random"}, {0: "expert"}, {0: []}, dict.fromkeys(range(4), "random")],
    ),
    "actions": (lambda bad: started().step(bad), [*ODD, None, 0, [0], [0, [1], 2], [True] * 3]),
    "index": (lambda bad: started().round(bad), [*NOT_A_COUNT, 3]),
    "no reset": (lambda bad: envs.Batch(CLASSIC, 1).step(bad), [[0]]),
    "observe": (envs.observe, [*ODD, ch.Round(CLASSIC).view(None)]),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_bad_argument_raises_a_hearts_error(name):
    call, values = CALLS[name]
    for value in values:
        with pytest.raises(ch.HeartsError):
            call(value)


def test_the_docs_describe_every_part_of_the_observation():
    page = (Path(__file__).parents[2] / "docs/environments.md").read_text("utf-8")
    assert [name for name in envs.FIELDS if f"`{name}`" not in page] == []
