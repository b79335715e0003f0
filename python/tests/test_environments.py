import copy
import json
import pickle
import subprocess
import sys
import threading
import warnings
from collections.abc import Callable
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from helpers import FIGHTS, ROOT, WAIT, column, wander
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import gravefire
from gravefire import Env, ParallelEnv, VectorEnv, random_policy


@pytest.mark.parametrize("task", ["Skirmish-v0", *FIGHTS])
def test_gymnasiums_checker_passes_with_no_warning(task: str) -> None:
    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make(f"gravefire/{task}").unwrapped)


# Its checker advises against dictionaries as observations, and against an environment that cannot draw.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array", "ignore:Observation space for each agent")
@pytest.mark.filterwarnings(
    "ignore:Action space for each agent probably", "ignore:Environment has not defined a render"
)
@pytest.mark.parametrize("task", ["Skirmish-v0", "Necromancers-v0"])
def test_pettingzoos_checkers_pass(task: str) -> None:
    parallel_api_test(ParallelEnv(task, max_seconds=12), num_cycles=40)
    api_test(gravefire.aec_env(task, max_seconds=12), num_cycles=40)
    parallel_seed_test(lambda: ParallelEnv(task, max_seconds=12), num_cycles=20)
    seed_test(lambda: gravefire.aec_env(task, max_seconds=12), num_cycles=20)


def test_a_seed_is_the_games_own_and_leads_to_the_same_later_ones(board: gravefire.Map) -> None:
    env = Env("Skirmish-v0", frame_skip=5, races=("orc", "human"), players=[1], opponent="hard")
    env.reset(seed=9)
    env.step(WAIT)
    game = gravefire.Game(board, [gravefire.Player("orc", computer="hard"), gravefire.Player("human")], 9)
    game.step(5)
    assert env.game().hash() == game.hash()

    env = Env("Necromancers-v0")
    starts = [env.reset(seed=seed)[0]["units"].tobytes() for seed in (1, None, 2, 1, None)]
    assert starts[:2] == starts[3:]
    assert len(set(starts)) == 3


def test_an_observation_says_what_the_view_does() -> None:
    env = Env("Scenario-v0", scenario="siege", max_units=80)
    env.reset(seed=1)
    for _ in range(12):
        observation, *_ = env.step(WAIT)
    view = env.game().view(0)
    units = {unit.id: unit for unit in view.units()}
    listed = [units[number] for number in env.unit_ids()]
    assert len(listed) == len(units) == column(observation, "present").sum()
    assert [env.kinds[it] for it in observation["unit_kinds"] if it] == [unit.kind for unit in listed]
    assert column(observation, "life")[: len(listed)] == pytest.approx([unit.life / 1000 for unit in listed])
    assert [unit.is_own for unit in listed] == sorted((unit.is_own for unit in listed), reverse=True)
    planes = dict(zip(gravefire.PLANES, observation["planes"], strict=True))
    assert planes["fire"].sum() == sum(unit.fire for unit in listed) > 0
    assert planes["corpses"].sum() == len(view.corpses()) == np.count_nonzero(observation["corpse_kinds"]) > 0
    assert planes["trees"].sum() == len(view.trees()) > 0
    # The Undead camp is to the west, which is the first columns.
    assert np.nonzero(planes["friends"])[1].mean() < np.nonzero(planes["foes"])[1].mean()


def test_what_does_not_fit_is_counted() -> None:
    observation, _ = Env("Necromancers-v0", max_units=2).reset(seed=1)
    assert observation["player"][gravefire.PLAYER_FEATURES.index("unlisted_units")] >= 0.03 - 1e-6


def test_a_reward_is_its_weighted_components_and_they_sum_to_the_games_totals() -> None:
    weights = {"win": 2.0, "units_lost": -0.5, "enemy_life": -0.01}
    env, totals, terminated = Env("Necromancers-v0", rewards=weights), dict.fromkeys(gravefire.REWARDS, 0.0), False
    env.reset(seed=1)
    life = env.game().statistics(0)["life"]
    while not terminated:
        _, reward, terminated, truncated, info = env.step(WAIT)
        assert not truncated
        assert reward == pytest.approx(sum(weight * info["rewards"][name] for name, weight in weights.items()))
        totals = {name: total + info["rewards"][name] for name, total in totals.items()}
    assert (totals["win"], totals["units_lost"], totals["life"]) == (-1, 5, pytest.approx(-life))
    with pytest.raises(RuntimeError, match="episode is over"):
        env.step(WAIT)


def test_a_clone_goes_on_alike_and_alone() -> None:
    env = gymnasium.make("gravefire/Necromancers-v0")
    env.reset(seed=1)
    env.step(WAIT)
    twin, then = copy.deepcopy(env), env.unwrapped.game().hash()
    action = [env.unwrapped.orders.index("attack@point"), 0, 2, 0, 70]
    first = [twin.step(action) for _ in range(20)]
    assert env.unwrapped.game().hash() == then
    assert data_equivalence(first, [env.step(action) for _ in range(20)], exact=True)
    assert data_equivalence(twin.reset(), env.reset(), exact=True)
    assert data_equivalence(pickle.loads(pickle.dumps(env)).reset(seed=4), env.reset(seed=4), exact=True)


def test_an_episode_is_recorded(tmp_path: Path, verify: Callable[[Path], str]) -> None:
    env = Env("Necromancers-v0", max_seconds=10)
    for step, _ in enumerate(wander(env, 1, 100)):
        if step == 0:
            env.record(tmp_path / "episode.gfreplay")
    assert f"200 ticks come out as recorded. The last hash is {env.game().hash():016x}" in verify(
        tmp_path / "episode.gfreplay"
    )


def test_any_scenario_is_a_task() -> None:
    env = gymnasium.make("gravefire/Scenario-v0", scenario=ROOT / "scenarios/raise-dead.toml")
    *_, (_, info) = wander(env, 1, 1000)
    assert env.unwrapped.game().seconds > 0
    assert not info["refused"]
    env = Env("Scenario-v0", scenario="grave-harvest")
    assert column(list(wander(env, 1, 10))[-1][0], "own").any()


@pytest.mark.parametrize("threads", [1, 3])
def test_the_vector_environment_plays_what_single_ones_would(threads: int) -> None:
    native = gymnasium.make_vec("gravefire/Necromancers-v0", 3, threads=threads, max_seconds=6)
    plain = gymnasium.make_vec("gravefire/Necromancers-v0", 3, vectorization_mode="sync", max_seconds=6)
    assert isinstance(native, VectorEnv)
    (observations, info), rng, ends = native.reset(seed=5), np.random.default_rng(0), 0
    assert data_equivalence(observations, dict(plain.reset(seed=5)[0]), exact=True)
    for _ in range(40):
        actions = np.stack([random_policy({}, masks, rng) for masks in zip(*info["action_mask"], strict=True)])
        (observations, *rest, info), (expected, *expected_rest, _) = native.step(actions), plain.step(actions)
        assert native.observation_space.contains(observations)
        assert data_equivalence((observations, rest), (dict(expected), expected_rest), exact=True)
        ends += rest[2].sum()
    assert ends == 6


def test_self_play_fills_a_row_for_each_player_with_opposite_results() -> None:
    env, wins = VectorEnv("Necromancers-v0", 4, players=[0, 1], frame_skip=200), np.zeros(4)
    observations, _ = env.reset(seed=1)
    assert observations["units"][:, :, gravefire.UNIT_FEATURES.index("mana")].any(axis=1)[::2].all()
    while not wins.all():
        wins = np.where(wins, wins, env.step([WAIT] * 4)[-1]["rewards"]["win"])
    assert list(wins) == [-1, 1, -1, 1]


def test_other_threads_run_while_games_are_stepped() -> None:
    env, seen = VectorEnv("Skirmish-v0", 2, threads=1, frame_skip=100), []
    env.reset(seed=1)

    def look_in() -> None:
        # The games are found in use only if this runs in the middle of a step.
        while not seen:
            try:
                env._core.batch.unit_ids(0)
            except RuntimeError as error:
                seen.append(str(error))

    watcher = threading.Thread(target=look_in, daemon=True)
    watcher.start()
    for _ in range(200):
        if not seen:
            env.step([WAIT] * 2)
    seen.append("never")
    watcher.join()
    assert "borrowed" in seen[0]


def test_rollouts_repeat_and_keep_their_steps() -> None:
    play = [gravefire.rollouts("Necromancers-v0", random_policy, seeds, keep_steps=True) for seeds in ([1, 2], [2])]
    assert play[0][1] == play[1][0] != play[0][0]
    episode = play[0][0]
    assert episode.trajectory["units"].shape == (episode.steps, 24, len(gravefire.UNIT_FEATURES))
    assert episode.trajectory["rewards"].sum() == pytest.approx(episode.reward)


@pytest.mark.parametrize("flags", [[], ["--threads", "2", "--speedup"]])
def test_the_benchmark_prints_json(flags: list[str]) -> None:
    printed = subprocess.check_output([sys.executable, "-m", "gravefire.bench", "--json", "--steps", "20", *flags])
    figures = json.loads(printed)
    assert list(figures) == ["skirmish", "necromancers"]
    assert min(figures.values()) > 0
