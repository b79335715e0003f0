//! The game as a whole: its events, saves, cheats and end, and what a screen is told of players and objects.

use crate::Game;
use gravefire_base::PlayerId;
use gravefire_protocol::screen::Unlock;
use gravefire_protocol::{Resource, Viewer};
use gravefire_sim::{GameEvent, PlayerInput};

const ON: &str = "local function on(register, action, ...)
    local trigger = CreateTrigger()
    register(trigger, ...)
    TriggerAddAction(trigger, action)
end
";

fn game(people: u8, body: &str) -> Game {
    Game::of_lua(people, &format!("{ON}function main()\nInitBlizzard()\n{body}\nend"))
}

fn requests(game: &Game, player: u8) -> Vec<String> {
    game.screen(player).controls.requests.iter().map(|it| format!("{} {}", it.action, it.detail)).collect()
}

#[test]
fn each_game_event_fires_its_own_triggers_once() {
    let mut game = game(
        2,
        "on(TriggerRegisterGameEvent, function() print('saved', GetSaveBasicFilename()) end, EVENT_GAME_SAVE)
        on(TriggerRegisterGameEvent, function() print('won', GetPlayerId(GetWinningPlayer())) end, EVENT_GAME_VICTORY)
        on(TriggerRegisterGameEvent, function() print('soon', GetTournamentFinishSoonTimeRemaining()) end,
            EVENT_GAME_TOURNAMENT_FINISH_SOON)
        GetLocalPlayer()
        SaveGame('Camp/One.w3z')
        RemovePlayer(Player(1), PLAYER_GAME_RESULT_VICTORY)",
    );
    game.run(0.1).give_input(1, &PlayerInput::Game(GameEvent::Loaded));
    game.give_input(1, &PlayerInput::Game(GameEvent::FinishSoon(30.0)));
    assert_eq!(game.said(), ["won 1", "saved One", "soon 30.0"]);
}

#[test]
fn saves_and_unlocks_are_asked_for_in_the_screen() {
    let mut game = game(
        1,
        r"SaveGame('a/one')
        print(CopySaveGame('A\\ONE', 'a/two'), CopySaveGame('none', 'b'), RenameSaveDirectory('a', 'c'))
        print(SaveGameExists('a/one'), SaveGameExists('c/two'), RemoveSaveDirectory('c'), SaveGameExists('c/two'))
        local cache = InitGameCache('hero.w3v')
        StoreInteger(cache, 'm', 'k', 1)
        SaveGameCache(cache)
        StoreInteger(cache, 'm', 'k', 2)
        ReloadGameCachesFromDisk()
        print(GetStoredInteger(cache, 'm', 'k'))
        SetMissionAvailableBJ(false, bj_MISSION_INDEX_U01)
        SetMissionAvailableBJ(true, bj_MISSION_INDEX_U01)",
    );
    assert_eq!(game.run(0.1).said(), ["true false true", "false true true false", "1"]);
    let wanted =
        ["save a/one", "copy save A\\ONE\na/two", "rename saves a\nc", "remove saves c", "save cache hero.w3v"];
    assert_eq!(requests(&game, 0), wanted);
    assert_eq!(game.screen(0).session.unlocks, [(Unlock::Mission(2, 1), true)]);
}

#[test]
fn a_victory_dialog_ends_the_game_for_whoever_clicks_it() {
    let mut game = game(2, "SetNextLevelBJ('two.w3x') CustomVictoryBJ(Player(1), true, true)");
    assert_eq!(game.run(0.1).said(), ["Player 2 has won."]);
    assert_eq!([0, 1].map(|player| game.screen(player).dialogs.len()), [0, 1]);
    let click = gravefire_natives::button_input(&game.world, PlayerId(1), "Continue").unwrap();
    game.give_input(1, &click);
    assert_eq!([0, 1].map(|player| requests(&game, player).join("")), ["", "change level two.w3x"]);
}

#[test]
fn cheats_work_only_for_a_person_alone() {
    let body = "Cheat('GreedIsGood 70') Cheat('itvexesme') CustomVictoryBJ(Player(0), false, false)
        print(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER), IsNoVictoryCheat())";
    assert_eq!(game(1, body).said(), ["70 true"]);
    assert_eq!(game(2, body).said(), ["Player 1 has won.", "0 false"]);
}

#[test]
fn a_state_fires_only_for_its_own_changes_whoever_makes_them() {
    let mut game = game(
        2,
        "local mage, red = CreateUnit(Player(0), FourCC('unec'), 0, 0, 0), Player(0)
        SetUnitState(mage, UNIT_STATE_MANA, 0)
        on(TriggerRegisterUnitStateEvent, function() print('mana') end, mage, UNIT_STATE_MANA, GREATER_THAN, 0.5)
        on(TriggerRegisterPlayerStateEvent, function() print('gold') end, red, PLAYER_STATE_RESOURCE_GOLD, LESS_THAN, 9)
        on(TriggerRegisterPlayerStateEvent, function() print('token') end, red, PLAYER_STATE_RESOURCE_HERO_TOKENS, EQUAL, 2)
        on(TriggerRegisterPlayerAllianceChange, function() print('vision') end, red, ALLIANCE_SHARED_VISION)
        SetPlayerState(red, PLAYER_STATE_RESOURCE_LUMBER, 5)
        SetPlayerAlliance(red, Player(1), ALLIANCE_PASSIVE, true)
        print('none yet')
        SetPlayerState(red, PLAYER_STATE_RESOURCE_GOLD, 5)
        SetPlayerAlliance(red, Player(1), ALLIANCE_SHARED_VISION, true)
        SetPlayerState(red, PLAYER_STATE_RESOURCE_HERO_TOKENS, 2)",
    );
    assert_eq!(game.run(3.0).said(), ["none yet", "gold", "vision", "token", "mana"]);
}

#[test]
fn lua_watches_the_fields_of_globals() {
    let mut game = game(
        1,
        "globals(function(_ENV) signal = I2R(0) end)
        on(TriggerRegisterVariableEvent, function() print('signal', globals.signal) end, 'signal', GREATER_THAN, 0)
        TriggerSleepAction(0.5)
        for _, value in ipairs({1.0, 1.0, 0.0, 2.5}) do globals.signal = value end
        print('set')",
    );
    assert_eq!(game.run(0.1).run(1.0).said(), ["signal 1.0", "signal 2.5", "set"]);
}

#[test]
fn lua_is_taken_to_reach_the_natives_of_the_functions_that_it_names() {
    let named = gravefire_natives::natives_named_in(b"KillUnit(u) CustomDefeatRestartBJ()");
    assert_eq!(named.into_iter().collect::<Vec<_>>(), ["KillUnit", "PauseGame", "RestartGame"]);
}

#[test]
fn a_tax_takes_its_share_of_a_harvest() {
    let mut game = game(
        2,
        "CreateUnit(Player(0), FourCC('hpea'), 0, 0, 0) SetPlayerTaxRate(Player(0), Player(1), PLAYER_STATE_RESOURCE_GOLD, 30)",
    );
    let worker = game.run(0.1).world.units().next().unwrap().id;
    [Resource::Gold, Resource::Lumber].into_iter().for_each(|resource| game.world.deposit(worker, resource, 10));
    let has = [0, 1].map(|player| game.world.spendable(PlayerId(player))).map(|it| (it.gold, it.lumber));
    assert_eq!(has, [(7, 10), (3, 0)]);
}

#[test]
fn a_hidden_destructable_leaves_the_view_and_comes_back() {
    let mut game = game(
        1,
        "local tree = CreateDestructable(FourCC('LTlt'), 0, 0, 0, 1, 0)
        ShowDestructable(tree, false) TriggerSleepAction(1) ShowDestructable(tree, true)",
    );
    let state = [0.5, 1.0].map(|seconds| {
        let world = &game.run(seconds).world;
        (world.standing_prop(0).is_some(), world.view(Viewer::AllSeeing, 0).map_changes.removed_props.len())
    });
    assert_eq!(state, [(false, 1), (true, 0)]);
}

#[test]
fn names_heights_skins_and_kept_colours_are_in_the_looks() {
    let mut game = game(
        2,
        "FogEnable(false)
        local hero = BlzCreateUnitWithSkin(Player(0), FourCC('Hpal'), 0, 0, 0, FourCC('hfoo'))
        SetPlayerColor(Player(0), PLAYER_COLOR_GREEN)
        SetUnitOwner(hero, Player(1), false)
        BlzSetItemName(UnitAddItemById(hero, FourCC('phea')), 'Tonic')
        if GetLocalPlayer() == Player(0) then BlzSetUnitName(hero, 'Bob') end
        SetUnitFlyHeight(hero, 200, 100)
        BlzSetUnitRealField(hero, UNIT_RF_SCALING_VALUE, 2)
        print(BlzSetUnitRealField(hero, UNIT_RF_TURN_RATE, 0.5), BlzSetUnitRealField(hero, UNIT_RF_PRIORITY, 1))
        TriggerSleepAction(1)
        print(GetUnitName(hero), GetUnitFlyHeight(hero), BlzGetUnitRealField(hero, UNIT_RF_SCALING_VALUE))",
    );
    assert_eq!(game.run(1.0).said(), ["true false", "Bob 100.0 2.0"]);
    let texts =
        |player| game.screen(player).looks.into_iter().flat_map(|it| it.texts).map(|it| it.text).collect::<Vec<_>>();
    assert_eq!([texts(0), texts(1)], [vec!["Bob", "Tonic"], vec!["Tonic"]]);
    let look = game.screen(1).looks.remove(0);
    assert_eq!((look.skin.unwrap().to_string(), look.player_colour), ("hfoo".into(), Some(6)));
}

#[test]
fn moving_a_unit_that_can_neither_walk_nor_attack_gives_no_order() {
    let body = "on(TriggerRegisterAnyUnitEventBJ, function() print(GetUnitName(GetTriggerUnit())) end, EVENT_PLAYER_UNIT_ISSUED_ORDER)
        for _, kind in ipairs({'hhou', 'hfoo'}) do SetUnitPosition(CreateUnit(Player(0), FourCC(kind), 0, 0, 0), 900, 0) end";
    assert_eq!(game(1, body).said().len(), 1);
}

#[test]
fn a_unit_stops_attacking_what_has_become_its_own() {
    let mut game = game(
        2,
        "local farm = CreateUnit(Player(1), FourCC('hhou'), 0, 0, 0)
        CreateUnit(Player(0), FourCC('hfoo'), 200, 0, 180)
        on(TriggerRegisterUnitEvent, function() print('hit') SetUnitOwner(farm, Player(0), true) end, farm, EVENT_UNIT_DAMAGED)",
    );
    assert_eq!(game.run(8.0).said(), ["hit"]);
}
