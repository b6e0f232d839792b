"""What `expert` adds to the policy: a budget, two objectives, and values that can be read."""

import numpy as np
import pytest

import cleaving_hearts as ch
from cleaving_hearts.players.expert import race
from tests.engine.tables import CLASSIC, CLEAVING, every_game, positions
from tests.players.positions import before_pass, choice, position

OPENING = "3C AC 2C 9C"


def analysed(view, include=(), **settings):
    return ch.player("expert", 0, **{"rollouts": 600, **settings}).analyse(view, include)


@every_game
def test_a_seed_and_a_view_fix_the_choice_whatever_came_before(rules):
    veteran = ch.player("expert", 3, rollouts=60)
    for table in positions(ch.Game(ch.Rules(rules.game, rules.players, round_limit=1), 1), 1):
        if not table.over and table.to_move[0] == 1:
            view, fresh = table.view(1), ch.player("expert", 3, rollouts=60)
            ask = "choose_pass" if view.passing else "choose_card"
            assert getattr(veteran, ask)(view) == getattr(fresh, ask)(view)


def test_every_legal_card_gets_both_values_with_errors():
    view = position("4C 3D 8D AD 3H 6H 9H TH 2S 5S 7S 9S", OPENING, "- 9D QS TD", totals=[0] * 4)
    found = analysed(view, ["AD"])
    assert sorted(option.cards[0] for option in found.options) == list(view.legal)
    ace, duck = found.option("AD"), found.option("8D")
    assert (ace.facts.lead, ace.facts.queen_now, ace.facts.trick_points) == (1, 1, 13)
    assert (duck.facts.lead, duck.facts.queen, duck.facts.trick_points) == (0, 0, 0)
    assert ace.points.mean > duck.points.mean + 8
    assert ace.win_chance.mean < duck.win_chance.mean
    assert 0 < ace.points.error < 1
    assert 0 < ace.win_chance.error < 0.05
    assert found.gap(ace, "points").mean > 8
    assert found.gap(found.best) == (0, 0)


def test_a_lone_round_has_no_chance_of_winning_the_game():
    found = analysed(position("4C 3D 8D AD", OPENING, "- 9D QS TD"))
    assert (found.objective, found.best.win_chance) == ("points", None)


def test_ties_and_jackpots_are_measured():
    hand, first = "9D KD 2D 3H 4H 5H 6H 7H 2S 3S 4S 5S", "3C AC AC 2C 2C 4C 5C QS"
    found = analysed(position(hand, first, "- 9D 4D 5D 6D 7D 8D 3D", rules=CLEAVING))
    assert (found.option("9D").facts.tie, found.option("9D").facts.jackpot) == (1, 0)
    assert (found.option("KD").facts.tie, found.option("KD").facts.jackpot) == (0, 1)


def test_a_pass_that_the_policy_would_not_think_of_can_be_included():
    view = before_pass("2C 5C 9C KC 3D 7D KD 4H 8H JH QS KS AS")
    found = analysed(view, ["2C 3D 4H"], rollouts=1500)
    assert found.gap(found.option("2c 3d 4h")).mean > 2
    with pytest.raises(ch.HeartsError, match="not among the options"):
        found.option("2C 5C 3D")
    with pytest.raises(ch.IllegalMove):
        analysed(view, ["2C 3D 2H"])


def test_does_not_end_a_game_that_it_would_lose():
    hand, trick = "4C 6C 8C 3H 6H 9H 2S 3S 5S 7S 9S QS", "- KD 9D TD"
    view = position(hand, OPENING, trick, totals=[70, 88, 55, 75])
    assert choice("expert", view) != "QS"
    assert analysed(view).option("QS").win_chance.mean < 0.1


def test_aims_at_the_leader():
    hand, trick = "4C 6C 8C 3H 6H 9H 2S 3S 5S 7S 9S QS", "- KD 9D TD"
    assert choice("expert", position(hand, OPENING, trick, totals=[70, 62, 90, 85])) == "QS"


def test_a_seat_that_discarded_something_else_is_not_thought_to_hold_the_queen():
    hand = "3D 8D 9D 3H 6H 9H TH 5S AS"
    tricks = "3C AC 2C 9C", "4C KC 5C 6C", "7C QC 8C 4H", "TD JD 2D KD"
    # Seats 3, 0, 1 and 2 play in turn, so the ace is safe only if seat 3 has her: one
    # time in three, but for its discard.
    suspicious = position(hand, *tricks, "- - - 4S")
    assert analysed(suspicious, ["AS"]).option("AS").facts.queen_now > 0.78


def test_the_race_keeps_to_its_budget_and_drops_poor_choices_early():
    rng, spent = np.random.default_rng(0), np.zeros(4, int)

    def measure(places, deals):
        spent[places] += deals
        return np.array([0, 1, 0.9, -9])[places] + rng.normal(0, 3, (deals, len(places)))

    assert race.find_best([0, -2, -3, -4], measure, 3000, race.THRIFTY) in (1, 2)
    assert spent.sum() <= 3000
    assert spent[3] < spent[1] / 4


def test_the_race_does_not_count_a_run_of_like_deals_as_so_many_proofs():
    def fooled(run_deals):
        rng = np.random.default_rng(0)

        def measure(places, deals):
            gains = np.repeat(rng.normal(-1, 6, deals), 12)[:deals]
            return np.column_stack([np.zeros(deals), gains])

        return sum(
            race.find_best([0, -1], measure, 2400, race.THRIFTY, run_deals=run_deals)
            for _ in range(300)
        )

    assert fooled(12) < 0.6 * fooled(1)


def test_simulate_can_seat_it():
    rules = ch.Rules.classic(6, passing=False)
    scores = ch.simulate(rules, 2, "expert", seed=1, threads=2)
    assert set(scores.sum(1)) <= {26, 130}
    assert (ch.simulate(rules, 1, "expert", seed=1, threads=1) == scores[:1]).all()


@pytest.mark.parametrize("settings", [{"rollouts": 0}, {"rollouts": 1.5}, {"objective": "fun"}])
def test_bad_settings_are_named(settings):
    with pytest.raises(ch.HeartsError, match=next(iter(settings))):
        ch.player("expert", **settings)


def test_one_rollout_is_enough_to_answer():
    view = ch.Round(CLASSIC, 1, pass_offset=1).view(0)
    assert len(choice("expert", view, rollouts=1)) == 3
    assert np.isfinite(analysed(view, rollouts=1).best.points.error)
