"""The Rust library. Distances are world units, 128 to a tile, with x to the east and y to the north."""

import os
from collections.abc import Iterable, Sequence
from typing import Any, Self, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

__all__ = [
    "ACTION_PARTS",
    "CORPSE_FEATURES",
    "FEATURE_LIMIT",
    "GROUPS",
    "PLANES",
    "PLAYER_FEATURES",
    "REWARDS",
    "UNIT_FEATURES",
    "VERSION",
    "Action",
    "Agent",
    "Batch",
    "Command",
    "Error",
    "Event",
    "Game",
    "Item",
    "Layout",
    "Map",
    "Player",
    "Refused",
    "Scenario",
    "Tree",
    "Unit",
    "View",
]

_Path: TypeAlias = str | os.PathLike[str]
_Point: TypeAlias = Sequence[float] | NDArray[Any]
_UnitOrId: TypeAlias = Unit | SupportsIndex
_Target: TypeAlias = _Point | _UnitOrId | Tree | Item | None
_Start: TypeAlias = tuple[Map, Sequence[Player]] | tuple[Scenario, Sequence[tuple[int, str]]]
_Arrays: TypeAlias = dict[str, NDArray[Any]]
_Masks: TypeAlias = tuple[NDArray[np.int8], ...]

VERSION: str
ACTION_PARTS: tuple[str, ...]
GROUPS: tuple[str, ...]
UNIT_FEATURES: tuple[str, ...]
CORPSE_FEATURES: tuple[str, ...]
PLAYER_FEATURES: tuple[str, ...]
PLANES: tuple[str, ...]
REWARDS: tuple[str, ...]
FEATURE_LIMIT: float

class Error(Exception):
    """A file could not be used, or a game could not start."""

class Refused(Error):
    """A command was refused, and has changed nothing."""

    key: str
    """The reason, such as `Nogold`."""

@final
class Map:
    """A map with its rules. Open it once, and start any number of games on it, on any threads."""

    def __new__(cls, path: _Path, data: Sequence[_Path] | None = None) -> Self:
        """A file, a folder or a built-in map such as `barrow-ford`. `data` is what the `--data` flags would name."""
    @property
    def warnings(self) -> list[str]: ...

@final
class Scenario:
    """A `.toml` scenario file, or a map that its own script starts, such as `grave-harvest`."""

    def __new__(cls, path: _Path, data: Sequence[_Path] | None = None) -> Self: ...
    @property
    def player(self) -> int:
        """The player whom it means a person to command."""
    @property
    def seconds(self) -> float | None:
        """Its `duration`, or else the last time that it names."""
    @property
    def warnings(self) -> list[str]: ...

@final
class Player:
    """A seat of a skirmish: `human`, `orc`, `undead` or `nightelf`. `computer` is `easy`, `normal` or `hard`."""

    def __new__(cls, race: str, *, computer: str | None = None, team: int | None = None) -> Self: ...

@final
class Game:
    """The same start, seed and commands always give the same game. It can be copied and pickled."""

    def __new__(cls, map: Map, players: Sequence[Player], seed: int) -> Self:
        """A skirmish under fog. Players are numbered from 0, and take the map's starts in order."""
    @staticmethod
    def from_scenario(scenario: Scenario, seed: int) -> Game:
        """Its steps are taken as their times come, but leave alone any unit that a player has ordered."""
    @staticmethod
    def restore(path: _Path) -> Game: ...
    @staticmethod
    def from_bytes(data: bytes) -> Game: ...
    @property
    def seconds(self) -> float: ...
    @property
    def players(self) -> list[int]: ...
    @property
    def winners(self) -> list[int] | None:
        """`None` while the game goes on."""
    @property
    def has_victory_rules(self) -> bool:
        """False for a scenario with no `skirmish` and no `script`."""
    def is_out(self, player: int) -> bool: ...
    def enemies(self, player: int) -> list[int]: ...
    def set_computer(self, player: int, level: str) -> None: ...
    def step(self, ticks: int = 1) -> None:
        """Advances by ticks of 50 ms with the GIL released. It stops early at the one that decides the game."""
    def view(self, player: int) -> View: ...
    def take_events(self, player: int) -> list[Event]:
        """What the player has seen happen since it last asked. A game keeps its last 4,096 events."""
    def statistics(self, player: int) -> dict[str, float]:
        """True totals, whatever the fog hides."""
    def submit(self, player: int, command: Command) -> None:
        """Carries a command out at once, or raises `Refused`."""
    def click(self, player: int, text: str) -> None:
        """Clicks the button with this in its text, in a script's dialog."""
    def allows(self, player: int, command: Command) -> bool:
        """Whether `submit` would accept it now."""
    def legal_actions(self, player: int) -> list[tuple[int, Action]]:
        """Units' ids with what each can be told now. For one that needs a target, ask `allows`."""
    def all_actions(self) -> list[Action]:
        """Every action that these rules can offer, in a fixed order, less the wares that a script adds to a shop."""
    def all_kinds(self) -> list[str]: ...
    def hash(self) -> int: ...
    def save(self, path: _Path) -> None:
        """Writes a save, which `gravefire play` also opens."""
    def to_bytes(self) -> bytes: ...
    def record(self, path: _Path) -> None:
        """Records a replay from now on, which `gravefire replay` opens."""
    def finish_recording(self) -> None: ...
    def clone(self) -> Game: ...
    def __copy__(self) -> Game: ...
    def __deepcopy__(self, memo: object, /) -> Game: ...

@final
class Command:
    """Something that a player asks for. Types and orders go by their stock names, such as `hfoo` and `raisedead`."""

    @staticmethod
    def order(
        units: _UnitOrId | Iterable[_UnitOrId],
        name: str,
        target: _Target = None,
        *,
        queued: bool = False,
        formation: bool = False,
    ) -> Command: ...
    @staticmethod
    def build(worker: _UnitOrId, kind: str, at: _Point, *, queued: bool = False) -> Command: ...
    @staticmethod
    def produce(building: _UnitOrId, product: str) -> Command:
        """Trains a unit, researches an upgrade, or upgrades the building."""
    @staticmethod
    def cancel(building: _UnitOrId) -> Command: ...
    @staticmethod
    def revive(altar: _UnitOrId, hero: _UnitOrId) -> Command: ...
    @staticmethod
    def learn(hero: _UnitOrId, skill: str) -> Command: ...
    @staticmethod
    def use_item(hero: _UnitOrId, item: str, target: _Target = None, *, queued: bool = False) -> Command: ...
    @staticmethod
    def buy(shop: _UnitOrId, product: str) -> Command: ...
    @staticmethod
    def chat(text: str) -> Command: ...
    @staticmethod
    def surrender() -> Command: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class Action:
    """A command without its units and its target. `str` gives its full name, such as `build:hhou@point`."""

    @property
    def name(self) -> str: ...
    @property
    def object(self) -> str | None:
        """What it builds, produces, buys, learns or uses."""
    @property
    def target(self) -> str | None:
        """`point`, `mine` (its position), `unit`, `corpse`, `hero` (a fallen one), `tree` or `item`."""
    def command(self, units: _UnitOrId | Iterable[_UnitOrId], target: _Target = None) -> Command: ...
    def __eq__(self, other: Any, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Event:
    """A field that an event lacks is `None`, or empty."""

    @property
    def name(self) -> str: ...
    @property
    def seconds(self) -> float: ...
    @property
    def unit(self) -> int | None: ...
    @property
    def object(self) -> str | None:
        """A unit's type, an ability or an upgrade."""
    @property
    def owner(self) -> int | None: ...
    @property
    def level(self) -> int | None: ...
    @property
    def text(self) -> str | None: ...
    @property
    def buttons(self) -> list[str]: ...

@final
class View:
    """What one player knows at one tick. It does not change as the game goes on."""

    @property
    def player(self) -> int: ...
    @property
    def seconds(self) -> float: ...
    @property
    def is_day(self) -> bool: ...
    @property
    def gold(self) -> int: ...
    @property
    def lumber(self) -> int: ...
    @property
    def food_used(self) -> int: ...
    @property
    def food_made(self) -> int: ...
    @property
    def bounds(self) -> tuple[tuple[float, float], tuple[float, float]]:
        """The south-west and north-east corners of the map."""
    def owned(self, id: str) -> int:
        """The level of an upgrade, or the number of finished, living units of a type."""
    def units(self) -> list[Unit]:
        """The living units and buildings that it sees, and the buildings that it remembers, oldest first."""
    def corpses(self) -> list[Unit]: ...
    def fallen_heroes(self) -> list[Unit]: ...
    def trees(self) -> list[Tree]: ...
    def items(self) -> list[Item]: ...
    def starts(self) -> list[tuple[float, float]]: ...
    def sees(self, at: _Point) -> bool: ...
    def has_explored(self, at: _Point) -> bool: ...
    def is_blighted(self, at: _Point) -> bool: ...
    def is_walkable(self, at: _Point) -> bool:
        """Of the map's own ground. Trees and buildings are not counted."""
    def height(self, at: _Point) -> float: ...
    def is_site_for(self, kind: str, at: _Point) -> bool:
        """Whether a building could stand here, as far as the player knows. Its price is not checked."""

@final
class Tree:
    @property
    def id(self) -> int: ...
    @property
    def position(self) -> tuple[float, float]: ...

@final
class Item:
    @property
    def id(self) -> int: ...
    @property
    def kind(self) -> str: ...
    @property
    def position(self) -> tuple[float, float]: ...

@final
class Unit:
    """A unit, a building or a corpse in a `View`. Only its owner is told what it is doing."""

    @property
    def id(self) -> int:
        """The same through its life, death and revival."""
    @property
    def kind(self) -> str: ...
    @property
    def owner(self) -> int: ...
    @property
    def position(self) -> tuple[float, float]: ...
    @property
    def facing(self) -> float:
        """In radians, anticlockwise from east."""
    @property
    def is_own(self) -> bool: ...
    @property
    def is_ally(self) -> bool: ...
    @property
    def is_enemy(self) -> bool:
        """A creep is not one."""
    @property
    def is_creep(self) -> bool: ...
    @property
    def is_building(self) -> bool: ...
    @property
    def is_finished(self) -> bool: ...
    @property
    def is_worker(self) -> bool: ...
    @property
    def is_flying(self) -> bool: ...
    @property
    def is_summoned(self) -> bool: ...
    @property
    def is_remembered(self) -> bool:
        """A building out of sight, as it was last seen."""
    @property
    def is_inside(self) -> bool:
        """In a mine, a transport or a wagon."""
    @property
    def is_stunned(self) -> bool: ...
    @property
    def is_invulnerable(self) -> bool: ...
    @property
    def is_reserved(self) -> bool:
        """A corpse that a spell is using."""
    @property
    def fire(self) -> int:
        """How fiercely a building burns, from 0 to 3."""
    @property
    def decay(self) -> float:
        """A corpse's flesh rots from 0 to 1, and its bones from 1 to 2."""
    @property
    def life(self) -> float: ...
    @property
    def max_life(self) -> float: ...
    @property
    def mana(self) -> float: ...
    @property
    def max_mana(self) -> float: ...
    @property
    def damage(self) -> float: ...
    @property
    def range(self) -> float: ...
    @property
    def armor(self) -> float: ...
    @property
    def speed(self) -> float: ...
    @property
    def hero_level(self) -> int | None: ...
    @property
    def gold_left(self) -> int | None:
        """`None` for anything but a mine."""
    @property
    def items(self) -> list[str]: ...
    @property
    def casting(self) -> str | None: ...
    @property
    def autocast(self) -> str | None: ...
    @property
    def order(self) -> str | None:
        """`None` while it is idle."""
    @property
    def working_mine(self) -> int | None: ...
    @property
    def queue(self) -> list[str]: ...

# The rest serves the environments, and is no public interface.

@final
class Layout:
    def __new__(
        cls,
        game: Game,
        orders: Sequence[str] | None,
        max_units: int,
        max_corpses: int,
        grid: int,
        area: Sequence[float] | None,
    ) -> Self: ...
    @property
    def orders(self) -> list[str]: ...
    @property
    def kinds(self) -> list[str]: ...
    @property
    def sizes(self) -> list[int]: ...

@final
class Agent:
    def __new__(cls, layout: Layout, player: int) -> Self: ...
    def observe(self, game: Game) -> tuple[_Arrays, _Masks]: ...
    def command(self, game: Game, action: Sequence[int]) -> Command | None: ...

@final
class Batch:
    def __new__(
        cls,
        start: _Start,
        layout: Layout,
        players: Sequence[int],
        weights: Sequence[float],
        pace: tuple[int, float],
        size: tuple[int, int],
    ) -> Self: ...
    def step_stacked(
        self, actions: Sequence[int], seeds: Sequence[int | None]
    ) -> tuple[_Arrays, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]: ...
    def step_each(
        self, actions: Sequence[int], seed: int | None
    ) -> list[tuple[_Arrays, float, bool, bool, dict[str, Any]]]: ...
    def masks_given(self, row: int, order: int, unit: int | None = None) -> _Masks: ...
    def mask(self, row: int) -> NDArray[np.bool_]: ...
    def unit_ids(self, row: int) -> list[int]: ...
    def game(self, game: int) -> Game: ...
    def record(self, game: int, path: _Path) -> None: ...
    def finish_recording(self) -> None: ...
    def clone(self) -> Batch: ...
