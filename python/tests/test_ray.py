"""A cluster of two nodes, which these tests start on loopback and stop again."""

import os
import signal
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import bots
import pytest

import gravefire
from gravefire import tournament
from gravefire.tournament import Entrant

pytestmark = pytest.mark.soak

PATIENCE = 300
SETTINGS = {"seeds": [1], "max_seconds": 60, "turn_seconds": PATIENCE, "first_turn_seconds": PATIENCE}


@pytest.fixture(scope="module")
def address() -> Iterator[str]:
    # The paths of Ray's sockets must be short, which pytest's own folders are not.
    with tempfile.TemporaryDirectory() as home, pytest.MonkeyPatch.context() as patch:
        # Without this file Ray asks the clouds' metadata servers where it runs, even with usage statistics off.
        (Path(home) / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        patch.setenv("HOME", home)
        patch.setenv("RAY_TMPDIR", home)
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        # It would still report that they are off.
        patch.setenv("RAY_USAGE_STATS_REPORT_URL", "")
        # Despite its name, this keeps Ray to loopback on any system, and from probing for the node's outer address.
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        # At their usual low priority, its workers starve on a busy machine.
        patch.setenv("RAY_worker_niceness", "0")
        from ray.cluster_utils import Cluster

        # With no TPUs declared, it does not look for their metadata either.
        node = {"num_cpus": 1, "num_gpus": 0, "resources": {"TPU": 0}, "node_ip_address": "127.0.0.1"}
        cluster = Cluster(initialize_head=True, head_node_args={**node, "include_dashboard": False, "no_monitor": True})
        try:
            cluster.add_node(**node)
            cluster.wait_for_nodes()
            assert cluster.address.startswith("127.0.0.1:")
            yield cluster.address
        finally:
            cluster.shutdown()


def test_rollouts_are_the_same_as_on_one_process(address: str) -> None:
    here, there = (
        gravefire.rollouts("Necromancers-v0", gravefire.random_policy, range(12), address=it, keep_steps=True)
        for it in (None, address)
    )
    assert here == there
    assert (here[5].trajectory["units"] == there[5].trajectory["units"]).all()


def test_a_tournament_is_the_same_as_on_one_process_though_a_worker_is_killed(address: str, tmp_path: Path) -> None:
    signals, killed = tmp_path / "signals", []
    signals.mkdir()
    entrants = [
        Entrant("waiter", "human", bot=bots.Waiter(signals)),
        Entrant("wanderer", "undead", bot=gravefire.PolicyBot(gravefire.random_policy)),
        Entrant("spendthrift", "human", bot=bots.spendthrift),
        Entrant("hard", "orc", computer="hard"),
    ]

    def kill_a_worker() -> None:
        # Each node has one CPU, so two matches at once are on both nodes. A match names the worker that started it.
        deadline = time.monotonic() + PATIENCE
        while len(workers := sorted(signals.glob("worker-*"))) < 2 and time.monotonic() < deadline:
            time.sleep(0.1)
        if len(workers) == 2:
            killed.append(int(workers[0].name.removeprefix("worker-")))
            os.kill(killed[0], signal.SIGKILL)
        (signals / "go").touch()

    killer = threading.Thread(target=kill_a_worker)
    killer.start()
    there = tournament.play(entrants, tmp_path / "there", address=address, **SETTINGS)
    killer.join()
    here = tournament.play(entrants, tmp_path / "here", jobs=1, **SETTINGS)

    assert len(killed) == 1
    assert there == here
    assert len(here.matches) == 12
    assert not any(match.forfeit for match in here.matches)
    for replay in (tmp_path / "here/matches").glob("*.gfreplay"):
        assert replay.read_bytes() == (tmp_path / "there/matches" / replay.name).read_bytes()
