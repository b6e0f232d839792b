"""A program in any language as a player: one line of JSON to it, and one line back."""

import json
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import psutil

from cleaving_hearts.game.cards import Card, parse_cards
from cleaving_hearts.game.errors import HeartsError, shown
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.players import protocol

if TYPE_CHECKING:
    from cleaving_hearts.game.view import View

MAX_ANSWER_BYTES = 1 << 16
DEFAULT_TIMEOUT = 60.0
_SECONDS_TO_EXIT = 1.0


class ProgramError(HeartsError):
    """An outside program hung, died or broke the protocol. The message follows its name."""


class OutsidePlayer:
    """One running copy of a program, which fills one seat. Close it when done."""

    def __init__(self, command: Sequence[str], timeout: float = DEFAULT_TIMEOUT) -> None:
        self._timeout = timeout
        self._exchange = threading.Thread()
        try:
            self._process = psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except OSError as error:
            raise ProgramError(f"could not be started: {error.strerror}") from None
        self._timed: list[psutil.Process] = []

    def start(self, rules: Rules, seat: int, seed: int) -> None:
        """Tell the program that a new game, or a lone round, begins."""
        self._ask(protocol.start(rules, seat, seed), "ready")
        # A launcher has started its children by now, and finding them is too slow for each move.
        self._timed = self._timed or self._family()

    def choose_pass(self, view: View) -> list[Card]:
        """The program's pass."""
        return parse_cards(self._ask(protocol.request(view), "pass"))

    def choose_card(self, view: View) -> Card:
        """The program's card."""
        return Card.parse(self._ask(protocol.request(view), "card"))

    def cpu_seconds(self) -> float:
        """The processor time that the program and its children have used."""
        seconds = 0.0
        for process in self._timed:
            with suppress(psutil.Error):
                seconds += sum(process.cpu_times()[:4])
        return seconds

    def close(self) -> None:
        """End the program's input, give it a moment to leave, and then kill what is left."""
        family = self._family()
        if not self._exchange.is_alive():
            with suppress(OSError):
                self._process.stdin.close()
            self._process.stdout.close()
            with suppress(psutil.TimeoutExpired):
                self._process.wait(_SECONDS_TO_EXIT)
        for process in family:
            with suppress(psutil.Error):
                process.kill()
        self._process.wait()

    def _family(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            return [self._process, *self._process.children(recursive=True)]
        return []

    def _ask(self, message: dict[str, Any], key: str) -> Any:
        line = self._talk(json.dumps(message).encode() + b"\n")
        if not line:
            raise ProgramError(self._ending())
        if len(line) > MAX_ANSWER_BYTES:
            raise ProgramError(f"sent a line of more than {MAX_ANSWER_BYTES:,} bytes")
        try:
            return json.loads(line)[key]
        except ValueError, LookupError, TypeError, RecursionError:
            text = shown(line.decode(errors="replace").strip())
            raise ProgramError(f'answered {text}, not a JSON object with "{key}"') from None

    def _talk(self, question: bytes) -> bytes:
        """Send a line and read one. A thread does it, since pipes have no portable timeout."""
        answers = [b""]

        def exchange() -> None:
            with suppress(OSError):
                self._process.stdin.write(question)
                self._process.stdin.flush()
                answers.append(self._process.stdout.readline(MAX_ANSWER_BYTES + 1))

        self._exchange = threading.Thread(target=exchange, daemon=True)
        self._exchange.start()
        self._exchange.join(self._timeout)
        if self._exchange.is_alive():
            raise ProgramError(f"gave no answer in {self._timeout:g} s (is its output flushed?)")
        return answers[-1]

    def _ending(self) -> str:
        try:
            return f"exited with status {self._process.wait(_SECONDS_TO_EXIT) or 0:d}"
        except psutil.TimeoutExpired:
            return "closed its input or output"
