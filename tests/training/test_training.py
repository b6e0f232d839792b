"""`hearts train`: it learns, it resumes, and where its rounds are played changes nothing."""

import sys

import numpy as np
import pytest
import torch
from distributed import LocalCluster

import cleaving_hearts as ch
from cleaving_hearts.arena.workers import workers
from cleaving_hearts.cli import main
from cleaving_hearts.players.learned.candidate import CANDIDATE
from cleaving_hearts.players.learned.context import CONTEXT
from cleaving_hearts.players.learned.policy import NARROW_POLICY, POLICIES, WIDE_POLICY
from cleaving_hearts.players.learned.weights import SHIPPED, load_weights, pack
from cleaving_hearts.training import run, selfplay
from cleaving_hearts.training.experience import Unit, play_unit, scratch
from cleaving_hearts.training.models import Rater, padded

SHORT = ["--rounds", "700", "--decks", "2"]


@pytest.fixture
def train(tmp_path, monkeypatch):
    def command(name, *options):
        monkeypatch.setattr(
            sys, "argv", ["hearts", "train", "--out", str(tmp_path / name), *options]
        )
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or dict(np.load(tmp_path / name))

    return command


def same(first, second):
    return first.keys() == second.keys() and all((first[key] == second[key]).all() for key in first)


def test_a_short_run_learns_to_beat_random_players(train, tmp_path):
    train("new.npz", "--rounds", "25000")
    weights = str(tmp_path / "new.npz")
    assert ch.play_match(weights, "random", deals=150, seed=1, workers=1).margin > 2
    view = ch.Round(ch.Rules.classic(), 1, pass_offset=1).view(0)
    assert len(ch.player("expert", rollouts=50, weights=weights).choose_pass(view)) == 3


def test_an_interrupted_run_resumes_to_the_same_weights(train, tmp_path, monkeypatch):
    monkeypatch.setattr(run, "CHECKPOINT_SECONDS", 0)
    first = run.Run(run.Terms(decks=2, rounds=700, seed=1), tmp_path / "resumed.npz")

    def interrupt():
        if first.done == 3:
            raise KeyboardInterrupt

    with workers(1, threads=True) as pool, pytest.raises(KeyboardInterrupt):
        first.finish(pool, pool, interrupt)
    assert run.Run(run.Terms(decks=2, rounds=700, seed=1), tmp_path / "resumed.npz").done == 2
    whole = train("whole.npz", *SHORT)
    assert same(train("resumed.npz", *SHORT), whole)
    assert not same(train("other.npz", *SHORT, "--seed", "2"), whole)


def test_a_cluster_gives_the_same_weights_as_threads(train):
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        remote = train("remote.npz", *SHORT, "--cluster", cluster.scheduler_address)
    assert same(remote, train("local.npz", *SHORT, "--threads", "1"))


def test_earlier_work_is_never_overwritten(train, tmp_path):
    kept = train("run.npz", "--rounds", "1", "--start", str(SHIPPED[0]))
    assert "is from another run" in train("run.npz", "--rounds", "2")
    assert "is from another run" in train("run.npz", "--rounds", "1")
    (tmp_path / "run.checkpoint").write_text("notes")
    assert "is not a checkpoint" in train("run.npz")
    (tmp_path / "run.checkpoint").unlink()
    assert "already exists" in train("run.npz")
    assert same(dict(np.load(tmp_path / "run.npz")), kept)


def test_refining_moves_the_weights_half_as_far(train):
    start, one_step = dict(np.load(SHIPPED[0])), ("--rounds", "1", "--start", str(SHIPPED[0]))
    whole, half = (
        np.linalg.norm(moved["policy.top"] - start["policy.top"])
        for moved in (train("whole.npz", *one_step), train("half.npz", *one_step, "--refine"))
    )
    assert half / whole == pytest.approx(0.5, abs=0.05)


def test_bad_options_are_named(train):
    assert "name them with --start" in train("a.npz", "--refine")
    assert "--decks" in train("a.npz", "--decks", "3")
    assert "ends in .npz" in train("a.pt")
    assert "No such file" in train("missing/a.npz")


def ratings(network, made):
    """The ratings of each choice's cards."""
    torch.set_float32_matmul_precision("highest")
    sizes = np.bitwise_count(made["cards"]).astype(int)
    contexts, candidates = padded(len(made), CONTEXT), padded(sizes.sum(), CANDIDATE)
    selfplay.describe_choices(made, scratch(), contexts, candidates)
    rated = network(contexts, candidates, np.repeat(np.arange(len(made)), sizes)).detach()
    return rated.split(sizes.tolist())


def rater(layout, weights):
    network = Rater(layout)
    network.adopt(weights)
    return network


def some_choices(weights, rules):
    made = play_unit(Unit(pack(weights, *POLICIES), rules, rounds=2, seed=1)).choices
    assert len(made) > 50
    return made


@pytest.mark.parametrize(
    ("path", "layout", "rules", "error"),
    [
        (SHIPPED[1], NARROW_POLICY, ch.Rules.cleaving(6), 0.003),
        (SHIPPED[0], WIDE_POLICY, ch.Rules.classic(), 0.03),  # its matrices run in bfloat16
    ],
    ids=["narrow", "wide"],
)
def test_pytorch_and_compiled_code_give_a_choice_the_same_chance(path, layout, rules, error):
    weights = load_weights(path, "policy", layout)
    made = some_choices(weights, rules)
    for choice, odds in zip(made, ratings(rater(layout, weights), made), strict=True):
        place = int(choice["cards"] & (1 << choice["picked"]) - 1).bit_count()
        assert odds.softmax(0)[place].item() == pytest.approx(choice["chance"], abs=error)


def test_widening_a_policy_changes_none_of_its_ratings():
    weights = load_weights(SHIPPED[1], "policy", NARROW_POLICY)
    made = some_choices(weights, ch.Rules.cleaving())
    narrow, wide = (torch.cat(ratings(rater(layout, weights), made)) for layout in POLICIES)
    assert wide.numpy() == pytest.approx(narrow.numpy(), abs=1e-3)


def test_a_widened_policy_learns_apart_its_twin_units_and_stays_wide(train, tmp_path):
    widened = train("wide.npz", *SHORT, "--start", str(SHIPPED[1]), "--wide")
    assert widened["policy.top"].shape == WIDE_POLICY["top"].shape
    firsts, seconds = np.hsplit(widened["policy.context"], 2)
    assert (firsts != seconds).any(axis=0).mean() > 0.9
    again = train("again.npz", "--rounds", "1", "--start", str(tmp_path / "wide.npz"))
    assert again["policy.top"].shape == WIDE_POLICY["top"].shape
