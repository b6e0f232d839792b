"""Who may ask what."""

import logging

import pytest
from websockets.exceptions import InvalidStatus

from cleaving_hearts.server import addresses
from cleaving_hearts.server.addresses import Addresses, public_origin
from cleaving_hearts.server.errors import CannotStart

PUBLIC = "https://hearts.test"


def test_a_stranger_on_loopback_can_neither_see_nor_touch_a_table(live, gather):
    ann, bea = gather(live)
    nameless, known, forger = live.person(), live.person(), live.person()
    known.create()
    forger.http.cookies[live.hall.people.cookie_name] = ann.invite
    for stranger in (nameless, known, forger):
        assert [message["code"] for message in stranger.open(ann.table).heard] == ["no_table"]
        assert stranger.http.delete(f"/api/tables/{ann.table}").status_code == 404
        assert ann.table not in stranger.http.get("/api/tables").text
        wish = {"invite": ann.table, "name": "Eve"}
        assert stranger.http.post("/api/join", json=wish).status_code == 404
    cards = [held["card"] for held in ann.now["hand"][:3]]
    assert bea.refused("pass", cards=cards, position="0.pass") == "not_held"
    assert bea.refused("pass", cards=cards, position="0.pass", seat=0) == "malformed"


def test_secrets_are_long_and_are_not_logged_and_cookies_are_not_stored(live, gather, caplog):
    with caplog.at_level(logging.INFO, "cleaving_hearts"):
        ann, bea = gather(live)
        ann.do("remove", member=bea.me)
    cookies = [cookie for tab in (ann, bea) for cookie in tab.person.http.cookies.values()]
    assert len({ann.invite, *cookies}) == 3
    assert "joined" in caplog.text
    for secret in (ann.invite, *cookies):
        assert len(secret) >= 22
        assert secret not in caplog.text
    stored = b"".join(path.read_bytes() for path in live.hall.config.data.glob("hearts*"))
    assert not [cookie for cookie in cookies if cookie.encode() in stored]


def test_the_cookie_is_hidden_from_scripts_and_is_secure_only_over_https(start):
    live = start(public_url=PUBLIC)
    for origin in (live.url, PUBLIC):
        wish = {"rules": {"game": "classic"}}
        answer = live.person().http.post("/api/tables", json=wish, headers={"Origin": origin})
        flags = answer.headers["set-cookie"].split("; ")
        assert {"HttpOnly", "SameSite=lax"} <= set(flags)
        assert ("Secure" in flags) == (origin == PUBLIC)


def test_another_site_or_host_is_refused(live):
    me = live.person()
    table = me.create()
    for headers in ({"Host": "evil.test"}, {"Origin": "http://evil.test"}, {"Origin": "null"}):
        assert me.http.get("/api/tables", headers=headers).json()["code"] == "wrong_address"
        assert me.http.delete(f"/api/tables/{table}", headers=headers).status_code == 403
    for origin in ("http://evil.test", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus):
            me.open(table, origin=origin)


@pytest.mark.parametrize("path", ["/", "/table/1", "/api/catalogue", "/api/nothing"])
def test_every_answer_has_a_strict_content_security_policy(live, path):
    policy = live.person().http.get(path).headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("ip", "host", "origin", "accepted"),
    [
        ("127.0.0.1", "localhost:80", "http://localhost:80", True),
        ("127.0.0.1", "192.168.1.5:80", None, False),
        ("0.0.0.0", "192.168.1.5:80", "http://192.168.1.5:80", True),
        ("0.0.0.0", "192.168.1.5:80", "http://192.168.1.6:80", False),
        ("0.0.0.0", "rebound.test:80", "http://rebound.test:80", False),
        ("127.0.0.1", "hearts.test", PUBLIC, True),
        ("127.0.0.1", "127.0.0.1:80", PUBLIC, True),
        ("127.0.0.1", "hearts.test", "http://hearts.test", False),
        ("127.0.0.1", "hearts.test.evil.test", None, False),
        ("127.0.0.1", "[", None, False),
    ],
)
def test_which_hosts_and_origins_are_believed(ip, host, origin, accepted):
    assert Addresses(ip, ip, 80, PUBLIC).accepts(host, origin) == accepted


def test_links_are_made_for_each_reach(monkeypatch):
    monkeypatch.setattr(addresses, "network_addresses", lambda: ["192.168.1.5"])

    def links(ip, public):
        return [(link.reach, link.url) for link in Addresses(ip, ip, 81, public).links("s")]

    assert links("127.0.0.1", None) == [("this_computer", "http://127.0.0.1:81/join#s")]
    assert links("0.0.0.0", PUBLIC) == [
        ("internet", f"{PUBLIC}/join#s"),
        ("local_network", "http://192.168.1.5:81/join#s"),
    ]


def test_a_public_url_is_read_as_people_type_it():
    for typed in ("hearts.test", "HTTPS://Hearts.Test/", "https://hearts.test:443"):
        assert public_origin(typed) == PUBLIC
    for typed in ("ftp://hearts.test", "https://hearts.test/cards", "https://"):
        with pytest.raises(CannotStart, match="--public-url must"):
            public_origin(typed)
