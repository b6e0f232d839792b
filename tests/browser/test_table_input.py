"""Choosing cards by mouse and by touch."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import (
    CHOOSABLE,
    asked,
    centre,
    hand,
    move,
    pass_button,
    play_until,
    rewrite_snapshots,
    sit_down,
)


def drag(page, card, to):
    page.mouse.move(*centre(card))
    page.mouse.down()
    page.mouse.move(*to, steps=3)
    page.mouse.up()


def reach_a_real_choice(page, *, touch=False):
    """Play on until at least two cards may be played and at least one may not."""

    def real():
        return page.locator(CHOOSABLE).count() > 1 and page.locator("[data-dimmed]").count()

    play_until(page, real, touch=touch)


class Wire:
    """The table's socket, with the page's plays noted and, on request, held up."""

    def __init__(self, page):
        self.plays, self.holding = [], False
        page.route_web_socket(re.compile("/socket$"), self._relay)

    def _relay(self, socket):
        self.server = socket.connect_to_server()
        socket.on_message(self._forward)

    def _forward(self, text):
        message = json.loads(text)
        if message["type"] == "play":
            self.plays.append(message)
            if self.holding:
                return
        self.server.send(text)


def test_the_pass_takes_exactly_three_and_the_cards_received_stand_up(desktop):
    sit_down(desktop)
    dealt, cards = hand(desktop), desktop.locator(".held")
    for lifted in range(1, 5):
        cards.nth(lifted).click()
        expect(cards.nth(lifted)).to_have_attribute("aria-pressed", "true")
        expect(pass_button(desktop)).to_be_enabled(enabled=lifted == 3)
    cards.nth(1).click()
    expect(cards.nth(1)).to_have_attribute("aria-pressed", "false")
    pass_button(desktop).click()

    assert asked(desktop) == "playing"
    assert set(dealt) - set(hand(desktop)) == set(dealt[2:5])
    received = desktop.get_by_role("button", name="passed to you")
    assert {card.get_attribute("data-card") for card in received.all()} == set(hand(desktop)) - set(
        dealt
    )
    kept = desktop.locator(".held:not([data-received]):not(:hover) .card").first
    assert received.first.locator(".card").bounding_box()["y"] < kept.bounding_box()["y"]


def test_a_dimmed_card_says_why_it_cannot_be_played(desktop):
    sit_down(desktop, passing=False, target=1000)
    following = desktop.locator(".stage:has([data-dimmed]) .message").filter(
        has_text=re.compile("Play a (club|diamond|spade|heart)")
    )
    play_until(desktop, following.count)
    suit = re.search(r"Play a (\w+)", desktop.locator(".message").inner_text())[1]
    held = hand(desktop)
    dimmed = desktop.locator(".held[data-dimmed]")
    expect(dimmed).to_have_count(sum(card[1] != suit[0].upper() for card in held))
    expect(dimmed.first).to_have_attribute("aria-disabled", "true")
    dimmed.first.click(force=True)
    expect(desktop.locator(".message")).to_have_text(f"You must follow {suit}s")
    assert hand(desktop) == held


def test_a_card_dragged_onto_the_table_is_played_and_one_dragged_along_the_hand_is_not(desktop):
    wire = Wire(desktop)
    sit_down(desktop, passing=False)
    asked(desktop)
    card = desktop.locator(CHOOSABLE).first
    name, (x, y) = card.get_attribute("data-card"), centre(card)
    drag(desktop, card, (x + 90, y))
    assert centre(card) == (x, y)
    assert name in hand(desktop)

    drag(desktop, card, centre(desktop.locator(".oval")))
    expect(desktop.get_by_text("Trick 2 of 13")).to_be_visible()
    assert name not in hand(desktop)
    assert [play["card"] for play in wire.plays] == [name]


def test_a_tap_lifts_a_tap_elsewhere_lifts_that_instead_and_a_second_tap_plays(phone):
    sit_down(phone, passing=False, target=1000)
    reach_a_real_choice(phone, touch=True)
    held, lifted = hand(phone), phone.locator("[data-lifted]")
    first, second = phone.locator(CHOOSABLE).all()[:2]
    for card in (first, second):
        card.tap()
        expect(lifted).to_have_attribute("data-card", card.get_attribute("data-card"))
    assert hand(phone) == held
    played = second.get_attribute("data-card")
    second.tap()
    expect(phone.locator(".held")).to_have_count(len(held) - 1)
    assert played not in hand(phone)


@pytest.mark.parametrize("ending", ["lifted", "cancelled", "second finger"])
def test_a_card_gives_under_a_finger_until_the_touch_ends(phone, ending):
    sit_down(phone)
    asked(phone)
    cards = phone.locator(".held")
    first, second = (
        dict(zip("xy", centre(cards.nth(index)), strict=True), id=index) for index in (0, 5)
    )
    face = cards.first.locator(".held-face")
    device = phone.context.new_cdp_session(phone)

    def touch(kind, *fingers):
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(fingers)})

    touch("touchStart", first)
    expect(face).not_to_have_css("scale", "none")
    if ending == "second finger":
        touch("touchStart", first, second)
        touch("touchEnd", second)
    touch("touchCancel" if ending == "cancelled" else "touchEnd")
    expect(face).to_have_css("scale", "none")
    expect(phone.locator("[data-lifted]")).to_have_count(int(ending == "lifted"))


@pytest.mark.parametrize("accepted", [True, False])
def test_your_card_moves_before_the_server_answers_and_comes_back_if_refused(desktop, accepted):
    wire = Wire(desktop)
    sit_down(desktop, passing=False)
    asked(desktop)
    wire.holding = True
    card = desktop.locator(CHOOSABLE).first
    name = card.get_attribute("aria-label")
    card.dblclick()
    expect(desktop.locator(".slot[data-yours]").get_by_role("img", name=name)).to_be_visible()
    expect(desktop.locator(".held")).to_have_count(12)
    expect(desktop.locator(CHOOSABLE)).to_have_count(0)

    (play,) = wire.plays
    wire.server.send(json.dumps(play if accepted else {**play, "card": "JK"}))
    if accepted:
        expect(desktop.get_by_text("Trick 2 of 13")).to_be_visible()
    else:
        expect(desktop.locator(".message")).to_have_text("You do not hold a joker")
    expect(desktop.locator(".held")).to_have_count(12 if accepted else 13)


def test_a_card_chosen_while_a_finished_trick_is_on_show_is_played_once(desktop):
    rewrite_snapshots(desktop, lambda snapshot: snapshot["timing"].update(hold=600_000))
    sit_down(desktop, passing=False)
    move(desktop)
    for trick in (1, 2):
        expect(desktop.locator(".message-outcome")).to_be_visible()
        expect(desktop.get_by_text(f"Trick {trick} of 13")).to_be_visible()
        expect(desktop.locator(".played")).to_have_count(4)
        expect(desktop.locator(".held")).to_have_count(13 - trick)
        desktop.locator(CHOOSABLE).first.click()
