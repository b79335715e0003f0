use crate::{Game, SETUP};
use gravefire_base::PlayerId;
use gravefire_natives::{MapScript, Options};
use gravefire_protocol::{Command, Fate};
use gravefire_sim::World;

const LADDER: &str = "function config takes nothing returns nothing
    call DefineStartLocation(0, -3000, 0)
    call DefineStartLocation(1, 3000, 0)
    call SetPlayerStartLocation(Player(2), 0)
    call SetPlayerController(Player(2), MAP_CONTROL_USER)
    call SetPlayerRacePreference(Player(2), RACE_PREF_UNDEAD)
    call SetPlayerStartLocation(Player(5), 1)
    call SetPlayerController(Player(5), MAP_CONTROL_COMPUTER)
    call SetPlayerRacePreference(Player(5), RACE_PREF_HUMAN)
endfunction
function main takes nothing returns nothing
    call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', -3000, 768, 270)
    call InitBlizzard()
    call MeleeStartingResources()
    call MeleeStartingUnits()
    call MeleeStartingAI()
    call MeleeInitVictoryDefeat()
endfunction";

#[test]
fn a_melee_script_seats_the_maps_slots_and_ends_when_a_team_has_no_buildings() {
    let script = MapScript::new("test.j", LADDER.into());
    let (machine, mut world) = (gravefire_natives::compile(&script, false).unwrap(), World::new(SETUP.clone()));
    world.enter(|world| gravefire_natives::start(world, machine, script.strings, &Options::default()));
    let mut game = Game { world, trace: Vec::new() };
    let world = &mut game.run(1.0).world;
    let owned =
        |player| world.units().filter(|it| it.owner().0 == player).map(|it| it.kind().to_string()).collect::<Vec<_>>();
    assert_eq!(owned(5), ["htow", "hpea", "hpea", "hpea", "hpea", "hpea"]);
    assert!(owned(2).contains(&"ugol".into()) && owned(27).is_empty());
    assert_eq!((world.spendable(PlayerId(2)).gold, world.spendable(PlayerId(5)).lumber), (500, 150));
    assert_eq!((gravefire_natives::computers(world), world.outcome()), (vec![(PlayerId(5), false)], None));

    let hall = world.buildings().find(|it| it.owner().0 == 5).unwrap().id;
    world.host(&gravefire_sim::HostCommand::Kill(hall));
    assert_eq!(game.run(1.0).world.outcome().unwrap().winning_team, Some(2));
}

#[test]
fn a_scripts_contest_ends_only_when_no_person_is_left_in_it() {
    let mut game = Game::among(
        3,
        "function Left takes nothing returns nothing
            call Say(GetPlayerName(GetTriggerPlayer()) + Word(GetPlayerSlotState(Player(1)) == PLAYER_SLOT_STATE_LEFT))
            call CustomVictoryBJ(Player(0), true, true)
        endfunction
        function main takes nothing returns nothing
            local trigger left = CreateTrigger()
            call TriggerRegisterPlayerEventLeave(left, Player(1))
            call TriggerAddAction(left, function Left)
            call CustomDefeatBJ(Player(2), null)
        endfunction",
    );
    assert_eq!(game.run(1.0).world.outcome(), None);
    game.world.command(PlayerId(1), &Command::Surrender).unwrap();
    assert_eq!(game.run(0.1).said(), ["Player 3 has lost.", "Player 2yes", "Player 1 has won."]);
    let fates: Vec<_> = game.world.sides().iter().map(|side| side.fate).collect();
    assert_eq!(fates, [Fate::Won, Fate::Surrendered, Fate::Defeated]);
    assert_eq!(game.world.outcome().unwrap().winning_team, Some(0));
}

#[test]
fn resources_food_and_handicaps_reach_the_rules() {
    let mut game = Game::of_main(
        "call SetPlayerStateBJ(Player(0), PLAYER_STATE_RESOURCE_GOLD, 70)
        call AdjustPlayerStateBJ(-100, Player(0), PLAYER_STATE_RESOURCE_GOLD)
        call Say(I2S(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)) + \" \" + I2S(GetPlayerState(Player(0), PLAYER_STATE_GOLD_GATHERED)))
        call SetPlayerState(Player(0), PLAYER_STATE_FOOD_CAP_CEILING, 200)
        call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 150)
        call CreateUnit(Player(0), 'hfoo', 0, 0, 0)
        call SetPlayerHandicapBJ(Player(0), 50)
        call SetPlayerMaxHeroesAllowed(0, Player(0))
        call Say(I2S(GetPlayerTechCount(Player(0), 'hfoo', true)) + I2S(GetPlayerTechMaxAllowed(Player(0), 'hfoo')))",
    );
    assert_eq!(game.run(0.1).said(), ["0 70", "1-1"]);
    let footman = game.world.units().next().unwrap();
    assert_eq!(
        (game.world.food(PlayerId(0)), footman.stats().max_life * 2.0),
        ((2, 150), footman.unit_type().max_life)
    );
    let hero = game.world.rules().units.all().iter().find(|it| it.hero).unwrap().id;
    assert!(game.world.check_tech_limit(PlayerId(0), hero).is_err());
}

#[test]
fn a_scripts_own_contest_has_no_limit_on_heroes_until_it_asks_for_one() {
    let hero = SETUP.rules.units.all().iter().find(|it| it.hero).unwrap().id;
    let is_claimed = |more: &str| {
        let game = Game::of_main(&format!("call CreateUnit(Player(0), '{hero}', 0, 0, 0)\n{more}"));
        game.world.player_view(PlayerId(0)).claimed.contains(&hero)
    };
    assert_eq!([is_claimed(""), is_claimed("call MeleeStartingHeroLimit()")], [false, true]);
}

#[test]
fn an_alliance_goes_one_way_and_two_make_a_team() {
    let mut game = Game::among(
        3,
        "function main takes nothing returns nothing
            call SetPlayerAllianceStateBJ(Player(0), Player(2), bj_ALLIANCE_ALLIED_VISION)
            call Say(Word(IsPlayerAlly(Player(0), Player(2))) + Word(IsPlayerAlly(Player(2), Player(0))))
            call SetPlayerAllianceStateBJ(Player(2), Player(0), bj_ALLIANCE_NEUTRAL)
            call Say(Word(GetPlayerAlliance(Player(0), Player(2), ALLIANCE_SHARED_SPELLS)) + Word(GetPlayerAlliance(Player(2), Player(0), ALLIANCE_SHARED_SPELLS)))
        endfunction",
    );
    assert_eq!(game.run(0.1).said(), ["yesno", "yesno"]);
    assert_eq!(game.world.sides().iter().map(|side| side.team).collect::<Vec<_>>(), [0, 1, 0]);
}

#[test]
fn two_enemies_with_one_friend_are_not_one_team() {
    let friendships = [(0, 1), (1, 0), (0, 2), (2, 0)]
        .map(|(from, to)| format!("call SetPlayerAlliance(Player({from}), Player({to}), ALLIANCE_PASSIVE, true)\n"));
    let game =
        Game::among(3, &format!("function main takes nothing returns nothing\n{}endfunction", friendships.concat()));
    assert_eq!(game.world.sides().iter().map(|side| side.team).collect::<Vec<_>>(), [0, 0, 2]);
}
