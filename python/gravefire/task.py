"""What an environment plays, how it is seen, and how it is rewarded."""

import dataclasses
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from gravefire import _checks
from gravefire._native import REWARDS

StrPath: TypeAlias = str | os.PathLike[str]

MAX_ROWS = 4096
MAX_GRID = 255


@dataclasses.dataclass(frozen=True, kw_only=True)
class Task:
    """Every environment takes these fields as keyword arguments, in place of those of the task that it is given."""

    scenario: StrPath | None = None
    """A scenario file or a scripted map. With none, it is a skirmish of `races` on `map`."""
    map: StrPath = "barrow-ford"
    races: Sequence[str] = ("human", "undead")
    data: Sequence[StrPath] = ()
    """What the `--data` flags would name. With none, the built-in set."""
    players: Sequence[int] | None = None
    """Whom the agents play. With none, it is player 0 or the scenario's `player`, and in PettingZoo everyone."""
    opponent: str | None = None
    """The level of the computer that plays everyone else. With none, they do only what a scenario tells them."""
    frame_skip: int = 8
    """Ticks of 50 ms in a step."""
    max_seconds: float | None = None
    """The game time at which an episode is truncated. With none, the scenario's `duration`, or 30 minutes."""
    orders: Sequence[str] | None = None
    """The choices of an action's `order`, after `wait`. With none, all of `Game.all_actions()`."""
    max_units: int = 256
    max_corpses: int = 32
    grid: int = 48
    """Cells along each side of `area`, for the planes and for an action's `point`."""
    area: Sequence[float] | None = None
    """West, south, east and north. With none, the whole map."""
    rewards: Mapping[str, float] = dataclasses.field(default_factory=lambda: {"win": 1.0})
    """The weights of `REWARDS`. One that is left out has none."""

    def __post_init__(self) -> None:
        for name in ("races", "data", "players", "orders", "area"):
            if (value := getattr(self, name)) is not None:
                _checks.sequence(name, value)
        for name, high in [
            ("frame_skip", 1200),
            ("max_units", MAX_ROWS),
            ("max_corpses", MAX_ROWS),
            ("grid", MAX_GRID),
        ]:
            _checks.whole(name, getattr(self, name), 1, high)
        if self.max_seconds is not None:
            _checks.positive("max_seconds", self.max_seconds)
        if self.area is not None and len([_checks.finite("area", edge) for edge in self.area]) != 4:
            raise ValueError(f"`area` must be west, south, east and north, not {self.area!r}")
        if self.players is not None:
            players = {_checks.whole("players", player, 0, 255) for player in self.players}
            if not players or len(players) != len(self.players):
                raise ValueError(f"`players` must name at least one player, and none twice: {self.players!r}")
        if not isinstance(self.rewards, Mapping):
            raise TypeError(f"`rewards` must map names to weights, not {self.rewards!r}")
        for name, weight in self.rewards.items():
            if name not in REWARDS:
                raise ValueError(f"`rewards` has {name!r}, which is none of {', '.join(REWARDS)}")
            _checks.finite(f"rewards[{name!r}]", weight)


def resolve(task: Task | str, options: Mapping[str, Any]) -> Task:
    """A task or its name, with some fields changed."""
    if isinstance(task, str):
        name = task.removeprefix("gravefire/")
        if name not in TASKS:
            raise ValueError(f"there is no task {task!r}: use one of {', '.join(TASKS)}")
        if name == "Scenario-v0" and options.get("scenario") is None:
            raise ValueError("Scenario-v0 needs `scenario`, the path of a scenario file or a scripted map")
        task = TASKS[name]
    if not isinstance(task, Task):
        raise TypeError(f"`task` must be a Task or the name of one, not {task!r}")
    return dataclasses.replace(task, **options)


def _fight(file: str, *orders: str) -> Task:
    return Task(
        scenario=Path(__file__).parent / "tasks" / file,
        orders=("stop", "holdposition", "move@point", "attack@point", "attack@unit", *orders),
        max_units=24,
        max_corpses=12,
        grid=12,
        area=(-1536, -1536, 1536, 1536),
        rewards={"win": 1.0, "life": 0.0001, "enemy_life": -0.0003},
    )


TASKS: Mapping[str, Task] = {
    "Skirmish-v0": Task(opponent="easy"),
    "Necromancers-v0": _fight("necromancers.toml", "raisedead", "raisedead@corpse"),
    "Cannibals-v0": _fight("cannibals.toml", "cannibalize"),
    "Wagons-v0": _fight("wagons.toml", "raisedead", "raisedead@corpse", "loadcorpse", "unloadcorpse"),
    "Firefighters-v0": _fight("firefighters.toml", "repair@unit"),
    "Scenario-v0": Task(),
}
