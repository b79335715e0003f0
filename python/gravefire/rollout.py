"""Whole episodes of a policy, here or on a cluster."""

import contextlib
import dataclasses
import functools
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from gravefire import _checks
from gravefire._cluster import run_jobs
from gravefire._native import REWARDS
from gravefire.env import Env
from gravefire.policy import Policy
from gravefire.task import Task, resolve

# A job loads its task once, so it should play several episodes, but a lost job is played again whole.
MAX_EPISODES_PER_JOB = 16
WANTED_JOBS = 64


@dataclasses.dataclass(frozen=True)
class Rollout:
    """One episode."""

    seed: int
    steps: int
    reward: float
    components: dict[str, float]
    """The sum of each of `REWARDS`, with no weights. `win` is 1, -1 or 0."""
    hash: int
    """Of the game at its end."""
    trajectory: dict[str, NDArray[Any]] | None = dataclasses.field(compare=False, repr=False)
    """With `keep_steps`: each array of the observation, `masks` end to end, `actions` and `rewards`, step by step."""


def rollouts(
    task: Task | str,
    policy: Policy,
    seeds: Iterable[int],
    *,
    address: str | None = None,
    keep_steps: bool = False,
    progress: bool = True,
    **options: Any,
) -> list[Rollout]:
    """Plays an episode for each seed, on the Ray cluster at `address` if there is one. `options` are `Task`'s."""
    resolve(task, options)
    if not callable(policy):
        raise TypeError(f"`policy` must be callable, not {policy!r}")
    seeds = [_checks.whole("seeds", seed, 0, _checks.MAX_SEED) for seed in seeds]
    with tqdm(total=len(seeds), unit="episode", disable=not progress) as bar:
        if address is None:
            return _play_all(task, options, policy, keep_steps, seeds, bar)
        size = min(max(len(seeds) // WANTED_JOBS, 1), MAX_EPISODES_PER_JOB)
        jobs = [seeds[start : start + size] for start in range(0, len(seeds), size)]
        work, done = functools.partial(_play_all, task, options, policy, keep_steps), {}
        with contextlib.closing(run_jobs(work, jobs, address, 1)) as results:
            for index, episodes in results:
                done[index] = episodes
                bar.update(len(episodes))
        return [episode for index in sorted(done) for episode in done[index]]


def _play_all(
    task: Task | str,
    options: Mapping[str, Any],
    policy: Policy,
    keep_steps: bool,
    seeds: list[int],
    bar: "tqdm[Any] | None" = None,
) -> list[Rollout]:
    env, episodes = Env(task, **options), []
    for seed in seeds:
        episodes.append(_play(env, policy, seed, keep_steps))
        if bar is not None:
            bar.update()
    return episodes


def _play(env: Env, policy: Policy, seed: int, keep_steps: bool) -> Rollout:
    observation, info = env.reset(seed=seed)
    rng = np.random.default_rng(seed)
    kept: list[dict[str, Any]] = []
    steps, total, components, is_over = 0, 0.0, dict.fromkeys(REWARDS, 0.0), False
    while not is_over:
        before, masks = observation, info["action_mask"]
        action = policy(before, masks, rng)
        observation, reward, terminated, truncated, info = env.step(action)
        steps, total, is_over = steps + 1, total + reward, terminated or truncated
        for name, value in info["rewards"].items():
            components[name] += value
        if keep_steps:
            kept.append({**before, "masks": np.concatenate(masks), "actions": np.array(action), "rewards": reward})
    trajectory = {name: np.stack([step[name] for step in kept]) for name in kept[0]} if keep_steps else None
    return Rollout(seed, steps, total, components, env.game().hash(), trajectory)
