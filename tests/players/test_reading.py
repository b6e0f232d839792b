"""How `expert` works out the other hands, and the kind of player behind each, from their plays."""

import numpy as np
import pytest

import cleaving_hearts as ch
from cleaving_hearts.players.expert import reading, rollouts
from cleaving_hearts.players.expert.search import TRUST, TRUST_BESIDE_READING
from cleaving_hearts.players.learned.belief import BELIEF
from cleaving_hearts.players.learned.policy import POLICIES
from cleaving_hearts.players.learned.weights import blank, for_both_decks
from tests.engine.tables import CLASSIC, CLEAVING, every_rule_set
from tests.players.positions import take_turn


def late_in_a_round(rules, seed, names=("strong",)):
    """A round with five tricks left and seat 0 to play. The players take the seats in turn."""
    table = ch.Round(rules, seed, pass_offset=rules.offsets[seed % len(rules.offsets)])
    players = [ch.player(names[seat % len(names)], seed) for seat in range(rules.players)]
    while 0 not in table.to_move or len(table.view(0).hand) > 5:
        take_turn(table, players)
    return table


def deals(view, count, reads=True):
    """The search's room after each of some runs of deals."""
    decks = view.rules.game != "classic"
    mind = tuple(
        for_both_decks(None, *network)[decks]
        for network in (("policy", *POLICIES), ("belief", BELIEF))
    )
    room, card = blank(rollouts.ROOM), np.array([[view.legal[0].index]])
    position = view.public, view.own, room
    rollouts.begin(mind, position, TRUST_BESIDE_READING if reads else TRUST, 0)
    for seed in range(count):
        rollouts.roll_out(mind, position, card, reads, seed, np.empty((8, 1), rollouts.OUTCOME))
        yield room.view(rollouts.ROOM)[0]


def supposed_hand(room, seat):
    placing = room["placing"]
    return placing["cards"][: placing["size"]][placing["seats"][: placing["size"]] == seat].tolist()


@pytest.mark.parametrize("rules", [CLASSIC, CLEAVING], ids=repr)
def test_reading_puts_more_cards_in_the_right_hands_than_beliefs_alone(rules):
    right = {True: 0, False: 0}
    for seed in range(16):
        table = late_in_a_round(rules, seed)
        hands = [{card.index for card in table.view(seat).hand} for seat in range(rules.players)]
        for reads in right:
            for room in deals(table.view(0), 6, reads):
                for seat, hand in enumerate(hands):
                    right[reads] += len(hand.intersection(supposed_hand(room, seat)))
    assert right[True] > 1.08 * right[False]


def test_a_random_player_is_found_loose_and_a_strong_one_sharp():
    loose = np.array(
        [
            [room["loose"] >> seat & 1 for seat in range(4)]
            for seed in range(24)
            for room in deals(late_in_a_round(CLASSIC, seed, ("strong", "random")).view(0), 4)
        ]
    ).mean(0)
    assert loose[0] == 0
    assert loose[2] < 0.25
    assert min(loose[1], loose[3]) > 0.7


@every_rule_set
def test_the_hands_that_are_read_are_those_that_are_dealt(rules):
    for room in deals(late_in_a_round(rules, 1, ("sensible",)).view(0), 2):
        for seat in range(1, rules.players):
            guess, held = room["reading"]["guesses"][seat], supposed_hand(room, seat)
            once, twice = guess["own"]["hand"].item()
            assert once.bit_count() + twice.bit_count() == len(held)
            assert all(once >> card & 1 for card in held)
            prior = np.exp(guess["totals"] - guess["plays"].sum(0))
            assert prior.sum() == pytest.approx(1)
            assert prior[reading.LOOSE] == pytest.approx(reading.LOOSE_SEATS / (rules.players - 1))
