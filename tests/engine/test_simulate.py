"""`simulate` plays the same game as `Round`, on any number of threads."""

import numba
import numpy as np
import pytest

import cleaving_hearts as ch
from cleaving_hearts.kernel import bits
from tests.engine.tables import CLASSIC, CLEAVING, every_game, every_rule_set, finish


@every_rule_set
def test_scores_are_those_of_whole_rounds(rules):
    scores = ch.simulate(rules, 2000, seed=1)
    assert scores.shape == (2000, rules.players)
    points, totals = 26 if rules.game == "classic" else 52, set(scores.sum(axis=1).tolist())
    if rules.game == "cleaving":
        assert max(totals) == points
    else:
        moon = -points if rules.moon == "subtract" else points * (rules.players - 1)
        assert {total + 10 * rules.jack_of_diamonds for total in totals} <= {points, moon}


@pytest.mark.parametrize(("name", "rounds"), [("random", 40_001), ("sensible", 5_001)])
def test_a_seed_gives_the_same_scores_on_any_number_of_threads(name, rounds):
    first, *others = (
        ch.simulate(CLEAVING, rounds, name, 3, threads) for threads in (1, 2, 5, None)
    )
    assert all(np.array_equal(first, other) for other in others)
    assert np.array_equal(first[:10], ch.simulate(CLEAVING, 10, name, 3))


def test_other_seeds_and_no_seed_give_other_scores():
    assert len({ch.simulate(CLASSIC, 20, seed=seed).tobytes() for seed in (0, 1, None, None)}) == 4


def test_the_portable_way_to_pick_a_card_agrees_with_the_fast_one():
    both = numba.njit(lambda mask, n: (bits.nth(mask, n), bits.nth_by_bytes(mask, n)))
    for mask in np.random.default_rng(0).integers(1, 1 << 56, 200).tolist():
        for n, bit in enumerate(bit for bit in range(56) if mask >> bit & 1):
            assert both(mask, n) == (bit, bit)


def test_no_rounds_give_an_empty_array():
    assert ch.simulate(CLASSIC, 0).shape == (0, 4)


@every_game
def test_random_rounds_score_like_random_rounds_played_from_python(rules):
    cycle = rules.offsets * (400 // rules.players)
    slow = np.array(
        [finish(ch.Round(rules, n, None, gap), n).scores for n, gap in enumerate(cycle)]
    )
    fast = ch.simulate(rules, 100_000, seed=1)
    for measure in (np.max, np.count_nonzero):
        ours, theirs = measure(fast, axis=1), measure(slow, axis=1)
        assert abs(ours.mean() - theirs.mean()) < 4 * ours.std() / len(slow) ** 0.5
    assert np.ptp(fast.mean(axis=0)) < 0.15
