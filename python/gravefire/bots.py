"""Bots that play whole games, as tournaments seat them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np

from gravefire import _core, _native
from gravefire._native import Action, Command, Game
from gravefire.policy import Policy
from gravefire.task import Task, resolve


class Turn:
    """All that a bot may know when it is asked for its commands."""

    def __init__(
        self, game: Game, player: int, rng: np.random.Generator, refused: Sequence[tuple[Command, str]] = ()
    ) -> None:
        self._game = game
        self.view = game.view(player)
        self.events = game.take_events(player)
        """What it has seen happen since its last turn."""
        self.refused = refused
        """Those of its last turn's commands that were refused, each with its key."""
        self.rng = rng
        """Its own, for the whole match."""

    def legal_actions(self) -> list[tuple[int, Action]]:
        """As `Game.legal_actions`."""
        return self._game.legal_actions(self.view.player)

    def allows(self, command: Command) -> bool:
        """As `Game.allows`."""
        return self._game.allows(self.view.player, command)


Bot: TypeAlias = Callable[[Turn], Iterable[Command]]


class PolicyBot:
    """Makes a bot of a policy, for one match. The task gives the shapes that the policy was trained on."""

    def __init__(self, policy: Policy, task: Task | str = "Skirmish-v0", **options: Any) -> None:
        self.policy = policy
        self.task = resolve(task, options)
        self._agent: _native.Agent | None = None

    def __call__(self, turn: Turn) -> list[Command]:
        game = turn._game
        if self._agent is None:
            self._agent = _native.Agent(_core.layout_of(self.task, game), turn.view.player)
        action = self.policy(*self._agent.observe(game), turn.rng)
        command = self._agent.command(game, _core.as_actions(action, (_core.PARTS,)))
        return [] if command is None else [command]
