"""What is kept of each deal."""

from dataclasses import dataclass


@dataclass(slots=True)
class Tally:
    """What one side did in both playings of a deal."""

    score: int = 0
    seat_rounds: int = 0
    wins: float = 0.0
    """Games won, or lone rounds with the lowest score. Tied seats share a win."""
    moons: int = 0
    cards: int = 0
    card_seconds: float = 0.0
    passes: int = 0
    pass_seconds: float = 0.0

    def count_move(self, seconds: float, *, passing: bool) -> None:
        """Note a choice, and the processor time that it took."""
        if passing:
            self.passes += 1
            self.pass_seconds += seconds
        else:
            self.cards += 1
            self.card_seconds += seconds


@dataclass(frozen=True, slots=True)
class Outcome:
    """One deal, played twice."""

    deal: int
    sides: tuple[Tally, Tally]
