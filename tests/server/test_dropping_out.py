"""People come and go, and the table keeps their seats."""

import time
from types import SimpleNamespace

from cleaving_hearts.server.tables import pacer
from tests.server.live import choice_in, wait_until


def sources(live, tab):
    return [move.source for move in live.stored(tab.table)[2] if move.seat == tab.now["you"]]


def test_a_second_tab_shares_the_seat_and_a_choice_counts_once(live, gather):
    ann, bea = gather(live)
    second = bea.person.open(bea.table)
    choice = choice_in(second.now)
    bea.do(**choice)
    assert second.refused(**choice) == "stale"
    assert second.now["hand"] == bea.now["hand"]
    bea.close()
    assert not ann.sync()["seats"][1]["away"]


def test_within_the_grace_period_the_table_waits(start, gather):
    live = start(grace_seconds=1e6)
    ann, bea = gather(live)
    bea.close()
    ann.move()
    assert not ann.see(lambda now: now["seats"][1]["away"])["seats"][1]["stand_in"]
    assert bea.person.open(bea.table).now["hand"] == bea.now["hand"]
    assert sources(live, bea) == []


def test_a_computer_stands_in_until_the_person_returns(start, gather):
    live = start(grace_seconds=0)
    ann, bea = gather(live)
    bea.close()
    ann.play_until(lambda now: len(now["tricks"]) >= 2 and choice_in(now))
    assert ann.now["seats"][1]["stand_in"]
    bea = bea.person.open(bea.table)
    assert set(sources(live, bea)) == {"stand_in"}
    while not choice_in(bea.sync()):
        if choice := choice_in(ann.sync()):
            ann.do(**choice)
    assert not bea.move()["seats"][1]["stand_in"]
    assert sources(live, bea)[-1] == "person"


def test_the_host_may_choose_to_wait(start, gather):
    live = start(grace_seconds=0)
    ann, bea = gather(live)
    ann.do("configure", wait_for_absent=True)
    bea.close()
    wait_until(lambda: live.hall.tables[ann.table].presence.gone)
    assert not ann.move()["seats"][1]["stand_in"]
    assert sources(live, bea) == []
    ann.do("configure", wait_for_absent=False)
    ann.see(lambda now: now["phase"] == "playing")


def test_the_turn_clock_stops_for_someone_who_is_waited_for_and_gives_them_a_whole_turn(
    live, gather, monkeypatch
):
    ann, bea = gather(live)
    ann.move()
    ann.do("configure", wait_for_absent=True, turn_seconds=60)
    bea.close()
    assert ann.see(lambda now: now["seats"][1]["away"])["clock_ms"] is None
    later = SimpleNamespace(monotonic=lambda: time.monotonic() + 1000)
    monkeypatch.setattr(pacer, "time", later)
    assert bea.person.open(bea.table).now["clock_ms"] > 1_000_000
    assert sources(live, bea) == []


def test_with_nobody_present_the_table_pauses_leaves_memory_and_loads_again(start, gather):
    live = start(grace_seconds=0, idle_seconds=0.05)
    (ann,) = gather(live, [])
    ann.close()
    wait_until(lambda: not live.hall.tables)
    assert sources(live, ann) == []
    assert ann.person.open(ann.table).now["hand"] == ann.now["hand"]


def test_stand_ins_do_not_play_to_a_watcher_alone(start, gather):
    live = start(grace_seconds=0)
    (ann,) = gather(live, [])
    watcher = live.person().join(ann.invite, "Dee")
    ann.close()
    watcher.see(lambda now: now["seats"][0]["away"])
    assert not any(watcher.sync()["seats"][0]["stand_in"] for _ in range(20))
    assert sources(live, ann) == []


def test_the_hosts_role_is_lent_while_they_are_gone(start, gather):
    ann, bea = gather(start(grace_seconds=0))
    ann.do("configure", paused=True)
    ann.close()
    bea.see(lambda now: now["company"]["host"] == bea.me)
    bea.do("configure", paused=False)
    assert bea.refused("remove", member=ann.me) == "is_host"
    assert ann.person.open(ann.table).now["company"]["host"] == ann.me


def test_the_hosts_role_moves_on_when_they_leave(live, gather):
    ann, bea = gather(live)
    ann.person.http.delete(f"/api/tables/{ann.table}")
    assert ann.next("closed")["code"] == "left"
    now = bea.sync()
    assert (now["company"]["host"], now["seats"][0]["level"]) == (bea.me, "sensible")
