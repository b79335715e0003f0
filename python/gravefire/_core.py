"""What the three environments share: a loaded task, its spaces, and the native games."""

from typing import Any, Self

import numpy as np
from gymnasium import spaces

from gravefire import _checks, _native
from gravefire.task import Task

DEFAULT_SECONDS = 1800.0
PARTS = len(_native.ACTION_PARTS)


def layout_of(task: Task, game: _native.Game) -> _native.Layout:
    return _native.Layout(game, task.orders, task.max_units, task.max_corpses, task.grid, task.area)


def check_render_mode(render_mode: str | None) -> None:
    if render_mode is not None:
        raise ValueError(f"there is no `render_mode` {render_mode!r}: call record(), and open the replay in the game")


def as_actions(actions: object, shape: tuple[int, ...]) -> list[int]:
    """The numbers end to end. The native side checks their ranges."""
    try:
        array = np.asarray(actions)
    except ValueError as error:
        raise ValueError(f"an action must be an array of shape {shape}, not {actions!r}") from error
    if array.dtype.kind not in "iu":
        raise TypeError(f"an action must hold whole numbers, not {array.dtype}: {actions!r}")
    if array.shape != shape:
        raise ValueError(f"expected actions of shape {shape}, with the parts {_native.ACTION_PARTS}, not {array.shape}")
    numbers: list[int] = array.ravel().tolist()
    return numbers


def episode_seed(seed: int | None, rng: np.random.Generator) -> int:
    """A seed that is given is the game's own, so that `Game` and `gravefire match` can play the same one."""
    return int(rng.integers(2**63)) if seed is None else _checks.whole("seed", seed, 0, _checks.MAX_SEED)


class Core:
    """A deep copy goes on by itself from the same moment. A pickle, as is usual for environments, must be reset."""

    def __init__(self, task: Task, everyone: bool = False, rows: int | None = None, threads: int = 1) -> None:
        self._arguments = (task, everyone, rows, threads)
        start: _native._Start
        if task.scenario is None:
            board = _native.Map(task.map, task.data)
            sample = _native.Game(board, [_native.Player(race) for race in task.races], 0)
            self.players = _agents(task, sample, None if everyone else 0)
            levels = [None if player in self.players else task.opponent for player in sample.players]
            lineup = [_native.Player(race, computer=level) for race, level in zip(task.races, levels, strict=True)]
            start, seconds = (board, lineup), None
        else:
            scenario = _native.Scenario(task.scenario, task.data)
            sample = _native.Game.from_scenario(scenario, 0)
            self.players = _agents(task, sample, None if everyone else scenario.player)
            others = [player for player in sample.players if player not in self.players]
            computers = [(player, task.opponent) for player in others if task.opponent is not None]
            for player, level in computers:
                sample.set_computer(player, level)
            start, seconds = (scenario, computers), scenario.seconds

        self.games, spare = divmod(rows or len(self.players), len(self.players))
        if spare:
            raise ValueError(f"`num_envs` is {rows}, which is no multiple of the {len(self.players)} `players`")
        self.layout = layout_of(task, sample)
        weights = [task.rewards.get(name, 0.0) for name in _native.REWARDS]
        pace = task.frame_skip, task.max_seconds or seconds or DEFAULT_SECONDS
        self.batch = _native.Batch(start, self.layout, self.players, weights, pace, (self.games, threads))
        self.no_actions = [0] * (PARTS * self.games * len(self.players))

    def observation_space(self) -> spaces.Space[Any]:
        task, limit, kinds = self._arguments[0], _native.FEATURE_LIMIT, len(self.layout.kinds) - 1
        return spaces.Dict(
            units=spaces.Box(-limit, limit, (task.max_units, len(_native.UNIT_FEATURES)), np.float32),
            unit_kinds=spaces.Box(0, kinds, (task.max_units,), np.int32),
            corpses=spaces.Box(-limit, limit, (task.max_corpses, len(_native.CORPSE_FEATURES)), np.float32),
            corpse_kinds=spaces.Box(0, kinds, (task.max_corpses,), np.int32),
            planes=spaces.Box(0, 255, (len(_native.PLANES), task.grid, task.grid), np.uint8),
            player=spaces.Box(0, limit, (len(_native.PLAYER_FEATURES),), np.float32),
            owned=spaces.Box(0, 255, (self.layout.sizes[0],), np.uint8),
        )

    def action_space(self) -> spaces.MultiDiscrete[np.int64]:
        return spaces.MultiDiscrete(self.layout.sizes, dtype=np.int64)

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, batch=self.batch.clone())
        return twin

    def __reduce__(self) -> tuple[type[Self], tuple[Task, bool, int | None, int]]:
        return type(self), self._arguments


def _agents(task: Task, game: _native.Game, default: int | None) -> list[int]:
    players = list(task.players or (game.players if default is None else [default]))
    if missing := [player for player in players if player not in game.players]:
        raise ValueError(f"`players` has {missing}, but this game's are {game.players}")
    return players
