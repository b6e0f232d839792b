"""History, statistics, files and signing in, through the real server."""

import json

import pytest

import cleaving_hearts as ch
from cleaving_hearts.server.study import keys
from tests.coach.games import record
from tests.server.live import play_together
from tests.server.test_coach import SHORT, get, refusal, round_over

QUICK = ch.Rules.classic(target=30)


def upload(person, *records, query=""):
    text = "\n".join(one if isinstance(one, str) else json.dumps(one) for one in records)
    return person.http.post(f"/api/history{query}", content=text).json()


def ids(person):
    return [game["id"] for game in get(person, "/history")["games"]]


def test_statistics_follow_the_games_that_are_played(live):
    person = live.person()
    tab = person.open(person.create(**SHORT, level="strong"))
    assert (ids(person), get(person, "/statistics")["total"]["games"]) == ([tab.table], 0)
    tab.play_until(round_over)
    total = get(person, "/statistics")["total"]
    assert (total["rounds"], total["finished"], total["win_rate"]) == (1, 0, None)
    now = tab.play_until()
    game = ch.read_record(get(person, f"/history/{tab.table}/record")).game
    queens = [t for one in game.rounds for t in one.tricks if ch.Card("QS") in t.cards]
    statistics = get(person, "/statistics?game=classic&level=strong")
    assert statistics["total"] == statistics["groups"][0]["figures"]
    assert (
        statistics["total"].items()
        >= {
            "games": 1,
            "rounds": 2,
            "win_rate": 0 in now["winners"],
            "points_per_round": now["seats"][0]["total"] / 2,
            "queens_per_round": sum(0 in trick.takers for trick in queens) / 2,
            "cost_per_round": None,
        }.items()
    )
    for query in ("game=cleaving", "level=expert", "assisted=true"):
        assert get(person, f"/statistics?{query}")["total"]["games"] == 0


def test_a_long_history_has_pages_and_a_trend_with_assisted_games_apart(live):
    person = live.person()
    games = [
        record(QUICK, day, notes={"played_at": f"2026-03-{day:02}T12:00:00Z", "assisted": day > 27})
        for day in range(1, 31)
    ]
    assert upload(person, *reversed(games)) == {"added": 30, "skipped": 0}
    pages = [get(person, f"/history?skip={skip}") for skip in (0, 25)]
    listed = [game for page in pages for game in page["games"]]
    points = [sum(one["scores"][0] for one in game["rounds"]) for game in games]
    assert [game["total"] for game in listed] == points[::-1]

    statistics = get(person, "/statistics")
    assert (statistics["total"]["games"], statistics["others"], statistics["window"]) == (27, 3, 5)
    rounds = sum(len(game["rounds"]) for game in games[22:27])
    latest = statistics["trend"][-1]["figures"]["points_per_round"]
    assert latest == pytest.approx(sum(points[22:27]) / rounds, abs=1e-3)
    assert get(person, "/statistics?assisted=true")["total"]["games"] == 3


def test_an_export_restores_the_same_history_elsewhere_and_only_once(live, gather):
    tabs = gather(live, **SHORT)
    play_together(tabs)
    person = tabs[1].person
    for table in (
        person.create("cleaving"),
        person.post("/daily", game="classic", day="2027-01-01")["id"],
    ):
        tab = person.open(table)
        tab.do("configure", pace="instant")
        tab.play_until(round_over)
    upload(person, record(QUICK, 1, notes={"costs": [None, 2.5], "level": "strong", "seat": 3}))
    exported = person.http.get("/api/history/export").text
    assert upload(person, exported) == {"added": 0, "skipped": 4}

    newcomer = live.person()
    assert upload(newcomer, exported) == {"added": 4, "skipped": 0}
    assert upload(newcomer, exported) == {"added": 0, "skipped": 4}
    assert newcomer.http.get("/api/history/export").text == exported
    before, after = get(person, "/statistics"), get(newcomer, "/statistics")
    assert (before["total"], before["groups"]) == (after["total"], after["groups"])
    assert after["total"]["cost_per_round"] == 2.5
    assert {group["level"] for group in after["groups"]} == {
        "friends",
        "sensible",
        "deals",
        "strong",
    }


def test_the_same_cards_at_other_totals_or_rules_are_another_game(live):
    game = record(ch.Rules.classic(), 1, rounds=1)
    others = [game | {"totals": [5, 0, 0, 21]}, game | {"rules": game["rules"] | {"target": 50}}]
    assert upload(live.person(), game, *others, game) == {"added": 3, "skipped": 1}


def test_an_imported_game_can_be_resumed_from_any_seat(live):
    person, game = live.person(), ch.Game(ch.Rules.cleaving(4), seed=1)
    game.pass_cards(1, game.view(1).hand[:3])
    upload(person, ch.to_record(game, ["You", "Bo", "Cy", "Di"]), query="?seat=2")
    tab = person.open(ids(person)[0])
    assert [seat["name"] for seat in tab.now["seats"]] == ["Seat 1", "Bo", "Cy", "Di"]
    assert [held["card"] for held in tab.now["hand"]] == list(map(str, game.view(2).hand))
    assert tab.now["assisted"]
    tab.do("configure", pace="instant")
    tab.play_until(round_over)
    assert get(person, "/history")["games"][0].items() >= {"rounds": 1, "level": "imported"}.items()


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"format": 2}, "upgrade"),
        ({"rules": {"game": "classic", "players": 5}}, "hands"),
        ({"notes": {"seat": 4}}, "no seat 5"),
        ({"notes": {"played_at": "9999-12-31T23:59:59-12:00"}}, "played_at"),
        ({"notes": {"seat": 10**4300 - 1}}, "seat"),
        ({"notes": {"costs": ["a lot"]}}, "costs"),
    ],
)
def test_a_bad_file_names_its_line_and_adds_nothing(live, change, complaint):
    person = live.person()
    message = upload(person, record(QUICK, 1), record(QUICK, 2) | change)["message"]
    assert message.startswith("Line 2")
    assert complaint in message
    assert ids(person) == []


def test_a_file_may_be_large_and_untidy_but_must_be_text(live):
    person = live.person()
    untidy = "\ufeffMy games\r\n" + "\r\n" * 700_000 + json.dumps(record(QUICK, 1), indent=2)
    assert upload(person, untidy)["added"] == 1
    assert "UTF-8" in person.http.post("/api/history", content=untidy.encode("utf-16")).text


def test_a_deleted_game_stays_with_the_friends_who_played_it(live, gather):
    tabs = gather(live, players=6, options={"round_limit": 1})
    play_together(tabs)
    (ann, bea), table = (tab.person for tab in tabs), tabs[0].table
    assert ann.http.delete(f"/api/history/{table}").status_code == 200
    tabs[1].do("prefer", name="Bee")
    assert (ids(ann), ids(bea)) == ([], [table])
    assert get(ann, "/statistics")["total"]["games"] == 0
    assert get(bea, f"/reviews/{table}/0")["scene"]["names"][:2] == ["Ann", "Bee"]
    bea.http.delete(f"/api/history/{table}")
    assert live.call(live.hall.store.find, table) is None


def test_the_owners_history_outlives_cleared_cookies_and_restarts(start):
    def sign_in(person):
        person.post("/sign-in", secret=(secret := live.service.desk.keys.new_owner_secret()))
        return secret

    person = (live := start()).person()
    first = person.create()
    used = sign_in(person)
    assert refusal(live.person(), "POST", "/sign-in", secret=used) == "no_secret"
    assert refusal(live.person(), "POST", "/sign-in", secret="") == "no_secret"

    cleared = (live := start()).person()
    second = cleared.create()
    assert ids(cleared) == [second]
    sign_in(cleared)
    assert ids(cleared) == [second, first]
    assert cleared.open(second).now["hand"]

    # A guest whose history is on their phone too must not have it mixed with the owner's.
    guest, phone = live.person(), live.person()
    theirs = guest.create()
    phone.post("/pair", code=guest.post("/pairing")["code"], bring_games=False)
    sign_in(guest)
    assert (ids(guest), ids(phone)) == ([second, first], [theirs])


def test_a_pairing_code_works_once_and_moves_games_only_if_asked(live):
    laptop, phone, borrowed = live.person(), live.person(), live.person()
    tables = [person.create() for person in (laptop, phone, borrowed)]
    code = laptop.post("/pairing")["code"]
    phone.post("/pair", code=f" {code.lower().replace('-', ' ')}", bring_games=True)
    assert refusal(borrowed, "POST", "/pair", code=code, bring_games=True) == "no_code"
    borrowed.post("/pair", code=laptop.post("/pairing")["code"], bring_games=False)
    assert ids(laptop) == ids(phone) == ids(borrowed) == tables[1::-1]


def test_joined_histories_stay_within_reach_of_the_owner_and_of_other_browsers(live):
    owner, tablet, phone, cleared = (live.person() for _ in range(4))
    tables = [owner.create(), phone.create()]
    owner.post("/sign-in", secret=live.service.desk.keys.new_owner_secret())
    tablet.post("/pair", code=owner.post("/pairing")["code"], bring_games=False)
    owner.post("/pair", code=phone.post("/pairing")["code"], bring_games=True)
    cleared.post("/sign-in", secret=live.service.desk.keys.new_owner_secret())
    assert ids(owner) == ids(tablet) == ids(phone) == ids(cleared) == tables[::-1]


def test_pairing_never_gives_one_person_two_seats(live, gather):
    ann, bea = gather(live)
    bea.person.post("/pair", code=ann.person.post("/pairing")["code"], bring_games=True)
    state = live.stored(ann.table)[0]
    assert len({member.person for member in state.members}) == 2
    assert bea.person.open(ann.table).now["you"] == ann.now["you"]


def test_codes_expire_and_cannot_be_guessed_at_speed(live, monkeypatch):
    monkeypatch.setattr(keys, "PAIRING_MINUTES", -1)
    old, guesser = live.person().post("/pairing")["code"], live.person()
    answers = [refusal(guesser, "POST", "/pair", code=old, bring_games=False) for _ in range(30)]
    assert (answers[0], answers[-1]) == ("no_code", "too_fast")
