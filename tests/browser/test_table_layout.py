"""At every size and seat count, nothing overlaps, leaves the screen or is too small to tap."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import layout_faults, pass_button, rewrite_snapshots, sit_down

PASSING_SCREENS = [(360, 640), (390, 844), (640, 360), (1024, 768), (1366, 650)]
# The largest is not last, or the next table would be drawn at that size.
SCREENS = [(2560, 1440), (1280, 800), (820, 1180), *PASSING_SCREENS, (844, 390), (375, 667)]
SEATS = {"classic": range(3, 7), "cleaving": range(4, 9), "cancellation": range(5, 9)}


def crowd(snapshot):
    """Make a position as full as it can be, with long names, large scores and every label."""
    seats, game = snapshot["seats"], snapshot["rules"]["game"]
    for seat in seats:
        seat.update(name="Wolfgang Amadeus Moz", points=26, total=104)
    if not snapshot["trick"]:
        return
    everyone = list(range(len(seats)))
    snapshot["hearts_broken"] = True
    snapshot["trick"].update(cards=[None, *["TD"] * (len(seats) - 1)], led_suits=["D"], points=26)
    snapshot["trick"].update(leaders=everyone[1:], winners=everyone[1:])
    if game != "classic":
        snapshot.update(jackpot=["QS", "QS", *["TH"] * 9], jackpot_points=35)
    if game == "cleaving":
        snapshot["trick"]["led_suits"] = ["C", "D", "H", "S"]
        snapshot["prompt"] = "Play a club, a diamond, a heart or a spade"


def faults_on(page, screens):
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        yield from (f"{width}x{height}: {fault}" for fault in layout_faults(page))


@pytest.mark.parametrize("game", SEATS)
def test_a_full_hand_and_a_crowded_trick_fit_every_screen(desktop, game):
    rewrite_snapshots(desktop, crowd)
    faults = []
    for players in SEATS[game]:
        sit_down(desktop, game, players)
        expect(desktop.get_by_text("Ready")).to_have_count(players - 1)
        for card in desktop.locator(".held").all()[:3]:
            card.dispatch_event("click")
        faults += [f"{players} passing, {fault}" for fault in faults_on(desktop, PASSING_SCREENS)]

        pass_button(desktop).click()
        expect(desktop.locator(".message-act")).to_be_visible()
        faults += [f"{players} playing, {fault}" for fault in faults_on(desktop, SCREENS)]
    assert not faults, "\n".join(faults)


def test_suits_alternate_in_colour_whichever_is_missing(desktop):
    def alternates(page):
        suits = dict.fromkeys(
            card.get_attribute("data-card")[1] for card in page.locator(".held").all()
        )
        return "".join("r" if suit in "DH" else "b" for suit in suits)

    held = []
    rewrite_snapshots(desktop, lambda snapshot: snapshot.update(hand=held))
    for suits, colours in [
        ("CDHS", "brbr"),
        ("CDH", "rbr"),
        ("CHS", "brb"),
        ("CDS", "brb"),
        ("DHS", "rbr"),
    ]:
        held[:] = [{"card": f"9{suit}", "why_not": None} for suit in suits]
        sit_down(desktop)
        assert alternates(desktop) == colours
