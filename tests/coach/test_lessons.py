"""What each lesson says will happen does happen, whichever offered card the learner picks."""

from itertools import product

import pytest

import cleaving_hearts as ch
from cleaving_hearts.coach.lessons import LEARNER, LESSONS, ScriptedPlayer

# For each scripted trick: its winners, the points that each takes, and the jackpot left.
PROMISED = {
    "classic": [((0,), 0, ""), ((1,), 0, ""), ((2,), 13, ""), ((1,), 1, ""), ((3,), 4, "")],
    "cleaving": [
        ((3,), 0, ""),
        ((4, 7), 0, ""),
        ((1, 5), 0, ""),
        ((0, 2), 1, ""),
        ((3, 6), 0, "QS"),
        ((1,), 13, ""),
    ],
}


def play_round(lesson, passed, picks):
    """The learner passes and plays these cards, and then at random."""
    game = ch.Game(lesson.rules, deals=[lesson.deal])
    free = ch.player("random", seed=1)
    actors = {seat: ScriptedPlayer(lesson, seat, free) for seat in range(1, lesson.rules.players)}
    picks = iter(picks)
    while not game.over:
        seat = game.to_move[0]
        view = game.view(seat)
        if game.passing:
            game.pass_cards(seat, passed if seat == LEARNER else actors[seat].choose_pass(view))
        elif seat == LEARNER:
            game.play(seat, next(picks, None) or free.choose_card(view))
        else:
            game.play(seat, actors[seat].choose_card(view))
    [played] = game.rounds
    return played


@pytest.mark.parametrize("name", LESSONS)
def test_every_path_through_a_lesson_ends_each_trick_as_promised(name):
    lesson = LESSONS[name]
    offered = product(*(step.choices.split() for step in lesson.tricks))
    # A card offered twice may be gone by the second time.
    paths = [picks for picks in offered if len(set(picks)) == len(picks)]
    assert paths
    for picks in paths:
        played = play_round(lesson, lesson.passing and lesson.passing.choices, picks)
        tricks = played.tricks[: len(lesson.tricks)]
        assert [" ".join(map(str, trick.cards[1:])) for trick in tricks] == [
            step.others for step in lesson.tricks
        ]
        assert [
            (trick.winners, trick.points_each, " ".join(map(str, trick.jackpot)))
            for trick in tricks
        ] == PROMISED[name]


def test_the_cleaving_lesson_opens_with_the_waves_that_it_describes():
    first, _, third, *_ = play_round(LESSONS["cleaving"], None, ["9C", "QD", "4S"]).tricks
    assert first.waves[0] == (2, 6)
    assert set(first.waves[2]) == {LEARNER, 4}
    assert set(third.led_suits) == {"D", "S"}


def test_a_learner_who_strays_from_the_script_can_still_finish_the_round():
    assert sum(play_round(LESSONS["classic"], "5C AC 4D", []).points) == 26
