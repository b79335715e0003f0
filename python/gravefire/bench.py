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


def vectorised(name: str, steps: int, threads: int) -> float:
    """By the clock. The same actions are drawn for any number of threads, and only the environment is timed."""
    env, rng = VectorEnv(_task(name), GAMES[name], threads=threads), np.random.default_rng(0)
    _, info = env.reset(seed=0)
    rounds, seconds = -(-steps // env.num_envs), 0.0
    for _ in range(rounds):
        draws = [((1 + rng.random(mask.shape, np.float32)) * mask).argmax(axis=1) for mask in info["action_mask"]]
        actions, start = np.stack(draws, axis=1), time.perf_counter()
        *_, info = env.step(actions)
        seconds += time.perf_counter() - start
    return rounds * env.num_envs / seconds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m gravefire.bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--threads", type=int, help="time the vector environment on this many threads, by the clock")
    parser.add_argument("--steps", type=int, help="how many steps of each task to time")
    arguments = parser.parse_args()
    for name in ("threads", "steps"):
        if (value := getattr(arguments, name)) is not None and value < 1:
            parser.error(f"--{name} must be at least 1")
    figures = {}
    for name, usual in STEPS.items():
        steps = arguments.steps or usual
        rate = vectorised(name, steps, arguments.threads) if arguments.threads else one_core(name, steps)
        figures[name] = round(rate)
        if not arguments.json:
            print(f"{_task(name):<28}{figures[name]:>9,} steps a second", flush=True)
    if arguments.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
