"""Quick proofs that a request is impossible, told in a setter's terms."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from string import ascii_uppercase

from cleaving_hearts.game.prose import either
from cleaving_hearts.kernel.masks import QUEEN_POINTS
from cleaving_hearts.puzzle.making.budgets import HEARTS, QUEENS, ROUND_POINTS, budgets, most_queens
from cleaving_hearts.puzzle.making.errors import Impossible
from cleaving_hearts.puzzle.solution import letter, lettered
from cleaving_hearts.puzzle.telling import counted

NEARBY = 15

_FINAL = "Each seat's final total is also the last letter that it scores, so the words need"


def check_answer(totals: Sequence[int]) -> None:
    """Refuse an answer that no number of rounds adds up to."""
    points, queens, seats = sum(totals), most_queens(totals), len(totals)
    if budgets(points, queens, seats):
        return
    reason = f"a round scores {ROUND_POINTS} points, less any that its last trick leaves unshared"
    if budgets(points, points, seats):
        reason = (
            f"a queen is worth {QUEEN_POINTS}, so whoever takes one ends on M or later, and these "
            f"letters have room for {counted(queens, 'queen')}"
        )
    else:
        queens = points
    sums = [n for n in range(seats * len(ascii_uppercase) + 1) if budgets(n, queens, seats)]
    nearest = sorted(sorted(sums, key=lambda n: abs(n - points))[:NEARBY])
    raise Impossible(
        f"{lettered(totals)} adds up to {points}, which {seats} seats cannot score: {reason}. "
        f"Choose an answer whose letters (A is 1, Z is 26) add up to {_spans(nearest)}"
    )


def _spans(numbers: Sequence[int]) -> str:
    """Such as "36 to 39 or 46 to 52"."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0]))
    return either([f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in runs])


def check_words(letters: Sequence[int], totals: Sequence[int]) -> None:
    """Refuse letters that cannot be dealt out to the seats as totals that rise to the answer."""
    answer = lettered(totals)
    for total, _ in sorted((Counter(totals) - Counter(letters)).items()):
        raise Impossible(
            f"{_FINAL} every letter of {answer}. It has {totals.count(total)} of {letter(total)}, "
            f"and they have {letters.count(total) or 'none'}"
        )
    if (place := _too_low(letters, len(totals))) is not None:
        raise Impossible(
            f"{spot(letters, place)} cannot be reached: totals only rise, and after the letters "
            f"before it all {len(totals)} seats have {letters[place]} or more"
        )
    if (place := dead_end(letters, totals)) is not None:
        raise Impossible(
            f"{spot(letters, place)} leads nowhere: whoever scores it must end on that letter of "
            f"{answer} or go on to a later, higher letter, and none is left for it"
        )


def check_list(words: Sequence[str], answer: str) -> None:
    """Refuse a word list that lacks a letter of the answer."""
    if lacking := sorted(set(answer) - set("".join(words))):
        raise Impossible(
            f"{_FINAL} every letter of {answer}. No word in the list has {either(lacking)}"
        )


def spot(letters: Sequence[int], place: int) -> str:
    """Such as "Letter 5 (the C in ABRA[C]ADA)"."""
    before, after = lettered(letters[:place][-5:]), lettered(letters[place + 1 :][:5])
    mark = letter(letters[place])
    return f"Letter {place + 1} (the {mark} in {before}[{mark}]{after})"


def _too_low(letters: Sequence[int], seats: int) -> int | None:
    """The first letter that no seat is below, when each went to the highest seat below it."""
    totals = [0] * seats
    for place, total in enumerate(letters):
        if not (below := bisect_left(totals, total)):
            return place
        totals[below - 1] = total
    return None


def dead_end(letters: Sequence[int], totals: Sequence[int]) -> int | None:
    """Going back from the end, the first letter that no seat can have had on its way to `totals`.

    It is always best to let a letter be a final total, or else to put it below the lowest
    letter that fits, so one pass decides. A total that never appears gives -1.
    """
    waiting = [total for total in totals if total]
    ceilings: list[int] = []
    for place in range(len(letters) - 1, -1, -1):
        total = letters[place]
        above = bisect_right(ceilings, total)
        if total in waiting:
            waiting.remove(total)
            ceilings.insert(above, total)
        elif above < len(ceilings):
            ceilings[above] = total
        else:
            return place
    return -1 if waiting else None


def stuck(letters: Sequence[int], totals: Sequence[int], unspelled: float) -> Impossible:
    """Why a search that tried everything found nothing. It left so many letters unspelled."""
    answer = lettered(totals)
    if not letters:
        return Impossible(
            f"No run of words from the word list leads to {answer}: give a list with more words, "
            "or choose another answer"
        )
    return Impossible(
        f"{spot(letters, max(int(unspelled) - 1, 0))} cannot be reached, working back from "
        f"{answer}. A total rises by a few hearts, or by {QUEEN_POINTS} more with a queen, and "
        f"each round must use up its {HEARTS} hearts and {QUEENS} queens before its tricks run out"
    )
