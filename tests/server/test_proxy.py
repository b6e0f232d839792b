"""The nginx configuration in docs/hosting.md, with TLS, on loopback."""

import json
import re
import socket
import ssl
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

import cleaving_hearts as ch
from tests.coach.games import record
from tests.server.live import Person, free_port, play_together, wait_until

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def proxied(start, tmp_path_factory):
    """A server, the address of nginx in front of it, and nginx's folder."""
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    live = start(public_url=f"https://localhost:{port}")
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    (site,) = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    for documented, here in [
        ("listen 443", f"listen 127.0.0.1:{port}"),
        (r"/etc/\S+/fullchain.pem", "cert"),
        (r"/etc/\S+/privkey.pem", "key"),
        ("http://127.0.0.1:8026", live.url),
    ]:
        site, found = re.subn(documented, here, site)
        assert found == 1, documented
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; error_log stderr; events {}"
        f"http {{ access_log access.log; {scratch} {site} }}"
    )
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_until(lambda: nginx.poll() is not None or listening(port))
            yield live, f"https://localhost:{port}", folder
        finally:
            nginx.terminate()


def test_a_remote_guest_plays_with_a_local_host_through_nginx(proxied, gather):
    live, public, folder = proxied
    (ann,) = gather(live, [], begin=False, options={"round_limit": 1})
    assert ann.now["company"]["links"][0] == {
        "reach": "internet",
        "url": f"{public}/join#{ann.invite}",
    }
    trust = ssl.create_default_context(cafile=folder / "cert")
    with closing(Person(public, trust)) as guest:
        guest.http.headers.update({"Origin": public, "X-Forwarded-For": "192.0.2.1"})
        assert "default-src" in guest.http.get("/join").headers["Content-Security-Policy"]
        # Through the proxy everyone comes from loopback, which proves nothing.
        assert guest.open(ann.table).heard[-1]["code"] == "no_table"
        bea = guest.join(ann.invite, "Bea")
        (cookie,) = guest.http.cookies.jar
        assert cookie.secure
        assert (
            guest.http.get("/api/tables", headers={"Origin": "https://evil.test"}).status_code
            == 403
        )
        assert guest.http.get("/api/tables").status_code == 200
        assert "192.0.2.1" not in live.hall.traffic._by_key
        live.wait_for("sensible")
        ann.do("start")
        play_together([ann, bea])
        assert bea.now["winners"] == ann.now["winners"] != []
    log = (folder / "access.log").read_text()
    assert "/api/join" in log
    assert ann.invite not in log
    assert cookie.value not in log


def test_a_large_history_can_be_imported_through_nginx(proxied):
    _, public, folder = proxied
    file = "\n" * 2_000_000 + json.dumps(record(ch.Rules.classic(), 1, rounds=1))
    with closing(Person(public, ssl.create_default_context(cafile=folder / "cert"))) as guest:
        answer = guest.http.post("/api/history", content=file)
    assert answer.status_code == 200, answer.text
    assert answer.json()["added"] == 1
