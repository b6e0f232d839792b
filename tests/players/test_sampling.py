import itertools
from collections import Counter

import pytest

import cleaving_hearts as ch
from tests.engine.tables import CLASSIC, every_rule_set, finish, positions


def replayed(sample):
    """The same position, reached from the sample's deal through the checked moves."""
    again = ch.Round(sample.rules, deal=sample.deal, pass_offset=sample.pass_offset)
    for seat, cards in enumerate(sample.passes):
        if cards:
            again.pass_cards(seat, cards)
    view = sample.view(None)
    begun = [*view.tricks, *filter(None, [view.trick])]
    again.play_tricks([trick.cards for trick in begun if any(trick.cards)])
    for seat in range(sample.rules.players):
        if chosen := sample.view(seat).chosen:
            again.play(seat, chosen)
    return again


@every_rule_set
def test_a_sample_is_a_legal_round_that_gives_the_same_view(rules):
    seats = itertools.cycle([*range(rules.players), None])
    for seed, offset in enumerate(rules.offsets[-3:]):
        for position in positions(ch.Round(rules, seed, pass_offset=offset), seed):
            view = position.view(next(seats))
            sample = ch.sample_round(view, seed)
            assert sample.view(view.seat) == view
            assert replayed(sample).view(view.seat) == view


def hands(table):
    return tuple(table.view(seat).hand for seat in range(table.rules.players))


def test_every_deal_that_fits_is_about_equally_likely():
    table = next(at for at in positions(ch.Round(CLASSIC, 3), 3) if len(at.tricks) == 11)
    view, hidden = table.view(0), [card for hand in hands(table)[1:] for card in hand]
    fitting = set()
    for order in itertools.permutations(hidden):
        held = [view.hand, *(tuple(sorted(order[at : at + 2])) for at in (0, 2, 4))]
        deal = [
            [*hand, *(trick.cards[at] for trick in view.tricks)] for at, hand in enumerate(held)
        ]
        trial = ch.Round(CLASSIC, deal=deal)
        try:
            trial.play_tricks([trick.cards for trick in view.tricks])
        except ch.IllegalMove:
            continue
        fitting.add(tuple(held))
    assert 1 < len(fitting) < 90, "the position should have voids, and some freedom"
    drawn = Counter(hands(ch.sample_round(view, seed)) for seed in range(200 * len(fitting)))
    assert set(drawn) == fitting
    assert all(140 < times < 260 for times in drawn.values())


def test_a_seed_fixes_the_sample_and_it_keeps_the_totals():
    view = ch.Game(CLASSIC, 1, totals=[9, 8, 7, 6]).view(2)
    assert ch.sample_round(view, 5).state == ch.sample_round(view, 5).state
    assert ch.sample_round(view, 5).deal != ch.sample_round(view, 6).deal
    assert sum(finish(ch.sample_round(view, 5)).points) == 26
    assert ch.sample_round(view).view(2).totals == (9, 8, 7, 6)


def test_anything_but_a_view_is_refused():
    with pytest.raises(ch.HeartsError, match="Expected a view"):
        ch.sample_round(ch.Round(CLASSIC))
