"""The process in which one match is played. `match.py` starts it, and judges the match if it dies."""

import contextlib
import dataclasses
import faulthandler
import os
import pickle
import random
import shutil
import sys
import threading
import traceback
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from gravefire._native import Command, Game, Map, Refused
from gravefire.bots import Bot, Turn
from gravefire.tournament.entrant import Entrant
from gravefire.tournament.match import JOB, REPLAY, RESULT, STACK, TURN, Job, MatchResult

TURN_RECORD_BYTES = 80
MAX_COMMANDS = 1000


class Clock:
    """Notes on disk whose turn it is, and ends the process if that turn takes too long."""

    def __init__(self, folder: Path) -> None:
        self._turn = (folder / TURN).open("wb", buffering=0)
        self._stack = (folder / STACK).open("wb")
        faulthandler.enable(self._stack)

    @contextlib.contextmanager
    def running(self, player: int, seconds: float, limit: float) -> Iterator[None]:
        self._note(f"{player} {seconds} {limit}")
        # Its watchdog needs no GIL, so it also stops a bot that is stuck in native code.
        faulthandler.dump_traceback_later(limit, file=self._stack, exit=True)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()
            self._note("")

    def _note(self, text: str) -> None:
        self._turn.seek(0)
        self._turn.write(text.ljust(TURN_RECORD_BYTES).encode())


def ask(bot: Bot, turn: Turn) -> list[Command]:
    answer, commands = bot(turn), []
    if isinstance(answer, Command) or not hasattr(answer, "__iter__"):
        raise TypeError(f"a bot must give a list or an iterator of Commands, not {answer!r}")
    for command in answer:
        if not isinstance(command, Command):
            raise TypeError(f"a bot must give Commands, not {command!r}")
        commands.append(command)
        if len(commands) > MAX_COMMANDS:
            raise ValueError(f"a bot may give at most {MAX_COMMANDS} commands in a turn")
    return commands


def submit(game: Game, player: int, commands: list[Command]) -> list[tuple[Command, str]]:
    refused = []
    for command in commands:
        try:
            game.submit(player, command)
        except Refused as refusal:
            refused.append((command, refusal.key))
    return refused


def play(job: Job, game: Game, bots: dict[int, Bot], clock: Clock) -> MatchResult:
    settings, turns = job.settings, 0
    rngs = {player: np.random.default_rng([job.seed, player]) for player in bots}
    refused: dict[int, list[tuple[Command, str]]] = {player: [] for player in bots}
    while game.winners is None and game.seconds < settings.max_seconds:
        # Both see the same moment, and they take turns to be obeyed first.
        commands = {}
        for player in sorted(bots, reverse=turns % 2 == 1):
            turn = Turn(game, player, rngs[player], refused[player])
            try:
                with clock.running(
                    player, game.seconds, settings.turn_seconds if turns else settings.first_turn_seconds
                ):
                    commands[player] = ask(bots[player], turn)
            except BaseException as error:
                seconds, why = game.seconds, f"raised {type(error).__name__}: {error}"
                submit(game, player, [Command.surrender()])
                game.step()
                result = job.result(1 - player, seconds, game.hash(), why)
                return dataclasses.replace(result, details=traceback.format_exc())
        refused = {player: submit(game, player, own) for player, own in commands.items()}
        game.step(settings.ticks_per_turn)
        turns += 1
    return job.result(next(iter(game.winners or []), None), game.seconds, game.hash(), None)


def exit_with_parent(folder: Path) -> None:
    os.read(0, 1)
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)


def main() -> None:
    folder = Path(sys.argv[1])
    threading.Thread(target=exit_with_parent, args=(folder,), daemon=True).start()
    job: Job = pickle.loads((folder / JOB).read_bytes())
    sys.path.extend(path for path in job.import_paths if path not in sys.path)
    random.seed(job.seed)
    np.random.seed(job.seed % 2**32)  # noqa: NPY002 - for bots that use the global generator
    entrants: list[Entrant] = [pickle.loads(entrant) for entrant in job.pickled_entrants]
    game = Game(Map(job.map, job.settings.data), [entrant.player() for entrant in entrants], job.seed)
    if job.settings.replays:
        game.record(folder / REPLAY)
    bots = {player: entrant.bot for player, entrant in enumerate(entrants) if entrant.bot is not None}
    result = play(job, game, bots, Clock(folder))
    game.finish_recording()
    (folder / "draft").write_bytes(pickle.dumps(result))
    (folder / "draft").replace(folder / RESULT)
    sys.stdout.flush()
    # A thread that a bot has left running must not keep the match open.
    os._exit(0)
