import random
import threading

import pytest

import cleaving_hearts as ch
from cleaving_hearts.server.tables import match, pace
from cleaving_hearts.server.tables.state import Move, Plan
from cleaving_hearts.server.wire.snapshot import Timing
from tests.server.live import choice_in


def suit(letter, ranks="23456789TJQKA"):
    return " ".join(rank + letter for rank in ranks)


ONE_SUIT_EACH = [suit("C"), suit("D"), suit("H"), suit("S")]


def hand_of(snapshot):
    return [held["card"] for held in snapshot["hand"]]


@pytest.mark.parametrize(
    ("game", "players"), [("classic", 3), ("classic", 4), ("cleaving", 6), ("cancellation", 8)]
)
def test_a_whole_game_is_the_engines_and_is_stored(live, game, players):
    me = live.person()
    table = me.create(game, players, {"target": 40})
    end = me.open(table).play_until()
    state, deals, moves, _ = live.stored(table)
    replayed = match.replay(state, deals, moves)
    assert replayed.over
    assert end["winners"] == list(replayed.winners)
    assert [seat["total"] for seat in end["seats"]] == list(replayed.totals)
    assert [r["scores"] for r in end["results"]] == [list(r.scores) for r in replayed.rounds]
    assert {move.source for move in moves if move.seat == 0} == {"person"}
    assert me.http.get("/api/tables").json() == {"games": []}


def test_the_classic_table_has_mabel_otto_and_june_at_one_level(live):
    me = live.person()
    now = me.open(me.create()).now
    assert [seat["name"] for seat in now["seats"]] == ["You", "Mabel", "Otto", "June"]
    assert [seat["level"] for seat in now["seats"]] == [None] + ["sensible"] * 3
    assert (now["phase"], now["pass_to"], now["pass_from"]) == ("passing", 1, 3)


def test_each_table_is_dealt_afresh(live):
    me = live.person()
    assert hand_of(me.open(me.create()).now) != hand_of(me.open(me.create()).now)


def test_a_refused_card_says_why_and_changes_nothing(live):
    me, table = live.create(Plan(ch.Rules.classic(), deals=[ONE_SUIT_EACH], first_offset=0))
    tab = me.open(table)
    reason = "You must lead the two of clubs"
    assert [held["why_not"] for held in tab.now["hand"]] == [None] + [reason] * 12
    before = live.stored(table)
    answer = tab.ask("play", card="AC", position=tab.now["position"])
    assert (answer["code"], answer["message"]) == ("must_open", reason)
    assert live.stored(table) == before


def test_a_repeated_choice_plays_once_even_with_two_of_the_card(live):
    hands = [f"{suit(s, r)} {suit(s, r)}" for s in "CD" for r in ("2345678",)]
    rest = list(map(str, ch.Rules.cleaving(4).deck))
    for card in " ".join(hands).split():
        rest.remove(card)
    deal = [[*hands[0].split(), *rest[:12]], [*hands[1].split(), *rest[12:24]]]
    deal += [rest[24:50], rest[50:]]
    plan = Plan(ch.Rules.cleaving(4), pace="instant", deals=[deal], first_offset=0)
    me, table = live.create(plan)
    tab = me.open(table)
    choice = choice_in(tab.now)
    tab.do(**choice)
    assert tab.refused(**choice) == "stale"
    tab.turn()
    assert tab.refused(**choice) == "stale"
    assert hand_of(tab.now).count("2C") == 1


def test_a_finished_round_stays_until_the_person_is_ready(live):
    plan = Plan(ch.Rules.classic(), pace="instant", deals=[ONE_SUIT_EACH], first_offset=0)
    me, table = live.create(plan)
    tab = me.open(table)
    summary = tab.play_until(lambda now: now["phase"] == "round_over")
    assert (summary["round"], len(summary["tricks"]), summary["hand"]) == (0, 13, [])
    assert summary["results"][0]["shooter"] == 0
    assert [seat["total"] for seat in summary["seats"]] == [0, 26, 26, 26]
    assert me.open(table).now == summary
    next_cards = live.stored(table)[1][1][0].split()[:3]
    assert tab.refused("pass", cards=next_cards, position=summary["position"]) == "stale"
    now = tab.do("ready", position=summary["position"])
    assert (now["round"], now["phase"], len(now["hand"])) == (1, "passing", 13)
    assert tab.refused("ready", position=summary["position"]) == "stale"


def test_a_restart_resumes_mid_pass_mid_trick_and_at_a_summary(start):
    live = start()
    me, table = live.create(Plan(ch.Rules.cleaving(), pace="instant"))
    cookies = me.http.cookies
    for stop in (
        lambda now: choice_in(now) and sum(s["status"] == "locked" for s in now["seats"]) == 7,
        lambda now: choice_in(now) and len(now["tricks"]) == 5,
        lambda now: now["phase"] == "round_over",
    ):
        tab = me.open(table)
        tab.see(lambda now: now["phase"] != "passing" or now["seats"][1]["status"] == "locked")
        tab.play_until(stop)
        before = tab.see(lambda now: all(s["status"] != "choosing" for s in now["seats"][1:]))
        live = start()
        me = live.person()
        me.http.cookies = cookies
        assert me.open(table).now == before


def test_unfinished_games_are_listed_and_can_be_discarded(live):
    plan = Plan(ch.Rules.classic(), pace="instant", totals=[18, 5, 30, 18])
    me, table = live.create(plan)
    tab = me.open(table)
    tab.play_until(lambda now: choice_in(now) and len(now["tricks"]) == 5)
    (game,) = me.http.get("/api/tables").json()["games"]
    assert [game[key] for key in ("id", "round", "trick", "total", "place")] == [table, 0, 5, 18, 2]
    assert me.http.delete(f"/api/tables/{table}").status_code == 200
    assert tab.next("closed")["code"] == "discarded"
    assert me.http.get("/api/tables").json()["games"] == []


def test_a_lesson_is_not_offered_to_continue(live):
    me, _ = live.create(Plan(ch.Rules.classic(), tag="lesson:classic"))
    assert me.http.get("/api/tables").json()["games"] == []


def test_a_plan_can_start_part_way_in_another_seat_against_substitutes(live):
    class Highest:
        def choose_card(self, view):
            return view.legal[-1]

    live.hall.computers.register("highest", lambda seat, seed: Highest())
    given = {"deals": [ONE_SUIT_EACH], "first_offset": 0, "moves": [Move(0, "2C")]}
    me, table = live.create(Plan(ch.Rules.classic(), "highest", "instant", seat=2, **given))
    now = me.open(table).turn()
    assert now["trick"]["cards"] == ["2C", "AD", None, None]
    assert [seat["name"] for seat in now["seats"]] == ["Otto", "June", "You", "Mabel"]
    asked = {"rules": {"game": "classic"}, "level": "highest"}
    assert me.http.post("/api/tables", json=asked).json()["code"] == "bad_level"


def test_computers_think_during_the_beat_and_move_only_after_it(live, monkeypatch):
    thinking = threading.Event()

    class Quick:
        def choose_card(self, view):
            thinking.set()
            return view.legal[0]

    monkeypatch.setitem(pace.TIMINGS, "slow", Timing(beat=10**9, hold=0, collect=0))
    live.hall.computers.register("quick", lambda seat, seed: Quick())
    plan = Plan(ch.Rules.classic(), "quick", "slow", deals=[ONE_SUIT_EACH], first_offset=0)
    me, table = live.create(plan)
    tab = me.open(table)
    tab.move()
    assert thinking.wait(60)
    tab.sync()
    assert tab.sync()["trick"]["cards"] == ["2C", None, None, None]
    tab.do("configure", pace="instant")
    assert len(tab.turn()["tricks"]) == 1


def test_the_computers_of_a_wave_move_in_one_snapshot(live):
    me = live.person()
    tab = me.open(me.create("cleaving", options={"round_limit": 1}))
    tab.play_until()
    for now in tab.heard:
        if now["type"] == "snapshot":
            assert {"choosing", "locked"} - {seat["status"] for seat in now["seats"][1:]}


def test_auto_play_plays_forced_cards_and_no_others(live):
    rules = ch.Rules.classic(round_limit=1)
    me, table = live.create(Plan(rules, pace="instant", auto_play=True))
    tab = me.open(table)

    def real_choice(now):
        return choice_in(now) and sum(held["why_not"] is None for held in now["hand"]) > 1

    while tab.see(lambda now: real_choice(now) or now["winners"])["winners"] == []:
        tab.move()
    state, deals, moves, _ = live.stored(table)
    mine = [(number, move) for number, move in enumerate(moves) if move.seat == 0]
    assert mine[-1][1].source == "forced"
    for number, move in mine:
        legal = match.replay(state, deals, moves[:number]).legal(0)
        assert (move.source == "forced") == (len(legal) == 1)


@pytest.mark.parametrize(
    "rules", [ch.Rules.classic(), ch.Rules.classic(jack_of_diamonds=True), ch.Rules.cleaving(4)]
)
def test_a_round_is_settled_only_when_no_choice_changes_the_score(rules):
    luck, offers = random.Random(1), 0

    def step(played):
        played.play(played.to_move[0], luck.choice(played.legal(played.to_move[0])))

    for seed in range(300):
        played = ch.Round(rules, seed)
        while not played.over and not played.view(None).settled:
            step(played)
        endings = [played.copy() for _ in range(0 if played.over else 8)]
        for ending in endings:
            while not ending.over:
                step(ending)
        assert len({ending.scores for ending in endings}) <= 1
        offers += bool(endings)
    assert offers


def test_a_settled_round_can_be_finished_at_once(live):
    # Everyone but seat 0 is void in clubs, and sheds every point in the first six tricks.
    points = [*suit("H").split(), "QS"]
    plain = [*suit("D").split(), *suit("S", "23456789TJKA").split()]
    deal = [suit("C"), points[:5] + plain[:8], points[5:10] + plain[8:16], points[10:] + plain[16:]]

    class Generous:
        def choose_card(self, view):
            return max(view.legal, key=lambda card: card.points)

    live.hall.computers.register("generous", lambda seat, seed: Generous())
    plan = Plan(ch.Rules.classic(), "generous", "instant", deals=[deal], first_offset=0)
    me, table = live.create(plan)
    tab = me.open(table)
    assert tab.refused("finish", position=tab.now["position"]) == "not_settled"
    offer = tab.play_until(lambda now: now["can_finish"])
    assert len(offer["tricks"]) == 6
    now = tab.do("finish", position=offer["position"])
    assert (now["phase"], now["results"][0]["scores"]) == ("round_over", [0, 26, 26, 26])
    assert not now["seats"][0]["ready"]


def test_playing_again_keeps_the_settings(live):
    me = live.person()
    tab = me.open(me.create(options={"round_limit": 1}, level="strong", name="Ann"))
    assert tab.refused("rematch") == "not_over"
    end = tab.play_until()
    again = tab.do("rematch")["next_table"]
    assert tab.do("rematch")["next_table"] == again
    now = me.open(again).now
    assert (now["round"], now["phase"], now["rules"]) == (0, "passing", end["rules"])
    assert [now["seats"][0]["name"], now["seats"][1]["level"]] == ["Ann", "strong"]
