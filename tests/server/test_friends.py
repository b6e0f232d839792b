"""Inviting friends, and what they and their host can do."""

import threading

import pytest

from cleaving_hearts import players
from cleaving_hearts.server.tables.pacer import Pacer
from cleaving_hearts.server.tables.state import LEVELS
from tests.server.live import choice_in, play_together

ONE_ROUND = {"round_limit": 1}


def at_summary(now):
    return now["phase"] == "round_over"


def names(now):
    return [seat["name"] for seat in now["seats"]]


def test_guests_take_seats_and_the_host_sets_the_rules_and_levels(live, gather):
    ann, bea, cy = gather(live, ["Bea", "Cy"], begin=False, game="cleaving")
    cy.do("sit", seat=7)
    assert bea.refused("sit", seat=7) == "seat_taken"
    ann.do("configure", rules={"game": "classic", "players": 5, "options": {"target": 50}})
    ann.do("configure", level=LEVELS[1], seat=4, pace="fast")
    live.wait_for(LEVELS[1])
    ann.do("start")
    now = cy.see(lambda now: now["type"] == "snapshot")
    assert names(now) == ["Ann", "Bea", "Cy", "Otto", "June"]
    assert [seat["level"] for seat in now["seats"]] == [None, None, None, *LEVELS[:2]]
    assert (now["you"], now["pace"], now["rules"]["options"]["target"]) == (2, "fast", 50)
    assert ann.refused("configure", rules={"game": "cleaving"}) == "started"


def test_rules_that_leave_someone_without_a_seat_are_refused(live, gather):
    ann, *_ = gather(live, ["Bea", "Cy", "Dee"], begin=False)
    assert ann.refused("configure", rules={"game": "classic", "players": 3}) == "too_few_seats"
    assert live.person().join(ann.invite, "Eve").now["company"]["members"][-1]["seat"] is None


def test_two_people_cannot_share_a_name(live, gather):
    ann, bea = gather(live, begin=False)
    answer = live.person().http.post("/api/join", json={"invite": ann.invite, "name": " bea "})
    assert answer.json()["code"] == bea.refused("prefer", name="ANN") == "name_taken"


def test_only_the_host_commands_the_table(live, gather):
    ann, bea = gather(live, begin=False)
    for kind, fields in [
        *[(kind, {}) for kind in ("start", "rematch", "new_invite")],
        *[(kind, {"member": ann.me}) for kind in ("admit", "decline", "remove")],
        ("configure", {"paused": True}),
    ]:
        assert bea.refused(kind, **fields) == "not_host"


def test_a_start_during_the_first_compilation_shows_progress_and_then_deals(
    start, gather, monkeypatch
):
    compiled, warm_up = threading.Event(), players.warm_up
    monkeypatch.setattr(players, "warm_up", lambda *given: compiled.wait() and warm_up(*given))
    try:
        (ann,) = gather(start(), [], begin=False)
        ann.do("start")
        ann.until_closed()
        with ann.person.socket(ann.table) as again:
            assert '"ready":false' in again.recv()
    finally:
        compiled.set()
    assert ann.person.open(ann.table).now["phase"] == "passing"


def test_a_removed_guest_stays_out_and_a_computer_has_the_seat(live, gather):
    ann, bea = gather(live)
    assert ann.do("remove", member=bea.me)["seats"][1]["level"] == "sensible"
    assert bea.next("closed")["code"] == "removed"
    assert bea.person.open(ann.table).heard[-1]["code"] == "no_table"
    again = bea.person.http.post("/api/join", json={"invite": ann.invite, "name": "Bea"})
    assert again.json()["code"] == "removed"
    ann.play_until(at_summary)


def test_a_replaced_invitation_lets_nobody_in(live, gather):
    ann, _ = gather(live)
    old = ann.invite
    ann.do("new_invite")
    assert live.person().http.post("/api/invitation", json={"invite": old}).status_code == 404
    assert live.person().post("/invitation", invite=ann.invite)["host"] == "Ann"


def test_a_latecomer_watches_until_the_host_consents_and_never_sees_two_hands(live, gather):
    ann, _ = gather(live)
    dee = live.person().join(ann.invite, "Dee")
    assert ann.refused("admit", member=dee.me) == "not_asked"
    now = dee.do("sit", seat=2)
    assert (now["you"], now["hand"]) == (None, [])
    assert dee.refused("pass", cards=["2C", "3C", "4C"], position=now["position"]) == "watching"
    ann.do("decline", member=dee.me)
    assert ann.refused("admit", member=dee.me) == "not_asked"
    dee.do("sit", seat=2)
    ann.do("admit", member=dee.me)
    assert dee.sync()["you"] == 2
    assert dee.now["hand"]
    dee.do("sit", seat=None)
    assert dee.refused("sit", seat=3) == "seen_cards"


@pytest.mark.parametrize("order", [1, -1])
def test_simultaneous_choices_are_accepted_in_any_order(live, gather, order):
    tabs = gather(live, ["Bea", "Cy", "Dee"], game="cleaving", players=4, options={"target": 60})
    together = set()
    while not tabs[0].now["winners"]:
        # All decide before any is heard.
        choices = [(tab, choice) for tab in tabs if (choice := choice_in(tab.sync()))]
        for tab, choice in choices[::order]:
            tab.do(**choice)
            if len(choices) > 1:
                together.add(choice["kind"])
    assert together >= {"pass", "play"}


def test_the_turn_clock_makes_a_late_move(live, gather, monkeypatch):
    ann, bea = gather(live)
    assert 0 < ann.do("configure", turn_seconds=60)["clock_ms"] <= 121_000
    ann.move()
    monkeypatch.setattr(Pacer, "_clock_runs_out", lambda pacer: 1.0)
    ann.do("configure", turn_seconds=10)
    bea.see(at_summary)
    assert {move.source for move in live.stored(ann.table)[2] if move.seat == 1} == {"clock"}


def test_a_paused_game_takes_no_move(live, gather):
    ann, bea = gather(live)
    ann.do("configure", paused=True)
    assert bea.refused(**choice_in(bea.sync())) == "paused"
    ann.do("configure", paused=False)
    bea.move()


@pytest.mark.parametrize("when", [lambda now: now["tricks"], at_summary])
def test_the_host_can_end_the_game_after_this_round(live, gather, when):
    ann, bea = tabs = gather(live)
    play_together(tabs, when)
    ann.do("configure", last_round=True)
    play_together(tabs)
    assert (len(bea.now["results"]), bool(bea.now["winners"])) == (1, True)
    assert bea.person.http.get("/api/tables").json() == {"games": []}


def test_a_summary_moves_on_when_all_are_ready(start, gather):
    ann, bea = tabs = gather(start(summary_seconds=1e6))
    play_together(tabs, at_summary)
    assert at_summary(ann.move())
    assert bea.move()["round"] == 1


def test_a_summary_moves_on_after_a_wait(start, gather):
    tabs = gather(start(summary_seconds=0.05))
    play_together(tabs, lambda now: at_summary(now) or now["round"], kinds=("pass", "play"))
    assert tabs[1].see(lambda now: now["round"] == 1)["phase"] == "passing"


def test_a_rematch_keeps_the_group_and_the_link(live, gather):
    ann, bea = tabs = gather(live, options=ONE_ROUND)
    play_together(tabs)
    again = ann.do("rematch")["next_table"]
    assert bea.sync()["next_table"] == again
    lobby = bea.person.open(again).now
    assert (lobby["type"], names(lobby)) == ("lobby", names(bea.now))
    assert live.person().join(ann.invite, "Cy").table == again


def test_a_host_who_leaves_at_the_end_hands_over_and_is_not_in_the_rematch(live, gather):
    ann, bea = tabs = gather(live, options=ONE_ROUND)
    play_together(tabs)
    ann.person.http.delete(f"/api/tables/{ann.table}")
    assert ann.next("closed")["code"] == "left"
    lobby = bea.person.open(bea.do("rematch")["next_table"]).now
    assert [member["name"] for member in lobby["company"]["members"]] == ["Bea"]
    assert ann.person.http.get("/api/tables").json() == {"games": []}
    assert ann.person.http.get("/api/history").json()["count"] == 1


def test_chat_reaches_everyone_and_is_kept(live, gather):
    ann, bea = gather(live)
    bea.do("say", text=" <b>hi</b> ")
    (line,) = ann.next("chat")["lines"]
    assert (line["name"], line["text"]) == ("Bea", "<b>hi</b>")
    assert ann.person.open(ann.table).next("chat")["lines"] == [line]


def test_a_nudge_reaches_only_those_who_keep_the_table_waiting(live, gather):
    ann, bea, cy = gather(live, ["Bea", "Cy"])
    cy.move()
    ann.do("nudge")
    assert bea.next("nudged")["name"] == "Ann"
    cy.sync()
    assert "nudged" not in {message["type"] for message in cy.heard}
