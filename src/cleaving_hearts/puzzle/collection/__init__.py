"""The puzzles that come with the game, easiest first. Their names give nothing away."""

from importlib.resources import files
from typing import NamedTuple


class Entry(NamedTuple):
    """A puzzle in the collection."""

    id: str
    title: str
    difficulty: str
    note: str

    @property
    def text(self) -> str:
        """Its grid."""
        return files(__package__).joinpath(f"{self.id}.txt").read_text(encoding="utf-8")


COLLECTION = (
    Entry("first-cut", "First cut", "Easy", "One round for five. Start here."),
    Entry("six-of-one", "Six of one", "Medium", "Two rounds for six."),
    Entry("full-table", "A full table", "Hard", "Two rounds for eight."),
    Entry("ties-that-bind", "Ties that bind", "Very hard", "Three tangled rounds for eight."),
    Entry(
        "reconstruction",
        "The 2016 puzzle, reconstructed",
        "Very hard",
        "Other cards, but the same letters and answer as mezzacotta's original.",
    ),
)
