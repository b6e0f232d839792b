"""When a game ends. Python calls this directly, and compiled code may inline it."""

from numba.extending import register_jitable


@register_jitable  # type: ignore[untyped-decorator]
def game_ends(highest_total: int, rounds_played: int, target: int, round_limit: int) -> bool:
    """Whether the game is over after a round. A `round_limit` of 0 is no limit."""
    return highest_total >= target or 0 < round_limit <= rounds_played
