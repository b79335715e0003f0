"""Entrants for the tests. Each match imports this afresh."""

import os
import time
from pathlib import Path

from gravefire import Command, Turn


def idler(turn: Turn) -> list[Command]:
    return []


def raiser(turn: Turn) -> list[Command]:
    return [] if turn.view.seconds < 1 else [1 / 0]


def sleeper(turn: Turn) -> list[Command]:
    while turn.view.seconds >= 1:
        time.sleep(1)
    return []


def crasher(turn: Turn) -> list[Command]:
    os._exit(3)


def babbler(turn: Turn) -> list[str]:
    return ["attack"]


def spendthrift(turn: Turn) -> list[Command]:
    """Gives up once it hears that it has run out of gold or room."""
    hall = next(unit for unit in turn.view.units() if unit.is_own and unit.is_building)
    return [Command.surrender() if turn.refused else Command.produce(hall, "hpea")]


class Waiter:
    """Says that its match is under way, and then holds it up until it is told to go on."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def __call__(self, turn: Turn) -> list[Command]:
        if not (self.folder / "go").exists():
            (self.folder / f"worker-{os.getppid()}").touch()
        while not (self.folder / "go").exists():
            time.sleep(0.05)
        return []
