import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import gravefire

ROOT = Path(__file__).parents[2]
IS_SOAK = "GRAVEFIRE_SOAK" in os.environ
FIGHTS = ["Necromancers-v0", "Cannibals-v0", "Wagons-v0", "Firefighters-v0"]
WAIT = [0, 0, 0, 0, 0]


def own(view: gravefire.View, kind: str) -> gravefire.Unit:
    return next(unit for unit in view.units() if unit.is_own and unit.kind == kind)


def column(observation: gravefire.Observation, feature: str) -> np.ndarray:
    return observation["units"][:, gravefire.UNIT_FEATURES.index(feature)]


def wander(env: gravefire.Env, seed: int, steps: int) -> Iterator[tuple[gravefire.Observation, dict]]:
    """The observation and the info at the start, and after each random step of one episode."""
    rng, (observation, info) = np.random.default_rng(seed), env.reset(seed=seed)
    for _ in range(steps):
        yield observation, info
        observation, _, terminated, truncated, info = env.step(
            gravefire.random_policy(observation, info["action_mask"], rng)
        )
        if terminated or truncated:
            break
    yield observation, info
