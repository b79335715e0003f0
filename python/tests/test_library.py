import copy
import pickle
from collections.abc import Callable
from pathlib import Path

import pytest
from helpers import own

from gravefire import Command, Game, Map, Player, Refused, Scenario


def test_a_command_is_paid_for_and_its_unit_is_announced_only_to_who_sees_it(game: Game) -> None:
    view = game.view(0)
    assert (view.gold, view.lumber, view.food_used, view.food_made) == (500, 150, 5, 12)
    assert not any(unit.is_enemy for unit in view.units())
    game.submit(0, Command.produce(own(view, "htow"), "hpea"))
    assert (game.view(0).gold, own(game.view(0), "htow").queue) == (425, ["hpea"])
    game.step(400)
    assert game.seconds == 20
    assert [(it.name, it.object, it.owner) for it in game.take_events(0)] == [("created", "hpea", 0)]
    assert game.take_events(0) == game.take_events(1) == []
    assert game.statistics(0)["units_trained"] == 1


def test_a_refusal_names_its_command_and_changes_nothing(game: Game) -> None:
    before, command = game.hash(), Command.produce(own(game.view(0), "htow"), "hkee")
    assert not game.allows(0, command)
    with pytest.raises(Refused, match="produce:hkee") as refusal:
        game.submit(0, command)
    assert (refusal.value.key, game.hash()) == ("Nolumber", before)


def test_legal_actions_make_commands(game: Game) -> None:
    view = game.view(0)
    actions = {str(action): (unit, action) for unit, action in game.legal_actions(0)}
    assert {"produce:hpea", "build:hhou@point", "harvest@tree", "harvest@unit"} <= set(actions)
    assert "produce:hkee" not in actions
    assert {action for _, action in actions.values()} <= set(game.all_actions())
    unit, harvest = actions["harvest@tree"]
    game.submit(0, harvest.command(unit, next(tree for tree in view.trees() if view.sees(tree.position))))
    game.step(1200)
    assert game.view(0).lumber > view.lumber


def test_a_surrender_decides_the_game(game: Game) -> None:
    assert game.winners is None
    game.submit(1, Command.surrender())
    assert (game.winners, game.is_out(1), game.legal_actions(1)) == ([0], True, [])


def test_copies_saves_and_pickles_go_on_alike(board: Map, tmp_path: Path) -> None:
    game = Game(board, [Player("orc", computer="hard"), Player("nightelf", computer="hard")], 3)
    game.step(600)
    game.save(tmp_path / "game.gfsave")
    stored = [
        Game.restore(tmp_path / "game.gfsave"),
        Game.from_bytes(game.to_bytes()),
        pickle.loads(pickle.dumps(game)),
    ]
    games, then = [game.clone(), copy.deepcopy(game), *stored], game.hash()
    for it in games:
        it.step(400)
    assert game.hash() == then
    game.step(400)
    assert {it.hash() for it in games} == {game.hash()} != {then}


def test_a_scenario_takes_its_steps_also_after_a_save_and_tells_of_fire_and_corpses() -> None:
    game = Game.from_scenario(Scenario("siege"), 1)
    assert (game.players, game.enemies(0), game.has_victory_rules) == ([0, 1], [1], False)
    assert any(unit.fire for unit in game.view(0).units())
    assert any(unit.is_enemy for unit in game.view(0).units())
    game.step(40)
    restored = Game.from_bytes(game.to_bytes())
    game.step(1200)
    restored.step(1200)
    assert restored.hash() == game.hash()
    assert {"created", "died", "fire", "cast", "raised"} <= {event.name for event in game.take_events(0)}
    assert all(0 <= corpse.decay <= 2 for corpse in game.view(0).corpses())
    assert any(corpse.decay > 0 for corpse in game.view(0).corpses())


def test_a_scripted_map_speaks_and_is_answered() -> None:
    game = Game.from_scenario(Scenario("grave-harvest"), 1)
    game.step(100)
    events = game.take_events(0)
    assert game.has_victory_rules
    assert not [event for event in events if event.name == "script_error"]
    dialog = next(event for event in events if event.name == "dialog")
    game.click(0, dialog.buttons[0].split("|")[0] or "a")
    game.step(100)
    assert any(event.name == "text" for event in game.take_events(0))


def test_a_replay_verifies_in_the_game(game: Game, tmp_path: Path, verify: Callable[[Path], str]) -> None:
    game.set_computer(1, "hard")
    game.record(tmp_path / "game.gfreplay")
    game.step(20)
    game.submit(0, Command.produce(own(game.view(0), "htow"), "hpea"))
    game.step(80)
    game.finish_recording()
    assert f"all 100 ticks come out as recorded. The last hash is {game.hash():016x}" in verify(
        tmp_path / "game.gfreplay"
    )
