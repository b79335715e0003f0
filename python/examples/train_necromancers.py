"""Trains a small policy for Necromancers-v0 by PPO, with JAX, Equinox and Optax on the CPU.

It writes the weights, a learning curve and a replay, and compares the policy with the random one on fresh seeds.
It needs the package's `train` extra.
"""

import argparse
import json
import math
from pathlib import Path
from typing import Any, NamedTuple

import equinox as eqx
import gymnasium
import jax
import jax.numpy as jnp
import numpy as np
import optax
from matplotlib.figure import Figure
from numpy.typing import NDArray
from tqdm import trange

import gravefire

TASK = "gravefire/Necromancers-v0"
GAMES, HORIZON, EPOCHS, MINIBATCHES = 64, 64, 3, 4
LEARNING_RATE, DISCOUNT, TRACE, CLIP, ENTROPY_BONUS = 2e-3, 0.995, 0.95, 0.2, 0.01
# Training draws its seeds at random from 2**63, so it has not met these.
FIRST_TEST_SEED = 1_000_000
INPUTS = ("units", "corpses", "player")
ROW_WIDTH, WIDTH = 32, 96
OWN, ENEMY = map(gravefire.UNIT_FEATURES.index, ("own", "enemy"))
PRESENT = gravefire.CORPSE_FEATURES.index("present")


class Network(eqx.Module):  # type: ignore[misc]
    """Reads every unit with the same weights, and scores each one as the `unit` and as the `target` of an action."""

    unit: Any
    corpse: Any
    trunk: Any
    heads: list[Any]

    def __init__(self, sizes: list[int], key: Any) -> None:
        keys, (orders, _, groups, _, points) = iter(jax.random.split(key, 10)), sizes
        self.unit = eqx.nn.Linear(len(gravefire.UNIT_FEATURES), ROW_WIDTH, key=next(keys))
        self.corpse = eqx.nn.Linear(len(gravefire.CORPSE_FEATURES), ROW_WIDTH, key=next(keys))
        inputs = 3 * ROW_WIDTH + len(gravefire.PLAYER_FEATURES) + orders
        self.trunk = eqx.nn.MLP(inputs, WIDTH, WIDTH, 1, final_activation=jnp.tanh, key=next(keys))
        outputs = [orders, ROW_WIDTH, groups, ROW_WIDTH, ROW_WIDTH, points, 1]
        # With heads of zero it starts as the random policy.
        self.heads = jax.tree.map(jnp.zeros_like, [eqx.nn.Linear(WIDTH, size, key=next(keys)) for size in outputs])

    def __call__(self, observation: Any, masks: Any) -> tuple[list[Any], Any]:
        """Gives the logarithms of each part's chances, and the value."""
        units = jax.nn.relu(jax.vmap(self.unit)(observation["units"]))
        corpses = jax.nn.relu(jax.vmap(self.corpse)(observation["corpses"]))
        sums = [observation["units"][:, side] @ units / 4 for side in (OWN, ENEMY)]
        sums.append(observation["corpses"][:, PRESENT] @ corpses / 4)
        state = self.trunk(jnp.concatenate([*sums, observation["player"], masks[0]]))
        order, unit, group, living_target, dead_target, point, value = (head(state) for head in self.heads)
        logits = [order, units @ unit, group, jnp.concatenate([units @ living_target, corpses @ dead_target]), point]
        pairs = zip(logits, masks, strict=True)
        return [jax.nn.log_softmax(jnp.where(mask, part, -1e9)) for part, mask in pairs], value[0]


class Samples(NamedTuple):
    observations: Any
    masks: Any
    actions: Any
    log_chances: Any
    values: Any


def parts_used(orders: list[str]) -> NDArray[np.float32]:
    """Which parts of an action each order reads. Leaving the others out of the loss makes it much less noisy."""
    rows = [[1, it != "wait", it != "wait", it.endswith(("@unit", "@corpse")), it.endswith("@point")] for it in orders]
    return np.array(rows, np.float32)


def log_chance(parts: list[Any], actions: Any, used: Any) -> Any:
    chosen = [jnp.take_along_axis(part, actions[..., index, None], -1) for index, part in enumerate(parts)]
    return (jnp.concatenate(chosen, -1) * used[actions[..., 0]]).sum(-1)


@eqx.filter_jit  # type: ignore[untyped-decorator]
def act(network: Network, observations: Any, masks: Any, used: Any, seed: Any) -> tuple[Any, Any, Any]:
    parts, values = jax.vmap(network)(observations, masks)
    keys = jax.random.split(jax.random.key(seed), len(parts))
    actions = jnp.stack([jax.random.categorical(key, part) for key, part in zip(keys, parts, strict=True)], -1)
    return actions, log_chance(parts, actions, used), values


@eqx.filter_jit  # type: ignore[untyped-decorator]
def learn(network: Network, optimiser: Any, state: Any, batch: tuple[Samples, Any, Any], used: Any) -> tuple[Any, Any]:
    samples, advantages, weights = batch

    def loss(network: Network) -> Any:
        parts, values = jax.vmap(network)(samples.observations, samples.masks)
        ratio = jnp.exp(log_chance(parts, samples.actions, used) - samples.log_chances)
        scaled = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        gain = jnp.minimum(ratio * scaled, ratio.clip(1 - CLIP, 1 + CLIP) * scaled)
        entropy = -(jnp.exp(parts[0]) * parts[0]).sum(-1)
        value_loss = optax.l2_loss(values, samples.values + advantages)
        return ((value_loss - gain - ENTROPY_BONUS * entropy) * weights).mean()

    changes, state = optimiser.update(eqx.filter_grad(loss)(network), state)
    return eqx.apply_updates(network, changes), state


def choose(
    network: Network, used: Any, observations: gravefire.Observation, masks: gravefire.Masks, rng: np.random.Generator
) -> Samples:
    inputs = {name: observations[name] for name in INPUTS}
    chosen = act(network, inputs, masks, used, np.array(rng.integers(2**31), np.int32))
    return Samples(inputs, masks, *map(np.asarray, chosen))


def as_policy(network: Network) -> gravefire.Policy:
    used = parts_used(gravefire.Env(TASK).orders)

    def policy(observation: gravefire.Observation, masks: gravefire.Masks, rng: np.random.Generator) -> Any:
        observations = {name: array[None] for name, array in observation.items()}
        return choose(network, used, observations, tuple(mask[None] for mask in masks), rng).actions[0]

    return policy


def advantages_of(rewards: NDArray[Any], values: NDArray[Any], ends: NDArray[Any]) -> NDArray[Any]:
    """Generalised advantage estimation. `values` has one more step than the others."""
    advantages, later = np.zeros_like(rewards), 0.0
    for step in reversed(range(len(rewards))):
        later = rewards[step] - values[step] + DISCOUNT * ~ends[step] * (values[step + 1] + TRACE * later)
        advantages[step] = later
    return advantages


def train(steps: int, seed: int) -> tuple[Network, list[tuple[int, bool]]]:
    """Also gives, for each episode, the step at which it ended and whether it was won."""
    envs, rng = gravefire.VectorEnv(TASK, GAMES), np.random.default_rng(seed)
    observations, info = envs.reset(seed=int(rng.integers(2**62)))
    network = Network([mask.shape[1] for mask in info["action_mask"]], jax.random.key(seed))
    used, rounds = parts_used(envs.orders), math.ceil(steps / (GAMES * HORIZON))
    rate = optax.linear_schedule(LEARNING_RATE, 0, rounds * EPOCHS * MINIBATCHES)
    optimiser = optax.chain(optax.clip_by_global_norm(0.5), optax.adam(rate))
    state = optimiser.init(eqx.filter(network, eqx.is_array))

    episodes: list[tuple[int, bool]] = []
    ended = np.zeros(GAMES, bool)
    for played in (bar := trange(rounds, unit="round")):
        kept, outcomes = [], []
        for step in range(HORIZON):
            kept.append(choose(network, used, observations, info["action_mask"], rng))
            # The step after an episode's end only resets it, so nothing is learned from that one.
            counts = ~ended
            observations, rewards, terminated, truncated, info = envs.step(kept[-1].actions)
            ended = terminated | truncated
            outcomes.append((rewards, ended, counts))
            episodes += [((played * HORIZON + step) * GAMES, won > 0) for won in info["rewards"]["win"][ended]]
        rewards, ends, counts = map(np.stack, zip(*outcomes, strict=True))
        values = np.stack([it.values for it in [*kept, choose(network, used, observations, info["action_mask"], rng)]])
        samples = jax.tree.map(lambda *arrays: np.concatenate(arrays), *kept)
        batch = (samples, advantages_of(rewards, values, ends).ravel(), counts.ravel())
        for _ in range(EPOCHS):
            for rows in np.split(rng.permutation(GAMES * HORIZON), MINIBATCHES):
                part = jax.tree.map(lambda array, rows=rows: array[rows], batch)
                network, state = learn(network, optimiser, state, part, used)
        bar.set_postfix(won=f"{np.mean([won for _, won in episodes[-200:]] or 0):.0%}")
    return network, episodes


def evaluate(policy: gravefire.Policy, count: int) -> dict[str, float]:
    """The share of wins, with its 95% Wilson interval."""
    played = gravefire.rollouts(TASK, policy, range(FIRST_TEST_SEED, FIRST_TEST_SEED + count))
    share, spread = sum(it.components["win"] > 0 for it in played) / count, 1.96**2 / count
    middle, margin = share + spread / 2, math.sqrt(spread * share * (1 - share) + spread**2 / 4)
    low, high = (middle - margin) / (1 + spread), (middle + margin) / (1 + spread)
    return {"episodes": count, "won": share, "low": max(low, 0), "high": min(high, 1)}


def plot(path: Path, episodes: list[tuple[int, bool]], scores: dict[str, dict[str, float]]) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    means = np.array([part.mean(axis=0) for part in np.array_split(np.array(episodes), min(len(episodes), 30))])
    axes.plot(means[:, 0] / 1000, 100 * means[:, 1], marker=".", label="while training")
    for (name, score), colour in zip(scores.items(), ("tab:green", "tab:gray"), strict=True):
        label = f"{name}, on {score['episodes']} fresh seeds (95% interval)"
        axes.axhspan(100 * score["low"], 100 * score["high"], color=colour, alpha=0.3, linewidth=0, label=label)
    axes.set(xlabel="Thousands of steps", ylabel="Episodes won (%)", title="PPO on Necromancers-v0", ylim=(-2, 102))
    axes.legend(loc="center right")
    figure.savefig(path, dpi=120)


def record(path: Path, policy: gravefire.Policy) -> None:
    with gymnasium.make(TASK) as env:
        observation, info = env.reset(seed=FIRST_TEST_SEED)
        env.get_wrapper_attr("record")(path)
        rng, terminated, truncated = np.random.default_rng(FIRST_TEST_SEED), False, False
        while not (terminated or truncated):
            observation, _, terminated, truncated, info = env.step(policy(observation, info["action_mask"], rng))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the results")
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--episodes", type=int, default=200, help="for the comparison")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.steps < 4 * GAMES * HORIZON or arguments.episodes < 1 or arguments.seed < 0:
        parser.error(f"it needs at least {4 * GAMES * HORIZON} steps, one episode, and a seed from 0")
    folder: Path = arguments.folder
    folder.mkdir(parents=True, exist_ok=True)

    network, episodes = train(arguments.steps, arguments.seed)
    eqx.tree_serialise_leaves(folder / "weights.eqx", network)
    policy = as_policy(network)
    policies = {"trained": policy, "random": gravefire.random_policy}
    scores = {name: evaluate(it, arguments.episodes) for name, it in policies.items()}
    (folder / "scores.json").write_text(json.dumps(scores, indent=2) + "\n")
    plot(folder / "curve.png", episodes, scores)
    record(folder / "trained.gfreplay", policy)
    for name, score in scores.items():
        print(f"{name:>8} wins {score['won']:.1%} (95% interval: {score['low']:.1%} to {score['high']:.1%})")


if __name__ == "__main__":
    main()
