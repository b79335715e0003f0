"""An observation holds nothing hidden."""

import random
from collections import deque
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from helpers import IS_SOAK, WAIT, column

import gravefire
from gravefire import Env, ParallelEnv

# By day these see 1,400. The necromancer is made nearly blind, so that its spell reaches into the fog.
SEEN = """
fog = true
spawn = [
  {{ type = "u000", at = [0, 0], mana = 200 }},
  {{ type = "ugho", at = [-3000, 0] }},
  {{ type = "hpea", player = 1, at = [-3000, 1000] }},
  {{ type = "hhou", player = 1, at = [6016, 6016] }},
{hidden}
]
step = [{steps}]
[units.u000]
base = "unec"
sight = 200
nsight = 200
"""


def world(folder: Path, rng: random.Random, secrets: int) -> Env:
    spawns = []
    for _ in range(secrets):
        kind, extra = rng.choice([("hfoo", ""), ("hfoo", ", dead = true"), ("hbar", ", life = 300"), ("uzig", "")])
        at = [rng.randrange(2500, 7000), rng.randrange(-7000, 5000)]
        spawns.append(f'{{ type = "{kind}", player = 1, at = {at}{extra} }},')
    if secrets:
        spawns.append(f'{{ type = "hfoo", player = 1, at = [{rng.randrange(480, 560)}, 0], dead = true }},')
    steps = f"{{ time = 0, grant = 1, gold = {1 + secrets * 100} }}"
    path = folder / f"{secrets}.toml"
    path.write_text(SEEN.format(hidden="\n".join(spawns), steps=steps))
    return Env("Scenario-v0", scenario=path, max_units=16, grid=32)


@pytest.mark.parametrize("seed", range(20 if IS_SOAK else 2))
def test_sweep_games_that_differ_only_in_the_fog_look_alike(tmp_path: Path, seed: int) -> None:
    rng = random.Random(seed)
    envs = [world(tmp_path, rng, secrets) for secrets in (0, rng.randrange(5, 30))]
    looks = [env.reset(seed=seed) for env in envs]
    for _ in range(15):
        (first, first_info), (second, second_info) = looks
        assert data_equivalence(first, second, exact=True)
        assert data_equivalence(first_info["action_mask"], second_info["action_mask"], exact=True)
        looks = [env.step(WAIT)[::4] for env in envs]
    assert column(first, "enemy").sum() == 1
    seen = [[(event.name, event.object) for event in env.game().take_events(0)] for env in envs]
    assert seen[0] == seen[1]

    # The game itself would have let the necromancer use the hidden corpse.
    game = envs[1].game()
    game.submit(0, gravefire.Command.order(envs[1].unit_ids()[0], "raisedead"))


@pytest.mark.parametrize("seed", range(10 if IS_SOAK else 1))
def test_sweep_each_enemy_that_is_listed_is_within_sight_of_a_friend(seed: int) -> None:
    longest_sight = 1800 + 256
    env, rng = (
        ParallelEnv("Skirmish-v0", frame_skip=40, orders=["move@point", "attack@point"]),
        np.random.default_rng(seed),
    )
    (west, _), (east, _) = gravefire.Game(gravefire.Map("barrow-ford"), [gravefire.Player("orc")] * 2, 0).view(0).bounds
    observations, infos = env.reset(seed=seed)
    listed = hidden = 0
    # A unit sees for a few seconds more as it dies.
    eyes = {agent: deque(maxlen=4) for agent in env.agents}
    for step in range(150):
        # Both wander, and now and then make for the middle of the map.
        actions = {it: gravefire.random_policy(observations[it], infos[it]["action_mask"], rng) for it in env.agents}
        for action in actions.values():
            action[0], action[4] = action[0] * (step % 10 == 0), action[4] if step % 20 else 24 * 48 + 24
        observations, _, _, _, infos = env.step(actions)
        for mine, theirs in [("player_0", "player_1"), ("player_1", "player_0")]:
            seen = observations[mine]
            places = np.stack([column(seen, "x"), column(seen, "y")], 1) * (east - west) / 2
            is_foe = (column(seen, "enemy") > 0) & (column(seen, "remembered") == 0)
            eyes[mine].append(places[column(seen, "own") > 0])
            gaps = np.linalg.norm(places[is_foe, None] - np.concatenate(eyes[mine])[None], axis=2)
            assert (gaps.min(axis=1) < longest_sight).all()
            for secret in ("idle", "moving", "attacking", "mining", "queue", "autocast", "inside"):
                assert not column(seen, secret)[column(seen, "own") == 0].any()
            listed += is_foe.sum()
            hidden += column(observations[theirs], "own").sum() - is_foe.sum()
    assert hidden > listed > 0
