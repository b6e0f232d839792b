"""What travels across the table, and what does not when motion is reduced."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.learner import reach_the_jackpot
from tests.browser.table import (
    CHOOSABLE,
    asked,
    centre,
    hand,
    move,
    pass_button,
    rewrite_snapshots,
    sit_down,
)

# Animations are noted as the page asks for them: a busy machine may never draw a short one.
WATCH = """window.seen = new Set();
new MutationObserver(() => {
  for (const {animationName, effect} of document.getAnimations())
    if (animationName) seen.add(`${effect.target.classList[0] ?? 'card'} ${animationName}`);
}).observe(document, {subtree: true, childList: true, attributes: true})"""
# A bare expression would be evaluated again on each try, which the page's security policy forbids.
AT_REST = "() => document.getAnimations().length === 0"
# It is your turn, and several frames have gone by in which nothing moved or changed.
SETTLED = """() => {
  const moving = document.getAnimations().some(({playState}) => playState === 'running');
  const now = !moving && document.querySelector('.message-act')
    && document.querySelector('.stage').outerHTML;
  window.still = now && now === window.last ? still + 1 : 0;
  window.last = now;
  return still > 10;
}"""


def watched(open_page, change=dict, **options):
    """A page that animates at the fast speed, while the server does not wait."""

    def hurry(snapshot):
        snapshot.update(pace="fast", timing={"beat": 0, "hold": 1, "collect": 1})
        change(snapshot)

    page = open_page(**options)
    page.add_init_script(WATCH)
    rewrite_snapshots(page, hurry)
    return page


def wait_for_motion(page, *wanted):
    page.wait_for_function("wanted => wanted.every((one) => seen.has(one))", arg=wanted)


def test_the_deal_and_the_pass_travel(open_page):
    page = watched(open_page)
    sit_down(page)
    wait_for_motion(page, "held-face arrive")
    page.wait_for_function(AT_REST)
    page.evaluate("seen.clear()")
    move(page)
    wait_for_motion(page, "card arrive")
    # Nobody else plays first if the lead is yours.
    asked(page)
    page.locator(CHOOSABLE).first.click()
    wait_for_motion(page, "played arrive")


def test_waves_flip_points_fly_and_leftovers_join_the_jackpot(open_page):
    page = watched(open_page)
    reach_the_jackpot(page)
    wait_for_motion(page, "card turn-up", "played leave", "flying-points leave", "card rise")


def test_twins_collide(open_page):
    def cancel(snapshot):
        snapshot["trick"].update(cards=[None, "AS", "AS", None, None], cancelled=[1, 2], winners=[])

    page = watched(open_page, cancel)
    sit_down(page, "cancellation", 5, passing=False)
    expect(page.locator(".tag-cancelled")).to_have_count(2)
    wait_for_motion(page, "played clash")


def test_a_moon_rises_before_the_summary(open_page):
    def end_with_a_moon(snapshot):
        if snapshot["tricks"]:
            scores = [26, 0, 26, 26]
            result = {"points": [0, 26, 0, 0], "scores": scores, "totals": scores, "shooter": 1}
            result |= {"jack_taker": None, "lost_jackpot": [], "lost_points": 0}
            snapshot.update(phase="round_over", results=[result], trick=None)

    page = watched(open_page, end_with_a_moon)
    sit_down(page, passing=False)
    asked(page)
    page.locator(CHOOSABLE).first.click()
    wait_for_motion(page, "lucide rise")
    expect(page.get_by_role("dialog")).to_contain_text("everyone else: +26 each")


def test_hasty_presses_on_a_card_in_flight_play_it_once(open_page):
    page = watched(open_page)
    sit_down(page, passing=False)
    asked(page)
    page.locator(CHOOSABLE).first.evaluate("card => [1, 2, 3].forEach(() => card.click())")
    expect(page.get_by_text("Trick 2 of 13")).to_be_visible()
    asked(page)
    assert len(hand(page)) == 12


@contextmanager
def within_one_frame(page):
    """The page's callbacks for its next frame wait until the block ends."""
    page.evaluate(
        "() => { window.draw = requestAnimationFrame; window.held = [];"
        " window.requestAnimationFrame = (then) => held.push(then); }"
    )
    yield
    page.evaluate(
        "() => { window.requestAnimationFrame = draw; held.forEach((then) => draw(then)); }"
    )


def test_no_tap_of_a_pass_is_lost_while_others_wait_for_their_frame(open_page):
    page = watched(open_page, device="phone")
    sit_down(page)
    page.wait_for_function(AT_REST)
    held, spots = hand(page), [centre(card) for card in page.locator(CHOOSABLE).all()]
    page.touchscreen.tap(*spots[0])
    expect(page.locator("[data-lifted]")).to_have_count(1)
    with within_one_frame(page):
        for spot in spots[:4]:
            page.touchscreen.tap(*spot)
        expect(page.locator("[data-sinking]")).to_have_count(1)
        expect(page.locator("[data-rising]")).to_have_count(3)
    pass_button(page).tap()
    expect(page.locator("[data-received]")).to_have_count(3)
    assert set(held) - set(hand(page)) == set(held[1:4])


def test_a_second_tap_plays_a_card_that_has_only_begun_to_rise(open_page):
    page = watched(open_page, device="phone")
    sit_down(page, passing=False)
    asked(page)
    page.wait_for_function(AT_REST)
    spot = centre(page.locator(CHOOSABLE).first)
    with within_one_frame(page):
        for mark in ("[data-rising]", "[data-launched]"):
            page.touchscreen.tap(*spot)
            expect(page.locator(mark)).to_have_count(1)
    expect(page.get_by_text("Trick 2 of 13")).to_be_visible()
    assert len(hand(page)) == 12
    expect(page.locator("[data-lifted], [data-rising]")).to_have_count(0)


def test_a_new_game_in_the_middle_of_an_animation_is_clean(open_page):
    page = watched(open_page, lambda snapshot: snapshot["timing"].update(collect=600_000))
    sit_down(page)
    page.wait_for_function(AT_REST)
    move(page)
    asked(page)
    page.locator(CHOOSABLE).first.click()
    expect(page.locator(".stage")).to_have_attribute("data-step", "collect")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="New game").click()

    expect(page.get_by_text("Round 1 · Passing")).to_be_visible()
    expect(page.get_by_text("Ready")).to_have_count(3)
    expect(page.locator(".held")).to_have_count(13)
    expect(
        page.locator(".played, .flights > *, [data-lifted], [data-received], dialog")
    ).to_have_count(0)


SHOWN = """() => [
  document.querySelector('.stage').innerText,
  ...[...document.querySelectorAll('.stage :is(.card, .slot, .held, .ribbon g)')].map((part) =>
    [part.ariaLabel, {...part.dataset}, part.getBoundingClientRect().toJSON()]),
]"""


def test_a_table_drawn_in_parts_ends_as_one_drawn_whole(open_page):
    page = watched(open_page, device="phone")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 2})
    sit_down(page, "cleaving", 8)
    page.wait_for_function(AT_REST)
    for trick in range(1, 4):
        move(page, touch=True)
        expect(page.get_by_text(f"Trick {trick} of 13")).to_be_visible()
        page.wait_for_function(SETTLED)
        in_parts = page.evaluate(SHOWN)
        page.reload()
        page.wait_for_function(SETTLED)
        assert in_parts == page.evaluate(SHOWN)


def test_you_are_asked_for_a_card_only_once_the_trick_is_drawn(open_page):
    page = watched(open_page, device="phone")
    page.add_init_script("""window.drawnWhenAsked = [];
new MutationObserver(() => {
  if (document.querySelector('.message-act'))
    drawnWhenAsked.push(document.querySelector('.slot[data-yours]')?.innerText);
}).observe(document, {subtree: true, childList: true, attributes: true})""")
    sit_down(page, "cleaving", 8)
    page.wait_for_function(AT_REST)
    move(page, touch=True)
    expect(page.locator(".message-act")).to_be_visible()
    assert "Your card" in page.evaluate("drawnWhenAsked[0] ?? ''")


def test_the_request_for_a_card_goes_as_your_card_leaves(open_page):
    page = watched(open_page, device="phone")
    sit_down(page, "cleaving", 8, passing=False)
    page.wait_for_function(SETTLED)
    page.evaluate("""new MutationObserver(() => {
  if (document.querySelectorAll('.held').length < 13)
    window.left ??= document.querySelector('.message-act')?.innerText ?? 'no request';
}).observe(document, {subtree: true, childList: true})""")
    move(page, touch=True)
    assert page.evaluate("left") == "no request"


def test_reduced_motion_only_fades(open_page):
    page = watched(open_page, reduced_motion="reduce")
    reach_the_jackpot(page)
    wait_for_motion(page, "played fade-out", "flying-points fade-out")
    assert {one.split()[1] for one in page.evaluate("[...seen]")} == {"fade-in", "fade-out"}
