"""Games for the coach's tests and benchmarks."""

import cleaving_hearts as ch
from tests.players.positions import take_turn


def played(rules, seed, rounds=None, levels="sensible", **options):
    """A game played to its end, or through so many rounds. `levels` may be a list by seat."""
    game = ch.Game(rules, seed, **options)
    names = [levels] * rules.players if isinstance(levels, str) else levels
    players = [ch.player(name, 10 * seed + seat) for seat, name in enumerate(names)]
    while not game.over and len(game.rounds) <= (rounds or len(game.rounds)):
        take_turn(game, players)
    return game


def record(rules, seed, rounds=None, levels="sensible", notes=None, **options):
    """The finished rounds of such a game, as a record."""
    written = ch.to_record(played(rules, seed, rounds, levels, **options), finished_only=True)
    return written | {"notes": notes} if notes else written
