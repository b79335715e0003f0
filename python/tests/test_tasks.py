"""Corpses and fire decide the small fights: each is won by using them, and lost by only fighting."""

import numpy as np
import pytest
from helpers import FIGHTS, IS_SOAK, WAIT, column

import gravefire
from gravefire import GROUPS, Env, Masks, Observation

ARMY, ALONE = GROUPS.index("army"), GROUPS.index("alone")


class Script:
    def __init__(self, task: str, uses_the_trick: bool) -> None:
        env = Env(task)
        self.orders, self.kinds, self.rows = env.orders, env.kinds, env.task.max_units
        self.trick = getattr(self, task.removesuffix("-v0").lower()) if uses_the_trick else lambda *_: None

    def __call__(self, observation: Observation, masks: Masks, rng: np.random.Generator) -> list[int]:
        self.allowed = {name for name, is_allowed in zip(self.orders, masks[0], strict=True) if is_allowed}
        return self.trick(observation) or WAIT

    def give(self, order: str, unit: int = 0, group: int = ALONE, target: int = 0, point: int = 0) -> list[int] | None:
        return [self.orders.index(order), unit, group, target, point] if order in self.allowed else None

    def necromancers(self, observation: Observation) -> list[int] | None:
        is_busy = (column(observation, "own") * (1 - column(observation, "idle"))).any()
        return self.give("raisedead", group=ARMY) if column(observation, "enemy").any() and not is_busy else None

    def cannibals(self, observation: Observation) -> list[int] | None:
        return self.give("cannibalize", group=ARMY) if observation["player"][4] < 0.003 else None

    def wagons(self, observation: Observation) -> list[int] | None:
        wagon, seconds = 3, observation["player"][4] * 1000
        if 4 < seconds < 25 and column(observation, "idle")[wagon] and column(observation, "y")[wagon] < 0:
            return self.give("loadcorpse") or self.give("move@point", wagon, point=9 * 12 + 5)
        return self.necromancers(observation) if seconds > 25 else None

    def firefighters(self, observation: Observation) -> list[int] | None:
        towers = column(observation, "own") * column(observation, "building") > 0
        idle = np.flatnonzero(column(observation, "worker") * column(observation, "idle"))
        worst = int(np.where(towers, column(observation, "life_share"), 2).argmin())
        return self.give("repair@unit", int(idle[0]), target=worst) if len(idle) else None


@pytest.mark.parametrize("task", FIGHTS)
def test_sweep_a_fight_is_won_by_its_trick_and_lost_without(task: str) -> None:
    seeds = range(100 if IS_SOAK else 5)
    wins = [
        sum(it.components["win"] > 0 for it in gravefire.rollouts(task, Script(task, trick), seeds, progress=False))
        for trick in (False, True)
    ]
    assert wins[0] <= 0.1 * len(seeds)
    assert wins[1] >= 0.8 * len(seeds)
