"""No client, and no table, can harm another."""

import json
import socket
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed

from cleaving_hearts.server.limits import Allowance, Rate
from cleaving_hearts.server.tables import commands
from tests.server.live import wait_until


def only(count):
    return Rate(count, 1e-9)


def address(live):
    return "127.0.0.1", urlsplit(live.url).port


def test_a_message_or_a_body_that_is_too_long_is_refused(live, gather):
    ann, bea = gather(live)
    bea.socket.send("x" * 4097)
    assert bea.until_closed().code == 1009
    answer = ann.person.http.post(
        "/api/tables", content=b" " * (live.hall.config.limits.body_bytes + 1)
    )
    assert answer.status_code == 413
    ann.move()


@pytest.mark.parametrize(("kind", "field", "most"), [("prefer", "name", 20), ("say", "text", 300)])
def test_names_and_chat_are_short_single_lines(live, gather, kind, field, most):
    ann, _ = gather(live, begin=False)
    for text in ("x" * (most + 1), " ", "a\nb", "a\u2028b", "a\u202eb", "\u200b\u200b"):
        assert ann.refused(kind, **{field: text}) == "malformed"
    for text in ("é" * most, "👩‍👩‍👧 مرحبا"):
        ann.do(kind, **{field: text})


def test_chat_and_nudges_are_rationed_for_each_person(start, gather):
    ann, bea = gather(start({"chat": only(1), "nudges": only(1)}))
    second_tab = ann.person.open(ann.table)
    for kind, fields in [("say", {"text": "hi"}), ("nudge", {})]:
        ann.do(kind, **fields)
        assert second_tab.refused(kind, **fields) == "too_fast"
        bea.do(kind, **fields)


def test_a_flood_is_refused_and_then_cut_off(start, gather):
    ann, bea = gather(start({"messages": only(10)}))
    with suppress(ConnectionClosed):
        for number in range(2000):
            bea.socket.send(json.dumps({"type": "ping", "id": number}))
    bea.until_closed()
    assert [message["code"] for message in bea.heard[-2:]] == ["too_fast", "flooding"]
    ann.move()


def test_one_address_cannot_use_up_anothers_allowance(start):
    live = start({"traffic": only(5), "arrivals": only(2)})
    greedy, other = live.person(), live.person()
    greedy.http.headers["X-Forwarded-For"] = "192.0.2.1"
    wish = {"rules": {"game": "classic"}}
    made = [greedy.http.post("/api/tables", json=wish).status_code for _ in range(3)]
    read = [greedy.http.get("/api/tables").status_code for _ in range(3)]
    assert made == read == [200, 200, 429]
    assert other.open(other.create()).move()


def test_messages_beyond_an_addresss_allowance_wait_their_turn():
    allowance = Allowance(Rate(2, 1e-6))
    waits = [allowance.borrow() for _ in range(4)]
    assert waits == pytest.approx([0, 0, 1e6, 2e6], rel=0.01)


def test_a_message_costs_its_address_as_much_as_the_tabs_that_may_hear_of_it(start, gather):
    live = start({"traffic": only(1000)})
    ann, *_ = gather(live, ["Bea", "Cy", "Dee"], begin=False)

    def left():
        return live.hall.traffic["127.0.0.1"]._left

    before = left()
    ann.do("prefer", name="Annie")
    assert before - left() == pytest.approx(4)


def test_a_client_that_does_not_read_is_dropped_and_the_rest_play_on(start, gather):
    live = start({"backlog_bytes": 50_000})
    (ann,) = gather(live, [], game="cleaving")
    ann.play_until(lambda now: len(now["tricks"]) >= 10)
    slow = live.person()
    slow.post("/join", invite=ann.invite, name="Slow")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(address(live))
    with slow.socket(ann.table, sock=narrow, max_queue=1, ping_interval=None, close_timeout=0):
        ann.see(lambda now: sum(member["present"] for member in now["company"]["members"]) == 2)
        for number in range(20_000):
            ann.heard.clear()
            if not ann.do("prefer", name=f"Ann {number}")["company"]["members"][1]["present"]:
                break
    assert 0 < number < 19_999
    ann.move()


def test_silent_connections_cannot_crowd_out_players(start):
    live = start({"http_connections": 5})
    me = live.person()
    tab = me.open(me.create())
    with ExitStack() as held:
        silent = [held.enter_context(socket.create_connection(address(live))) for _ in range(20)]
        assert silent[0].recv(1) == b""
        assert live.person().create()
        tab.move()


@pytest.mark.parametrize("limit", ["connections", "connections_per_address", "tables_in_memory"])
def test_a_full_server_says_so_until_there_is_room(start, limit):
    live = start({limit: 1})
    me = live.person()
    first, second = me.open(me.create()), me.create()
    assert me.open(second).heard[-1]["code"] == "full"
    first.close()
    wait_until(lambda: not live.hall.sockets)
    me.open(second).move()


def test_tabs_members_and_unfinished_games_are_counted(start, gather):
    live = start({"connections_per_member": 1, "members": 2, "unfinished_per_person": 1})
    ann, _ = gather(live)
    ann.person.open(ann.table)
    assert ann.next("closed")["code"] == "too_many_tabs"
    late = live.person().http.post("/api/join", json={"invite": ann.invite, "name": "Cy"})
    another = ann.person.http.post("/api/tables", json={"rules": {"game": "classic"}})
    assert [late.json()["code"], another.json()["code"]] == ["table_full", "too_many_games"]


def test_a_crash_drops_one_table_which_loads_again(live, monkeypatch, caplog):
    me = live.person()
    unlucky, other = me.open(me.create()), me.open(me.create())
    monkeypatch.setitem(commands.HANDLERS, "nudge", lambda *_: 1 / 0)
    unlucky.socket.send(json.dumps({"type": "nudge", "id": 0}))
    unlucky.until_closed()
    assert f"Table {unlucky.table} crashed" in caplog.text
    other.move()
    assert me.open(unlucky.table).now["hand"] == unlucky.now["hand"]
