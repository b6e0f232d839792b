"""Outside programs: what they are told, and what happens when they misbehave."""

import json

import psutil
import pytest

import cleaving_hearts as ch
from cleaving_hearts.arena.plan import Plan
from cleaving_hearts.players import protocol
from tests.arena.bots import Low, figures, program
from tests.players.positions import played

SEED = 2
THIRD_DEAL = Plan(None, None, SEED, False, None, 0).player_seed(deal=2, side=0, seat=1)


def programs_running():
    children = psutil.Process().children(recursive=True)
    return [child for child in children if "program.py" in " ".join(child.cmdline())]


@pytest.mark.parametrize("rules", [ch.Rules.classic(), ch.Rules.cleaving(6)], ids=repr)
def test_a_program_gets_the_result_of_the_same_player_in_python(rules):
    options = {"rules": rules, "deals": 4, "seed": SEED, "workers": 1}
    outside = ch.play_match(program(), "random", **options)
    assert figures(outside) == figures(ch.play_match(Low, "random", **options))
    assert not programs_running()


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("hang", "gave no answer in 4 s"),
        ("die", "exited with status 3"),
        ("cheat", "played JK illegally"),
        ("babble", 'let me think.*not a JSON object with "card"'),
        ("mumble", "7 is not a card"),
        ("flood", "more than 65,536 bytes"),
    ],
)
def test_a_faulty_program_is_named_and_ended_and_the_results_are_kept(tmp_path, fault, words):
    results, faulty = tmp_path / "results.jsonl", program(fault, THIRD_DEAL)
    timeout = 4 if fault == "hang" else 60
    with pytest.raises(ch.MatchStopped, match=f"deal 3, seat 2, player A .*{words}") as stop:
        ch.play_match(faulty, "random", seed=SEED, workers=1, results=results, timeout=timeout)
    assert faulty in str(stop.value)
    assert stop.value.result.deals == len(results.read_text().splitlines()) - 1 == 2
    assert not programs_running()


def test_a_request_does_not_change_with_the_hidden_cards():
    hand = "3C 9C 2D 5D 9D KD 3H 6H 9H 2S 5S 7S 9S"
    tables = [played(hand, "- 2C 5C AC", seed=seed) for seed in range(2)]
    assert tables[0].deal != tables[1].deal
    first, second = (json.dumps(protocol.request(table.view(0))) for table in tables)
    assert first == second
    assert json.loads(first)["trick"]["cards"] == [None, "2C", "5C", "AC"]


def test_a_request_does_not_show_a_card_laid_in_the_same_wave():
    table = played("2C", rules=ch.Rules.cleaving(), seat=3, holds={0: "2C"})
    table.play(0, "2C")
    request = protocol.request(table.view(3))
    assert request["has_chosen"] == (0,)
    assert request["trick"]["cards"] == [None] * 8
