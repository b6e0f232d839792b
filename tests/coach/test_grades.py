"""The weights may be retrained, so every position here is far from a close call."""

import json
import subprocess
import sys

import pytest

import cleaving_hearts as ch
from cleaving_hearts.coach.choices import choices_of
from cleaving_hearts.coach.judge import hint, judge
from cleaving_hearts.game.cards import parse_cards
from tests.coach.games import played, record
from tests.players import positions

CLEAVING, CANCELLATION = ch.Rules.cleaving(), ch.Rules.cancellation()

# The seat plays last to a trick with the queen in it, and can duck or take it.
QUEEN_TO_DUCK = {
    "classic": {"tricks": ["4C AC 2C 3C", "- 5S QS 4S"]},
    "cleaving": {
        "tricks": ["4C AC 2C 3C 2C 5C 6C 7C", "- 5S QS 4S 6S 7S 8S 9S"],
        "rules": CLEAVING,
    },
    "cancellation": {
        "tricks": ["4C AC 2C 3C 8C 5C 6C 7C", "- 5S QS 4S 6S 7S 8S 9S"],
        "rules": CANCELLATION,
    },
}
LOW_HAND = "AS 2S 3S 2D 3D 4D 6D 2H 3H 5H 8C 9C"


def queen_to_duck(game="classic", **options):
    setting = dict(QUEEN_TO_DUCK[game])
    return positions.played(LOW_HAND, *setting.pop("tricks"), **setting, **options)


def round_with_blunder():
    """A finished round in which seat 0 took the queen for nothing at the second trick."""
    position = queen_to_duck()
    position.play(0, "AS")
    while not position.over:
        seat = position.to_move[0]
        position.play(seat, ch.player("sensible", 0).choose_card(position.view(seat)))
    return position


def cards(text):
    return tuple(sorted(parse_cards(text)))


@pytest.mark.parametrize("game", QUEEN_TO_DUCK)
def test_a_planted_blunder_is_a_blunder_and_the_hint_avoids_it(game):
    view = queen_to_duck(game).view(0)
    verdict = judge(view, cards("AS"))
    assert verdict.played.grade == "blunder"
    assert verdict.played.cost > 8
    assert "Q♠ now from 100% to 0%" in verdict.reason
    assert {value.cards for value in verdict.values} == {(card,) for card in view.legal}
    advised, reason = hint(view)
    assert advised == verdict.best.cards != cards("AS")
    assert "A♠" in reason


def test_a_planted_pass_is_a_blunder():
    view = positions.before_pass("AS KS QS 2C 3C 4C 6C 2D 3D 4D 2H 3H 4H")
    verdict = judge(view, cards("2C 2D 2H"))
    assert verdict.played.grade == "blunder"
    assert verdict.reason.startswith("Passing the ")
    assert judge(view, hint(view)[0]).played.grade in ("best", "good")


def test_a_forced_card_is_not_graded():
    view = positions.position(LOW_HAND.replace("2S 3S", "7D 8D"), "4C AC 2C 3C", "- 5S QS 4S")
    verdict = judge(view, cards("AS"))
    assert (verdict.played.grade, verdict.played.cost) == ("forced", 0)
    assert verdict.reason == "No other card follows suit."
    assert verdict.played.points > 10


@pytest.mark.parametrize("rules", [ch.Rules.classic(), CLEAVING], ids=repr)
def test_rearranging_unseen_cards_leaves_the_grade_unchanged(rules):
    choices = choices_of(played(rules, 3, rounds=1).rounds[0], 1)
    choice = next(choice for choice in choices[7:] if not choice.forced)
    reviews, deals = [], set()
    for seed in range(2):
        other = ch.sample_round(choice.view, seed)
        other.play(1, choice.played[0])
        deals.add(other.deal)
        last = choices_of(other, 1)[choice.trick + 1]
        reviews.append(judge(last.view, last.played))
    assert len(deals - {choice.position.deal}) == 2
    assert reviews[0] == reviews[1] == judge(choice.view, choice.played)


def test_the_chance_of_winning_counts_only_near_the_end():
    def verdict(card, totals):
        return judge(queen_to_duck(totals=totals).view(0), cards(card))

    assert verdict("AS", [40, 0, 20, 60]).played.win_chance is None
    ending = verdict("AS", [30, 40, 90, 60])
    assert ending.played.grade == "blunder"
    assert ending.best.win_chance > ending.played.win_chance + 0.3


def test_a_sound_sacrifice_is_not_a_mistake():
    # Two tricks are left. Ducking gives seat 2 the queen, which ends the game with seat 1 ahead.
    tricks = [
        "3C 2C 4C 5C", "6C 7C 9C 8C", "TC JC KC QC", "2H 3H AC 4H", "2D 3D AD 4D", "5D 6D KD 7D",
        "8D 9D QD TD", "5H 6H JD 7H", "8H 9H TH JH", "2S 7S 6S 5S", "QH AH KH 8S", "- 9S QS 4S",
    ]  # fmt: skip
    position = positions.played("AS 3S", *tricks, totals=[14, 0, 83, 60])
    sacrifice = judge(position.view(0), cards("AS"))
    assert sacrifice.played.grade == "best"
    thrifty = next(value for value in sacrifice.values if value.cards == cards("3S"))
    assert thrifty.points < sacrifice.played.points - 10
    assert thrifty.win_chance == 0 < sacrifice.played.win_chance
    assert thrifty.grade in ("mistake", "blunder")
    assert "but raises your chance of winning the game" in sacrifice.reason
    assert hint(position.view(0))[0] == cards("AS")


@pytest.mark.parametrize(
    ("cost", "error", "grade"),
    [
        (0, 0, "best"),
        (0.49, 0, "good"),
        (0.5, 0.1, "inaccuracy"),
        (1.5, 0.1, "mistake"),
        (4, 0.1, "blunder"),
        (1.9, 1, "good"),
        (5, 3, "good"),
    ],
)
def test_a_grade_needs_its_cost_and_more_than_sampling_error(cost, error, grade):
    assert ch.Thresholds().grade(cost, error) == grade


@pytest.mark.parametrize(
    "call",
    [
        lambda: ch.Thresholds(2, 1, 4),
        lambda: ch.Thresholds("a"),
        lambda: ch.review(7),
        lambda: ch.review("{"),
        lambda: ch.review(queen_to_duck(), seat=4),
        lambda: ch.review(queen_to_duck(), thresholds=(1, 2, 3)),
    ],
)
def test_bad_arguments_are_named(call):
    with pytest.raises(ch.HeartsError):
        call()


def hearts(*arguments):
    command = [sys.executable, "-m", "cleaving_hearts", "review", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_command_gives_the_functions_review(tmp_path):
    position = queen_to_duck()
    position.play(0, "AS")
    file = tmp_path / "game.json"
    file.write_text(json.dumps(ch.to_record(position, ["[red]Ann", "Bo", "Cy", "Di"])))
    review = ch.review(file.read_text(), seat=0)
    assert json.loads(hearts(file, "--seat", 1, "--json").stdout) == review.to_dict()
    move = review.to_dict()["moves"][1]
    assert move.items() >= {"round": 0, "trick": 1, "seat": 0, "played": "AS"}.items()
    assert (move["grade"], move["best"][1]) == ("blunder", "S")

    table = hearts(file, "--seat", 1, "--blunder", 30).stdout
    assert "seat 1 ([red]Ann)" in table
    assert "mistake " in table
    assert "blunder" not in table
    refused = hearts(file, "--seat", 5)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert "from 1 to 4" in refused.stderr


def test_a_whole_round_has_a_grade_for_the_pass_and_each_trick():
    written = record(ch.Rules.classic(6), 1, rounds=1)
    moves = ch.review(written, seat=2).to_dict()["moves"]
    assert [move["trick"] for move in moves] == [None, *range(8)]
    assert moves[0]["played"] == written["rounds"][0]["passes"][2]
    assert moves[-1]["grade"] == "forced"
    assert all(move["reason"] for move in moves)
