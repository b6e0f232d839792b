"""`simulate`, and Python loops on a `Round`."""

import random
import time
from functools import partial

import pyspiel
from timing import CLASSIC, CLEAVING, GAMES, THEIR_HEARTS, Row, Work, beside, micro, seconds_each

import cleaving_hearts as ch
from cleaving_hearts.envs.openspiel import load_game

LARGE = 200_000


def _simulation(rules: ch.Rules, rounds: int, threads: int = 1) -> Work:
    return partial(ch.simulate, rules, rounds, threads=threads), rounds


def simulate() -> list[Row]:
    """Random rounds, deal and pass included, beside OpenSpiel's C++ bots."""
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    theirs = (lambda: pyspiel.evaluate_bots(THEIR_HEARTS.new_initial_state(), bots, 1)), 1
    ours = {
        f"{name}, {rounds:,} rounds": _simulation(rules, rounds)
        for name, rules in GAMES.items()
        for rounds in (100, LARGE)
    }
    cards = [
        (_simulation(rules, LARGE)[0], LARGE * len(rules.deck)) for rules in (CLEAVING, CLASSIC)
    ]
    cleaving, classic = (seconds * 1e9 for seconds in seconds_each(*cards))
    return [
        *beside("`simulate`", "round", "`evaluate_bots`", theirs, ours),
        (
            "`simulate`, Cleaving, by the card",
            f"{cleaving:.3g} ns a card",
            f"classic: {classic:.3g} ns",
            f"{cleaving / classic:.2f} of its time",
        ),
    ]


def _decisions(rules: ch.Rules, player: str) -> Work:
    """Whole cycles of offsets, in which each card passed or played is one decision."""
    cycles, offsets = 50, rules.offsets
    decisions = sum(len(rules.deck) + 3 * rules.players * bool(offset) for offset in offsets)
    return partial(ch.simulate, rules, cycles * len(offsets), player, threads=1), cycles * decisions


def players() -> list[Row]:
    """Our players inside `simulate`, with the engine's own time included."""
    works = {
        f"`simulate` with `{player}`, {name}": _decisions(rules, player)
        for player in ("sensible", "strong")
        for name, rules in GAMES.items()
    }
    return [
        (label, micro(seconds, "decision"), "", "")
        for label, seconds in zip(works, seconds_each(*works.values()), strict=True)
    ]


def threads() -> list[Row]:
    """Two threads beside one, by the clock on the wall. This needs two idle cores."""
    rows = []
    for name, rules, rounds in (
        ("classic", CLASSIC, 20_000),
        ("classic", CLASSIC, 500_000),
        ("Cleaving", CLEAVING, 250_000),
    ):
        works = (_simulation(rules, rounds, count) for count in (1, 2))
        one, two = (seconds * 1e6 for seconds in seconds_each(*works, clock=time.perf_counter))
        label = f"`simulate` on two threads, {name}, {rounds:,} rounds"
        rows.append(
            (label, f"{two:.3g} µs a round", f"one thread: {one:.3g} µs", f"{one / two:.2f}×")
        )
    return rows


def _their_loop(state: pyspiel.State) -> list[float]:
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
    return list(state.returns())


def _our_loop(table: ch.Round) -> object:
    while table.passing:
        seat = table.to_move[0]
        table.pass_cards(seat, random.sample(table.view(seat).hand, 3))
    while not table.over:
        seat = table.to_move[0]
        table.play(seat, random.choice(table.legal(seat)))
    return table.scores


def _our_round(rules: ch.Rules) -> object:
    return _our_loop(ch.Round(rules, pass_offset=random.choice(rules.offsets)))


def loops() -> list[Row]:
    """Move-by-move play from Python: whole rounds, and the playouts of a search."""
    dealt = THEIR_HEARTS.new_initial_state()
    dealt.apply_action(0)
    while dealt.is_chance_node():
        dealt.apply_action(random.choice(dealt.legal_actions()))
    classic, cleaving, ours = ch.Round(CLASSIC), ch.Round(CLEAVING), load_game(CLASSIC)
    return [
        *beside(
            "Python loop with deal and pass",
            "round",
            "`pyspiel`",
            (lambda: _their_loop(THEIR_HEARTS.new_initial_state()), 1),
            {
                "classic": (lambda: _our_round(CLASSIC), 1),
                "Cleaving": (lambda: _our_round(CLEAVING), 1),
                "classic, as our OpenSpiel game": (
                    lambda: _their_loop(ours.new_initial_state()),
                    1,
                ),
            },
        ),
        *beside(
            "Python loop from a dealt copy",
            "round",
            "`pyspiel`",
            (lambda: _their_loop(dealt.clone()), 1),
            {
                "classic": (lambda: _our_loop(classic.copy()), 1),
                "Cleaving": (lambda: _our_loop(cleaving.copy()), 1),
            },
        ),
    ]
