"""A round taken apart into its moves, and into the positions that one seat chose in."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import cleaving_hearts as ch
from cleaving_hearts.game.cards import Card

if TYPE_CHECKING:
    from cleaving_hearts import Game, Round, View

Cards = tuple[Card, ...]
"""One card played, or three passed, in order."""


class Choice(NamedTuple):
    """A moment at which a seat had to pass or play."""

    position: Round
    """With every hand. Nobody else in the same pass or wave has chosen yet."""
    view: View
    played: Cards
    """Empty if the seat has still to choose."""
    moves_before: int

    @property
    def trick(self) -> int | None:
        """The trick's index, or `None` for the pass."""
        return None if self.view.passing else self.view.trick_index

    @property
    def forced(self) -> bool:
        """Whether only one card was legal."""
        return len(self.view.legal) == 1


def _turns(played: Round, first: int) -> Iterator[tuple[int, Cards]]:
    """Every turn of the pass and the tricks begun, with no cards if it is not yet taken."""
    public = played.view(None)
    if public.pass_offset:
        yield from sorted(enumerate(played.passes), key=lambda gift: gift[0] != first)
    for trick in (*public.tricks, *filter(None, [public.trick])):
        for wave in trick.waves:
            for seat in sorted(wave, key=lambda seat: seat != first):
                card = trick.cards[seat] or played.view(seat).chosen
                yield seat, (card,) if card else ()


def moves_of(played: Round, first: int = 0) -> list[tuple[int, Cards]]:
    """The seat and cards of each move so far. Among seats that choose at once, `first` is first."""
    return [(seat, cards) for seat, cards in _turns(played, first) if cards]


def make_move(position: Round | Game, seat: int, cards: Cards) -> None:
    """Pass the cards, or play the card."""
    if position.passing:
        position.pass_cards(seat, cards)
    else:
        position.play(seat, cards[0])


def choices_of(played: Round, seat: int) -> list[Choice]:
    """The seat's choices in order, with the one that it owes now, if any, at the end.

    A position does not depend on who was quicker in a wave, so a hint and a later review meet in
    the very same view.
    """
    public = played.view(None)
    position = ch.Round(played.rules, deal=played.deal, pass_offset=played.pass_offset)
    position.place_in_game(public.totals, public.round_index)
    choices = []
    for number, (mover, cards) in enumerate(_turns(played, seat)):
        if mover == seat:
            choices.append(Choice(position.copy(), position.view(seat), cards, number))
        if not cards:
            break
        make_move(position, mover, cards)
    return choices


def for_points(view: View) -> View:
    """The view as if its round stood alone, where every point counts and no place does."""
    return replace(view, round_index=None)
