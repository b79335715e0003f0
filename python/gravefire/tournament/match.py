"""One match, played in a process of its own so that no bot can hang or crash the tournament."""

import dataclasses
import os
import pickle
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from gravefire._native import Error

# The files by which the two processes talk.
JOB, TURN, STACK, RESULT, REPLAY = "job", "turn", "stack", "result", "replay"
# A process that is killed from outside is no bot's fault the first time. If it happens again, it is likely memory.
ATTEMPTS = 2
KILLED = {-signal.SIGTERM, -getattr(signal, "SIGKILL", signal.SIGTERM)}
# Ctrl-C must end it quietly from its first moment, and not be taken for something that a bot raised.
REFEREE = "import signal as s; s.signal(s.SIGINT, s.SIG_DFL); from gravefire.tournament.referee import main; main()"


@dataclasses.dataclass(frozen=True)
class Settings:
    """What every match of a tournament shares."""

    data: list[str]
    max_seconds: float
    ticks_per_turn: int
    turn_seconds: float
    first_turn_seconds: float
    replays: bool


@dataclasses.dataclass(frozen=True)
class Job:
    names: tuple[str, str]
    pickled_entrants: tuple[bytes, bytes]
    map: str
    seed: int
    settings: Settings
    import_paths: list[str]

    def result(self, winner: int | None, seconds: float, state: int | None, forfeit: str | None) -> "MatchResult":
        name = None if winner is None else self.names[winner]
        return MatchResult(*self.names, self.map, self.seed, name, seconds, state, forfeit)


@dataclasses.dataclass(frozen=True)
class MatchResult:
    """`first` had the map's first start."""

    first: str
    second: str
    map: str
    seed: int
    winner: str | None
    """`None` for a draw."""
    seconds: float
    hash: int | None
    """Of the game at its end, unless a bot took the process down with it."""
    forfeit: str | None
    """What the loser did to forfeit."""
    details: str = dataclasses.field(default="", compare=False)
    """The stack at that moment."""


def play_match(job: Job) -> tuple[MatchResult, bytes | None]:
    """Gives the replay as bytes, since it may have been played on another machine."""
    for _ in range(ATTEMPTS):
        with tempfile.TemporaryDirectory(prefix="gravefire-") as name:
            folder = Path(name)
            status = _run_referee(job, folder)
            result = _read_result(job, folder, status)
            replay = (folder / REPLAY).read_bytes() if (folder / REPLAY).exists() else None
        if status not in KILLED:
            break
    if result is None:
        first, second = job.names
        raise Error(f"{first} against {second} on {job.map} failed outside any bot's turn, with status {status}")
    return result, replay


def _run_referee(job: Job, folder: Path) -> int:
    (folder / JOB).write_bytes(pickle.dumps(job))
    command = [sys.executable, "-P", "-c", REFEREE, str(folder)]
    # It must import this very package, and the order of a set of strings must not differ from run to run.
    paths = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
    environment = {**os.environ, "PYTHONHASHSEED": "0", "PYTHONPATH": os.pathsep.join(paths)}
    # It ends when its input closes, so it does not outlive this process.
    with subprocess.Popen(command, stdin=subprocess.PIPE, env=environment) as referee:
        status = referee.wait()
    if status == -signal.SIGINT:
        raise KeyboardInterrupt
    return status


def _read_result(job: Job, folder: Path, status: int) -> MatchResult | None:
    if (folder / RESULT).exists():
        result: MatchResult = pickle.loads((folder / RESULT).read_bytes())
        return result
    turn = (folder / TURN).read_text().split() if (folder / TURN).exists() else []
    if not turn:
        return None
    player, seconds, limit = int(turn[0]), float(turn[1]), float(turn[2])
    stack = (folder / STACK).read_text(errors="replace")
    why = f"overran its {limit:g} s" if stack.startswith("Timeout") else f"ended its process with status {status}"
    return dataclasses.replace(job.result(1 - player, seconds, None, why), details=stack)
