"""The engine's values in their wire form."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from cleaving_hearts.game.cards import Card
from cleaving_hearts.game.rules import OPTIONS, USUAL_SEATS, Rules
from cleaving_hearts.server.wire.base import RuleChoice, RulesInForce
from cleaving_hearts.server.wire.snapshot import HandCard, RoundResult, TrickState

if TYPE_CHECKING:
    from cleaving_hearts.game.trick import Trick
    from cleaving_hearts.game.view import View


def chosen_rules(choice: RuleChoice) -> Rules:
    """The rules that a person asked for, or `BadRules`."""
    players = USUAL_SEATS[choice.game] if choice.players is None else choice.players
    return Rules.from_dict({**choice.options, "game": choice.game, "players": players})


@lru_cache
def rules_state(rules: Rules) -> RulesInForce:
    """Rules with every option spelled out."""
    options = {name: getattr(rules, name) for name in OPTIONS[rules.game]}
    return RulesInForce(game=rules.game, players=rules.players, options=options)


def names_of(cards: Iterable[Card]) -> list[str]:
    """Cards by their short names."""
    return list(map(str, cards))


@lru_cache(maxsize=4096)
def _hand_card(card: Card, why_not: str | None) -> HandCard:
    return HandCard(card=str(card), why_not=why_not)


def hand_state(view: View) -> list[HandCard]:
    """The seat's cards, each with what stops it being chosen."""
    hand = view.hand
    if view.seat not in view.to_move:
        reason = view.why_not(hand[0]) if hand else None
        return [_hand_card(card, reason) for card in hand]
    free = hand if view.passing else view.legal
    return [_hand_card(card, None if card in free else view.why_not(card)) for card in hand]


def trick_state(trick: Trick) -> TrickState:
    """A trick, finished or in play."""
    cards = trick.cards
    return TrickState(
        cards=[str(card) if card else None for card in cards],
        leaders=list(trick.leaders),
        waves=list(map(list, trick.waves)),
        wave=next((index for index, wave in enumerate(trick.waves) if not cards[wave[0]]), None),
        led_suits=list(trick.led_suits),
        winners=list(trick.winners),
        cancelled=list(trick.cancelled),
        points=sum(card.points for card in cards if card),
        takers=list(trick.takers),
        points_each=trick.points_each,
        jackpot=names_of(trick.jackpot),
        jackpot_points=sum(card.points for card in trick.jackpot),
    )


def round_result(view: View) -> RoundResult:
    """How a finished round came out."""
    scores = view.scores or ()
    return RoundResult(
        points=list(view.points),
        scores=list(scores),
        totals=[total + score for total, score in zip(view.totals, scores, strict=True)],
        shooter=view.shooter,
        jack_taker=view.jack_taker,
        lost_jackpot=names_of(view.jackpot),
        lost_points=view.jackpot_points,
    )
