"""The daily deal, and what the computer players make of a set deal."""

import zlib
from datetime import date

import cleaving_hearts as ch
from cleaving_hearts.coach.choices import for_points, make_move
from cleaving_hearts.coach.codes import SetDeal, count_deals, deal_numbered
from cleaving_hearts.game import seeds
from cleaving_hearts.game.rules import Rules

OPPONENTS = "sensible"
"""They have no weights to be retrained, so a deal plays the same on every installation."""


def daily_deal(game: str, day: date) -> SetDeal:
    """The day's round of a game. It depends on nothing but the two, not even on our shuffle."""
    rules = Rules.from_dict({"game": game, "round_limit": 1})
    number = int.from_bytes(seeds.noise(day.toordinal(), f"daily {game}", 64))
    offset = rules.offsets[day.toordinal() % len(rules.offsets)]
    return SetDeal(rules, deal_numbered(rules, number % count_deals(rules)), offset, seat=0)


def seed_of(deal: SetDeal) -> int:
    """The seed of the deal's computer players, so that the same play always gets the same reply."""
    return zlib.crc32(deal.code.encode())


def par(deal: SetDeal, level: str) -> int:
    """What `level` scores from the deal's seat, against the opponents that a person meets there."""
    game = ch.Game(deal.rules, deals=[deal.hands], first_offset=deal.pass_offset)
    seed = seed_of(deal)
    while not game.over:
        seat = game.to_move[0]
        view = game.view(seat)
        # As at a table, a player is made anew for each choice.
        player = ch.player(level if seat == deal.seat else OPPONENTS, seed + seat)
        if seat == deal.seat:
            view = for_points(view)
        cards = player.choose_pass(view) if view.passing else [player.choose_card(view)]
        make_move(game, seat, tuple(cards))
    return game.totals[deal.seat]
