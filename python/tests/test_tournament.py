import json
import math
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import bots
import numpy as np
import pytest
from helpers import ROOT

import gravefire
from gravefire import tournament
from gravefire.tournament import Entrant, MatchResult, round_robin
from gravefire.tournament.ratings import rate

EASY = Entrant("easy", "orc", computer="easy")
# No test may lose a match for being on a slow machine.
QUICK = {"seeds": [1], "max_seconds": 4, "turn_seconds": 600, "first_turn_seconds": 600, "progress": False}


def test_a_round_robin_is_rated_recorded_and_resumed(
    tmp_path: Path, verify: Callable[[Path], str], monkeypatch: pytest.MonkeyPatch
) -> None:
    wanderer = Entrant("wanderer", "undead", bot=gravefire.PolicyBot(gravefire.random_policy))
    entrants, played, play_match = (
        [EASY, wanderer, Entrant("spendthrift", "human", bot=bots.spendthrift)],
        [],
        round_robin.play_match,
    )

    def stop_after_two(job: object) -> object:
        if len(played) == 2:
            played.append("stop")
            raise KeyboardInterrupt
        played.append(job)
        return play_match(job)

    monkeypatch.setattr(round_robin, "play_match", stop_after_two)
    with pytest.raises(KeyboardInterrupt):
        tournament.play(entrants, tmp_path, jobs=1, **QUICK)
    results = tournament.play(entrants, tmp_path, jobs=2, **QUICK)
    assert len(played) == 6 + 1

    assert {(it.first, it.second) for it in results.matches} == {
        (a.name, b.name) for a in entrants for b in entrants if a != b
    }
    records = [(it.name, it.wins, it.draws, it.losses, it.forfeits) for it in results.standings]
    assert records == [("easy", 2, 2, 0, 0), ("wanderer", 2, 2, 0, 0), ("spendthrift", 0, 0, 4, 0)]
    assert (tmp_path / "ratings.md").read_text().strip() == results.table()
    assert (tmp_path / "ratings.png").read_bytes().startswith(b"\x89PNG")
    assert json.loads((tmp_path / "ratings.json").read_text())[2]["name"] == "spendthrift"
    assert f"{results.matches[0].hash:016x}" in verify(tmp_path / "matches/easy+wanderer+barrow-ford+1.gfreplay")

    # A lost match is played again alike, and settings that would change the others are refused.
    (tmp_path / "matches/easy+wanderer+barrow-ford+1.json").unlink()
    assert tournament.play(entrants, tmp_path, **QUICK) == results
    with pytest.raises(gravefire.Error, match=r"max_seconds 4\.0, not 5\.0"):
        tournament.play(entrants, tmp_path, **{**QUICK, "max_seconds": 5})
    with pytest.raises(gravefire.Error, match="entrant easy"):
        tournament.play([Entrant("easy", "orc", computer="hard"), wanderer], tmp_path, **QUICK)


@pytest.mark.parametrize(
    ("bot", "why", "details"),
    [
        (bots.raiser, "raised ZeroDivisionError: division by zero", "in raiser"),
        (bots.sleeper, "overran its 2 s", "in sleeper"),
        (bots.crasher, "ended its process with status 3", ""),
        (bots.babbler, "raised TypeError: a bot must give Commands, not 'attack'", ""),
    ],
)
def test_a_bad_bot_forfeits_and_the_tournament_goes_on(
    tmp_path: Path, bot: gravefire.Bot, why: str, details: str
) -> None:
    settings = {**QUICK, "turn_seconds": 2} if bot is bots.sleeper else QUICK
    results = tournament.play([Entrant("bad", "human", bot=bot), EASY], tmp_path, **settings)
    assert [(match.winner, match.forfeit) for match in results.matches] == [("easy", why)] * 2
    assert details in results.matches[0].details
    assert results.standings[1].forfeits == 2


def test_the_command_line_plays_the_example_bot(tmp_path: Path) -> None:
    command = [sys.executable, "-m", "gravefire.tournament", tmp_path, "--seeds", "1", "--max-seconds", "60"]
    run = {"cwd": ROOT / "python/examples", "capture_output": True, "text": True}
    played = subprocess.run(
        [*command, "--turn-seconds", "600", "--no-replays", "human:footman_rush:bot", "orc:easy"], **run
    )
    assert played.returncode == 0, played.stderr
    assert "| human-bot |   1500 |" in played.stdout
    assert "2/2" in played.stderr
    refused = subprocess.run([*command, "human:nowhere:bot", "orc:easy"], **run)
    assert (refused.returncode, "nowhere" in refused.stderr, "Traceback" in refused.stderr) == (2, True, False)


def test_mistakes_are_found_before_any_match(tmp_path: Path) -> None:
    idler = Entrant("idler", "human", bot=bots.idler)
    for mistake, kind, words in [
        (lambda: Entrant("../up", "human", computer="easy"), ValueError, r"\.\./up"),
        (lambda: Entrant("both", "human", bot=bots.idler, computer="easy"), ValueError, "either"),
        (lambda: Entrant("class", "human", bot=bots.Waiter), TypeError, "Waiter"),
        (lambda: tournament.play([EASY], tmp_path), ValueError, "at least 2"),
        (lambda: tournament.play([EASY, EASY], tmp_path), ValueError, "all different"),
        (lambda: tournament.play([EASY, idler], tmp_path, maps=["nowhere"]), gravefire.Error, "nowhere"),
        (lambda: tournament.play([EASY, Entrant("g", "gnome", bot=bots.idler)], tmp_path), gravefire.Error, "gnome"),
        (lambda: tournament.play([EASY, idler], tmp_path, turn_seconds=0), ValueError, "turn_seconds"),
    ]:
        with pytest.raises(kind, match=words):
            mistake()
    assert not list(tmp_path.iterdir())
    (tmp_path / "notes.txt").touch()
    with pytest.raises(gravefire.Error, match="neither empty"):
        tournament.play([EASY, idler], tmp_path)


def result(first: str, second: str, winner: str | None) -> MatchResult:
    return MatchResult(first, second, "map", 0, winner, 1.0, 0, None)


def test_ratings_follow_the_odds() -> None:
    # With half a win each from the prior, this is 3 to 1.
    strong, weak = rate(
        ["a", "b"], [result("a", "b", "a")] * 7 + [result("b", "a", "b"), *[result("a", "b", None)] * 3]
    )
    assert strong.rating - weak.rating == pytest.approx(400 * math.log10(3), abs=0.2)
    assert strong.margin == pytest.approx(1.96 * 400 / math.log(10) / math.sqrt(12 * 0.75 * 0.25) / 2, abs=0.2)


def test_the_intervals_hold_the_true_ratings_about_19_times_in_20() -> None:
    rng, true, held = np.random.default_rng(1), {"a": 1650, "b": 1500, "c": 1450, "d": 1400}, []
    for _ in range(100):
        pairs = [(one, other) for one in true for other in true if one != other] * 6
        chances = [1 / (1 + 10 ** ((true[other] - true[one]) / 400)) for one, other in pairs]
        matches = [result(*pair, pair[int(rng.random() > chance)]) for pair, chance in zip(pairs, chances, strict=True)]
        held += [abs(it.rating - true[it.name]) <= it.margin for it in rate(list(true), matches)]
    assert 0.92 <= np.mean(held) <= 0.99
