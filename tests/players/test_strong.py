"""The `strong` player, and the files that hold its weights."""

from zipfile import ZipFile

import numpy as np
import pytest

import cleaving_hearts as ch
from cleaving_hearts.players.learned.weights import SHIPPED
from tests.engine.tables import CLASSIC, every_rule_set, positions
from tests.players.positions import mean_lead


@every_rule_set
def test_beats_sensible_players(rules):
    assert mean_lead("strong", "sensible", rules, 200) > 0


def test_the_shipped_weights_are_small_and_hold_only_numbers():
    assert sum(path.stat().st_size for path in SHIPPED) < 5_000_000
    for path in SHIPPED:
        with np.load(path, allow_pickle=False) as arrays:
            assert {arrays[name].dtype.kind for name in arrays} == {"f", "i"}


def changed(tmp_path, **arrays):
    """The one-deck weights, with some arrays replaced, or left out for `None`."""
    with np.load(SHIPPED[0]) as shipped:
        merged = {**shipped, **arrays}
    kept = {name: array for name, array in merged.items() if array is not None}
    np.savez_compressed(tmp_path / "weights.npz", **kept)
    return tmp_path / "weights.npz"


def test_a_weights_file_decides_the_play(tmp_path):
    views = [at.view(at.to_move[0]) for at in positions(ch.Round(CLASSIC, 1)) if not at.over]

    def plays(**settings):
        return list(map(ch.player("strong", **settings).choose_card, views))

    contrary = -np.load(SHIPPED[0])["policy.rating"]
    assert plays(weights=changed(tmp_path)) == plays()
    assert plays(weights=changed(tmp_path, **{"policy.rating": contrary})) != plays()


def test_weights_of_either_width_serve_either_deck():
    narrow, wide = (np.load(path)["policy.rating"] for path in reversed(SHIPPED))
    assert (len(narrow), len(wide)) == (48, 96)
    for weights, rules in zip(SHIPPED, (ch.Rules.cleaving(), CLASSIC), strict=True):
        assert ch.play_match(weights, "random", rules=rules, deals=60, seed=1, workers=1).margin > 1


@pytest.mark.parametrize(
    ("arrays", "cause"),
    [
        ({"format": 2}, "has format 2"),
        ({"format": None}, "names no format"),
        ({"policy.top": None}, "needs policy.top"),
        ({"policy.rating": np.zeros(3)}, "needs policy.rating"),
        ({"policy.rating": np.full(96, np.nan)}, "not finite"),
        ({"policy.rating": np.array([print] * 48)}, "allow_pickle"),
        ({"extra": np.zeros(2_000_000)}, "unpacks to over"),
    ],
)
def test_bad_weights_are_refused_with_the_cause(tmp_path, arrays, cause):
    with pytest.raises(ch.HeartsError, match=cause):
        ch.player("strong", weights=changed(tmp_path, **arrays))


def test_what_is_not_a_weights_file_is_refused(tmp_path):
    (tmp_path / "cut.npz").write_bytes(SHIPPED[0].read_bytes()[:9999])
    with ZipFile(tmp_path / "text.npz", "w") as archive:
        archive.writestr("format.npy", "not an array")
    for weights, cause in [
        (tmp_path / "text.npz", "not a weights file"),
        (tmp_path / "cut.npz", "not a weights file"),
        (tmp_path / "none.npz", "No such file"),
        (3, "must be the path"),
    ]:
        with pytest.raises(ch.HeartsError, match=cause):
            ch.player("strong", weights=weights)
