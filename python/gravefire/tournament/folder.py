"""A tournament's folder. Each match is a file of its own, written whole or not at all, so any stop can be resumed."""

import dataclasses
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gravefire._native import VERSION, Error
from gravefire.tournament.entrant import Entrant
from gravefire.tournament.match import Job, MatchResult, Settings
from gravefire.tournament.results import Results

MANIFEST = "tournament.json"


def _write(path: Path, data: bytes) -> None:
    draft = path.with_name(path.name + ".draft")
    draft.write_bytes(data)
    draft.replace(path)


def _write_json(path: Path, value: object) -> None:
    _write(path, json.dumps(value, indent=2).encode() + b"\n")


def _read_json(path: Path) -> dict[str, Any]:
    try:
        value = json.loads(path.read_bytes())
    except ValueError as error:
        raise Error(f"{path} is damaged: {error}") from error
    if not isinstance(value, dict):
        raise Error(f"{path} is damaged: it holds no JSON object")
    return value


class Folder:
    def __init__(self, path: Path, settings: Settings, entrants: Sequence[Entrant], maps: Sequence[str]) -> None:
        """Entrants, maps and seeds may be added to an earlier run. Nothing that its results depend on may change."""
        self.path = path
        facts = {"version": VERSION, **dataclasses.asdict(settings)}
        facts |= {f"entrant {it.name.lower()}": [it.name, it.race, it.computer or "bot"] for it in entrants}
        facts |= {f"map {Path(name).stem.lower()}": name for name in maps}
        if (path / MANIFEST).exists():
            earlier = _read_json(path / MANIFEST)
        elif path.exists() and any(not it.name.endswith(".draft") for it in path.iterdir()):
            raise Error(f"{path} is neither empty nor a tournament's folder")
        else:
            earlier = {}
        for name, value in facts.items():
            if earlier.get(name, value) != value:
                raise Error(f"{path} was played with {name} {earlier[name]!r}, not {value!r}: use another folder")
        path.mkdir(parents=True, exist_ok=True)
        _write_json(path / MANIFEST, earlier | facts)
        (path / "matches").mkdir(exist_ok=True)

    def _file(self, job: Job, ending: str) -> Path:
        return self.path / "matches" / f"{'+'.join(job.names)}+{Path(job.map).stem}+{job.seed}.{ending}"

    def read(self, job: Job) -> MatchResult | None:
        if not (path := self._file(job, "json")).exists():
            return None
        try:
            result = MatchResult(**_read_json(path))
        except TypeError as error:
            raise Error(f"{path} is damaged: {error}") from error
        if (result.first, result.second) != job.names or result.winner not in (*job.names, None):
            raise Error(f"{path} is damaged: it is not of {job.names[0]} against {job.names[1]}")
        return result

    def write(self, job: Job, result: MatchResult, replay: bytes | None) -> None:
        if replay is not None:
            _write(self._file(job, "gfreplay"), replay)
        _write_json(self._file(job, "json"), dataclasses.asdict(result))

    def conclude(self, results: Results) -> None:
        _write_json(self.path / "ratings.json", [dataclasses.asdict(it) for it in results.standings])
        _write(self.path / "ratings.md", results.table().encode() + b"\n")
        results.plot(self.path / "ratings.png")
