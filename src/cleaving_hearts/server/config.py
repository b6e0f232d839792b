"""How a server is set up."""

from dataclasses import dataclass
from pathlib import Path

from cleaving_hearts.server.limits import Limits


@dataclass(frozen=True)
class Config:
    """The command line's choices, and the server's waits and limits."""

    data: Path
    host: str = "127.0.0.1"
    port: int = 0
    """0 takes any free port."""
    public_url: str | None = None
    grace_seconds: float = 30
    """How long a person may be away before a computer player stands in."""
    summary_seconds: float = 20
    """How long a round's summary waits for the slowest of a table of friends."""
    idle_seconds: float = 120
    """How long a table with no connection stays in memory."""
    limits: Limits = Limits()  # noqa: RUF009 (it is frozen)
