from contextlib import ExitStack

import pytest

from cleaving_hearts.server.config import Config
from cleaving_hearts.server.limits import Limits, Rate
from tests.server.live import running

# Tests play far faster than people do.
UNHURRIED = dict.fromkeys(("messages", "arrivals", "traffic"), Rate(1e6, 1e6))


@pytest.fixture
def start(tmp_path):
    """Start a server with these settings, after stopping the last one. They share a folder."""
    with ExitStack() as servers:

        def start(limits=None, **settings):
            servers.close()
            config = Config(tmp_path, limits=Limits(**UNHURRIED | (limits or {})), **settings)
            return servers.enter_context(running(config))

        yield start


@pytest.fixture
def live(start):
    return start()


@pytest.fixture
def gather():
    """Make a table of friends, and return their tabs, the host's first."""

    def gather(live, guests=("Bea",), *, begin=True, **wishes):
        host = live.person()
        tabs = [host.open(host.create(friends=True, name="Ann", **wishes))]
        tabs += [live.person().join(tabs[0].invite, name) for name in guests]
        if begin:
            live.wait_for(wishes.get("level", "sensible"))
            tabs[0].do("start")
        for tab in tabs:
            tab.sync()
        return tabs

    return gather
