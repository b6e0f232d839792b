"""How do the seat count and the jokers change a round of Cleaving Hearts?"""

import sys

import cleaving_hearts as ch

ROUNDS = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000

print("Seats  Jokers  Clean seats  Worst score  Points lost  Moons in 1,000")
for players in range(4, 9):
    for jokers in (True, False) if 104 % players else (False,):
        rules = ch.Rules.cleaving(players, jokers=jokers)
        scores = ch.simulate(rules, ROUNDS, player="sensible", seed=1)
        taken = abs(scores)  # a moon scores minus the points taken
        print(
            f"{players:5}{rules.deck.count(ch.Card('JK')):8}"
            f"{(scores == 0).mean():13.1%}"
            f"{scores.max(axis=1).mean():13.1f}"
            f"{52 - taken.sum(axis=1).mean():13.2f}"  # left in the jackpot after the last trick
            f"{1000 * (scores < 0).any(axis=1).mean():16.1f}"
        )
