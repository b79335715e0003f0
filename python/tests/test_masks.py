"""What is said to be legal is never refused."""

import random
from collections.abc import Iterator

import numpy as np
import pytest
from helpers import FIGHTS, IS_SOAK, ROOT, wander

import gravefire
from gravefire import Action, Env, Game, Map, Player, Refused, Scenario, View

RACES = ["human", "orc", "undead", "nightelf"]


def targets(view: View, action: Action, rng: random.Random) -> list:
    near = [(x + rng.uniform(-700, 700), y + rng.uniform(-700, 700)) for x, y in (it.position for it in view.units())]
    pools = {
        None: lambda: [None],
        "point": lambda: near,
        "mine": lambda: [it.position for it in view.units() if it.gold_left is not None],
        "unit": view.units,
        "corpse": view.corpses,
        "hero": view.fallen_heroes,
        "tree": lambda: [tree for tree in view.trees() if view.sees(tree.position)],
        "item": view.items,
    }
    pool = pools[action.target]()
    return rng.sample(pool, min(len(pool), 3))


def is_accepted(game: Game, player: int, command: gravefire.Command) -> bool:
    try:
        game.clone().submit(player, command)
    except Refused:
        return False
    return True


def compare_with_the_game(game: Game, rng: random.Random) -> Iterator[str]:
    """Tries each kind of legal action for real, and some that are not legal. Gives the names of those accepted."""
    known = game.all_actions()
    for player in game.players:
        view, legal = game.view(player), game.legal_actions(player)
        rng.shuffle(legal)
        # A script may stock a shop with anything.
        assert {action for _, action in legal if action.name != "buy"} <= set(known)
        tried = [(unit, action, True) for action, unit in {action: unit for unit, action in legal}.items()]
        tried += [(rng.choice(legal)[0], rng.choice(legal)[1], False) for _ in legal[:20]]
        for unit, action, is_listed in tried:
            for target in targets(view, action, rng):
                command = action.command(unit, target)
                allowed, accepted = game.allows(player, command), is_accepted(game, player, command)
                # Only a corpse in the fog may make the game more generous.
                may_differ = accepted and game.has_victory_rules and target is None and not is_listed
                assert allowed == accepted or may_differ, (game.seconds, command)
                assert accepted or not is_listed or target is not None, (game.seconds, command)
                if accepted:
                    yield action.name


@pytest.mark.parametrize("seed", range(8 if IS_SOAK else 2))
def test_sweep_allows_agrees_with_submit_between_computers(board: Map, seed: int) -> None:
    races = [RACES[2 * seed % 4], RACES[(2 * seed + 1 + seed // 2) % 4]]
    game, rng = Game(board, [Player(race, computer="hard") for race in races], seed), random.Random(seed)
    accepted = set()
    for _ in range(16 if IS_SOAK else 4):
        accepted |= set(compare_with_the_game(game, rng))
        game.step(1200 if IS_SOAK else 2000)
    assert {"build", "produce", "harvest", "attack", "cancel", "setrally"} <= accepted


def test_sweep_allows_agrees_with_submit_in_scenarios() -> None:
    files = sorted((ROOT / "scenarios").rglob("*.toml"))
    rng, accepted, faults = random.Random(1), set(), []
    for path in ["siege", *(files if IS_SOAK else files[::40])]:
        game = Game.from_scenario(Scenario(path), 1)
        for _ in range(3):
            try:
                accepted |= set(compare_with_the_game(game, rng))
            except AssertionError as error:
                faults.append(f"{path}: {error}")
            game.step(50)
    assert not faults, "\n".join(faults)
    assert {"raisedead", "learn", "loadcorpse", "animatedead"} <= accepted


@pytest.mark.parametrize(
    ("task", "options"),
    [(task, {}) for task in FIGHTS]
    + [("Skirmish-v0", {"races": (race, "orc")}) for race in RACES]
    + [("Scenario-v0", {"scenario": "siege", "max_units": 64, "grid": 16})],
)
def test_sweep_an_action_that_the_masks_allow_is_never_refused(task: str, options: dict) -> None:
    env, offered = Env(task, **options), set()
    for seed in range(10 if IS_SOAK else 1):
        for observation, info in wander(env, seed, 2000 if IS_SOAK else 150):
            assert not info["refused"]
            assert all(mask.any() for mask in info["action_mask"])
            assert env.observation_space.contains(observation)
            offered |= set(np.flatnonzero(info["action_mask"][0]))
    assert len(offered) >= 6


def test_an_order_outside_the_mask_is_flagged_and_gives_no_command() -> None:
    env = Env("Skirmish-v0")
    _, info = env.reset(seed=1)
    twin, order = env.clone(), env.orders.index("produce:hkee")
    assert not info["action_mask"][0][order]
    assert env.step([order, 0, 0, 0, 0])[-1]["refused"]
    twin.step([0, 0, 0, 0, 0])
    assert env.game().hash() == twin.game().hash()


def test_the_nearest_able_unit_takes_an_order_and_a_group_joins_it() -> None:
    env = Env("Skirmish-v0")
    observation, info = env.reset(seed=1)
    kinds = [env.kinds[number] for number in observation["unit_kinds"]]
    env.step([env.orders.index("produce:hpea"), kinds.index("hpea"), 0, 0, 0])
    point = int(np.flatnonzero(info["action_mask"][4])[900])
    for group, walkers in [("alone", 1), ("army", 1), ("same_kind", 5)]:
        twin = env.clone()
        twin.step([env.orders.index("move@point"), kinds.index("hpea"), gravefire.GROUPS.index(group), 0, point])
        units = twin.game().view(0).units()
        assert sum(unit.order == "move" for unit in units) == walkers
        assert [unit.queue for unit in units if unit.queue] == [["hpea"]]


def test_masks_given_an_order_allow_just_what_the_game_does() -> None:
    env = Env("Necromancers-v0")
    observation, _ = env.reset(seed=1)
    for _ in range(10):
        observation, *_ = env.step([0, 0, 0, 0, 0])
    game, order = env.game(), env.orders.index("raisedead@corpse")
    _, units, _, _, _ = env.masks_given(order)
    assert [env.kinds[number] for number in observation["unit_kinds"][units == 1]] == ["unec"] * 3

    row, corpses = int(np.flatnonzero(units)[-1]), game.view(0).corpses()
    allowed = np.flatnonzero(env.masks_given(order, row)[3])
    assert list(allowed - env.task.max_units) == list(range(len(corpses))) != []
    caster = env.unit_ids()[row]
    env.step([order, row, 0, allowed[-1], 0])
    game.submit(0, gravefire.Command.order(caster, "raisedead", corpses[-1]))
    game.step(8)
    assert env.game().hash() == game.hash()
