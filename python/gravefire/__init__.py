"""Gravefire for people who write bots or train them. Importing it registers its tasks with Gymnasium."""

import gymnasium

from gravefire._native import (
    ACTION_PARTS,
    CORPSE_FEATURES,
    GROUPS,
    PLANES,
    PLAYER_FEATURES,
    REWARDS,
    UNIT_FEATURES,
    VERSION,
    Action,
    Command,
    Error,
    Event,
    Game,
    Item,
    Map,
    Player,
    Refused,
    Scenario,
    Tree,
    Unit,
    View,
)
from gravefire.bots import Bot, PolicyBot, Turn
from gravefire.env import Env
from gravefire.multi_agent import ParallelEnv, aec_env
from gravefire.policy import Masks, Observation, Policy, random_policy
from gravefire.rollout import Rollout, rollouts
from gravefire.task import TASKS, Task
from gravefire.vector import VectorEnv

__version__ = VERSION

__all__ = [
    "ACTION_PARTS",
    "CORPSE_FEATURES",
    "GROUPS",
    "PLANES",
    "PLAYER_FEATURES",
    "REWARDS",
    "TASKS",
    "UNIT_FEATURES",
    "Action",
    "Bot",
    "Command",
    "Env",
    "Error",
    "Event",
    "Game",
    "Item",
    "Map",
    "Masks",
    "Observation",
    "ParallelEnv",
    "Player",
    "Policy",
    "PolicyBot",
    "Refused",
    "Rollout",
    "Scenario",
    "Task",
    "Tree",
    "Turn",
    "Unit",
    "VectorEnv",
    "View",
    "aec_env",
    "random_policy",
    "rollouts",
]

for _name in TASKS:
    gymnasium.register(
        f"gravefire/{_name}",
        entry_point="gravefire.env:Env",
        vector_entry_point="gravefire.vector:VectorEnv",
        kwargs={"task": _name},
    )
