"""Our three games, one round each, in OpenSpiel's register."""

from collections.abc import Mapping
from typing import Any, ClassVar

import pyspiel

from cleaving_hearts.envs.observation import ACTIONS
from cleaving_hearts.envs.openspiel.observers import Memory, Sight
from cleaving_hearts.envs.openspiel.states import HeartsState
from cleaving_hearts.game.errors import HeartsError
from cleaving_hearts.game.rules import (
    OPTIONS,
    SEAT_COUNTS,
    TITLES,
    USUAL_SEATS,
    GameName,
    Rules,
    checked_rules,
)
from cleaving_hearts.kernel.masks import JACK_POINTS, PASS_SIZE


def _parameters(rules: Rules) -> dict[str, Any]:
    """The settings that bear on a single round."""
    options = (name for name in OPTIONS[rules.game] if name not in ("target", "round_limit"))
    return {name: getattr(rules, name) for name in ("players", *options)}


def load_game(rules: Rules) -> pyspiel.Game:
    """The OpenSpiel game that is one round under `rules`."""
    return pyspiel.load_game(f"{checked_rules(rules).game}_hearts", _parameters(rules))


class HeartsGame(pyspiel.Game):  # type: ignore[misc]
    """One round. A seat's return is minus its score."""

    name: ClassVar[GameName]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        rules = self.rules = Rules.from_dict({"game": self.name, **(params or {})})
        points = rules.deck_points
        moon = points if rules.game == "cleaving" or rules.moon == "subtract" else 0
        info = pyspiel.GameInfo(
            num_distinct_actions=ACTIONS,
            max_chance_outcomes=ACTIONS,
            num_players=rules.players,
            min_utility=-points,
            max_utility=moon - JACK_POINTS * rules.jack_of_diamonds,
            max_game_length=len(rules.deck) + PASS_SIZE * rules.players * rules.passing,
        )
        super().__init__(self.kind(), info, _parameters(rules))

    @classmethod
    def kind(cls) -> pyspiel.GameType:
        """What the register says of this game."""
        return pyspiel.GameType(
            short_name=f"{cls.name}_hearts",
            long_name=TITLES[cls.name],
            dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
            chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
            information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
            utility=pyspiel.GameType.Utility.GENERAL_SUM,
            reward_model=pyspiel.GameType.RewardModel.TERMINAL,
            max_num_players=SEAT_COUNTS[cls.name][-1],
            min_num_players=SEAT_COUNTS[cls.name][0],
            provides_information_state_string=True,
            provides_information_state_tensor=True,
            provides_observation_string=True,
            provides_observation_tensor=True,
            parameter_specification=_parameters(Rules(cls.name, USUAL_SEATS[cls.name])),
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return load_game, (self.rules,)

    def new_initial_state(self) -> HeartsState:
        """The state before the offset is drawn and the cards are dealt."""
        return HeartsState(self)

    def max_chance_nodes_in_history(self) -> int:
        """One for the offset, and one for each card."""
        return 1 + len(self.rules.deck)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> Memory | Sight:
        """The information state if `kind` asks for perfect recall, and else the observation."""
        if not isinstance(kind, pyspiel.IIGObservationType):  # C++ may pass the parameters alone
            kind, params = pyspiel.IIGObservationType(perfect_recall=False), params or kind
        one_seat = kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or not one_seat:
            raise HeartsError("An observer takes no parameters, and sees just what one seat sees")
        return Memory(self.rules) if kind.perfect_recall else Sight()


class _Classic(HeartsGame):
    name = "classic"


class _Cleaving(HeartsGame):
    name = "cleaving"


class _Cancellation(HeartsGame):
    name = "cancellation"


for _game in (_Classic, _Cleaving, _Cancellation):
    pyspiel.register_game(_game.kind(), _game)
