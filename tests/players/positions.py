"""Setting up a position to ask a player about. Cards left unnamed are dealt at random."""

import random

import cleaving_hearts as ch
from cleaving_hearts.game.cards import parse_cards, parse_trick

CLASSIC = ch.Rules.classic()
ATTEMPTS = 2000


def position(hand, *tricks, rules=CLASSIC, seat=0, holds=None, totals=None, seed=0):
    """The view of `seat`, left holding all of `hand` after `tricks`, in a round with no pass.

    Tricks are written in seat order, as in a record; the last may have `-` for cards to come.
    `hand` may be short: it is filled up at random. `holds` maps other seats to cards that they
    still have. With `totals`, the round is part of a game.
    """
    return played(
        hand, *tricks, rules=rules, seat=seat, holds=holds, totals=totals, seed=seed
    ).view(seat)


def played(hand, *tricks, rules=CLASSIC, seat=0, holds=None, totals=None, seed=0):
    """The whole `Round` (or `Game`, with `totals`) behind `position`."""
    grid = [parse_trick(trick) for trick in tricks]
    named = [[trick[at] for trick in grid if trick[at]] for at in range(rules.players)]
    for at, cards in {seat: hand, **(holds or {})}.items():
        named[at] += parse_cards(cards)
    luck, refusal = random.Random(seed), None
    for _ in range(ATTEMPTS):
        deal = _fill(rules, named, _voids(rules, named, grid), luck)
        if deal is None:
            continue
        if totals is None:
            table = ch.Round(rules, deal=deal)
        else:
            table = ch.Game(rules, seed, deals=[deal], first_offset=0, totals=totals)
        try:
            table.play_tricks(grid)
        except ch.HeartsError as error:
            refusal = error
            continue
        if seat in table.to_move:
            return table
        refusal = f"seats {table.to_move} are to move"
    raise AssertionError(f"No deal fits this position: {refusal}")


def before_pass(hand, rules=CLASSIC, offset=1):
    """The view of seat 0, about to pass from `hand`."""
    named = [parse_cards(hand)] + [[] for _ in range(rules.players - 1)]
    deal = _fill(rules, named, [set()] * rules.players, random.Random(0))
    return ch.Round(rules, deal=deal, pass_offset=offset).view(0)


def choice(name, view, seed=0, **settings):
    """What a player does with a view: a card such as "QS", or a pass as a set of them."""
    player = ch.player(name, seed, **settings)
    if view.passing:
        return {str(card) for card in player.choose_pass(view)}
    return str(player.choose_card(view))


def take_turn(table, players):
    """Let the first seat that owes a choice make it."""
    seat = table.to_move[0]
    if table.passing:
        table.pass_cards(seat, players[seat].choose_pass(table.view(seat)))
    else:
        table.play(seat, players[seat].choose_card(table.view(seat)))


def mean_lead(name, rivals, rules, rounds):
    """How far below the table's mean score one player stays, among rivals of one kind."""
    players = [ch.player(rivals if seat else name, seat) for seat in range(rules.players)]
    lead = 0
    for seed in range(rounds):
        table = ch.Round(rules, seed, pass_offset=rules.offsets[seed % len(rules.offsets)])
        while not table.over:
            take_turn(table, players)
        lead += sum(table.scores) / rules.players - table.scores[0]
    return lead / rounds


def _voids(rules, named, grid):
    """The suits that each seat has shown out of. Only one-deck tricks are easy to follow."""
    voids = [set() for _ in named]
    if rules.game != "classic" or not grid:
        return voids
    winner = rules.deck[0]
    leader = next((at for at, cards in enumerate(named) if winner in cards), 0)
    for trick in grid:
        if not trick[leader]:
            break
        suit = trick[leader].suit
        for at, card in enumerate(trick):
            if card and card.suit != suit:
                voids[at].add(suit)
        leader = trick.index(max(card for card in trick if card and card.suit == suit))
    return voids


def _fill(rules, named, voids, luck):
    """A deal with the `named` cards in place and the rest where they may go, if luck finds one."""
    deal, rest = [list(cards) for cards in named], list(rules.deck)
    for card in (card for cards in named for card in cards):
        assert card in rest, f"{card} is named too often"
        rest.remove(card)
    luck.shuffle(rest)
    for card in sorted(rest, key=lambda card: -sum(card.suit in void for void in voids)):
        room = [
            at
            for at, cards in enumerate(deal)
            if card.suit not in voids[at]
            for _ in range(rules.hand_size - len(cards))
        ]
        if not room:
            return None
        deal[luck.choice(room)].append(card)
    return deal
