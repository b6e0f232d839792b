"""What a person does with their games: history, statistics, reviews and signing in."""
