"""What a match measures, and that its seed decides it."""

import json
import os
import statistics
from collections import Counter

import pytest

import cleaving_hearts as ch
from cleaving_hearts.arena import schedule
from cleaving_hearts.arena.entrants import entrant
from cleaving_hearts.players.learned.weights import SHIPPED
from tests.arena.bots import Low, Seeded, bot, figures

TABLES = [ch.Rules.classic(), ch.Rules.classic(3), ch.Rules.cleaving(5), ch.Rules.cancellation()]


def recorded(tmp_path, *args, **options):
    path = tmp_path / "records.jsonl"
    result = ch.play_match(*args, seed=1, workers=1, records=path, **options)
    return result, [ch.read_record(line) for line in path.read_text().splitlines()]


def scores_of(side, replays):
    return [
        score
        for replay in replays
        for played in replay.rounds
        for name, score in zip(replay.names, played.scores, strict=True)
        if name.startswith(side)
    ]


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_each_side_holds_each_hand_once_and_the_figures_follow_from_the_records(tmp_path, rules):
    result, replays = recorded(tmp_path, "sensible", "random", rules, deals=12)
    pairs = list(zip(replays[::2], replays[1::2], strict=True))
    for first, second in pairs:
        assert first.rounds[0].deal == second.rounds[0].deal
        assert all(one != other for one, other in zip(first.names, second.names, strict=True))
    assert [first.rounds[0].pass_offset for first, _ in pairs] == list(rules.offsets * 4)[:12]
    assert len({first.rounds[0].deal for first, _ in pairs}) == 12

    mean = statistics.mean
    margins = [mean(scores_of("B", pair)) - mean(scores_of("A", pair)) for pair in pairs]
    assert result.margin == pytest.approx(mean(margins))
    assert result.standard_error == pytest.approx(statistics.stdev(margins) / 12**0.5)
    assert result.margin > 0
    assert (result.deals, result.rounds, result.games) == (12, 24, 0)


def test_moons_are_counted_for_the_side_that_shot_them(tmp_path):
    result, replays = recorded(tmp_path, "random", Low, ch.Rules.classic(3), deals=100)
    shooters = [(replay.names, replay.rounds[0].view(None).shooter) for replay in replays]
    moons = Counter(names[seat][0] for names, seat in shooters if seat is not None)
    assert moons
    assert (result.a.moons, result.b.moons) == (moons["A"], moons["B"])


def test_a_player_without_luck_is_exactly_level_with_itself():
    result = ch.play_match("sensible", "sensible", ch.Rules.classic(5), deals=10, workers=1)
    assert (result.margin, result.standard_error) == (0, 0)
    assert result.win_share == pytest.approx(0.5)


def test_a_weights_file_plays_as_strong_does_with_it():
    result = ch.play_match(SHIPPED[0], "strong", deals=4, workers=1)
    assert (result.margin, result.standard_error) == (0, 0)
    assert ch.play_match(SHIPPED[0], "random", deals=8, seed=1, workers=1).margin > 0


def test_settings_reach_our_players():
    entered = entrant("expert:rollouts=40, objective=points", ch.Rules.classic())
    assert entered.settings == {"rollouts": 40, "objective": "points"}
    assert entered.make(0, **entered.settings).rollouts == 40


def test_whole_games_are_played_to_the_end(tmp_path):
    result, replays = recorded(tmp_path, Low, "random", deals=4, whole_games=True)
    assert all(replay.game.over for replay in replays)
    assert (result.games, result.rounds) == (8, sum(len(replay.rounds) for replay in replays))
    assert result.a.mean_score == pytest.approx(statistics.mean(scores_of("A", replays)))
    won = [[replay.names[seat][0] == "A" for seat in replay.game.winners] for replay in replays]
    assert result.win_share == pytest.approx(statistics.mean(map(statistics.mean, won)))


def test_endgames_start_from_the_same_totals_in_both_playings(tmp_path):
    _, replays = recorded(tmp_path, Low, "random", deals=5, totals=range(80, 100))
    starts = [replay.rounds[0].view(None).totals for replay in replays]
    assert starts[::2] == starts[1::2]
    assert len(set(starts)) == 5
    assert all(80 <= total < 100 for totals in starts for total in totals)


def test_endgames_can_start_from_set_totals(tmp_path):
    _, replays = recorded(tmp_path, Low, "random", deals=2, totals=[90, 10, 95, 40])
    assert {replay.rounds[0].view(None).totals for replay in replays} == {(90, 10, 95, 40)}


def test_processes_give_the_same_result_even_for_a_class_made_in_a_function(monkeypatch):
    class Local(Seeded):
        pass

    alone = ch.play_match(Local, "random", deals=40, seed=5, workers=1)
    monkeypatch.setattr(schedule, "SOLO_SECONDS", 0)
    assert figures(ch.play_match(Local, "random", deals=40, seed=5, workers=2)) == figures(alone)
    assert figures(ch.play_match(Local, "random", deals=40, seed=6, workers=1)) != figures(alone)


def test_time_is_processor_time_for_cards_and_passes_apart():
    result = ch.play_match(bot("Seeded:pause=0.1"), "random", deals=1, workers=1)
    assert 0 < result.a.seconds_per_pass < 0.1
    assert result.standard_error is None
    held = ch.play_match(Low, "random", ch.Rules.classic(passing=False), deals=1)
    assert held.a.seconds_per_pass is None
    assert json.loads(json.dumps(held.to_dict(), allow_nan=False))["rounds"] == 2


def test_a_class_that_raises_is_named_with_its_line_and_earlier_deals_are_kept():
    with pytest.raises(
        ch.MatchStopped, match=r"deal 4, .* B \(.*Hold\) raised Index.*bots.py"
    ) as s:
        ch.play_match("random", bot("BreaksOnAHold"), deals=9, workers=1)
    assert s.value.result.deals == 3


def test_a_dead_worker_stops_the_match_with_its_results(monkeypatch):
    monkeypatch.setattr(schedule, "SOLO_SECONDS", 0)
    with pytest.raises(ch.MatchStopped, match=r"worker died.*KillsItsWorker") as stop:
        ch.play_match(bot(f"KillsItsWorker:spare={os.getpid()}"), "random", deals=2, workers=2)
    assert stop.value.result.deals == 1


@pytest.mark.parametrize(
    ("player", "options", "words"),
    [
        ("clever", {}, "no player 'clever'"),
        (Low(), {}, "name or its class"),
        ("sensible:depth=2", {}, "no setting 'depth'"),
        ("expert:objective=fun", {}, "objective"),
        ("sensible:depth", {}, "NAME=VALUE"),
        ("missing.npz", {}, "Cannot read missing.npz"),
        ("missing.py:Bot", {}, "Cannot read missing.py"),
        (bot("Nobody"), {}, "has no class Nobody"),
        ("no_such_module:Bot", {}, "No module named"),
        ("run:", {}, "A command must follow"),
        ("run:'open", {}, "Cannot read the command"),
        ("run:./no-such-program", {}, "could not be started"),
        ("random", {"deals": 0}, "deals must be"),
        ("random", {"seed": "x"}, "seed must be"),
        ("random", {"workers": 0}, "workers must be"),
        ("random", {"timeout": float("nan")}, "timeout must be"),
        ("random", {"totals": [1, 2]}, "4 numbers"),
        ("random", {"totals": range(90, 101)}, "to 99"),
        ("random", {"rules": "classic"}, "Expected rules"),
        ("random", {"results": 3}, "must name a file"),
    ],
)
def test_bad_arguments_are_explained(player, options, words):
    with pytest.raises(ch.HeartsError, match=words):
        ch.play_match(player, "random", **options)
