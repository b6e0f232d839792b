"""How the winners of a Cleaving trick share its points."""

from itertools import product

import numpy as np
import pytest

import cleaving_hearts as ch
from cleaving_hearts.game.blank import pile_masks
from cleaving_hearts.game.cards import spell
from cleaving_hearts.kernel.state import ROUND
from tests.engine.tables import CLEAVING, arranged, worth

TIE = "AC 2C 3C 3C AC 2C 4C 4C"
WON_BY = {
    1: "AD 2D 2D 3D 4S 2S 2S 3S",
    2: "AD 2D 2D 3D AS 2S 2S 3S",
    3: "AD AD 2D 3D AS 2S 2S 3S",
    4: "AD AD 2D 3D AS AS 2S 3S",
}


def share(queens, hearts, winners):
    """Each winner's points, and the queens and hearts left, when this pool is won."""
    pool = [card for card in CLEAVING.deck if card.suit == "H"][:hearts] + [ch.Card("QS")] * queens
    # Play almost never builds the larger pools, so write this one into the jackpot.
    state = np.frombuffer(arranged(CLEAVING, TIE, WON_BY[winners], played=1).state, ROUND).copy()
    state["public"]["jackpot"] = pile_masks(pool)
    table = ch.Round.from_state(CLEAVING, state.tobytes())
    while len(table.tricks) < 2:
        table.play(table.to_move[0], WON_BY[winners].split()[table.to_move[0]])
    trick, left = table.tricks[1], [card.suit for card in table.view(None).jackpot]
    assert len(trick.winners) == winners
    each = max(table.points)
    assert table.points == tuple(each * (seat in trick.winners) for seat in range(8))
    return each, left.count("S"), left.count("H")


@pytest.mark.parametrize(
    ("queens", "hearts", "winners", "each", "queens_left", "hearts_left"),
    [
        (1, 5, 1, 18, 0, 0),
        (0, 2, 2, 1, 0, 0),
        (0, 1, 2, 0, 0, 1),
        (0, 3, 2, 1, 0, 1),
        (1, 0, 2, 0, 1, 0),
        (1, 1, 2, 0, 1, 1),
        (0, 2, 4, 0, 0, 2),
        (1, 3, 2, 1, 1, 1),
        (2, 3, 2, 14, 0, 1),
        (2, 3, 3, 1, 2, 0),
        (1, 12, 2, 6, 1, 0),
        (1, 14, 2, 13, 0, 1),
        (2, 13, 3, 13, 0, 0),
    ],
)
def test_each_row_of_the_sharing_table(queens, hearts, winners, each, queens_left, hearts_left):
    assert share(queens, hearts, winners) == (each, queens_left, hearts_left)


@pytest.mark.parametrize("winners", WON_BY)
def test_each_winner_takes_as_many_points_as_whole_cards_allow(winners):
    for queens, hearts in product(range(3), range(27)):
        best = max(
            each
            for each in range(53)
            for dealt in product(range(each // 13 + 1), repeat=winners)
            if sum(dealt) <= queens and winners * each - 13 * sum(dealt) <= hearts
        )
        each, queens_left, hearts_left = share(queens, hearts, winners)
        assert each == best
        assert winners * each + 13 * queens_left + hearts_left == 13 * queens + hearts


def test_the_tricks_point_cards_are_pooled_with_the_jackpot():
    opening, second = "AC 2C 9H 3C AC 2C 4C 4C", "AD 2D 8H 3D AD 4D 4D 5D"
    first = arranged(CLEAVING, opening, void={2: "C"})
    assert (spell(first.view(None).jackpot), sum(first.points)) == ("9H", 0)
    both = arranged(CLEAVING, opening, second, void={2: "CD"})
    assert (worth(both.view(None).jackpot), both.points) == (0, (1, 0, 0, 0, 1, 0, 0, 0))
