"""Classic, Cleaving and Cancellation Hearts: the rules, computer players and records.

Names are imported when first used, so that the command line starts without loading Numba.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cleaving_hearts.arena.match import MatchStopped as MatchStopped
    from cleaving_hearts.arena.match import play_match as play_match
    from cleaving_hearts.arena.results import MatchResult as MatchResult
    from cleaving_hearts.coach.review import Review as Review
    from cleaving_hearts.coach.review import review as review
    from cleaving_hearts.coach.verdict import Thresholds as Thresholds
    from cleaving_hearts.game.cards import Card as Card
    from cleaving_hearts.game.errors import BadCard as BadCard
    from cleaving_hearts.game.errors import BadRecord as BadRecord
    from cleaving_hearts.game.errors import BadRules as BadRules
    from cleaving_hearts.game.errors import HeartsError as HeartsError
    from cleaving_hearts.game.errors import IllegalMove as IllegalMove
    from cleaving_hearts.game.game import Game as Game
    from cleaving_hearts.game.record import read_record as read_record
    from cleaving_hearts.game.record import to_record as to_record
    from cleaving_hearts.game.record_files import read_records as read_records
    from cleaving_hearts.game.round import Round as Round
    from cleaving_hearts.game.rules import Rules as Rules
    from cleaving_hearts.game.trick import Trick as Trick
    from cleaving_hearts.game.view import View as View
    from cleaving_hearts.players import Player as Player
    from cleaving_hearts.players import player as player
    from cleaving_hearts.players.sampling import sample_round as sample_round
    from cleaving_hearts.players.simulation import simulate as simulate

_HOMES = {
    "BadCard": "game.errors",
    "BadRecord": "game.errors",
    "BadRules": "game.errors",
    "Card": "game.cards",
    "Game": "game.game",
    "HeartsError": "game.errors",
    "IllegalMove": "game.errors",
    "MatchResult": "arena.results",
    "MatchStopped": "arena.match",
    "Player": "players",
    "Review": "coach.review",
    "Round": "game.round",
    "Rules": "game.rules",
    "Thresholds": "coach.verdict",
    "Trick": "game.trick",
    "View": "game.view",
    "play_match": "arena.match",
    "player": "players",
    "read_record": "game.record",
    "read_records": "game.record_files",
    "review": "coach.review",
    "sample_round": "players.sampling",
    "simulate": "players.simulation",
    "to_record": "game.record",
}
__all__ = list(_HOMES)


def __dir__() -> list[str]:
    return __all__


def __getattr__(name: str) -> Any:
    if name == "envs":
        return import_module(f"{__name__}.envs")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return value
