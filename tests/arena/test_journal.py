"""Resuming and extending a match from its files."""

import pytest

import cleaving_hearts as ch
from cleaving_hearts.players.learned import weights
from tests.arena.bots import HERE, figures


@pytest.fixture
def files(tmp_path):
    return {"results": tmp_path / "results.jsonl", "records": tmp_path / "records.jsonl"}


def play(deals, player="sensible", seed=3, **options):
    return ch.play_match(player, "random", deals=deals, seed=seed, workers=1, **options)


def test_an_interrupted_match_resumes_with_its_own_seed(files, tmp_path):
    def interrupt(done, deals):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stop:
        play(20, seed=None, progress=interrupt, **files)
    heard = []
    resumed = play(20, seed=None, progress=lambda done, deals: heard.append(done), **files)
    assert 0 < heard[0] == stop.value.result.deals < heard[-1] == 20
    whole = play(20, seed=stop.value.result.seed, records=tmp_path / "whole.jsonl")
    assert figures(resumed) == figures(whole)
    assert files["records"].read_text() == (tmp_path / "whole.jsonl").read_text()


def test_a_match_can_be_extended_and_read_in_part(files):
    short = play(5, **files)
    assert figures(play(12, **files)) == figures(play(12))
    assert play(5, **files) == short
    assert len(files["results"].read_text().splitlines()) == 13


@pytest.mark.parametrize("lost", [1, 30])
def test_a_half_written_last_line_is_played_again(files, lost):
    play(5, **files)
    files["results"].write_bytes(files["results"].read_bytes()[:-lost])
    assert figures(play(8, **files)) == figures(play(8)) == figures(play(8, **files))
    assert len(files["records"].read_text().splitlines()) == 16


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"seed": 4}, "seed 3, not 4"),
        ({"player": "random"}, "players"),
        ({"rules": ch.Rules.classic(5)}, "rules"),
        ({"whole_games": True}, "whole_games"),
    ],
)
def test_another_match_is_refused_and_the_file_is_left_alone(files, change, words):
    play(2, **files)
    before = files["results"].read_text()
    with pytest.raises(ch.HeartsError, match=f"another match, with {words}"):
        play(4, **change, **files)
    assert files["results"].read_text() == before


def test_an_edited_player_cannot_resume(files, tmp_path):
    source = tmp_path / "mine.py"
    source.write_text((HERE / "bots.py").read_text())
    play(2, f"{source}:Low", **files)
    source.write_text(source.read_text().replace("legal[0]", "legal[-1]"))
    with pytest.raises(ch.HeartsError, match="file has changed"):
        play(4, f"{source}:Low", **files)


def test_new_shipped_weights_stop_only_the_matches_that_use_them(files, tmp_path, monkeypatch):
    one_deck, two_decks = weights.SHIPPED
    retrained = tmp_path / "retrained.npz"
    retrained.write_bytes(b"other weights")
    play(1, "strong", **files)
    monkeypatch.setattr(weights, "SHIPPED", (one_deck, retrained))
    assert play(2, "strong", **files).deals == 2
    monkeypatch.setattr(weights, "SHIPPED", (retrained, two_decks))
    with pytest.raises(ch.HeartsError, match="file has changed"):
        play(3, "strong", **files)


@pytest.mark.parametrize("kind", ["results", "records"])
def test_a_file_of_something_else_is_never_overwritten(files, kind):
    files[kind].write_text("my notes\n")
    with pytest.raises(ch.HeartsError, match=files[kind].name):
        play(2, **files)
    assert files[kind].read_text() == "my notes\n"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"deal":1', '"deal":"x"', "Line 3"),
        ('"wins":2.0', '"wins":NaN', "is not deal"),
        ('"arena_format": 1', '"arena_format": 2', "newer"),
        ('"arena_format": 1', '"arena_format": "1"', "format '1', not 1: it never existed"),
    ],
)
def test_a_damaged_or_newer_file_is_explained(files, old, new, words):
    play(3, **files)
    files["results"].write_text(files["results"].read_text().replace(old, new))
    with pytest.raises(ch.HeartsError, match=words):
        play(4, **files)


def test_records_cannot_begin_in_the_middle_of_a_match(files):
    play(3, results=files["results"])
    with pytest.raises(ch.HeartsError, match="records of the 3 deals"):
        play(4, **files)
