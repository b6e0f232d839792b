"""Retracing a round's tricks from its face-up cards."""

from cleaving_hearts.kernel import tricks
from cleaving_hearts.kernel.bits import lowest, widen
from cleaving_hearts.kernel.compiler import compiled
from cleaving_hearts.kernel.masks import MAX_SEATS
from cleaving_hearts.kernel.state import PILE, Array, Public, copy, layout

TRICK = layout(
    waves=("i8", MAX_SEATS),  # every wave in order, then zeros
    leaders="i8",
    led="i8",
    winners="i8",
    cancelled="i8",
    takers="i8",
    points_each="i8",
    jackpot=PILE,  # after the trick, if it is finished
)


@compiled
def retrace(public: Public, past: Public, summaries: Array) -> None:
    """Replay `public` on the blank `past`, and fill one zeroed summary for each trick begun."""
    players = public.rules.players
    tricks.start_trick(past, public.openers)
    for number in range(len(summaries)):
        summary = summaries[number]
        wave, planned, place = past.starters, 0, 0
        while wave:
            summary.waves[place] = wave
            planned, place = planned | wave, place + 1
            wave = tricks.next_wave(wave, planned, players)

        shown = planned if number < public.trick else public.played
        while past.trick == number:
            unshown = past.wave & shown
            while unshown:
                seat = lowest(unshown)
                tricks.show(past, seat, widen(public.cards[number * players + seat]))
                unshown &= unshown - 1
            summary.leaders, summary.led = past.leaders, past.led
            summary.winners = tricks.seats_showing(past, tricks.winning_cards(past))
            summary.cancelled = tricks.seats_showing(past, tricks.cancelled_cards(past))
            if not past.wave & shown:
                break
            tricks.end_wave(past)

        if number < public.trick:
            summary.takers, summary.points_each = past.takers, past.points_each
        copy(summary.jackpot, past.jackpot)
