"""Each mistake raises an exception that names it."""

import sys
from collections.abc import Callable

import numpy as np
import pytest
from helpers import WAIT

import gravefire
from gravefire import Command, Env, Error, Game, Map, ParallelEnv, Player, Refused, Scenario, VectorEnv

LIBRARY = [
    (lambda game: Map("nowhere.w3x"), Error, "nowhere.w3x"),
    (lambda game: Map(5), TypeError, "int"),
    (lambda game: Scenario("nowhere.toml"), Error, "nowhere.toml"),
    (lambda game: Player("human", computer="brutal"), ValueError, "brutal"),
    (lambda game: Player("human", team=300), ValueError, "300"),
    (lambda game: Game(Map("barrow-ford"), [Player("human"), Player("gnome")], 1), Error, "gnome"),
    (lambda game: Game.from_scenario(Scenario("siege"), -1), ValueError, "-1 is out of range for a seed"),
    (lambda game: Game.from_bytes(b"junk"), Error, "the bytes"),
    (lambda game: Game.from_bytes(game.to_bytes()[:-100]), Error, "the bytes"),
    (lambda game: game.view(5), Error, "no player 5"),
    (lambda game: game.allows(5, Command.surrender()), Error, "no player 5"),
    (lambda game: game.view(-1), ValueError, "-1"),
    (lambda game: game.view("0"), TypeError, "player's number, not '0'"),
    (lambda game: game.step(-3), ValueError, "-3"),
    (lambda game: game.step(1.5), TypeError, "1.5"),
    (lambda game: game.view(0).owned("footman"), ValueError, "footman"),
    (lambda game: game.view(0).sees((1, 2, 3)), TypeError, r"\(1, 2, 3\)"),
    (lambda game: game.view(0).height((float("nan"), 0)), ValueError, "nan"),
    (lambda game: game.submit(0, "stop"), TypeError, "Command"),
    (lambda game: game.submit(0, Command.order(123456, "stop")), Refused, "123456"),
    (lambda game: game.submit(0, Command.order(2**64 - 1, "attack", 2**64 - 1)), Refused, str(2**64 - 1)),
    (lambda game: game.submit(0, Command.produce(game.view(0).units()[0], "zzzz")), Refused, "zzzz"),
    (lambda game: Command.order(["a"], "stop"), TypeError, "a Unit or its id, not 'a'"),
    (lambda game: Command.order([1], "move", 1.5), TypeError, "a target"),
    (lambda game: game.all_actions()[0].command([]), ValueError, "needs a unit"),
    (lambda game: game.click(0, "Yes"), Error, "Yes"),
    (lambda game: game.set_computer(7, "easy"), Error, "no player 7"),
]


@pytest.mark.parametrize(("mistake", "kind", "words"), LIBRARY)
def test_in_the_library(game: Game, mistake: Callable[[Game], object], kind: type[Exception], words: str) -> None:
    with pytest.raises(kind, match=words):
        mistake(game)


@pytest.mark.parametrize(
    ("options", "kind", "words"),
    [
        ({"task": "Chess-v0"}, ValueError, "Chess-v0"),
        ({"task": "Scenario-v0"}, ValueError, "needs `scenario`"),
        ({"colour": "red"}, TypeError, "colour"),
        ({"frame_skip": 0}, ValueError, "frame_skip"),
        ({"max_units": 10**12}, ValueError, "max_units"),
        ({"grid": 2.5}, TypeError, "grid"),
        ({"max_seconds": float("nan")}, ValueError, "max_seconds"),
        ({"area": (0, 0, 1)}, ValueError, "area"),
        ({"area": (5, 0, 1, 1)}, ValueError, "area"),
        ({"area": (1e6, 1e6, 2e6, 2e6)}, ValueError, "area"),
        ({"orders": "stop"}, TypeError, "orders"),
        ({"orders": ["move"]}, ValueError, "move@point"),
        ({"orders": ["stop", "stop"]}, ValueError, "twice"),
        ({"players": [4]}, ValueError, r"\[4\]"),
        ({"players": [0, 1]}, ValueError, "ParallelEnv"),
        ({"rewards": {"glory": 1}}, ValueError, "glory"),
        ({"opponent": "hard"}, Error, "cannot play player 1"),
        ({"task": "Skirmish-v0", "opponent": "brutal"}, ValueError, "brutal"),
        ({"render_mode": "human"}, ValueError, "human"),
    ],
)
def test_in_a_task(options: dict, kind: type[Exception], words: str) -> None:
    with pytest.raises(kind, match=words):
        Env(**{"task": "Necromancers-v0", **options})


def test_in_an_action_which_then_changes_nothing() -> None:
    env = Env("Necromancers-v0")
    with pytest.raises(RuntimeError, match="reset"):
        env.step(WAIT)
    with pytest.raises(ValueError, match="seed"):
        env.reset(seed=-1)
    env.reset(seed=1)
    for action, kind, words in [
        ([0, 0], ValueError, r"shape \(5,\).*not \(2,\)"),
        ([[0], [0, 1]], ValueError, "shape"),
        (np.zeros(5), TypeError, "float64"),
        (None, TypeError, "None"),
        ([99, 0, 0, 0, 0], ValueError, "`order` is 99, but must be from 0 to 7"),
        ([0, 0, 0, 0, -1], ValueError, "`point` is -1"),
    ]:
        with pytest.raises(kind, match=words):
            env.step(action)
    with pytest.raises(ValueError, match="`unit` is 24"):
        env.masks_given(1, 24)
    assert env.game().seconds == 0


def test_in_many_actions() -> None:
    envs = VectorEnv("Necromancers-v0", 2)
    envs.reset(seed=1)
    with pytest.raises(ValueError, match=r"shape \(2, 5\)"):
        envs.step([WAIT])
    with pytest.raises(ValueError, match="`group` is 3"):
        envs.step([WAIT, [0, 0, 3, 0, 0]])
    with pytest.raises(ValueError, match="each of the 2 games"):
        envs.reset(seed=[1])
    assert envs.game(0).seconds == 0
    with pytest.raises(ValueError, match="no multiple"):
        VectorEnv("Necromancers-v0", 3, players=[0, 1])

    both = ParallelEnv("Necromancers-v0")
    both.reset(seed=1)
    with pytest.raises(ValueError, match="player_9"):
        both.step({"player_0": WAIT, "player_9": WAIT})


def test_an_address_with_no_ray(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(ImportError, match="`ray` extra"):
        gravefire.rollouts("Necromancers-v0", gravefire.random_policy, [1], address="127.0.0.1:1")
