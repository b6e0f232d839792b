"""Changing the cards that a seat cannot see changes neither its view nor a computer's move."""

import copy
import random
from contextlib import suppress

import pytest

import cleaving_hearts as ch
from cleaving_hearts.players import NAMES
from tests.engine.tables import every_rule_set, positions

SETTINGS = {"expert": {"rollouts": 8}}


def exchanged(table, viewer, chance):
    """The same public play, with two unseen cards exchanged; `None` if that would have shown."""
    record = copy.deepcopy(ch.to_record(table))
    written, players = record["rounds"][0], table.rules.players
    views = [table.view(s) for s in chance.sample(sorted(set(range(players)) - {viewer}), 2)]
    unseen = [
        [*view.hand, *(view.passed if view.passing else ()), *[view.chosen] * 9 * bool(view.chosen)]
        for view in views
    ]
    if not all(unseen):
        return None
    cards = [chance.choice(held) for held in unseen]
    for view, old, new in zip(views, cards, cards[::-1], strict=True):
        dealt_to = (view.seat - view.pass_offset) % players if old in view.received else view.seat
        if dealt_to == viewer or (old == table.rules.deck[0] and not view.passing):
            return None  # the viewer passed it, or saw who had to open
        passed = old in (view.passed if view.passing else view.received)
        for part in ("deal", "passes") if passed else ("deal",):
            written[part][dealt_to] = written[part][dealt_to].replace(str(old), str(new), 1)
        if old == view.chosen:
            laid = written["tricks"][-1].split()
            laid[view.seat] = str(new)
            written["tricks"][-1] = " ".join(laid)
    with suppress(ch.BadRecord):
        replayed = ch.read_record(record).rounds[0]
        replayed.place_in_game((0,) * players, None)
        return replayed
    return None


def disguised(table, viewer, chance):
    """A round that `viewer` cannot tell from this one."""
    for _ in range(4):
        table = exchanged(table, viewer, chance) or table
    return table


@every_rule_set
def test_hidden_cards_change_no_view(rules):
    chance, differing = random.Random(1), 0
    for table in positions(ch.Round(rules, seed=1, pass_offset=rules.offsets[0])):
        viewer = chance.randrange(rules.players)
        other = disguised(table, viewer, chance)
        differing += other.state != table.state
        assert other.view(viewer) == table.view(viewer)
        assert other.view(None) == table.view(None)
        for seat in range(rules.players):
            if other.view(seat).hand != table.view(seat).hand:
                assert other.view(seat) != table.view(seat)
    assert differing > 15


@every_rule_set
@pytest.mark.parametrize("name", NAMES)
def test_hidden_cards_change_no_computer_move(name, rules):
    chance, differing = random.Random(2), 0
    start = ch.Round(rules, seed=2, pass_offset=rules.offsets[0])
    for move, table in enumerate(positions(start)):
        if table.over or move % 7 != 1:
            continue
        seat = table.to_move[-1]
        other, choices = disguised(table, seat, chance), []
        for view in (table.view(seat), other.view(seat)):
            computer = ch.player(name, seed=move, **SETTINGS.get(name, {}))
            choices.append((computer.choose_pass if view.passing else computer.choose_card)(view))
        differing += other.state != table.state
        assert choices[0] == choices[1]
        (other.copy().pass_cards if table.passing else other.copy().play)(seat, choices[0])
    assert differing
