import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Server, assert_accessible
from tests.browser.table import asked, hand, move, sit_down
from tests.server.live import free_port

MARKUP = "<img src=x>&amp;<b>"


@pytest.fixture
def shared(servers, tmp_path):
    """A server whose guests come by a made-up name over plain http."""
    port = free_port()
    server = Server(tmp_path, "--public-url", f"http://hearts.test:{port}", "--grace", "2")
    server.port = port
    return servers.enter_context(server)


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def make_table(page, game="Cleaving"):
    page.goto("/")
    page.get_by_role("link", name="Play with friends").click()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("radio", name=game).check()
    button(page, "Make a table").click()
    return page.get_by_label("Invite link").input_value()


def join(open_page, link, name, device="phone"):
    page = open_page(device, url=link.partition("/join")[0])
    page.goto(link)
    assert page.evaluate("isSecureContext") is False
    page.get_by_label("Your name").fill(name)
    button(page, re.compile("^(Take a seat|Watch)$")).click()
    page.wait_for_url("**/table/*")
    return page


def is_asked(page):
    """Whether the table wants something of this page, and the game is not over."""
    return page.evaluate("""() => {
      const phase = document.querySelector('.stage')?.dataset.phase;
      if (document.querySelector('dialog[open] .scores-standings')) return phase === 'round_over';
      const card = document.querySelector('.held[aria-disabled="false"]');
      return Boolean(card && (phase === 'passing' || document.querySelector('.message-act')));
    }""")


def play(pages, until):
    """Everyone who is asked for something does it, phones by touch."""
    for _ in range(20_000):
        if until():
            return
        waiting = [page for page in pages if is_asked(page)]
        for page in waiting:
            move(page, touch=page.viewport_size["width"] < 1000)
        if not waiting:
            pages[0].wait_for_timeout(10)
    pytest.fail("The game is stuck")


def reached(page, trick):
    def condition():
        shown = re.search(r"Trick (\d+)", page.locator(".table-heading").inner_text())
        return shown and int(shown[1]) >= trick

    return condition


def set_number(host, label, value):
    button(host, "Change game").click()
    host.get_by_label(label).fill(str(value))
    button(host, "Save").click()
    expect(host.get_by_role("dialog")).to_have_count(0)


@pytest.mark.console_errors("WebSocket connection")
def test_three_people_finish_a_game_through_a_reload_a_dropout_and_a_restart(open_page, shared):
    ann = open_page(url=shared.url)
    link = make_table(ann)
    bea, cy = join(open_page, link, "Bea"), join(open_page, link, "Cy")
    expect(ann.get_by_text("3 people and 5 computer players")).to_be_visible()
    set_number(ann, "Target", 30)
    button(ann, "Start game").click()
    everyone = [ann, bea, cy]
    play(everyone, reached(ann, 2))

    play([ann, cy], lambda: is_asked(bea))
    cards = hand(bea)
    bea.reload()
    assert (asked(bea), hand(bea)) == ("playing", cards)
    play(everyone, reached(ann, 4))

    address, cards = cy.url, hand(cy)
    cy.goto("about:blank")
    play([ann, bea], reached(ann, 7))
    expect(ann.get_by_role("img", name="Away: a computer stands in")).to_be_visible()
    cy.goto(address)
    play([ann, bea], lambda: is_asked(cy))
    assert 0 < len(hand(cy)) <= 7
    assert set(hand(cy)) <= set(cards)

    cards = hand(cy)
    shared.stop(kill=True)
    expect(cy.get_by_text("Reconnecting…").first).to_be_visible()
    # A page that came back late would find that its stand-in had played.
    shared.args = shared.args[:2]
    shared.start()
    expect(cy.locator(".stage")).not_to_contain_text("Reconnecting…")
    assert hand(cy) == cards

    play(everyone, lambda: ann.locator(".stage[data-phase=game_over]").count())
    totals = [page.locator(".scores-standings td:last-child") for page in everyone]
    for each in totals:
        expect(each).to_have_count(8)
    assert len({tuple(each.all_inner_texts()) for each in totals}) == 1
    assert int(totals[0].last.inner_text()) >= 30

    expect(bea.get_by_text("Ann can start a rematch")).to_be_visible()
    button(ann, "Play again").click()
    expect(ann.get_by_text("3 people and 5 computer players")).to_be_visible()
    for guest in (bea, cy):
        expect(guest.get_by_text("Waiting for Ann to start")).to_be_visible()
    assert link.partition("#")[2] not in shared.log.read_text()


def test_markup_in_a_name_or_in_chat_shows_as_text_and_can_be_muted(open_page, shared):
    ann = open_page(url=shared.url)
    guest = join(open_page, make_table(ann, "Classic"), MARKUP)
    expect(ann.locator(".people")).to_contain_text(MARKUP)
    guest.get_by_label("Message", exact=True).fill("<script>alert(1)</script>")
    button(guest, "Send").click()
    log = ann.get_by_role("log", name="Messages")
    expect(log).to_have_text(f"{MARKUP} <script>alert(1)</script>")
    assert ann.locator("img[src=x], .chat script").count() == 0
    button(guest, "Copy").click()
    expect(button(guest, "Copied")).to_be_visible()
    for page in (ann, guest):
        assert_accessible(page)

    button(ann, f"Mute {MARKUP}").click()
    expect(log).to_have_text("No messages yet.")
    button(ann, f"Mute {MARKUP}").click()
    button(ann, "Start game").click()
    expect(ann.locator(".stage")).to_contain_text(MARKUP)
    button(guest, "Chat").click()
    guest.get_by_label("Message", exact=True).fill("<i>hello</i>")
    guest.keyboard.press("Enter")
    expect(ann.locator(".friends-news")).to_have_text(f"{MARKUP} <i>hello</i>")
    expect(button(ann, "Chat 1")).to_be_visible()
    assert ann.locator("img[src=x], .friends-news i").count() == 0
    assert_accessible(guest)


def test_a_latecomer_watches_asks_for_a_seat_and_can_be_removed(open_page, shared):
    ann = open_page(url=shared.url)
    link = make_table(ann, "Classic")
    ann.get_by_role("radio", name="60 s").click()
    button(ann, "Start game").click()
    expect(ann.get_by_role("timer")).to_be_visible()

    late = join(open_page, link, "Dee")
    expect(late.locator(".table-heading")).to_contain_text("Watching")
    assert hand(late) == []
    button(late, "Choose a seat").click()
    button(late, "Ask to sit, in Otto’s seat").click()
    assert_accessible(late)
    button(late, "Close").click()
    expect(ann.get_by_text("Dee asks for Otto’s seat.")).to_be_visible()
    assert_accessible(ann)
    button(ann, "Let them in").click()
    expect(late.locator(".held").first).to_be_visible()

    button(late, "Menu").click()
    button(late, "Nudge").click()
    expect(ann.get_by_text("Dee is waiting for you.")).to_be_visible()

    button(ann, "Menu").click()
    button(ann, "Pause").click()
    expect(late.locator(".stage")).to_contain_text(re.compile("paused", re.IGNORECASE))
    button(ann, "Resume").click()

    button(ann, "People").click()
    button(ann, "Remove Dee").click()
    button(ann, "Yes, remove").click()
    expect(late.get_by_text("The host has removed you")).to_be_visible()
    ann.get_by_role("radio", name="Table").click()
    assert_accessible(ann)


def test_a_phone_that_wakes_with_a_dead_socket_reconnects_and_its_pass_counts(phone):
    links = []

    def relay(page_end):
        link = {"alive": True}
        server_end = page_end.connect_to_server()
        page_end.on_message(lambda text: link["alive"] and server_end.send(text))
        server_end.on_message(lambda text: link["alive"] and page_end.send(text))
        links.append(link)

    phone.route_web_socket(re.compile("/socket$"), relay)
    sit_down(phone)
    assert asked(phone) == "passing"
    links[-1]["alive"] = False
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    move(phone, touch=True)
    expect(phone.locator(".stage[data-phase=playing]")).to_be_visible()
    assert links[-1]["alive"]
    assert len(hand(phone)) == 13


@pytest.mark.console_errors("404")
def test_on_loopback_the_invitation_says_how_to_open_up_and_a_bad_link_says_so(desktop):
    link = make_table(desktop)
    expect(desktop.get_by_text("hearts serve --share")).to_be_visible()
    lobby = desktop.url
    desktop.goto(f"{link}.")
    desktop.wait_for_url(lobby)
    desktop.goto(link[:-3])
    expect(desktop.get_by_role("alert")).to_contain_text("ask the host for a new one")
    assert_accessible(desktop)
