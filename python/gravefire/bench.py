"""Measures steps a second, at 8 ticks a step, with observations, masks and resets.

The actions are drawn at random from the masks, and that is timed too.
"""

import argparse
import json
import time

import gymnasium
import numpy as np

from gravefire.policy import random_policy
from gravefire.vector import VectorEnv

# Several whole skirmishes, since the first minutes cost the most.
STEPS = {"skirmish": 20_000, "necromancers": 50_000}
GAMES = {"skirmish": 16, "necromancers": 128}


def _task(name: str) -> str:
    return f"gravefire/{name.capitalize()}-v0"


def one_core(name: str, steps: int) -> float:
    """Through `gymnasium.make`, by CPU time."""
    env, rng = gymnasium.make(_task(name)), np.random.default_rng(0)
    observation, info = env.reset(seed=0)
    start = time.process_time()
    for _ in range(steps):
        observation, _, terminated, truncated, info = env.step(random_policy(observation, info["action_mask"], rng))
        if terminated or truncated:
            observation, info = env.reset()
    return steps / (time.process_time() - start)


def vectorised(name: str, steps: int, *threads: int) -> list[float]:
    """By the clock, for each number of threads. Only the environments are timed.

    They play the same games and take turns, so a machine whose speed drifts slows them all alike.
    """
    envs, rng = [VectorEnv(_task(name), GAMES[name], threads=count) for count in threads], np.random.default_rng(0)
    for env in envs:
        _, info = env.reset(seed=0)
    rounds, seconds = -(-steps // GAMES[name]), [0.0] * len(envs)
    for _ in range(rounds):
        draws = [((1 + rng.random(mask.shape, np.float32)) * mask).argmax(axis=1) for mask in info["action_mask"]]
        actions = np.stack(draws, axis=1)
        for place, env in enumerate(envs):
            start = time.perf_counter()
            *_, info = env.step(actions)
            seconds[place] += time.perf_counter() - start
    return [rounds * GAMES[name] / taken for taken in seconds]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m gravefire.bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--threads", type=int, help="time the vector environment on this many threads, by the clock")
    parser.add_argument("--speedup", action="store_true", help="with --threads: give its speed over one thread's")
    parser.add_argument("--steps", type=int, help="how many steps of each task to time")
    arguments = parser.parse_args()
    for name in ("threads", "steps"):
        if (value := getattr(arguments, name)) is not None and value < 1:
            parser.error(f"--{name} must be at least 1")
    if arguments.speedup and not arguments.threads:
        parser.error("--speedup needs --threads")
    figures: dict[str, float] = {}
    for name, usual in STEPS.items():
        steps = arguments.steps or usual
        if arguments.speedup:
            alone, together = vectorised(name, steps, 1, arguments.threads)
            figures[name], unit = round(together / alone, 2), "times one thread's speed"
        else:
            rate = vectorised(name, steps, arguments.threads)[0] if arguments.threads else one_core(name, steps)
            figures[name], unit = round(rate), "steps a second"
        if not arguments.json:
            print(f"{_task(name):<28}{figures[name]:>9,} {unit}", flush=True)
    if arguments.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
