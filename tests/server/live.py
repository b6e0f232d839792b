"""A real server in a thread, and people who talk to it as a browser would."""

import asyncio
import itertools
import json
import socket
import threading
import time
from contextlib import closing, contextmanager

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from cleaving_hearts.server.service import Service

PATIENCE_S = 120


def wait_until(condition, pause=0.01):
    deadline = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(pause)
    return result


def wait_until_healthy(url):
    with closing(Person(url)) as monitor:
        wait_until(lambda: monitor.http.get("/api/health").is_success, pause=0.1)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Live:
    def __init__(self, service):
        self.hall = service.hall
        self.url = self.hall.addresses.own
        self.service = service
        self.people = []

    def call(self, function, *arguments):
        """Run a function on the server's event loop, where the hall may be used."""

        async def run():
            return function(*arguments)

        loop = self.service.server.servers[0].get_loop()
        return asyncio.run_coroutine_threadsafe(run(), loop).result(PATIENCE_S)

    def wait_for(self, level):
        wait_until(lambda: self.hall.warmup.readiness([level]).ready)

    def person(self):
        self.people.append(Person(self.url))
        return self.people[-1]

    def create(self, plan):
        """A new person, and the id of a table made for them from Python."""
        people, person = self.hall.people, self.person()
        number = self.call(people.add)
        person.http.cookies[people.cookie_name] = self.call(people.new_secret, number)
        return person, self.call(self.hall.create, plan, number)

    def stored(self, table):
        """All that the database holds about a table."""

        def read():
            store = self.hall.store
            key, _, state = store.find(table)
            return state, store.deals(key), store.moves(key), store.chat(key)

        return self.call(read)


@contextmanager
def running(config):
    service = Service(config)
    thread = threading.Thread(target=service.run)
    thread.start()
    live = Live(service)
    try:
        wait_until(lambda: service.server.started)
        yield live
    finally:
        for person in live.people:
            person.close()
        service.stop()
        thread.join()


class Person:
    """One browser: a cookie jar, and tabs."""

    def __init__(self, url, tls=None):
        self.url, self.tls = url, tls
        verify = tls or False  # plain http need not load the system's certificates
        self.http = httpx.Client(base_url=url, timeout=PATIENCE_S, trust_env=False, verify=verify)
        self.tabs = []

    def post(self, path, **body):
        response = self.http.post(f"/api{path}", json=body)
        assert response.status_code == 200, response.text
        return response.json()

    def create(self, game="classic", players=None, options=None, **wishes):
        rules = {"game": game, "players": players, "options": options or {}}
        return self.post("/tables", **{"rules": rules, "pace": "instant", **wishes})["id"]

    def join(self, invite, name):
        return self.open(self.post("/join", invite=invite, name=name)["id"])

    def socket(self, table, **options):
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        address = f"ws{self.url.removeprefix('http')}/api/tables/{table}/socket"
        options = {"origin": self.url, "max_queue": None, "close_timeout": 1, **options}
        return connect(
            address, additional_headers={"Cookie": cookie}, proxy=None, ssl=self.tls, **options
        )

    def open(self, table, **options):
        self.tabs.append(Tab(self, table, self.socket(table, **options).__enter__()))
        self.tabs[-1].until(lambda message: message["type"] != "readiness")
        return self.tabs[-1]

    def close(self):
        for tab in self.tabs:
            tab.close()
        self.http.close()


class Tab:
    """One socket, with all that it has `heard`, and the latest snapshot or lobby as `now`."""

    def __init__(self, person, table, socket):
        self.person, self.table, self.socket = person, table, socket
        self.heard = []
        self.now = None
        self._ids = itertools.count()

    def close(self):
        self.socket.close()

    def until(self, wanted):
        """The next message that is `wanted`."""
        while True:
            message = json.loads(self.socket.recv(PATIENCE_S))
            self.heard.append(message)
            if message["type"] in ("snapshot", "lobby"):
                self.now = message
            if wanted(message):
                return message

    def until_closed(self):
        """Hear all that is left, and return the server's closing frame."""
        try:
            self.until(lambda message: False)
        except ConnectionClosed as closed:
            return closed.rcvd

    def next(self, kind):
        return self.until(lambda message: message["type"] == kind)

    def see(self, wanted):
        """Wait until the table looks as `wanted`."""
        if not wanted(self.now):
            self.until(lambda message: wanted(self.now))
        return self.now

    def ask(self, kind, **fields):
        """Send a command, and return its answer."""
        number = next(self._ids)
        self.socket.send(json.dumps({"type": kind, "id": number, **fields}))
        return self.until(lambda message: message.get("id") == number)

    def do(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "done", answer
        return self.now

    def refused(self, kind, **fields):
        """The code with which a command is refused."""
        answer = self.ask(kind, **fields)
        assert answer["type"] == "refused", answer
        return answer["code"]

    def sync(self):
        return self.do("ping")

    def turn(self):
        """Wait until there is something to do, or the game is over."""
        return self.see(lambda now: choice_in(now) or now.get("phase") == "game_over")

    def move(self):
        return self.do(**choice_in(self.turn()))

    def play_until(self, wanted=lambda now: now["phase"] == "game_over"):
        while not wanted(self.see(lambda now: wanted(now) or choice_in(now))):
            self.do(**choice_in(self.now))
        return self.now

    @property
    def invite(self):
        return self.now["company"]["links"][0]["url"].partition("#")[2]

    @property
    def me(self):
        return self.now["company"]["me"]


def choice_in(snapshot):
    """The first thing that the snapshot lets its seat do, as arguments for `Tab.ask`."""
    if snapshot["type"] != "snapshot" or snapshot["you"] is None:
        return None
    seat, position = snapshot["seats"][snapshot["you"]], snapshot["position"]
    free = [held["card"] for held in snapshot["hand"] if held["why_not"] is None]
    if snapshot["phase"] == "round_over" and not seat["ready"]:
        return {"kind": "ready", "position": position}
    if seat["status"] != "choosing":
        return None
    if snapshot["phase"] == "passing":
        return {"kind": "pass", "cards": free[:3], "position": position}
    return {"kind": "play", "card": free[0], "position": position}


def play_together(
    tabs, until=lambda now: now["phase"] == "game_over", kinds=("pass", "play", "ready")
):
    """Each tab makes these kinds of choice until the first sees what is wanted."""
    while not until(tabs[0].sync()):
        for tab in tabs:
            choice = choice_in(tab.sync())
            if choice and choice["kind"] in kinds and not until(tab.now):
                tab.do(**choice)
    for tab in tabs:
        tab.sync()
