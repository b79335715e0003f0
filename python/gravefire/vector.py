"""The native vector environment."""

import copy
import os
from collections.abc import Sequence
from typing import Any, Self

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from gravefire import _checks, _core
from gravefire._native import Game
from gravefire.policy import Masks, Observation
from gravefire.task import StrPath, Task, resolve

MAX_ENVS = 16_384
MAX_THREADS = 1024


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games, stepped on `threads` threads with the GIL released. Their number changes no result.

    With several `players`, each game fills that many rows in turn. A game that ends is reset by the next step, which
    ignores its actions.
    """

    def __init__(
        self,
        task: Task | str,
        num_envs: int = 1,
        *,
        threads: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        _core.check_render_mode(render_mode)
        self.task = resolve(task, options)
        self.num_envs = _checks.whole("num_envs", num_envs, 1, MAX_ENVS)
        threads = usable_cores() if threads is None else _checks.whole("threads", threads, 1, MAX_THREADS)
        self._core = _core.Core(self.task, rows=self.num_envs, threads=min(threads, self.num_envs))
        self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}
        self.single_observation_space = self._core.observation_space()
        self.single_action_space = self._core.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.orders = self._core.layout.orders
        self.kinds = self._core.layout.kinds
        self._rngs = [seeding.np_random()[0] for _ in range(self._core.games)]
        self._ended = [False] * self._core.games

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Game `i` takes `seed + i`, or `seed[i]`, and then plays the episodes that an `Env` would with that seed."""
        if options:
            raise ValueError(f"reset() takes no options, but was given {list(options)}")
        games = self._core.games
        if isinstance(seed, Sequence):
            given = list(seed)
            if len(given) != games:
                raise ValueError(f"`seed` must have one entry for each of the {games} games, not {len(given)}")
        elif seed is None:
            given = [None] * games
        else:
            first = _checks.whole("seed", seed, 0, _checks.MAX_SEED)
            given = list(range(first, first + games))
            super().reset(seed=first)
        seeds = [_core.episode_seed(own, rng) for own, rng in zip(given, self._rngs, strict=True)]
        for game, own in enumerate(given):
            if own is not None:
                self._rngs[game] = seeding.np_random(seeds[game])[0]
        observations, _, _, _, info = self._core.batch.step_stacked(self._core.no_actions, seeds)
        self._ended = [False] * games
        return observations, info

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        """`info["action_mask"]` has an array for each part, with a row for each environment."""
        numbers = _core.as_actions(actions, (self.num_envs, _core.PARTS))
        pairs = zip(self._ended, self._rngs, strict=True)
        seeds = [_core.episode_seed(None, rng) if ended else None for ended, rng in pairs]
        observations, rewards, terminated, truncated, info = self._core.batch.step_stacked(numbers, seeds)
        self._ended = (terminated | truncated)[:: len(self._core.players)].tolist()
        return observations, rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The parts' masks end to end, with a row for each environment."""
        return np.stack([self._core.batch.mask(row) for row in range(self.num_envs)])

    def masks_given(self, row: int, order: int, unit: int | None = None) -> Masks:
        """`Env.masks_given`, for one row."""
        return self._core.batch.masks_given(self._row(row), order, unit)

    def game(self, row: int) -> Game:
        """A copy of this row's game as it stands."""
        return self._core.batch.game(self._row(row) // len(self._core.players))

    def record(self, row: int, path: StrPath) -> None:
        """Writes the rest of this row's episode as a replay."""
        self._core.batch.record(self._row(row) // len(self._core.players), path)

    def clone(self) -> Self:
        """A copy that goes on by itself from this moment."""
        return copy.deepcopy(self)

    def close_extras(self, **kwargs: Any) -> None:
        # It is also called on one whose construction failed.
        if hasattr(self, "_core"):
            self._core.batch.finish_recording()

    def _row(self, row: int) -> int:
        return _checks.whole("row", row, 0, self.num_envs - 1)
