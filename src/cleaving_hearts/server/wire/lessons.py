"""Starting a lesson, and the words that guide it."""

from cleaving_hearts.server.wire.base import Incoming, Name, Outgoing, Pace


class NewLesson(Incoming):
    """`POST /api/lessons/{game}`, which answers with a `TableAddress`."""

    pace: Pace = "normal"
    name: Name | None = None


class GuideStep(Outgoing):
    """The pass or one trick. In its words, `{3}` stands for the name of seat 3."""

    trick: int | None
    """Null for the pass."""
    title: str
    ask: str
    choices: list[str]
    result: str


class Guide(Outgoing):
    """`GET /api/lessons/{game}`."""

    steps: list[GuideStep]
    closing: str
