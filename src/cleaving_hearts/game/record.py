"""Writing a game as a record, and replaying one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cleaving_hearts.game.cards import spell
from cleaving_hearts.game.deals import checked_deal
from cleaving_hearts.game.errors import BadRecord, HeartsError, shown
from cleaving_hearts.game.game import Game
from cleaving_hearts.game.record_format import FORMAT, WrittenGame, WrittenRound, validate
from cleaving_hearts.game.round import Round
from cleaving_hearts.game.rules import Rules


@dataclass(frozen=True)
class Replay:
    """A record, replayed."""

    game: Game
    """Ready to play on. If the record ends between rounds, the next is dealt afresh."""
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
    try:
        rules = Rules.from_dict(written.rules)
    except HeartsError as error:
        raise located("The rules", error) from None
    _check_names(written.names, rules)
    game, rounds = _dealt_game(rules, written), []
    for number, entry in enumerate(written.rounds, 1):
        if len(dealt := game.rounds) < number:
            why = "the game has ended" if game.over else f"round {number - 1} is unfinished"
            raise BadRecord(f"Round {number} cannot follow, since {why}")
        rounds.append(dealt[-1])
        try:
            _replay(rounds[-1], entry)
        except HeartsError as error:
            raise located(f"Round {number}", error) from None
    names = None if written.names is None else tuple(written.names)
    return Replay(game, names, tuple(rounds), written.notes)


def _dealt_game(rules: Rules, written: WrittenGame) -> Game:
    """A game that will be dealt the record's cards."""
    deals = []
    for number, entry in enumerate(written.rounds, 1):
        try:
            deals.append(checked_deal(rules, entry.deal))
        except HeartsError as error:
            raise located(f"Round {number}", error) from None
    offset = written.rounds[0].pass_offset if written.rounds else None
    try:
        return Game(rules, deals=deals, first_offset=offset, totals=written.totals)
    except HeartsError as error:
        raise located("Round 1", error) from None


def _replay(current: Round, entry: WrittenRound) -> None:
    players, due = current.rules.players, current.pass_offset
    if entry.pass_offset != due:
        raise BadRecord(f"The cycle of passes gives offset {due}, not {shown(entry.pass_offset)}")
    if entry.passes and len(entry.passes) != players:
        raise BadRecord(f"There are {len(entry.passes)} passes for {players} seats")
    for seat, gift in enumerate(entry.passes):
        try:
            if gift:
                current.pass_cards(seat, gift)
        except HeartsError as error:
            raise located(f"Seat {seat + 1}, passing", error) from None
    current.play_tricks(entry.tricks)
    if entry.scores is not None and tuple(entry.scores) != current.scores:
        truth = f"the play gives {list(current.scores)}" if current.scores else "it is unfinished"
        raise BadRecord(f"The scores are written as {shown(entry.scores)}, but {truth}")


def _check_names(names: Sequence[str] | None, rules: Rules) -> None:
    if names is not None and len(names) != rules.players:
        raise BadRecord(f"There are {len(names)} names for {rules.players} seats")


def located(place: str, error: HeartsError) -> BadRecord:
    """`error`, with the wider `place` put before any that it names already."""
    message = str(error)
    if message.startswith(("Round ", "Trick ", "Seat ")):
        return BadRecord(f"{place}, {message[0].lower()}{message[1:]}")
    return BadRecord(f"{place}: {message}")
