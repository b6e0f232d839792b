"""The whole table as one seat, or a watcher, may see it."""

from typing import Literal

from cleaving_hearts.server.wire.base import Outgoing, Pace, RulesInForce
from cleaving_hearts.server.wire.friends import Company


class SeatState(Outgoing):
    """One seat's public facts."""

    name: str
    """A person who gave no name is "You" to themselves."""
    level: str | None
    """A computer player's level, or null for a person."""
    away: bool
    """The person has no connection."""
    stand_in: bool
    """A computer player is playing for the absent person."""
    points: int
    """Point cards taken this round."""
    total: int
    """The total of finished rounds, the shown one included once it is over."""
    cards_left: int
    status: Literal["idle", "choosing", "locked"]
    """`locked`: has chosen a pass, or a card that stays face down until its wave is complete."""
    ready: bool
    """Has asked to move on: past a summary, or to the end of a settled round."""


class HandCard(Outgoing):
    """A card in your hand. With two decks a hand may hold the same card twice."""

    card: str
    why_not: str | None
    """Why it cannot be chosen now, or null if it can be played (or, while passing, passed)."""


class TrickState(Outgoing):
    """A trick, finished or in play."""

    cards: list[str | None]
    """By seat; null until revealed."""
    leaders: list[int]
    waves: list[list[int]]
    """Every wave of the trick in order, those still to come included."""
    wave: int | None
    """The wave that is choosing, or null once the trick is finished."""
    led_suits: list[str]
    """Of C, D, H and S."""
    winners: list[int]
    """So far, or final."""
    cancelled: list[int]
    points: int
    """The points among the revealed cards."""
    takers: list[int]
    """Who shared the finished trick's points and the jackpot."""
    points_each: int
    jackpot: list[str]
    """The cards left over after the finished trick."""
    jackpot_points: int


class RoundResult(Outgoing):
    """A finished round."""

    points: list[int]
    """Point cards taken, by seat."""
    scores: list[int]
    """After any moon and jack of diamonds."""
    totals: list[int]
    shooter: int | None
    jack_taker: int | None
    """Null unless the jack of diamonds counts."""
    lost_jackpot: list[str]
    lost_points: int


class Timing(Outgoing):
    """How long the server waits, in milliseconds. Animations should fit in these."""

    beat: int
    """Before each computer move."""
    hold: int
    """Added after a finished trick, to read it."""
    collect: int
    """Added after the hold, to gather the trick, and after a deal or a pass."""


class Snapshot(Outgoing):
    """Sent on connecting and after every change. Each one replaces the last."""

    type: Literal["snapshot"] = "snapshot"
    table: str
    tag: str
    """What made the table, such as `lesson:cleaving`; empty for an ordinary game."""
    rules: RulesInForce
    you: int | None
    """Your seat, or null if you are watching."""
    position: str
    """Send this back with a choice. It stays the same through a whole pass or wave."""
    phase: Literal["passing", "playing", "round_over", "game_over"]
    """A finished round stays, with all its tricks, until the people send `ready`."""
    round: int
    tricks_in_round: int
    seats: list[SeatState]
    hand: list[HandCard]
    """Without the cards that you have passed or chosen."""
    prompt: str
    """Such as "Play a club or a diamond"; empty out of turn."""
    pass_offset: int
    """How many seats to the left the cards travel; 0 is a hold."""
    pass_to: int | None
    pass_from: int | None
    passed: list[str]
    received: list[str]
    chosen: str | None
    """Your card in a wave that is not yet revealed."""
    trick: TrickState | None
    """The trick in play; null while passing and once the round is over."""
    tricks: list[TrickState]
    """This round's finished tricks."""
    jackpot: list[str]
    jackpot_points: int
    hearts_broken: bool
    can_finish: bool
    """No choice can change the score any more: offer to send `finish`."""
    results: list[RoundResult]
    """Every finished round, the shown one included once it is over."""
    winners: list[int]
    """Empty until the game is over."""
    pace: Pace
    timing: Timing
    auto_play: bool
    assisted: bool
    """A hint or an undo has been used in this game."""
    paused: bool
    clock_ms: int | None
    """Time left, when this was sent, on the turn clock or before a summary moves on."""
    next_table: str | None
    """The rematch, once someone has asked for it: go there."""
    company: Company | None
    """Null at a table for one."""
