"""The kernel's restrictions in a player's words."""

from typing import TYPE_CHECKING

from cleaving_hearts.game.cards import SUIT_NAMES, Card
from cleaving_hearts.game.errors import IllegalMove
from cleaving_hearts.game.prose import either
from cleaving_hearts.kernel import legal
from cleaving_hearts.kernel.masks import PASS_SIZE

if TYPE_CHECKING:
    from cleaving_hearts.game.view import View


def the(card: Card) -> str:
    """A card in the middle of a sentence."""
    return f"the {card.name.lower()}" if card.suit else "a joker"


def prompt(view: View, restriction: int) -> str:
    """What a seat is asked to do on its turn to play."""
    led = [SUIT_NAMES[suit] for suit in view.led_suits]
    if restriction == legal.MUST_OPEN:
        return f"Lead {the(view.legal[0])}"
    if restriction == legal.MUST_FOLLOW:
        return f"Play {either([f'a {suit[:-1]}' for suit in led])}"
    if led:
        allowed = "any card" if set(view.legal) == set(view.hand) else "a card without points"
        return f"No {either(led)}: play {allowed}"
    barred = {card.suit for card in view.hand} - {card.suit for card in view.legal}
    names = [name for suit, name in (("H", "a heart"), ("", "a joker")) if suit in barred]
    return f"Lead any card but {either(names)}" if names else "Lead any card"


def refuse_play(view: View, card: Card, restriction: int) -> IllegalMove | None:
    """Why the view's seat may not play `card` now, if it may not."""
    if card in view.legal:
        return None
    if view.over:
        return IllegalMove("The round is over", "over")
    if view.passing:
        return IllegalMove("No card is played until everyone has passed", "passing")
    if view.chosen:
        return IllegalMove("You have already chosen your card", "already_chosen")
    if not view.legal:
        return IllegalMove("It is not your turn", "not_your_turn")
    if card not in view.hand:
        return not_held(card)
    if restriction == legal.MUST_OPEN:
        return IllegalMove(f"You must lead {the(view.legal[0])}", "must_open")
    if restriction == legal.MUST_FOLLOW:
        suits = either([SUIT_NAMES[suit] for suit in view.led_suits])
        return IllegalMove(f"You must follow {suits}", "must_follow")
    if restriction == legal.NO_POINTS_FIRST:
        return IllegalMove("You may not play points to the first trick", "no_points_first")
    if card.suit:
        return IllegalMove("You may not lead a heart until hearts are broken", "hearts_unbroken")
    return IllegalMove("You may lead a joker only when you have nothing else", "no_joker_lead")


def refuse_in_trick(view: View, trick: int, card: Card) -> IllegalMove:
    """Why a written round cannot go on with `card` from the view's seat in trick number `trick`."""
    refusal = view.refusal(card)
    if refusal is None or (view.trick_index != trick and not (view.over or view.passing)):
        refusal = IllegalMove(f"Trick {view.trick_index + 1} is the one in play", "not_your_turn")
    place = f"Trick {trick + 1}, seat {(view.seat or 0) + 1}, playing {card}"
    return IllegalMove(f"{place}: {refusal}", refusal.code)


def refuse_pass(
    cards: list[Card], hand: tuple[Card, ...], *, passing: bool, owed: bool
) -> IllegalMove | None:
    """Why a seat with `hand` may not pass `cards` now, if it may not."""
    if not passing:
        return IllegalMove("There is no pass to make now", "not_passing")
    if not owed:
        return IllegalMove("You have already passed", "already_passed")
    if len(cards) != PASS_SIZE:
        return IllegalMove(f"You must pass three cards, not {len(cards)}", "pass_size")
    left = [card.index for card in hand]  # numbers compare ten times faster than cards
    for card in cards:
        if card.index in left:
            left.remove(card.index)
        elif card in hand:
            message = f"You cannot pass {the(card)} more often than you hold it"
            return IllegalMove(message, "not_held")
        else:
            return not_held(card)
    return None


def not_held(card: Card) -> IllegalMove:
    """The refusal of a card that is not in the hand."""
    return IllegalMove(f"You do not hold {the(card)}", "not_held")
