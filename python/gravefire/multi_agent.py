"""The PettingZoo environments."""

import copy
from collections.abc import Mapping
from typing import Any, Self

import pettingzoo
from gymnasium import spaces
from gymnasium.utils import seeding
from numpy.typing import ArrayLike
from pettingzoo.utils.conversions import parallel_to_aec

from gravefire import _core
from gravefire._native import Game
from gravefire.policy import Masks, Observation
from gravefire.task import StrPath, Task, resolve

Infos = dict[str, dict[str, Any]]


class ParallelEnv(pettingzoo.ParallelEnv[str, Observation, ArrayLike]):
    """Self-play: an agent `player_N` for each player. They all stay until the game is over for all of them."""

    def __init__(self, task: Task | str, *, render_mode: str | None = None, **options: Any) -> None:
        _core.check_render_mode(render_mode)
        self.task = resolve(task, options)
        self._core = _core.Core(self.task, everyone=True)
        self.metadata = {"name": "gravefire", "render_modes": [], "is_parallelizable": True}
        self.render_mode = None
        self.possible_agents = [f"player_{player}" for player in self._core.players]
        self.agents = []
        self.observation_spaces = {agent: self._core.observation_space() for agent in self.possible_agents}
        self.action_spaces = {agent: self._core.action_space() for agent in self.possible_agents}
        self.orders = self._core.layout.orders
        self.kinds = self._core.layout.kinds
        self._rng = seeding.np_random()[0]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        game_seed = _core.episode_seed(seed, self._rng)
        if seed is not None:
            self._rng = seeding.np_random(game_seed)[0]
        observations, _, _, _, infos = self._advance(self._core.no_actions, game_seed)
        return observations, infos

    def step(
        self, actions: Mapping[str, ArrayLike]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        agents = self.agents
        if not agents:
            raise RuntimeError("no episode is under way: call reset()")
        if not isinstance(actions, Mapping):
            raise TypeError(f"`actions` must map agents to actions, not {actions!r}")
        if set(actions) != set(agents):
            raise ValueError(f"expected actions for {agents}, not for {list(actions)}")
        numbers = [it for agent in agents for it in _core.as_actions(actions[agent], (_core.PARTS,))]
        observations, rewards, terminated, truncated, infos = self._advance(numbers, None)
        return observations, rewards, terminated, truncated, infos

    def _advance(self, actions: list[int], seed: int | None) -> tuple[dict[str, Any], ...]:
        rows = self._core.batch.step_each(actions, seed)
        _, _, terminated, truncated, _ = rows[0]
        self.agents = [] if terminated or truncated else list(self.possible_agents)
        return tuple(dict(zip(self.possible_agents, column, strict=True)) for column in zip(*rows, strict=True))

    def masks_given(self, agent: str, order: int, unit: int | None = None) -> Masks:
        """`Env.masks_given`, for one agent."""
        if agent not in self.possible_agents:
            raise ValueError(f"there is no agent {agent!r}, only {self.possible_agents}")
        return self._core.batch.masks_given(self.possible_agents.index(agent), order, unit)

    def game(self) -> Game:
        """A copy of the game as it stands."""
        return self._core.batch.game(0)

    def clone(self) -> Self:
        """A copy that goes on by itself from this moment."""
        return copy.deepcopy(self)

    def record(self, path: StrPath) -> None:
        """Writes the rest of this episode as a replay."""
        self._core.batch.record(0, path)

    def close(self) -> None:
        self._core.batch.finish_recording()


def aec_env(task: Task | str, **options: Any) -> pettingzoo.AECEnv[str, Observation, ArrayLike | None]:
    """`ParallelEnv` behind PettingZoo's turn-by-turn interface."""
    env: Any = ParallelEnv(task, **options)
    return parallel_to_aec(env)
