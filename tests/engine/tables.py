"""Rule sets, arranged deals and random play, for the engine's tests."""

import random
from collections import Counter
from functools import cache

import pytest

import cleaving_hearts as ch
from cleaving_hearts.game.cards import parse_cards, parse_trick, spell

CLASSIC, CLEAVING, CANCELLATION = ch.Rules.classic(), ch.Rules.cleaving(), ch.Rules.cancellation()
RULE_SETS = [
    *(ch.Rules.classic(players) for players in range(3, 7)),
    ch.Rules.classic(queen_breaks_hearts=True, first_trick_points=True, passing=False),
    ch.Rules.classic(5, jack_of_diamonds=True, moon="subtract"),
    *(ch.Rules.cleaving(players) for players in range(4, 9)),
    *(ch.Rules.cleaving(players, jokers=False) for players in range(5, 8)),
    *(ch.Rules.cancellation(players) for players in range(5, 9)),
]
every_rule_set = pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
every_game = pytest.mark.parametrize("rules", [CLASSIC, CLEAVING, CANCELLATION], ids=repr)


def whole(suit):
    """The thirteen cards of a suit, as text."""
    return " ".join(rank + suit for rank in "23456789TJQKA")


def arranged(rules, *tricks, holding=None, void=None, played=None, pass_offset=0):
    """A round dealt so that it can open with `tricks`, of which the first `played` are made.

    `holding` gives seats more cards, and `void` names suits that their other cards avoid.
    """
    grid, void = [parse_trick(trick) for trick in tricks], void or {}
    hands = [
        [trick[seat] for trick in grid if trick[seat]] + parse_cards((holding or {}).get(seat, ""))
        for seat in range(rules.players)
    ]
    spare = Counter(rules.deck) - Counter(card for hand in hands for card in hand)
    rest = sorted(spare.elements(), key=lambda card: -card.rank or 1)
    for seat in sorted(range(rules.players), key=lambda seat: -len(void.get(seat, ""))):
        allowed = [card for card in rest if card.suit not in tuple(void.get(seat, ""))]
        for card in allowed[: rules.hand_size - len(hands[seat])]:
            hands[seat].append(card)
            rest.remove(card)
    made = ch.Round(rules, deal=hands, pass_offset=pass_offset)
    made.play_tricks(grid[:played])
    return made


def legal(table, seat):
    """What `seat` may play, as text."""
    return spell(table.legal(seat))


def suits(cards):
    """The suits among `cards`; a joker's is the empty string."""
    return {card.suit for card in cards}


def refusal(table, seat, card):
    """The error with which a play is refused."""
    with pytest.raises(ch.IllegalMove) as caught:
        table.play(seat, card)
    return caught.value


def random_move(table, chance, key=None):
    """Let any seat that owes a choice make one: at random, or the least by `key`."""
    seat = chance.choice(table.to_move)
    if table.passing:
        table.pass_cards(seat, chance.sample(table.view(seat).hand, 3))
    else:
        cards = table.legal(seat)
        table.play(seat, min(chance.sample(cards, len(cards)), key=key or bool))


def positions(table, seed=0, key=None):
    """Yield the same round or game before each random move, and at its end."""
    chance = random.Random(seed)
    while not table.over:
        yield table
        random_move(table, chance, key)
    yield table


def finish(table, seed=0, key=None):
    """Play a round or game out at random."""
    return list(positions(table, seed, key))[-1]


def keep_jokers(card):
    """An order of play that reaches the rules for leading jokers."""
    return not card.suit


@cache
def finished_rounds(rules, count=60):
    """Rounds of random play in which jokers are kept to the end. Do not change them."""
    return [finish(ch.Round(rules, seed), seed, keep_jokers) for seed in range(count)]


def turns(rules, where, count=30):
    """The views of seats about to play, in random rounds, that satisfy `where`. Never empty."""
    found = [view for view in _turns(rules, count) if where(view)]
    assert found, "random play never got there"
    return found


@cache
def _turns(rules, count):
    return [
        position.view(seat)
        for seed in range(count)
        for position in positions(ch.Round(rules, seed), seed, keep_jokers)
        for seat in position.to_move
    ]


def tricks(rules, where, count=60):
    """Finished tricks of random rounds that satisfy `where`, each with the next. Never empty."""
    found = [
        (trick, following)
        for played in finished_rounds(rules, count)
        for trick, following in zip(played.tricks, (*played.tricks[1:], None), strict=True)
        if where(trick, following)
    ]
    assert found, "random play never got there"
    return found


def worth(cards):
    """The points in `cards`."""
    return sum(card.points for card in cards)


def moon_deal():
    """A classic deal in which seat 0 takes every trick, when there is no pass."""
    return [whole(suit) for suit in "CDHS"]
