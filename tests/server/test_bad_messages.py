"""Malformed, out-of-turn and replayed messages get an error, and change nothing."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import cleaving_hearts as ch
from tests.server.live import choice_in, play_together

quickly = settings(
    max_examples=200,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)

CARDS = st.sampled_from(sorted(set(map(str, ch.Rules.cleaving().deck))))
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=30)
JUNK = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=5,
)
GOOD = [
    {"type": "play", "position": "0.pass", "card": "2C"},
    {"type": "pass", "position": "0.pass", "cards": ["2C", "3C", "4C"]},
    {"type": "say", "text": "hello"},
    {"type": "sit", "seat": 3},
    {"type": "remove", "member": 1},
    {"type": "prefer", "name": "Zed"},
    {"type": "configure", "pace": "slow"},
    {"type": "configure", "rules": {"game": "cleaving"}},
]


@st.composite
def malformed(draw):
    """A good message with one thing wrong, or no message at all."""
    message = {"id": 1, **draw(st.sampled_from(GOOD))}
    text, field = json.dumps(message), draw(st.sampled_from(sorted(message)))
    wrong = JUNK.filter(lambda value: value is not None and type(value) is not type(message[field]))
    return draw(
        st.one_of(
            wrong.map(lambda value: json.dumps(message | {field: value})),
            JUNK.map(lambda value: json.dumps(message | {"as_seat": value})),
            st.integers(0, len(text) - 1).map(lambda length: text[:length]),
            JUNK.map(json.dumps),
            st.binary(max_size=50),
            st.sampled_from(["[" * 4000, "9" * 4000, '{"type":"say","id":1,"text":"\\ud800"}']),
        ).filter(lambda sent: len(sent) <= 4000)
    )


def assert_refused(live, tabs, sender, text):
    """The sender hears one refusal. Nobody hears anything else, and nothing is stored."""
    before = live.stored(sender.table)
    counts = [len(tab.heard) for tab in tabs]
    sender.socket.send(text)
    assert sender.until(lambda message: True)["type"] == "refused", sender.heard[-1]
    assert sender.heard[-1]["message"]
    for tab, count in zip(tabs, counts, strict=True):
        tab.sync()
        assert len(tab.heard) == count + 1 + (tab is sender)
    assert live.stored(sender.table) == before


@pytest.mark.parametrize("begin", [False, True])
def test_a_malformed_message_is_refused(live, gather, begin):
    tabs = gather(live, ["Bea", "Cy"], players=3, begin=begin)

    @quickly
    @given(malformed())
    def check(text):
        assert_refused(live, tabs, tabs[0], text)

    check()


def test_a_choice_out_of_turn_or_against_the_rules_is_refused(start, gather):
    live = start(summary_seconds=1e6)
    seated = gather(live, ["Bea", "Cy", "Dee"], game="cleaving", players=4, options={"target": 999})
    tabs = [*seated, live.person().join(seated[0].invite, "Watcher")]

    @quickly
    @given(
        st.sampled_from(tabs),
        st.sampled_from(["play", "pass", "ready"]),
        st.lists(CARDS, max_size=5),
        st.integers(0, 25),
    )
    def check(sender, kind, cards, index):
        if mover := next((tab for tab in seated if choice_in(tab.sync())), None):
            mover.move()
        for tab in tabs:
            tab.sync()
        choice, hand = choice_in(sender.now) or {}, sender.now["hand"]
        barred = [held["card"] for held in hand if held["why_not"]] or ["no such card"]
        fields = {"play": {"card": barred[index % len(barred)]}, "pass": {"cards": cards}}
        if choice.get("kind") == kind == "pass" and len(cards) == 3:
            cards[:] = cards[:1] * 3
        if choice.get("kind") == kind == "ready":
            kind = "finish"
        message = {"type": kind, "id": 0, "position": sender.now["position"]}
        assert_refused(live, tabs, sender, json.dumps(message | fields.get(kind, {})))

    check()


def test_a_replayed_choice_is_refused_whoever_sends_it_and_however_late(start, gather):
    live = start(summary_seconds=1e6)
    tabs = gather(live, ["Bea", "Cy", "Dee"], game="cleaving", players=4, options={"target": 999})
    play_together(tabs, lambda now: now["tricks"])
    made = []

    @quickly
    @given(st.integers(0, 300), st.integers(0, 3))
    def check(age, shift):
        seat = next(seat for seat, tab in enumerate(tabs) if choice_in(tab.now))
        made.append((seat, choice_in(tabs[seat].now)))
        tabs[seat].move()
        for tab in tabs:
            tab.sync()
        seat, choice = made[-1 - age % len(made)]
        if choice["position"] != tabs[0].now["position"]:
            seat = (seat + shift) % 4
        message = {"id": 0, **choice}
        message["type"] = message.pop("kind")
        assert_refused(live, tabs, tabs[seat], json.dumps(message))

    check()
    assert {choice["kind"] for _, choice in made} == {"play", "ready", "pass"}


def test_a_malformed_request_gets_a_message_and_makes_no_table(live):
    me = live.person()
    wishes = st.fixed_dictionaries(
        {
            "rules": st.fixed_dictionaries(
                {"game": st.just("classic")},
                optional={
                    "players": JUNK,
                    "options": st.dictionaries(
                        st.sampled_from(["target", "moon", "game", "x"]), JUNK
                    ),
                },
            )
        },
        optional=dict.fromkeys(["level", "name", "pace"], JUNK),
    )

    @quickly
    @given(
        st.sampled_from(["tables", "join", "invitation"]),
        (wishes | JUNK).map(json.dumps) | st.binary() | st.just("[" * 100_000),
    )
    def check(path, body):
        before = live.call(lambda: live.hall.store.count_unfinished(1))
        answer = me.http.post(
            f"/api/{path}", content=body, headers={"Content-Type": "application/json"}
        )
        made = live.call(lambda: live.hall.store.count_unfinished(1)) - before
        assert (answer.status_code, made) in [(200, 1), (400, 0), (404, 0)]
        assert made or answer.json()["message"]

    check()
