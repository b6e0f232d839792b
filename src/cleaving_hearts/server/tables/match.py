"""A game that is kept in step with the database."""

from collections.abc import Iterable, Sequence

import cleaving_hearts as ch
from cleaving_hearts.coach.tally import queens_and_moons
from cleaving_hearts.game.cards import spell
from cleaving_hearts.server.tables.state import Move, Progress, TableState
from cleaving_hearts.server.tables.store import Hands, Store


def replay(state: TableState, deals: Sequence[Hands], moves: Iterable[Move]) -> ch.Game:
    """The game after these deals and moves. The engine must have been warmed up."""
    rules = state.rules_in_force()
    game = ch.Game(rules, deals=deals, first_offset=state.first_offset, totals=state.totals)
    for move in moves:
        _make(game, move)
    return game


def _make(game: ch.Game, move: Move) -> None:
    if " " in move.cards:
        game.pass_cards(move.seat, move.cards)
    else:
        game.play(move.seat, move.cards)


def progress_of(game: ch.Game, known: Progress | None = None) -> Progress:
    """Where a game stands. An earlier answer saves counting the finished rounds again."""
    index, over = len(game.rounds) - 1, game.over
    same_rounds = known and (known.round, known.over) == (index, over)
    queens, moons = (known.queens, known.moons) if known and same_rounds else queens_and_moons(game)
    return Progress(
        round=index,
        trick=game.view(None).trick_index,
        totals=list(game.totals),
        over=over,
        queens=queens,
        moons=moons,
    )


class Match:
    """Nobody sees a move or a deal that is not yet stored."""

    def __init__(self, store: Store, key: int, state: TableState) -> None:
        self._store = store
        self._key = key
        self._state = state
        self._load()
        if len(self.game.rounds) > self._deals_stored or self._progress is None:
            self._save([])

    def _load(self) -> None:
        deals, moves = self._store.deals(self._key), self._store.moves(self._key)
        self.game = replay(self._state, deals, moves)
        self._deals_stored, self._moves_stored = len(deals), len(moves)
        self._progress = self._store.progress(self._key)

    def _save(self, moves: Sequence[Move]) -> None:
        game, known = self.game, self._progress
        fresh = range(self._deals_stored, len(game.rounds))
        deals = {index: [spell(hand) for hand in game.rounds[index].deal] for index in fresh}
        progress = progress_of(game, known)
        news = None if progress == known else progress
        self._store.add_play(self._key, self._moves_stored, moves, deals, news)
        self._moves_stored += len(moves)
        self._deals_stored += len(deals)
        self._progress = progress

    def rewind(self, moves_kept: int) -> None:
        """Forget the later moves, all of which must be in the round in play."""
        self._store.drop_moves(self._key, moves_kept)
        self._load()
        self._save([])

    def make(self, moves: Iterable[Move]) -> None:
        """Make and store all of the moves, or raise and make none."""
        made: list[Move] = []
        try:
            for move in moves:
                _make(self.game, move)
                made.append(move)
            self._save(made)
        except Exception:
            if made:
                self._load()
            raise
