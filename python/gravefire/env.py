"""The Gymnasium environment."""

import copy
from typing import Any, Self

import gymnasium
import numpy as np
from numpy.typing import ArrayLike, NDArray

from gravefire import _core
from gravefire._native import Game
from gravefire.policy import Masks, Observation
from gravefire.task import StrPath, Task, resolve


class Env(gymnasium.Env[Observation, ArrayLike]):
    """One agent in one game. `options` are fields of `Task`."""

    def __init__(self, task: Task | str, *, render_mode: str | None = None, **options: Any) -> None:
        _core.check_render_mode(render_mode)
        self.task = resolve(task, options)
        self._core = _core.Core(self.task)
        if len(self._core.players) != 1:
            raise ValueError(f"`players` is {self.task.players}: for several agents use ParallelEnv or VectorEnv")
        self.observation_space = self._core.observation_space()
        self.action_space = self._core.action_space()
        self.orders = self._core.layout.orders
        """The name of each choice of an action's `order`."""
        self.kinds = self._core.layout.kinds
        """The unit type for each number in `unit_kinds` and `corpse_kinds`."""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts a game with this seed, or with the next of those that the last given one leads to."""
        game_seed = _core.episode_seed(seed, self.np_random)
        super().reset(seed=None if seed is None else game_seed)
        observation, _, _, _, info = self._core.batch.step_each(self._core.no_actions, game_seed)[0]
        return observation, info

    def step(self, action: ArrayLike) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action that the masks do not allow gives no command, and sets `info["refused"]`."""
        return self._core.batch.step_each(_core.as_actions(action, (_core.PARTS,)), None)[0]

    def action_masks(self) -> NDArray[np.bool_]:
        """The parts' masks end to end, as sb3-contrib's MaskablePPO asks for them."""
        return self._core.batch.mask(0)

    def masks_given(self, order: int, unit: int | None = None) -> Masks:
        """The masks once an order, and then a unit, have been chosen. What they allow is done exactly as chosen."""
        return self._core.batch.masks_given(0, order, unit)

    def unit_ids(self) -> list[int]:
        """The id of the unit in each filled row of `units`."""
        return self._core.batch.unit_ids(0)

    def game(self) -> Game:
        """A copy of the game as it stands, fog or no fog."""
        return self._core.batch.game(0)

    def clone(self) -> Self:
        """A copy that goes on by itself from this moment. `copy.deepcopy` does the same, wrappers included."""
        return copy.deepcopy(self)

    def record(self, path: StrPath) -> None:
        """Writes the rest of this episode as a replay."""
        self._core.batch.record(0, path)

    def close(self) -> None:
        self._core.batch.finish_recording()
