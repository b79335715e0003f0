import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT

import gravefire
from gravefire import tournament

MANUAL = (ROOT / "docs/python.md").read_text()


@pytest.mark.parametrize("snippet", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL), ids=lambda _: "")
def test_a_snippet_of_the_manual_runs(snippet: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    exec(snippet, {"__name__": "__main__"})


def test_the_manual_names_every_task_option_and_feature() -> None:
    lists = [gravefire.UNIT_FEATURES, gravefire.CORPSE_FEATURES, gravefire.PLAYER_FEATURES, gravefire.PLANES]
    lists += [gravefire.REWARDS, gravefire.GROUPS, gravefire.TASKS, gravefire.Task.__dataclass_fields__]
    assert [name for names in lists for name in names if f"`{name}`" not in MANUAL] == []


@pytest.mark.soak
def test_the_footmen_beat_a_bot_that_does_nothing(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.syspath_prepend(ROOT / "python/examples")
    import bots
    import footman_rush

    entrants = [
        tournament.Entrant(name, "human", bot=bot) for name, bot in [("rush", footman_rush.bot), ("idle", bots.idler)]
    ]
    matches = tournament.play(entrants, tmp_path, seeds=[1], replays=False).matches
    assert [(match.winner, match.forfeit) for match in matches] == [("rush", None)] * 2


@pytest.mark.soak
def test_the_trained_policy_clearly_beats_the_random_one(tmp_path: Path) -> None:
    subprocess.run([sys.executable, ROOT / "python/examples/train_necromancers.py", tmp_path], check=True)
    scores = json.loads((tmp_path / "scores.json").read_text())
    assert scores["trained"]["low"] > scores["random"]["high"] + 0.4
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")
