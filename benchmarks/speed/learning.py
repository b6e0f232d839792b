"""The environments, and what a search needs. Every step makes an observation and a mask."""

import pickle
import random
from functools import partial

import pyspiel
from open_spiel.python import rl_environment
from timing import CLASSIC, GAMES, THEIR_HEARTS, Row, Work, beside

import cleaving_hearts as ch
from cleaving_hearts import envs
from cleaving_hearts.envs.openspiel import load_game

# Enough steps for a whole round, so that each call meets the deal, the pass and every trick.
STEPS = 128


def _their_steps() -> Work:
    env = rl_environment.Environment(THEIR_HEARTS)
    step = env.reset()

    def run() -> None:
        nonlocal step
        for _ in range(STEPS):
            step = env.step(step.observations["legal_actions"][step.current_player()][:1])
            if step.last():
                step = env.reset()

    return run, STEPS


def _batch_steps(rules: ch.Rules, size: int, opponent: str | None = None) -> Work:
    opponents = dict.fromkeys(range(1, rules.players), opponent) if opponent else None
    batch, steps = envs.Batch(rules, size, 1, opponents), 16 if opponent else STEPS
    step = batch.reset()

    def run() -> None:
        nonlocal step
        for _ in range(steps):
            step = batch.step(step.masks.argmax(axis=1))

    return run, steps * size


def _pettingzoo_steps(rules: ch.Rules) -> Work:
    env = envs.env(rules)
    env.reset()

    def run() -> None:
        for _ in range(STEPS):
            env.step(env.last()[0]["action_mask"].argmax())
            if env.terminations[env.agent_selection]:
                env.reset()

    return run, STEPS


def environments() -> list[Row]:
    """Each side takes its first legal action, and resets when a round ends."""
    ours = {
        f"`Batch` of {size:,}, {name}": _batch_steps(rules, size)
        for name, rules in GAMES.items()
        for size in (1, 64, 4096)
    }
    for opponent in ("sensible", "strong"):
        ours[f"`Batch` of 1,024, classic, with three `{opponent}` moves"] = _batch_steps(
            CLASSIC, 1024, opponent
        )
    ours |= {f"PettingZoo, {name}": _pettingzoo_steps(rules) for name, rules in GAMES.items()}
    return beside("Steps", "step", "`rl_environment`", _their_steps(), ours)


def _after_moves(game: pyspiel.Game, moves: int) -> pyspiel.State:
    state, chance = game.new_initial_state(), random.Random(1)
    state.apply_action(1)
    while state.is_chance_node() or (moves := moves - 1) >= 0:
        state.apply_action(chance.choice(state.legal_actions()))
    return state


def search() -> list[Row]:
    """Copies, pickles and sampled deals, after the pass and four tricks."""
    theirs, sampler = _after_moves(THEIR_HEARTS, 28), pyspiel.UniformProbabilitySampler(0, 1)
    states = {
        name: _after_moves(load_game(rules), 7 * rules.players) for name, rules in GAMES.items()
    }
    tables = {name: state.turns.table for name, state in states.items()}

    def pickled(value: object) -> Work:
        return lambda: pickle.loads(pickle.dumps(value)), 1

    def resampled(state: pyspiel.State) -> Work:
        return partial(state.resample_from_infostate, state.current_player(), sampler), 1

    copies = {name: (table.copy, 1) for name, table in tables.items()}
    pickles = {name: pickled(table) for name, table in tables.items()}
    samples = {
        name: (partial(ch.sample_round, table.view(table.to_move[0])), 1)
        for name, table in tables.items()
    }
    samples |= {f"{name}, as an OpenSpiel state": resampled(s) for name, s in states.items()}
    return [
        *beside("`Round.copy`", "copy", "`clone`", (theirs.clone, 1), copies),
        *beside("Pickle and load", "round", "its state", pickled(theirs), pickles),
        *beside("`sample_round`", "deal", "`resample_from_infostate`", resampled(theirs), samples),
    ]
