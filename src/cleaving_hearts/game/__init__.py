"""The checked Python face of the kernel: cards, rules, rounds, games, views and records."""
