"""One player's margin over another at every game and seat count: `ladder.py [A B]`."""

import argparse

import cleaving_hearts as ch

TABLES = {
    "Classic": [ch.Rules.classic(seats) for seats in range(3, 7)],
    "Classic, J♦": [ch.Rules.classic(seats, jack_of_diamonds=True) for seats in range(3, 7)],
    "Classic, moon subtracts": [ch.Rules.classic(seats, moon="subtract") for seats in range(3, 7)],
    "Cleaving": [ch.Rules.cleaving(seats) for seats in range(4, 9)],
    "Cleaving, no jokers": [ch.Rules.cleaving(seats, jokers=False) for seats in range(5, 8)],
    "Cancellation": [ch.Rules.cancellation(seats) for seats in range(5, 9)],
}
SEATS = range(3, 9)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("a", nargs="?", default="strong")
    parser.add_argument("b", nargs="?", default="sensible")
    parser.add_argument("--deals", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    print("| Seats |", " | ".join(map(str, SEATS)), "|")
    print("|---" * (len(SEATS) + 1) + "|")
    for name, tables in TABLES.items():
        cells = dict.fromkeys(SEATS, "")
        for rules in tables:
            result = ch.play_match(args.a, args.b, rules, deals=args.deals, seed=args.seed)
            cells[rules.players] = f"{result.margin:.2f} ± {result.standard_error:.2f}"
        print(f"| {name} |", " | ".join(cells.values()), "|", flush=True)


if __name__ == "__main__":
    main()
