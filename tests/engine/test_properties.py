"""What holds at every point of every round, under every rule set."""

import copy
import json
import pickle
import random
from collections import Counter

import numpy as np
import pytest

import cleaving_hearts as ch
from cleaving_hearts.game.cards import CARDS
from tests.engine.tables import CLEAVING, every_game, every_rule_set, finish, positions, worth


def fresh_rounds(rules, count):
    for seed in range(count):
        yield seed, ch.Round(rules, seed, pass_offset=rules.offsets[seed % len(rules.offsets)])


def all_views(table):
    return [table.view(seat) for seat in (*range(table.rules.players), None)]


@every_rule_set
def test_cards_and_points_are_conserved(rules):
    for seed, start in fresh_rounds(rules, 3):
        for table in positions(start, seed):
            *views, public = all_views(table)
            taken = [card for trick in public.tricks for card in trick.cards]
            cards = taken + [card for card in (public.trick.cards if public.trick else ()) if card]
            for view in views:
                cards += view.hand + (view.passed if view.passing else ())
                cards += [view.chosen] if view.chosen else []
            assert Counter(cards) == Counter(rules.deck)
            assert sum(table.points) + public.jackpot_points == worth(taken)
            assert public.hand_sizes == tuple(len(view.hand) for view in views)


@every_rule_set
def test_seats_to_move_and_only_they_have_a_legal_card(rules):
    for seed, start in fresh_rounds(rules, 4):
        for table in positions(start, seed):
            assert bool(table.to_move) != table.over == (table.scores is not None)
            for seat in range(rules.players):
                cards, view = table.legal(seat), table.view(seat)
                assert bool(cards) == (seat in table.to_move and not table.passing)
                assert cards == view.legal == tuple(sorted(set(cards) & set(view.hand)))
                assert bool(view.prompt) == (seat in table.to_move)


@every_rule_set
def test_refused_moves_say_why_and_change_nothing(rules):
    chance = random.Random(0)
    for table in positions(ch.Round(rules, 0, pass_offset=rules.offsets[0])):
        before = table.state, table.to_move, table.passing, table.over
        for seat in (*table.to_move, chance.randrange(rules.players)):
            view = table.view(seat)
            for card in {*view.hand[::3], chance.choice(CARDS)} - set(view.legal):
                with pytest.raises(ch.IllegalMove) as refusal:
                    table.play(seat, card)
                assert str(refusal.value) == view.why_not(card)
            absent = next(card for card in CARDS if card not in view.hand)
            with pytest.raises(ch.IllegalMove):
                table.pass_cards(seat, [*view.hand[:2], absent])
        assert (table.state, table.to_move, table.passing, table.over) == before


@every_rule_set
def test_records_round_trip_at_any_point(rules):
    short = ch.Rules.from_dict({**rules.to_dict(), "round_limit": 2})
    for game in positions(ch.Game(short, seed=5)):
        record = ch.to_record(game)
        replayed = ch.read_record(json.dumps(record)).game
        assert all_views(replayed) == all_views(game)
        assert (replayed.totals, replayed.winners) == (game.totals, game.winners)
    assert ch.to_record(replayed) == record


def test_the_order_of_answers_within_a_wave_makes_no_difference():
    for seed, start in fresh_rounds(CLEAVING, 5):
        rising, falling = start, start.copy()
        while not rising.over:
            hands = {seat: rising.view(seat) for seat in rising.to_move}
            for table, order in ((rising, 1), (falling, -1)):
                for seat, view in list(hands.items())[::order]:
                    if view.passing:
                        table.pass_cards(seat, view.hand[seed : seed + 3][::order])
                    else:
                        table.play(seat, view.legal[-1])
            assert rising.state == falling.state


@every_game
@pytest.mark.parametrize("kind", [ch.Round, ch.Game])
@pytest.mark.parametrize(
    "duplicate",
    [lambda table: table.copy(), copy.copy, copy.deepcopy, lambda t: pickle.loads(pickle.dumps(t))],
    ids=["method", "copy", "deepcopy", "pickle"],
)
def test_copies_are_equal_and_independent(rules, kind, duplicate):
    original = kind(rules, seed=2)
    for _ in zip(range(30), positions(original), strict=False):
        before = all_views(original)
    twin = duplicate(original)
    assert all_views(twin) == before
    finish(twin)
    assert all_views(original) == before
    assert ch.to_record(finish(original)) == ch.to_record(twin)


def test_views_cards_rules_and_errors_can_be_pickled():
    view = finish(ch.Round(CLEAVING, seed=1)).view(3)
    for value in (view, view.tricks, view.rules, ch.Card("QS")):
        twin = pickle.loads(pickle.dumps(value))
        assert (twin, hash(twin)) == (value, hash(value))
    assert pickle.loads(pickle.dumps(ch.IllegalMove("No", "over"))).code == "over"


def test_a_view_cannot_be_changed_and_does_not_follow_the_round():
    table = ch.Round(CLEAVING, seed=1)
    view = table.view(0)
    finish(table)
    assert (len(view.hand), view.over) == (13, False)
    for field in ("seat", "hand"):
        with pytest.raises(AttributeError):
            setattr(view, field, ())


def test_a_game_moves_on_when_its_round_is_finished_directly():
    game = ch.Game(CLEAVING, seed=1)
    first = finish(game.rounds[-1])
    assert (game.over, game.totals, len(game.rounds)) == (False, first.scores, 2)


def test_a_seed_fixes_the_deal_and_no_seed_does_not():
    assert ch.Round(CLEAVING, seed=1).deal == ch.Round(CLEAVING, seed=np.int64(1)).deal
    assert len({ch.Round(CLEAVING, seed).deal for seed in (0, 1, -1, 2**64, None, None)}) == 6


def test_unseeded_deals_come_afresh_from_the_operating_system(monkeypatch):
    requests = []
    monkeypatch.setattr("os.urandom", lambda size: requests.append(size) or bytes(size))
    game = finish(ch.Game(ch.Rules.classic(round_limit=3)))
    assert len(requests) == len(game.rounds) == 3
    assert len({played.deal for played in game.rounds}) == 1


def test_every_card_is_as_likely_in_every_hand():
    rules, deals = ch.Rules.classic(), 2000
    counts = np.zeros((4, 52))
    for seed in range(deals):
        for seat, hand in enumerate(ch.Round(rules, seed).deal):
            counts[seat, [card.index for card in hand]] += 1
    deviations = (counts - deals / 4) / (deals * 3 / 16) ** 0.5
    assert abs(deviations).max() < 4
    assert 0.8 < deviations.std() < 1.2
