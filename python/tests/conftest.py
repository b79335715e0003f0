import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest

import gravefire


@pytest.fixture(scope="session")
def board() -> gravefire.Map:
    return gravefire.Map("barrow-ford")


@pytest.fixture
def game(board: gravefire.Map) -> gravefire.Game:
    return gravefire.Game(board, [gravefire.Player("human"), gravefire.Player("undead")], 7)


@pytest.fixture(scope="session")
def verify() -> Callable[[Path], str]:
    """Has the game itself open a replay and simulate it again. Gives what it prints."""
    program = os.environ.get("GRAVEFIRE_PROGRAM") or shutil.which("gravefire")
    assert program, "GRAVEFIRE_PROGRAM must name the game, as it does under `make test-python`"
    return lambda path: subprocess.check_output([program, "replay", "--verify", path], text=True)
