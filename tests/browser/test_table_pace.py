"""Looking back, hurrying on, and the comforts around a game."""

import re

from playwright.sync_api import expect

from tests.browser.learner import reach_the_jackpot
from tests.browser.table import (
    CHOOSABLE,
    asked,
    hand,
    move,
    play_until,
    rewrite_snapshots,
    sit_down,
)


def open_settings(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    return page.get_by_role("dialog", name="Settings")


def test_last_trick_leads_back_through_the_round(desktop):
    sit_down(desktop, passing=False)
    button = desktop.get_by_role("button", name="Last trick")
    expect(button).to_be_disabled()
    played = []
    for _ in range(2):
        asked(desktop)
        played.append(desktop.locator(CHOOSABLE).last.get_attribute("aria-label"))
        move(desktop)
    asked(desktop)
    button.click()
    for number in (2, 1):
        dialog = desktop.get_by_role("dialog", name=f"Trick {number} of 13")
        yours = dialog.get_by_role("listitem").filter(has_text="You")
        expect(yours.get_by_role("img", name=played[number - 1])).to_be_visible()
        expect(dialog.get_by_text("Won")).to_have_count(1)
        dialog.get_by_role("button", name="Earlier").click(force=True)


def test_a_settled_round_can_be_finished_at_once(desktop):
    sit_down(desktop, players=3, passing=False, target=1000)
    finish = desktop.get_by_role("button", name="Finish round")
    play_until(desktop, finish.count)
    finish.click()
    expect(desktop.get_by_role("dialog", name=re.compile("is over"))).to_be_visible()
    assert hand(desktop) == []


def test_settings_changed_at_the_table_take_effect_there(desktop):
    snapshots = []
    rewrite_snapshots(desktop, snapshots.append)
    sit_down(desktop, "cleaving", 4)
    club = desktop.locator(".held .suit-C").first
    black = club.evaluate("card => getComputedStyle(card).color")
    dialog = open_settings(desktop)
    dialog.get_by_role("switch", name="Four-colour deck").check()
    dialog.get_by_role("switch", name="Auto-play forced cards").check()
    dialog.get_by_text("Fast").click()
    dialog.get_by_label("Your name").fill("<b>Ada</b>")
    dialog.get_by_role("button", name="Done").click()

    expect(desktop.locator(".plate-name").first).to_have_text("<b>Ada</b>")
    expect(club).not_to_have_css("color", black)
    assert (snapshots[-1]["pace"], snapshots[-1]["auto_play"]) == ("fast", True)


def test_your_turn_shows_in_the_title_and_three_sounds_play_until_muted(open_page):
    page = open_page(settings={"sound": True})
    page.add_init_script(
        "window.notes = []; OscillatorNode.prototype.stop = () => {};"
        "OscillatorNode.prototype.start = function () { notes.push(this.frequency.value) }"
    )
    reach_the_jackpot(page)
    expect(page).to_have_title(re.compile("^Your turn"))
    your_turn, hearts_broken, queen = 659, 784, 196
    assert {your_turn, hearts_broken, queen} <= set(page.evaluate("notes"))

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Mute sounds").click()
    page.reload()
    play_until(page, lambda: asked(page) == "game_over")
    expect(page).to_have_title(re.compile("^Cleaving Hearts, round 1"))
    assert page.evaluate("notes") == []


def test_a_round_without_its_pass_says_so(desktop):
    rewrite_snapshots(desktop, lambda snapshot: snapshot["rules"]["options"].update(passing=True))
    sit_down(desktop, passing=False)
    expect(desktop.locator(".message-act")).to_contain_text("No pass. Your turn.")
    expect(desktop.get_by_role("log")).to_contain_text("Round 1, with no pass.")
    move(desktop)
    expect(desktop.locator(".message-act")).to_have_text(re.compile("^Your turn."))


def test_the_summary_explains_a_moon_and_a_lost_jackpot(desktop):
    def end_with_a_moon(snapshot):
        scores = [0, -39, 0, 0]
        result = {"points": [0, 39, 0, 0], "scores": scores, "totals": scores, "shooter": 1}
        result |= {"jack_taker": None, "lost_jackpot": ["QS"], "lost_points": 13}
        snapshot.update(phase="round_over", results=[result])

    rewrite_snapshots(desktop, end_with_a_moon)
    sit_down(desktop, "cleaving", 4)
    expect(desktop.locator(".table-note")).to_have_text(
        [
            "Mabel shot the moon! Nobody else took any points, so they count as \N{MINUS SIGN}39.",
            "The last trick was tied, and nobody scores the 13 points left in the jackpot.",
        ]
    )
