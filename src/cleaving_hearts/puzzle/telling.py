"""A solution in words: what the terminal, the sheets and the Puzzle screen all say."""

from collections.abc import Sequence

from cleaving_hearts.game.cards import Card
from cleaving_hearts.game.prose import listed
from cleaving_hearts.puzzle.solution import Solution, WorkedRound, WorkedTrick, letter

#: The rules as a solver discovers them, from the first nudge to the last step.
METHOD = (
    "This is a game of Hearts, played with two decks. Each row is a trick, and each column is "
    "one player's hand. A heart is worth 1 point, and a queen of spades 13.",
    "Whoever holds a two of clubs leads the first trick. Everyone must follow a led suit if they "
    "can, and the highest rank in a led suit wins. Tied players all win, and all lead the next "
    "trick, so several suits may be led at once.",
    "Tied winners take equal shares of the points, in whole cards. Cards that cannot be shared "
    "wait in a jackpot for the next trick. After the last trick, nobody scores them.",
    "Keep each player's total, running on from round to round. Whenever someone scores, read "
    "their new total as a letter: 1 is A and 26 is Z. Read tied winners from left to right.",
    "Those letters only confirm that you have the rules right. The final totals, read from the "
    "first seat to the last, spell the answer.",
)


def counted(number: int, noun: str) -> str:
    """Such as "1 heart" or "3 hearts"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _seats(seats: Sequence[int]) -> str:
    return f"seat{'s' * (len(seats) > 1)} {listed(seat + 1 for seat in seats)}"


def _pile(cards: Sequence[Card]) -> str:
    hearts = sum(card.suit == "H" for card in cards)
    parts = (len(cards) - hearts, "queen"), (hearts, "heart")
    return listed(counted(number, noun) for number, noun in parts if number)


def note(worked: WorkedRound, step: WorkedTrick) -> str:
    """Where a trick's points went; empty if there were none."""
    trick, parts = step.trick, []
    if step.scored:
        parts.append(counted(trick.points_each, "point") + " each" * (len(step.scored) > 1))
    if trick.jackpot:
        fate = "unscored" if step is worked.tricks[-1] else "in the jackpot"
        parts.append(f"{_pile(trick.jackpot)} {fate}")
    return "; ".join(parts)


def moon_note(worked: WorkedRound) -> str:
    """What a moon did to the totals; empty if there was none."""
    if worked.moon is None:
        return ""
    return f"Only seat {worked.moon + 1} scored: a moon, so those points are subtracted instead."


def hints(solution: Solution) -> list[str]:
    """Hints in order, each giving a little more away. None states the answer."""
    game, ties, sharing, reading, ending = METHOD
    first = solution.rounds[0]
    opening = first.tricks[0].trick
    ties += f" Here the first trick is led by {_seats(opening.leaders)}"
    ties += f", and won by {_seats(opening.winners)}."
    for number, step in enumerate(first.tricks, 1):
        if step.scored:
            total = step.trick.points_each
            sharing += f" Here trick {number} is the first to score"
            sharing += f", with {counted(total, 'point')} for {_seats(list(step.scored))}."
            reading += f" So the first letter is {letter(total)}."
            break
    spelled = [
        f"Round {number} spells {letters or 'nothing'}."
        for number, letters in enumerate(solution.letters, 1)
    ]
    return [game, ties, sharing, reading, *spelled, ending]
