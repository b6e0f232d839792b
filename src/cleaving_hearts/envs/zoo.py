"""The PettingZoo environment."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from cleaving_hearts.envs import text
from cleaving_hearts.envs.observation import ACTIONS, HIGHEST, LOWEST, OBSERVATION_SIZE, observe
from cleaving_hearts.envs.turns import Turns
from cleaving_hearts.game import seeds
from cleaving_hearts.game.errors import HeartsError, IllegalMove, shown, whole_number
from cleaving_hearts.game.extras import needs_extra
from cleaving_hearts.game.game import Game
from cleaving_hearts.game.round import Round
from cleaving_hearts.game.rules import Rules, checked_rules
from cleaving_hearts.kernel.masks import MAX_SEATS

with needs_extra("rl"):
    from gymnasium import spaces
    from pettingzoo import AECEnv


class HeartsEnv(AECEnv):  # type: ignore[misc]
    """Agent `player_n` sits in seat n. When a round ends, its reward is minus its score."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "cleaving_hearts_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, *, whole_game: bool, render_mode: str | None) -> None:
        super().__init__()
        if not isinstance(whole_game, bool):
            raise HeartsError(f"whole_game must be true or false, not {shown(whole_game)}")
        if not isinstance(render_mode, str | None) or render_mode not in (None, "ansi", "human"):
            raise HeartsError(f"render_mode must be 'ansi' or 'human', not {shown(render_mode)}")
        self.rules = checked_rules(rules)
        self.whole_game, self.render_mode = whole_game, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.agents: list[str] = []
        size = OBSERVATION_SIZE + MAX_SEATS * whole_game
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(LOWEST, HIGHEST, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self._seed: int | None = None
        self._dealt: Turns | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        """An `observation` and an `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The index of a card to pass or to play."""
        return self.action_spaces[agent]

    @property
    def table(self) -> Round | Game:
        """A copy of the episode so far, hidden cards included, for records and search."""
        return self._turns.table.copy()

    @property
    def _turns(self) -> Turns:
        if self._dealt is None:
            raise HeartsError("Call reset() first, to deal the cards")
        return self._dealt

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal. `options` may fix the first round's `deal` and `pass_offset`."""
        seed = self._seed if seed is None else seeds.checked_seed(seed)
        if not isinstance(options, Mapping | None):
            raise HeartsError(f"options must be a dict, not {shown(options)}")
        self._dealt = Turns(self._new_table(seed, options or {}))
        self._seed = seeds.following(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select()

    def _new_table(self, seed: int | None, options: Mapping[str, Any]) -> Round | Game:
        rules, deal, offset = self.rules, options.get("deal"), options.get("pass_offset")
        if self.whole_game:
            return Game(rules, seed, deals=[] if deal is None else [deal], first_offset=offset)
        if offset is None:
            offset = rules.offsets[seeds.luck(seed, "offset") % len(rules.offsets)]
        return Round(rules, seed, deal, offset)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """What `agent` knows, and the actions open to it: none when it is not its turn."""
        if agent not in self.possible_agents:
            raise HeartsError(f"There is no agent {shown(agent)}")
        turns, seat = self._turns, self.possible_agents.index(agent)
        view, mask = turns.view(seat), np.zeros(ACTIONS, np.int8)
        if not turns.table.over and seat == turns.seat:
            mask[turns.actions()] = 1
        observation = observe(view)
        if self.whole_game:
            totals = np.zeros(MAX_SEATS, np.float32)
            totals[: self.rules.players] = view.totals[seat:] + view.totals[:seat]
            observation = np.append(observation, (totals / self.rules.target).clip(LOWEST, HIGHEST))
        return {"observation": observation, "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Act for the selected agent, or raise `IllegalMove` and change nothing."""
        turns, table = self._turns, self._turns.table
        if table.over:
            if action is not None or not self.agents:
                raise IllegalMove(
                    "The episode is over: step(None) for each agent, or reset", "over"
                )
            self._was_dead_step(action)
            return
        current = table.rounds[-1] if isinstance(table, Game) else table
        turns.act(whole_number(_plain(action), "An action"))
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._clear_rewards()
        if current.scores:
            self._end_round(current.scores)
        self._select()

    def _end_round(self, scores: tuple[int, ...]) -> None:
        table = self._turns.table
        self.rewards = {agent: float(-scores[seat]) for seat, agent in enumerate(self.agents)}
        self._accumulate_rewards()
        if table.over:
            self.terminations = dict.fromkeys(self.agents, True)
        if table.over and isinstance(table, Game):
            self.infos = {a: {"won": seat in table.winners} for seat, a in enumerate(self.agents)}

    def _select(self) -> None:
        self.agent_selection = self.agents[0 if self._turns.table.over else self._turns.seat]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The selected agent's view as text, which the `human` mode prints instead."""
        picture = text.render(self._turns.view(self.possible_agents.index(self.agent_selection)))
        if self.render_mode != "human":
            return picture
        print(picture, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""


def _plain(action: Any) -> object:
    """The number in an array or tensor with no dimensions, as policies often return."""
    return action.item() if getattr(action, "shape", None) == () else action
