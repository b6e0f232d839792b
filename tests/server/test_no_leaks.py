"""Everything sent to each seat and to a watcher, checked against the stored game."""

import json
import re
from collections import Counter

import pytest

import cleaving_hearts as ch
from cleaving_hearts.server.tables.state import Plan
from tests.engine.tables import every_rule_set
from tests.server.live import choice_in, play_together

CARD = re.compile(r"\b(?:[2-9TJQKA][CDHS]|JK)\b")


def visible_cards(state, deals, moves):
    """By position: the cards face up, and those each seat has held. No `View` is consulted."""
    game, moves = ch.Game(state.rules_in_force(), deals=deals), iter(moves)
    seats, visible = game.rules.players, {}
    for number, deal in enumerate(deals):
        held, face_up = [Counter(hand.split()) for hand in deal], Counter()
        playing = game.rounds[number]
        if playing.passing:
            visible[f"{number}.pass"] = Counter(), [hand.copy() for hand in held]
            for _, (seat, cards, _) in zip(range(seats), moves, strict=False):
                game.pass_cards(seat, cards)
                held[(seat + playing.pass_offset) % seats].update(cards.split())
        while wave := playing.to_move:
            visible[f"{number}.{face_up.total() // seats}.{wave[0]}"] = face_up.copy(), held
            for _, (seat, card, _) in zip(wave, moves, strict=False):
                game.play(seat, card)
                face_up[card] += 1
        visible[f"{number}.over"] = face_up, held
    return visible, [list(map(str, played.view(None).jackpot)) for played in game.rounds]


def check(message, seat, visible, lost_jackpots):
    if message["type"] != "snapshot":
        assert not CARD.search(json.dumps({**message, "company": None}))
        return
    face_up, held = visible[message["position"]]
    own = Counter() if seat is None else held[seat]
    # The invitation's letters may spell a card by chance; finished rounds are checked apart.
    rest = {**message, "company": {**message["company"], "links": None}, "results": None}
    assert set(CARD.findall(json.dumps(rest))) <= set(face_up + own)
    # With two decks, a name that is allowed could stand for its hidden twin. So count them too.
    tricks = [*message["tricks"], message["trick"] or {"cards": []}]
    assert Counter(card for trick in tricks for card in trick["cards"] if card) == face_up
    assert Counter(card["card"] for card in message["hand"]) <= own
    finished = message["round"] + message["position"].endswith("over")
    told = [CARD.findall(json.dumps(result)) for result in message["results"]]
    assert told == lost_jackpots[:finished]


@pytest.mark.parametrize(
    ("game", "players", "people"), [("classic", 4, 4), ("cleaving", 8, 8), ("cancellation", 6, 3)]
)
def test_nobody_is_sent_a_hidden_card_a_seed_or_a_cookie(start, gather, game, players, people):
    live = start(summary_seconds=1e6)
    guests = [f"Guest {seat}" for seat in range(1, people)]
    tabs = gather(live, guests, game=game, players=players, options={"round_limit": 2})
    watcher = live.person().join(tabs[0].invite, "Watcher")
    play_together(tabs, lambda now: len(now["tricks"]) == 3)
    reloaded = tabs[1].person.open(tabs[1].table)
    play_together(tabs)

    state, deals, moves, _ = live.stored(watcher.table)
    visible, lost_jackpots = visible_cards(state, deals, moves)
    secrets = [str(state.seed), *(c for tab in tabs for c in tab.person.http.cookies.values())]
    for seat, tab in [*enumerate(tabs), (1, reloaded), (None, watcher)]:
        assert tab.sync()["phase"] == "game_over"
        for message in tab.heard:
            check(message, seat, visible, lost_jackpots)
        everything = json.dumps(tab.heard)
        assert not [secret for secret in secrets if secret in everything]
    assert {message.get("position") for message in watcher.heard} - {None} == visible.keys()


@every_rule_set
def test_other_hidden_cards_and_choices_change_no_message(live, rules):
    deal = [list(map(str, hand)) for hand in ch.Round(rules, seed=1).deal]
    # Without a pass, play opens at once, and all can see who holds the lowest club.
    opener = next(seat for seat, hand in enumerate(deal) if str(rules.deck[0]) in hand)
    deal[0], deal[opener] = deal[opener], deal[0]

    def heard(deal, pick):
        plan = Plan(rules, name="Ann", friends=True, deals=[deal])
        host, table = live.create(plan)
        ann = host.open(table)
        others = [live.person().join(ann.invite, f"Guest {n}") for n in range(rules.players)]
        *guests, watcher = others
        live.wait_for("sensible")
        ann.do("start")
        for guest in guests if rules.passing else ():
            cards = [held["card"] for held in guest.sync()["hand"]][pick]
            guest.do(**choice_in(guest.now) | {"cards": cards})
        for tab in (ann, watcher):
            tab.sync()
        text = json.dumps([ann.heard, watcher.heard])
        return text.replace(table, "").replace(ann.invite, "")

    assert heard(deal, slice(3)) == heard([deal[0], *deal[:0:-1]], slice(-3, None))
