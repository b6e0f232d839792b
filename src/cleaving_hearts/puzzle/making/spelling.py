"""What the letters may spell, read from the end: the setter's own words, or any from a list."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from math import exp, inf, log
from typing import NamedTuple, Protocol

from cleaving_hearts.puzzle.making.reach import dead_end

Totals = tuple[int, ...]
LETTERS = range(1, 27)

# Short words are the easiest to spell, and the least convincing.
SHORT_WORD_COST = {1: 6.0, 2: 5.0, 3: 3.0, 4: 1.2, 5: 0.4}
# Roughly the chance that the next letter of a word is there to be used.
LETTER_CHANCE = 0.2
RARITY_WEIGHT = 0.8


def numbers(word: str) -> Totals:
    """The totals that spell a word in capitals."""
    return tuple(ord(mark) - ord("A") + 1 for mark in word)


class Step(NamedTuple):
    """Where one more letter leads."""

    place: Place
    cost: float
    word: str
    """The word that it completes, if any."""


class Place(Protocol):
    """How far the spelling has got, going backwards."""

    @property
    def steps(self) -> dict[int, list[Step]]:
        """The letters that may come just before."""

    @property
    def rarity(self) -> Sequence[float]:
        """For each total, the cost of still having to spell it."""

    @property
    def stage(self) -> int:
        """Plans compete only with others at the same stage."""

    @property
    def whole(self) -> bool:
        """Whether the spelling may begin here."""

    def allows(self, totals: Totals) -> bool:
        """False if the seats certainly cannot have these totals here."""


class InText:
    """A place in the setter's words, with `letters` still before it."""

    def __init__(self, letters: Totals) -> None:
        self._letters, self.stage, self.whole = letters, len(letters), not letters
        self.rarity = [0.0, *(0.0 if total in letters else inf for total in LETTERS)]
        self._verdicts: dict[Totals, bool] = {}

    @cached_property
    def steps(self) -> dict[int, list[Step]]:
        if self.whole:
            return {}
        return {self._letters[-1]: [Step(InText(self._letters[:-1]), 0.0, "")]}

    def allows(self, totals: Totals) -> bool:
        totals = tuple(sorted(totals))
        if totals not in self._verdicts:
            self._verdicts[totals] = dead_end(self._letters, totals) is None
        return self._verdicts[totals]


class InList:
    """A place in a word list: the `words` whose last `depth` letters have just been spelled."""

    stage = 0

    def __init__(self, words: Sequence[str], depth: int = 0, root: InList | None = None) -> None:
        self._words, self._depth, self._root = words, depth, root or self
        self.whole = root is None
        self.rarity: Sequence[float] = root.rarity if root else _rarity(words)
        # What finishing a word from here is likely to cost. It is paid back on the way.
        chances = (LETTER_CHANCE ** (len(word) - depth) * exp(-_cost(word)) for word in words)
        self._outlook = -log(sum(chances)) if root else 0.0

    @cached_property
    def steps(self) -> dict[int, list[Step]]:
        by_letter, steps = defaultdict(list), defaultdict(list)
        for word in self._words:
            by_letter[word[-1 - self._depth]].append(word)
        depth = self._depth + 1
        for total, words in zip(numbers("".join(by_letter)), by_letter.values(), strict=True):
            for word in words:
                if len(word) == depth:
                    steps[total].append(Step(self._root, _cost(word) - self._outlook, word))
            if longer := [word for word in words if len(word) > depth]:
                place = InList(longer, depth, self._root)
                steps[total].append(Step(place, place._outlook - self._outlook, ""))
        return dict(steps)

    def allows(self, totals: Totals) -> bool:
        return not self.steps.keys().isdisjoint(totals) or (self.whole and not any(totals))


def _cost(word: str) -> float:
    return SHORT_WORD_COST.get(len(word), 0.0)


def _rarity(words: Sequence[str]) -> list[float]:
    counts = Counter(numbers("".join(words)))
    most = max(counts.values())
    return [0.0, *(RARITY_WEIGHT * log(most / counts[n]) if counts[n] else inf for n in LETTERS)]
