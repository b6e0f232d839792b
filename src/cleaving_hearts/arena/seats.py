"""One side's place at one seat: its player, its clock, and the blame when it goes wrong."""

import time
import traceback
from collections.abc import Callable
from pathlib import Path

from cleaving_hearts.arena.plan import Plan
from cleaving_hearts.game.cards import Card
from cleaving_hearts.game.errors import HeartsError, shown
from cleaving_hearts.game.game import Game
from cleaving_hearts.game.round import Round
from cleaving_hearts.players import Player
from cleaving_hearts.players.outside import OutsidePlayer, ProgramError

_PACKAGE = Path(__file__).parent.parent


class PlayerFailed(HeartsError):
    """A player hung, died, raised an error or broke a rule. The message names it."""


class Seat:
    """A program here is never shown a deal twice, so it cannot recall the other hands."""

    def __init__(self, plan: Plan, side: int, seat: int) -> None:
        self._plan, self._side, self._seat = plan, side, seat
        self._entrant = plan.entrants[side]
        self._program: OutsidePlayer | None = None
        self._clock: Callable[[], float] = time.thread_time
        self._player: Player
        self._deal = 0

    def begin(self, deal: int) -> None:
        """Seat a player that knows nothing of earlier deals."""
        plan, entrant, self._deal = self._plan, self._entrant, deal
        seed = plan.player_seed(deal, self._side, self._seat)
        try:
            if entrant.make:
                self._player = entrant.make(seed, **entrant.settings)
                return
            if not self._program:
                self._player = self._program = OutsidePlayer(entrant.command, plan.timeout)
                self._clock = self._program.cpu_seconds
            self._program.start(plan.rules, self._seat, seed)
        except (Exception, SystemExit) as error:
            raise self._blame(_what_happened(error)) from None

    def move(self, table: Game | Round) -> float:
        """Pass or play, and answer with the processor time that the choice took."""
        view, passing = table.view(self._seat), table.passing
        began = self._clock()
        try:
            choice = self._player.choose_pass(view) if passing else self._player.choose_card(view)
        except (Exception, SystemExit) as error:
            raise self._blame(_what_happened(error)) from None
        seconds = self._clock() - began
        try:
            (table.pass_cards if passing else table.play)(self._seat, choice)  # type: ignore[arg-type]
        except HeartsError as error:
            verb = "passed" if passing else f"played {_written(choice)}"
            raise self._blame(f"{verb} illegally: {error}") from None
        return seconds

    def close(self) -> None:
        """End the seat's program, if it has one."""
        if self._program:
            self._program.close()

    def _blame(self, what: str) -> PlayerFailed:
        place = f"In deal {self._deal + 1}, seat {self._seat + 1}"
        return PlayerFailed(f"{place}, player {'AB'[self._side]} ({self._entrant.label}) {what}")


def _written(choice: object) -> str:
    return str(choice) if isinstance(choice, Card) else shown(choice)


def _what_happened(error: BaseException) -> str:
    if isinstance(error, ProgramError):
        return str(error)
    what = f"failed: {error}" if isinstance(error, HeartsError) else f"raised {error!r}"
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if _PACKAGE not in Path(frame.filename).parents and not frame.filename.startswith("<"):
            return f"{what} at {frame.filename}:{frame.lineno}"
    return what
