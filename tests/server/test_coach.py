"""Hints, undo, reviews, trying again, practice and set deals, through the real server."""

import json
import re
from datetime import date

import pytest

import cleaving_hearts as ch
from cleaving_hearts.coach.daily import daily_deal, seed_of
from tests.coach.test_grades import round_with_blunder
from tests.server.live import play_together

SHORT = {"players": 6, "options": {"round_limit": 2}}


def get(person, path):
    response = person.http.get(f"/api{path}")
    assert response.status_code == 200, response.text
    return response.json()


def refusal(person, method, path, **body):
    response = person.http.request(method, f"/api{path}", json=body or None)
    assert response.is_client_error, response.text
    return response.json()["code"]


def round_over(now):
    return now["phase"] in ("round_over", "game_over")


def has_choice(now):
    return len({held["card"] for held in now["hand"] if held["why_not"] is None}) > 1


def import_blunder(person):
    assert (
        person.http.post("/api/history", json=ch.to_record(round_with_blunder())).json()["added"]
        == 1
    )
    return get(person, "/history")["games"][0]["id"]


@pytest.mark.parametrize("game", ["classic", "cleaving"])
def test_a_hint_marks_the_game_and_is_later_graded_best(live, game):
    person = live.person()
    tab = person.open(person.create(game))
    now = tab.play_until(lambda now: len(now["tricks"]) >= 7 and has_choice(now))
    assert not now["assisted"]
    assert refusal(person, "POST", f"/tables/{tab.table}/hint", position="0.pass") == "stale"
    advice = person.post(f"/tables/{tab.table}/hint", position=now["position"])
    assert tab.do("play", card=advice["cards"][0], position=now["position"])["assisted"]
    tab.play_until(round_over)
    judgement = get(person, f"/reviews/{tab.table}/0/{len(now['tricks']) + 1}")
    assert (judgement["grade"], judgement["best"]) == ("best", advice["cards"])
    assert judgement["reason"] == advice["reason"]
    assert get(person, "/history")["games"][0]["assisted"]


@pytest.mark.parametrize("game", ["classic", "cleaving"])
def test_undo_goes_back_through_each_real_choice_to_the_pass(live, game):
    person = live.person()
    tab = person.open(person.create(game))
    undo = f"/tables/{tab.table}/undo"
    assert refusal(person, "POST", undo) == "nothing_to_undo"
    assert not tab.sync()["assisted"]
    choices = []
    while len(tab.turn()["tricks"]) < 6:
        if has_choice(tab.now):
            choices.append(tab.now)
        tab.move()
    for before in reversed(choices):
        person.post(undo)
        now = tab.sync()
        assert all(now[key] == before[key] for key in ("position", "hand", "tricks", "trick"))
    assert now["assisted"]
    assert not [move for move in live.stored(tab.table)[2] if move.seat == 0]
    tab.play_until(round_over)
    assert refusal(person, "POST", undo) == "over"


def test_hint_and_undo_are_refused_when_two_people_are_seated(live, gather):
    tabs = gather(live)
    tabs[0].move()
    before = live.stored(tabs[0].table)[0]
    for tab in tabs:
        path, position = f"/tables/{tab.table}", tab.sync()["position"]
        assert refusal(tab.person, "POST", f"{path}/hint", position=position) == "not_alone"
        assert refusal(tab.person, "POST", f"{path}/undo") == "not_alone"
    assert live.stored(tabs[0].table)[0] == before
    assert tabs[0].sync()["passed"]


def test_nothing_shows_the_round_in_play_or_the_seed(live, gather):
    tabs = gather(live, **SHORT)
    person, table = tabs[0].person, tabs[0].table
    assert refusal(person, "GET", f"/reviews/{table}/0") == "not_finished"
    assert get(person, f"/history/{table}/record")["rounds"] == []
    play_together(tabs, until=lambda now: now["round"] == 1 and len(now["tricks"]) > 1)
    for index in (1, 2, -1):
        for method, path in [
            ("GET", f"/reviews/{table}/{index}"),
            ("GET", f"/reviews/{table}/{index}/0"),
            ("POST", f"/reviews/{table}/{index}/0/retry"),
        ]:
            assert refusal(person, method, path, pace="fast") == "not_finished"
        assert refusal(person, "POST", f"/practice/{table}/{index}/0", cards=["2C"])

    state, deals, *_ = live.stored(table)
    paths = [f"/reviews/{table}/0", f"/history/{table}/record", "/history/export", "/history"]
    sent = re.sub(r'[",\s]+', " ", "".join(person.http.get(f"/api{path}").text for path in paths))
    assert all(hand in sent for hand in deals[0])
    assert not any(hand in sent for hand in deals[1])
    assert str(state.seed) not in sent


def test_nobody_sees_or_changes_anothers_games(live):
    owner, other, nobody = live.person(), live.person(), live.person()
    table = import_blunder(owner)
    get(owner, f"/reviews/{table}/0/1")
    other.create()
    for stranger in (other, nobody):
        for method, path, body in [
            ("GET", f"/reviews/{table}/0", {}),
            ("GET", f"/reviews/{table}/0/1", {}),
            ("GET", f"/history/{table}/record", {}),
            ("GET", f"/deals/{table}", {}),
            ("DELETE", f"/history/{table}", {}),
            ("POST", f"/reviews/{table}/0/1/retry", {"pace": "fast"}),
            ("POST", f"/practice/{table}/0/1", {"cards": ["2S"]}),
            ("POST", f"/tables/{table}/hint", {"position": "1.pass"}),
            ("POST", f"/tables/{table}/undo", {}),
        ]:
            assert refusal(stranger, method, path, **body) == "no_table"
        for path in ("/history", "/history/export", "/practice", "/reviews", "/daily"):
            assert table not in stranger.http.get(f"/api{path}").text
        assert get(stranger, "/statistics")["total"]["games"] == 0


def test_a_review_is_stored_counted_and_practised(start):
    person = start().person()
    table = import_blunder(person)
    review = get(person, f"/reviews/{table}/0")
    assert [step["judgement"] for step in review["steps"]] == [None] * 13
    assert get(person, "/reviews")["rounds"] == [{"table": table, "round": 0}]
    judgements = [get(person, f"/reviews/{table}/0/{step}") for step in range(13)]
    assert judgements[1]["grade"] == "blunder"
    assert refusal(person, "GET", f"/reviews/{table}/0/13") == "no_step"

    cookies, person = person.http.cookies, start().person()
    person.http.cookies = cookies
    assert [step["judgement"] for step in get(person, f"/reviews/{table}/0")["steps"]] == judgements
    assert get(person, "/reviews")["rounds"] == []
    faults = [one["cost"] for one in judgements if one["grade"] not in ("forced", "best", "good")]
    assert get(person, "/statistics")["total"]["cost_per_round"] == pytest.approx(sum(faults))

    def steps():
        return [exercise["step"] for exercise in get(person, "/practice")["exercises"]]

    worst = get(person, "/practice")["exercises"][0]
    assert [len(hand) for hand in worst["position"]["hands"]] == [12, 0, 0, 0]
    assert (worst["step"], len(worst["scene"]["tricks"])) == (1, 1)
    answer = f"/practice/{table}/0/1"
    assert refusal(person, "POST", answer, cards=["2H"]) == "must_follow"
    assert refusal(person, "POST", answer, cards=["2S", "3S"]) == "bad_request"
    assert person.post(answer, cards=["AS"]) == judgements[1]
    assert 1 in steps()
    assert person.post(answer, cards=judgements[1]["best"])["grade"] == "best"
    assert 1 not in steps()


def test_trying_again_starts_at_the_choice_and_leaves_the_game_alone(live):
    person = live.person()
    tab = person.open(person.create("cleaving", options={"round_limit": 2}))
    tab.play_until()
    stored, history = live.stored(tab.table), get(person, "/history")
    for step in (0, 5):
        position = get(person, f"/reviews/{tab.table}/1")["steps"][step]["position"]
        again = person.open(
            person.post(f"/reviews/{tab.table}/1/{step}/retry", pace="instant")["id"]
        )
        now = again.turn()
        assert [held["card"] for held in now["hand"]] == position["hands"][0]
        assert (now["trick"], now["pass_offset"]) == (position["on_table"], 2)
        assert [seat["total"] for seat in now["seats"]] == tab.now["results"][0]["totals"]
    assert len(again.play_until()["results"]) == 1
    assert (live.stored(tab.table), get(person, "/history")) == (stored, history)
    assert get(person, "/tables")["games"] == []


def test_playing_the_daily_deal_as_a_level_does_scores_its_par(live):
    day = date(2027, 1, 1)
    deal, person = daily_deal("classic", day), live.person()
    wish = {"game": "classic", "day": str(day), "pace": "instant"}
    tab = person.open(person.post("/daily", **wish)["id"])
    assert person.post("/daily", **wish)["id"] == tab.table
    assert refusal(person, "GET", f"/deals/{tab.table}") == "not_finished"
    assert refusal(person, "POST", "/daily", game="classic", day="2999-01-01") == "too_early"

    twin = ch.Game(deal.rules, deals=[deal.hands], first_offset=deal.pass_offset)
    while not twin.over:
        seat = twin.to_move[0]
        player = ch.player("sensible", seed_of(deal) + seat)
        if twin.passing:
            twin.pass_cards(seat, cards := player.choose_pass(twin.view(seat)))
            move = {"kind": "pass", "cards": list(map(str, cards))}
        else:
            twin.play(seat, card := player.choose_card(twin.view(seat)))
            move = {"kind": "play", "card": str(card)}
        if seat == 0:
            tab.do(**move, position=tab.turn()["position"])
    tab.see(round_over)
    result = get(person, f"/deals/{tab.table}")
    pars = {par["level"]: par["score"] for par in result["pars"]}
    assert list(pars) == ["sensible", "strong", "expert"]
    assert result["score"] == pars["sensible"] == twin.totals[0]
    assert get(person, "/daily")["results"] == [result]
    assert get(person, f"/reviews/{tab.table}/0")["code"] == deal.code


def test_a_friend_gets_the_same_cards_from_a_code(live):
    person, friend = live.person(), live.person()
    tab = person.open(person.create("cleaving", 5))
    first = tab.now
    tab.play_until(round_over)
    code = get(person, f"/reviews/{tab.table}/0")["code"]
    theirs = friend.open(friend.post("/deals", code=code.lower())["id"]).now
    assert all(theirs[key] == first[key] for key in ("hand", "pass_offset", "you"))
    assert "missing character" in json.dumps(
        friend.http.post("/api/deals", json={"code": code[:-1]}).json()
    )
