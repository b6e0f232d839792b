import re
from contextlib import ExitStack

import pytest

from tests.browser.harness import ROOT, Server, chromium, new_page


@pytest.fixture(scope="session", autouse=True)
def _built_page():
    if not (ROOT / "src/cleaving_hearts/server/static/index.html").exists():
        pytest.fail("The page is not built: run scripts/test, or `npm run build` in web/.")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The server that most tests share. Each page is a new person, so they do not meet."""
    with Server(tmp_path_factory.mktemp("server")) as shared:
        yield shared


@pytest.fixture
def servers():
    """Holds a test's own servers until its pages have closed, or they would log failed retries."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def own_server(servers, tmp_path):
    """A server for this test alone, which it may stop and restart."""
    return servers.enter_context(Server(tmp_path))


# Not for the session: Playwright's event loop would get in the way of tests that run their own.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def open_page(browser, servers, request):
    """Make blank pages, as `new_page` does. The test fails if one of them logs an error."""
    pages, errors = [], []
    expected = [mark.args[0] for mark in request.node.iter_markers("console_errors")]

    def log(message):
        if message.type == "error" and not any(re.search(p, message.text) for p in expected):
            errors.append(f"{message.text} ({message.location['url']})")

    def open_page(device="desktop", *, url=None, settings=None, **options):
        url = url or request.getfixturevalue("server").url
        settings = {"speed": "instant", "sound": False, **(settings or {})}
        page = new_page(browser, url, device, settings, **options)
        page.context.on("console", log)
        page.context.on("weberror", lambda event: errors.append(event.error.stack))
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert not errors, "\n".join(errors)


@pytest.fixture
def desktop(open_page):
    return open_page("desktop")


@pytest.fixture
def phone(open_page):
    return open_page("phone")
