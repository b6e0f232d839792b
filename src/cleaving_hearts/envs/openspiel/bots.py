"""Players as OpenSpiel bots, in its own `hearts` and in our games."""

from collections import Counter
from typing import Any

import pyspiel

from cleaving_hearts import players
from cleaving_hearts.envs.openspiel.states import HeartsState, dealt_round
from cleaving_hearts.envs.turns import Turns
from cleaving_hearts.game.cards import RANK_LETTERS, SUITS, Card, parse_cards
from cleaving_hearts.game.errors import BadRules, HeartsError, shown
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.game.view import View

#: The cards in the order of the actions of OpenSpiel's `hearts`.
THEIR_CARDS = tuple(Card(rank + suit) for rank in RANK_LETTERS for suit in SUITS)
#: Its switches that our rules lack, each at the setting that agrees with them.
_FIXED = {
    "avoid_all_tricks_bonus": False,
    "can_lead_any_club": False,
    "can_lead_hearts_instead_of_qs": False,
    "must_break_hearts": True,
}


class PlayerBot(pyspiel.Bot):  # type: ignore[misc]
    """One of our players by name, or any object with `choose_pass` and `choose_card`.

    OpenSpiel hands a bot the whole state. The player is shown only the acting seat's view.
    """

    def __init__(self, player: str | players.Player, seed: int | None = None) -> None:
        super().__init__()
        if not (hasattr(player, "choose_pass") and hasattr(player, "choose_card")):
            player = players.player(player, seed)
        self._player: Any = player
        self._planned: tuple[View | None, list[Card]] = None, []

    def restart_at(self, state: pyspiel.State) -> None:
        """Nothing to do: each step reads the state afresh."""

    def step(self, state: pyspiel.State) -> int:
        """The action for the seat to act."""
        if not isinstance(state, pyspiel.State) or not state.is_player_node():
            raise HeartsError(f"A bot needs a state with a seat to act, not {shown(state)}")
        if isinstance(state, HeartsState) and state.turns:
            return self._choose(state.turns).index
        return THEIR_CARDS.index(self._choose(_replayed(state)))

    def _choose(self, turns: Turns) -> Card:
        view = turns.table.view(turns.seat)
        if not view.passing:
            card = Card.parse(self._player.choose_card(view))
            if refusal := view.refusal(card):
                raise refusal
            return card
        if not turns.picks or self._planned[0] != view:  # one choice serves the three picks
            gift = parse_cards(self._player.choose_pass(view))
            turns.table.copy().pass_cards(turns.seat, gift)  # raises if the pass is illegal
            self._planned = view, gift
        return next(iter(Counter(self._planned[1]) - Counter(turns.picks)))


def _replayed(state: pyspiel.State) -> Turns:
    """The position of a state of OpenSpiel's `hearts`."""
    rules, (offset, *actions) = _their_rules(state.get_game()), state.history()
    cards = [THEIR_CARDS[action].index for action in actions]
    turns = Turns(dealt_round(rules, bytes([offset, *cards[: len(rules.deck)]])))
    for card in cards[len(rules.deck) :]:
        turns.act(card)
    return turns


def _their_rules(game: pyspiel.Game) -> Rules:
    """`pass_cards` is not read: chance may draw a pass even when it is off."""
    if (name := game.get_type().short_name) != "hearts":
        raise HeartsError(f"Our players play Hearts, not {shown(name)}")
    switches = game.get_parameters()
    for switch, setting in _FIXED.items():
        if switches[switch] != setting:
            raise BadRules(f"Our players need OpenSpiel's hearts to have {switch}={setting}")
    return Rules.classic(
        queen_breaks_hearts=switches["qs_breaks_hearts"],
        first_trick_points=not switches["no_pts_on_first_trick"],
        jack_of_diamonds=switches["jd_bonus"],
    )
