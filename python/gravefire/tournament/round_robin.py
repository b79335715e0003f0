"""Schedules a round robin, and plays whatever of it is still to be played."""

import contextlib
import itertools
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import cloudpickle
from tqdm import tqdm

from gravefire import _checks
from gravefire._cluster import run_jobs
from gravefire._native import Error, Game, Map
from gravefire.task import StrPath
from gravefire.tournament.entrant import Entrant
from gravefire.tournament.folder import Folder
from gravefire.tournament.match import Job, Settings, play_match
from gravefire.tournament.ratings import rate
from gravefire.tournament.results import Results
from gravefire.vector import MAX_THREADS, usable_cores

MAX_TURN_SECONDS = 86_400


def play(
    entrants: Sequence[Entrant],
    folder: StrPath,
    *,
    seeds: Iterable[int] = range(4),
    maps: Sequence[StrPath] = ("barrow-ford",),
    data: Sequence[StrPath] = (),
    max_seconds: float = 1800,
    ticks_per_turn: int = 8,
    turn_seconds: float = 5,
    first_turn_seconds: float = 60,
    replays: bool = True,
    jobs: int | None = None,
    address: str | None = None,
    progress: bool = True,
) -> Results:
    """Each pair plays each seed on each map twice, with the starts swapped. What `folder` holds is not played again.

    A match is drawn after `max_seconds` of game time. A bot forfeits if it raises, or if one turn takes more than
    `turn_seconds` by the clock. `jobs` matches run at once, one for each core by default, unless `address` names a Ray
    cluster.
    """
    for name, value in [("entrants", entrants), ("maps", maps), ("data", data)]:
        _checks.sequence(name, value)
    settings = Settings(
        data=[os.fspath(path) for path in data],
        max_seconds=_checks.positive("max_seconds", max_seconds),
        ticks_per_turn=_checks.whole("ticks_per_turn", ticks_per_turn, 1, 1200),
        turn_seconds=min(_checks.positive("turn_seconds", turn_seconds), MAX_TURN_SECONDS),
        first_turn_seconds=min(_checks.positive("first_turn_seconds", first_turn_seconds), MAX_TURN_SECONDS),
        replays=bool(replays),
    )
    threads = usable_cores() if jobs is None else _checks.whole("jobs", jobs, 1, MAX_THREADS)
    map_names = [os.fspath(path) for path in maps]
    seeds = [_checks.whole("seeds", seed, 0, _checks.MAX_SEED) for seed in seeds]
    _check_field(entrants, map_names, seeds, settings)

    pickled = {entrant.name: _pickle(entrant) for entrant in entrants}
    paths = [str(Path(path).absolute()) for path in sys.path]
    schedule = [
        Job((first, second), (pickled[first], pickled[second]), name, seed, settings, paths)
        for seed, name, (first, second) in itertools.product(seeds, map_names, itertools.permutations(pickled, 2))
    ]
    files = Folder(Path(folder), settings, entrants, map_names)
    waiting = [job for job in schedule if files.read(job) is None]
    with (
        tqdm(total=len(schedule), initial=len(schedule) - len(waiting), unit="match", disable=not progress) as bar,
        contextlib.closing(run_jobs(play_match, waiting, address, threads)) as played,
    ):
        for index, (result, replay) in played:
            files.write(waiting[index], result, replay)
            if result.forfeit is not None and progress:
                loser = result.second if result.winner == result.first else result.first
                bar.write(f"{loser} forfeits to {result.winner}: it {result.forfeit}", file=sys.stderr)
            bar.update()

    matches = [match for job in schedule if (match := files.read(job)) is not None]
    results = Results(rate(list(pickled), matches), matches)
    files.conclude(results)
    return results


def _check_field(entrants: Sequence[Entrant], maps: list[str], seeds: list[int], settings: Settings) -> None:
    """Finds before the first match whatever would stop a later one."""
    for entrant in entrants:
        if not isinstance(entrant, Entrant):
            raise TypeError(f"`entrants` must hold Entrants, not {entrant!r}")
    lists: list[tuple[str, Sequence[object], int]] = [
        ("entrants", [entrant.name.lower() for entrant in entrants], 2),
        ("maps", [Path(name).stem.lower() for name in maps], 1),
        ("seeds", seeds, 1),
    ]
    for name, values, least in lists:
        if len(values) < least or len(set(values)) != len(values):
            raise ValueError(f"`{name}` must have at least {least}, all different, but has {values}")
    for name in maps:
        board = Map(name, settings.data)
        for entrant in entrants:
            try:
                Game(board, [entrant.player(), entrant.player()], 0)
            except Error as error:
                raise Error(f"{entrant.name} cannot play on {name}: {error}") from error


def _pickle(entrant: Entrant) -> bytes:
    try:
        pickled: bytes = cloudpickle.dumps(entrant)
    except Exception as error:
        raise TypeError(f"the bot of {entrant.name} cannot be pickled, as each match needs: {error}") from error
    return pickled
