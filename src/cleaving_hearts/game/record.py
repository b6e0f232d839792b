"""Writing a game as a record, and replaying one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cleaving_hearts.game.cards import spell
from cleaving_hearts.game.deals import checked_deal
from cleaving_hearts.game.errors import BadRecord, HeartsError, shown
from cleaving_hearts.game.game import Game
from cleaving_hearts.game.record_format import FORMAT, WrittenRound, validate
from cleaving_hearts.game.round import Round
from cleaving_hearts.game.rules import Rules


@dataclass(frozen=True)
class Replay:
    """A record, replayed."""

    game: Game
    """Ready to play on. If the record ends between rounds, the next has been dealt afresh."""
    names: tuple[str, ...] | None
    rounds: tuple[Round, ...]
    """The rounds that the record holds."""
    notes: dict[str, Any]
    """Whatever the record's writer added, such as a date. The rules ignore it."""


def to_record(
    game: Game | Round, names: Sequence[str] | None = None, *, finished_only: bool = False
) -> dict[str, Any]:
    """A game or a lone round as a record, ready for `json.dump`.

    An unfinished round is written with every hidden card, unless `finished_only` leaves it out.
    """
    if not isinstance(game, Game | Round):
        raise HeartsError(f"Only a game or a round has a record, not {shown(game)}")
    rounds = game.rounds if isinstance(game, Game) else [game]
    record: dict[str, Any] = {"format": FORMAT, "rules": game.rules.to_dict()}
    if names is not None:
        record["names"] = list(names) if isinstance(names, list | tuple) else names
        _check_names(validate({**record, "rounds": []}).names, game.rules)
    if any(totals := rounds[0].view(None).totals):
        record["totals"] = list(totals)
    record["rounds"] = [_write(played) for played in rounds if played.over or not finished_only]
    return record


def _write(played: Round) -> dict[str, Any]:
    view = played.view(None)
    tricks = [spell(trick.cards) for trick in view.tricks]
    if view.trick:
        laid = [card or played.view(seat).chosen for seat, card in enumerate(view.trick.cards)]
        if any(laid):
            tricks.append(spell(laid))
    written = {
        "pass_offset": view.pass_offset,
        "deal": [spell(hand) for hand in played.deal],
        "passes": [spell(gift) for gift in played.passes] if view.pass_offset else [],
        "tricks": tricks,
    }
    return {**written, "scores": list(view.scores)} if view.scores else written


def read_record(record: str | bytes | dict[str, Any]) -> Replay:
    """Replay a record, given as JSON text or a dict. `BadRecord` says where it goes wrong."""
    written = validate(record)
    with _Within("The rules"):
        rules = Rules.from_dict(written.rules)
    _check_names(written.names, rules)
    deals = []
    for number, entry in enumerate(written.rounds, 1):
        with _Within(f"Round {number}"):
            deals.append(checked_deal(rules, entry.deal))
    offset = written.rounds[0].pass_offset if written.rounds else None
    with _Within("Round 1"):
        game = Game(rules, deals=deals, first_offset=offset, totals=written.totals)
    for number, entry in enumerate(written.rounds, 1):
        if len(game.rounds) < number:
            why = "the game has ended" if game.over else f"round {number - 1} is unfinished"
            raise BadRecord(f"Round {number} cannot follow, since {why}")
        with _Within(f"Round {number}"):
            _replay(game, entry)
    names = None if written.names is None else tuple(written.names)
    return Replay(game, names, tuple(game.rounds[: len(written.rounds)]), written.notes)


def _replay(game: Game, entry: WrittenRound) -> None:
    current, players = game.rounds[-1], game.rules.players
    if len(game.rounds) > 1 and entry.pass_offset != current.pass_offset:
        due = current.pass_offset
        raise BadRecord(f"The cycle of passes gives offset {due}, not {shown(entry.pass_offset)}")
    if entry.passes and len(entry.passes) != players:
        raise BadRecord(f"There are {len(entry.passes)} passes for {players} seats")
    for seat, gift in enumerate(entry.passes):
        if gift:
            with _Within(f"Seat {seat + 1}, passing"):
                game.pass_cards(seat, gift)
    game.play_tricks(entry.tricks)
    if entry.scores is not None and tuple(entry.scores) != current.scores:
        truth = f"the play gives {list(current.scores)}" if current.scores else "it is unfinished"
        raise BadRecord(f"The scores are written as {shown(entry.scores)}, but {truth}")


def _check_names(names: Sequence[str] | None, rules: Rules) -> None:
    if names is not None and len(names) != rules.players:
        raise BadRecord(f"There are {len(names)} names for {rules.players} seats")


class _Within:
    """Adds a place to the errors raised inside it. A class, as `contextmanager` is slow."""

    def __init__(self, place: str) -> None:
        self.place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, HeartsError):
            raise located(self.place, error) from None


def located(place: str, error: HeartsError) -> BadRecord:
    """`error`, with the wider `place` put before any that it names already."""
    message = str(error)
    if message.startswith(("Round ", "Trick ", "Seat ")):
        return BadRecord(f"{place}, {message[0].lower()}{message[1:]}")
    return BadRecord(f"{place}: {message}")
