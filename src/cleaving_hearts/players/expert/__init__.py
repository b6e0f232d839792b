"""The `expert` player: the policy, checked by search.

1. `shortlist` asks the policy which choices are worth trying.
2. `rollouts` draws deals that fit the view, weighted by the belief network, and plays each choice
   out on them. In play, `reading` holds each deal to the way that the others have played.
3. `futures` turns a round's result into the chance of winning the game.
4. `race` decides which choices need more deals, and which has won.
"""

import os
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from cleaving_hearts.game import seeds, words
from cleaving_hearts.game.cards import Card, CardLike, parse_cards
from cleaving_hearts.game.errors import HeartsError, shown, whole_number
from cleaving_hearts.game.round import Round
from cleaving_hearts.game.rules import Rules
from cleaving_hearts.game.view import View
from cleaving_hearts.kernel.state import Array
from cleaving_hearts.players import playouts
from cleaving_hearts.players.base import CompiledPlayer, check_turn
from cleaving_hearts.players.expert import race, shortlist
from cleaving_hearts.players.expert.analysis import Analysis, Objective, describe
from cleaving_hearts.players.expert.futures import end_is_near
from cleaving_hearts.players.expert.race import Floats, find_best
from cleaving_hearts.players.expert.rollouts import ROOM, Mind
from cleaving_hearts.players.expert.search import Search, worth
from cleaving_hearts.players.expert.shortlist import Choice
from cleaving_hearts.players.learned.belief import BELIEF
from cleaving_hearts.players.learned.policy import POLICIES
from cleaving_hearts.players.learned.weights import Bytes, blank, for_both_decks

ROLLOUTS, MAX_ROLLOUTS = 2400, 2_000_000
#: A pass has more choices than a play, and gets this many times the rollouts.
PASS_FACTOR = 2
#: How many more deals an analysis spends on a choice that has no rival.
LONE_DEALS = 250
#: Points more that a choice must gain on the favourite when no other seat plays like the policy.
LOOSE_CAUTION = 0.5


class ExpertPlayer(CompiledPlayer):
    """Searches with at most `rollouts` for a card. Only its seed and the view fix its choice.

    The `objective` is to win the "game", or to take few "points" in each round.
    """

    settings = ("rollouts", "objective", "weights")
    rounds_per_task = 4

    def __init__(
        self,
        seed: int | None = None,
        rollouts: int = ROLLOUTS,
        objective: Objective = "game",
        weights: str | os.PathLike[str] | None = None,
    ) -> None:
        if not isinstance(objective, str) or objective not in ("game", "points"):
            raise HeartsError(f"objective must be 'game' or 'points', not {shown(objective)}")
        super().__init__(seed)
        self._objective, self._weights = objective, weights
        self.rollouts = whole_number(rollouts, "rollouts", 1, MAX_ROLLOUTS)
        self._policies = for_both_decks(weights, "policy", *POLICIES)
        self._beliefs = for_both_decks(weights, "belief", BELIEF)

    def choose_pass(self, view: View) -> list[Card]:
        """Three cards to pass."""
        check_turn(view, passing=True)
        return list(self._choose(view))

    def choose_card(self, view: View) -> Card:
        """A card to play."""
        check_turn(view, passing=False)
        return self._choose(view)[0]

    def _choose(self, view: View) -> Choice:
        room = blank(ROOM)
        ratings, _ = shortlist.choices(self._mind(view), view, room)
        if len(ratings) == 1:
            return next(iter(ratings))
        search = self._search(view, room, ratings, reads=True)
        for_game = self._plays_for(view) == "game"
        usual = race.CONTENT if view.passing else race.THRIFTY
        manner = race.OPEN_MINDED if for_game and end_is_near(view) else usual

        def measure(places: NDArray[np.intp], deals: int) -> Floats:
            values = worth(*search.run(places, deals, wins=for_game))
            values[:, 1:] -= LOOSE_CAUTION * search.loose_share()
            return values

        likes, budget = list(ratings.values()), self._budget(view)
        return list(ratings)[find_best(likes, measure, budget, manner, run_deals=search.run_deals)]

    def analyse(
        self, view: View, include: Iterable[CardLike | Iterable[CardLike]] = ()
    ) -> Analysis:
        """Values for every legal card, or for the best few passes.

        Choices in `include` are measured to the end, however poor they look.
        """
        check_turn(view)
        room, objective = blank(ROOM), self._plays_for(view)
        ratings, tried_as = shortlist.choices(self._mind(view), view, room)
        wanted = [_checked(view, choice) for choice in include]
        for choice in wanted:
            ratings.setdefault(tried_as.setdefault(choice, choice), 0.0)
        search, order = self._search(view, room, ratings, reads=False), list(ratings)

        def measure(places: NDArray[np.intp], deals: int) -> Floats:
            points, wins = search.run(places, deals, wins=view.round_index is not None)
            return worth(points, wins if objective == "game" else None)

        kept = [0, *(order.index(tried_as[choice]) for choice in wanted)]
        budget = max(self._budget(view), 2 * len(order))
        best = find_best(list(ratings.values()), measure, budget, race.THOROUGH, kept)
        if len(order) == 1:  # a race of one ends at once, too soon to give it a value
            measure(np.array([best]), min(budget, LONE_DEALS))
        options = {
            choice: describe(search, order.index(tried), best, choice)
            for choice, tried in tried_as.items()
        }
        first = options.pop(order[best])
        gap = Analysis((first,), objective).gap
        return Analysis((first, *sorted(options.values(), key=gap)), objective)

    def _mind(self, view: View) -> Mind:
        two_decks = view.rules.game != "classic"
        return self._policies[two_decks], self._beliefs[two_decks]

    def _plays_for(self, view: View) -> Objective:
        return "points" if view.round_index is None else self._objective

    def _budget(self, view: View) -> int:
        return self.rollouts * (PASS_FACTOR if view.passing else 1)

    def _search(self, view: View, room: Bytes, choices: Iterable[Choice], *, reads: bool) -> Search:
        seed = seeds.luck(self._luck, f"{view.round_index} {view.passing} {view.trick_index}")
        return Search(self._mind(view), view, room, list(choices), seed, reads=reads)

    def simulate(self, rules: Rules, job: playouts.Job, scores: Array) -> None:
        """Play the rounds of a job. The search dwarfs the cost of doing so from Python."""
        for row in range(len(scores)):
            seed = playouts.deal_round(job, row)
            played = Round.from_state(rules, bytes(job[1]))
            players = [
                ExpertPlayer(seed + seat, self.rollouts, weights=self._weights)
                for seat in range(rules.players)
            ]
            while not played.over:
                seat = played.to_move[0]
                if played.passing:
                    played.pass_cards(seat, players[seat].choose_pass(played.view(seat)))
                else:
                    played.play(seat, players[seat].choose_card(played.view(seat)))
            scores[row] = played.scores


def _checked(view: View, choice: CardLike | Iterable[CardLike]) -> Choice:
    cards = [choice] if isinstance(choice, Card) else parse_cards(choice)
    if view.passing or len(cards) != 1:
        refusal = words.refuse_pass(cards, view.hand, passing=view.passing, owed=True)
    else:
        refusal = view.refusal(cards[0])
    if refusal:
        raise refusal
    return tuple(sorted(cards))
