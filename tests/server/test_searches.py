"""Under load `expert` thinks less, instead of making people wait."""

import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

import cleaving_hearts as ch
from cleaving_hearts.players.expert import ROLLOUTS
from cleaving_hearts.server.tables import searches

VIEW = ch.Round(ch.Rules.cleaving(), seed=1).view(0)


@pytest.fixture
def think(monkeypatch):
    """Run searches due at these times on a made-up clock; give each one's rollouts and end."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(searches, "time", clock)
    monkeypatch.setattr(searches, "spare_cores", lambda: 1)

    def think(dues, seconds_a_card=1e-6):
        all_asked, clock.now = threading.Event(), 0.0

        def choose(player, view):
            all_asked.wait()
            rollouts = getattr(player, "rollouts", 0)
            clock.now += rollouts * sum(view.hand_sizes) * seconds_a_card
            return rollouts, clock.now

        with closing(searches.Searches(choose)) as queue:
            queue.submit(0, VIEW, 0)  # holds the thread until all are in the queue
            asked = [queue.submit(0, VIEW, due) for due in dues]
            all_asked.set()
            return [search.result() for search in asked]

    return think


def test_with_time_to_spare_a_search_has_its_whole_budget(think):
    assert [rollouts for rollouts, _ in think([5, 5])] == [ROLLOUTS, ROLLOUTS]


@pytest.mark.parametrize("seconds_a_card", [1e-6, 3e-6])
def test_a_crowd_of_searches_shrinks_to_finish_on_time(think, seconds_a_card):
    results = think([0.6] * 15, seconds_a_card)
    assert all(0 < rollouts < ROLLOUTS / 2 and end <= 0.6 for rollouts, end in results)


def test_a_patient_search_leaves_time_for_an_urgent_one(think):
    assert think([5, 5, 5, 0.6])[-1][1] <= 0.6


def test_with_no_time_to_search_the_policy_alone_chooses(think):
    results = think([0.6] * 500)
    assert results[0][0] == 0
    assert results[-1][1] <= 0.6
