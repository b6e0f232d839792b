"""How far the coach's grades agree with a far larger search: `python -m benchmarks.coach_grades`.

One seat is reviewed in each of 30 rounds between `sensible` players, dealt from seeds that nothing
else uses. The reference search has 20 times the rollouts, and other deals. It takes about 35
minutes, so `--keep FILE` saves it as it goes, to use again while the weights stay the same.
"""

import argparse
import json
from pathlib import Path

import cleaving_hearts as ch
from cleaving_hearts.coach.choices import Choice, choices_of
from cleaving_hearts.coach.judge import judge, values_of
from cleaving_hearts.coach.verdict import FAULTS
from cleaving_hearts.game.cards import spell
from tests.coach.games import played

FIRST_SEED, REFERENCE_SEED, EFFORT = 606_000, 1000, 20


def reference(choice: Choice, name: str, kept: dict[str, dict[str, float]]) -> dict[str, float]:
    """The cost of each option, according to the large search."""
    if name not in kept:
        values = values_of(choice.view, choice.played, effort=EFFORT, seed=REFERENCE_SEED)
        kept[name] = {spell(value.cards): value.cost for value in values}
    return kept[name]


def report(label: str, rated: list[tuple[float, str]]) -> None:
    """From each choice's reference cost and its grade."""
    bad = [grade for cost, grade in rated if cost >= 2]
    fine = [grade for cost, grade in rated if cost <= 0.5]
    print(f"{label}: {len(rated)}")
    for words, grades, counted in (
        ("2 or more points worse, and flagged", bad, FAULTS),
        ("2 or more points worse, and called a mistake or blunder", bad, FAULTS[1:]),
        ("within half a point, and called a mistake or blunder", fine, FAULTS[1:]),
        ("within half a point, and called an inaccuracy", fine, FAULTS[:1]),
    ):
        count = sum(grade in counted for grade in grades)
        print(f"  {words}: {count} of {len(grades)} ({count / max(len(grades), 1):.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="classic")
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--keep", type=Path)
    wishes = parser.parse_args()
    rules = ch.Rules.from_dict({"game": wishes.game})
    kept = json.loads(wishes.keep.read_text()) if wishes.keep and wishes.keep.exists() else {}
    made, offered = [], []
    for number in range(wishes.rounds):
        offset = rules.offsets[number % len(rules.offsets)]
        game = played(rules, FIRST_SEED + number, rounds=1, first_offset=offset)
        for choice in choices_of(game.rounds[0], 0):
            if choice.forced:
                continue
            costs = reference(choice, f"{wishes.game} {number} {choice.trick}", kept)
            verdict = judge(choice.view, choice.played)
            made.append((costs[spell(choice.played)], verdict.played.grade))
            offered += [(costs[spell(value.cards)], value.grade) for value in verdict.values]
        if wishes.keep:
            wishes.keep.write_text(json.dumps(kept))
    report("Choices made", made)
    report("Every option in those positions", offered)


if __name__ == "__main__":
    main()
