//! Start locations, and who wins a melee that a script has set up.

use crate::{Game, SETUP};
use gravefire_base::PlayerId;
use gravefire_natives::MapScript;
use gravefire_protocol::Fate::{Defeated, Playing, Won};
use gravefire_protocol::{Fate, Viewer};
use gravefire_sim::Setup;
use std::collections::BTreeSet;

/// Over many seeds, each way in which four people were placed. Locations 0 and 1 are near each other, as are 2 and 3.
fn placings(config: &str) -> BTreeSet<String> {
    let lua = format!(
        "function config()
            for number = 0, 3 do
                DefineStartLocation(number, number, 0)
                SetPlayerStartLocation(Player(number), number)
                SetStartLocPrio(number, 0, number ~ 1, MAP_LOC_PRIO_HIGH)
            end
            {config}
        end
        function main()
            local function of(number) return GetPlayerStartLocation(Player(number)) end
            print(of(0) .. of(1) .. of(2) .. of(3))
        end"
    );
    let script = MapScript::new("test.lua", lua.into());
    (0..24).flat_map(|seed| Game::with(Setup { seed, ..SETUP.clone() }, &script, 4).said()).collect()
}

#[test]
fn start_locations_are_dealt_unless_they_are_fixed_and_allies_get_neighbouring_ones() {
    assert_eq!(placings("SetGamePlacement(MAP_PLACEMENT_FIXED)"), ["0123".to_owned()].into());
    let forced = placings("SetGamePlacement(MAP_PLACEMENT_USE_MAP_SETTINGS) ForcePlayerStartLocation(Player(1), 1)");
    assert_eq!(forced.into_iter().collect::<Vec<_>>(), ["0123", "0132", "2103", "2130", "3102", "3120"]);
    let teamed = placings(
        "SetGamePlacement(MAP_PLACEMENT_TEAMS_TOGETHER)
        SetPlayerAlliance(Player(0), Player(3), ALLIANCE_PASSIVE, true)
        SetPlayerAlliance(Player(3), Player(0), ALLIANCE_PASSIVE, true)",
    );
    assert!(teamed.len() > 4 && teamed.iter().all(|it| it.as_bytes()[0] ^ it.as_bytes()[3] == 1), "{teamed:?}");
}

/// The triggers that a map has when its optimiser has copied them in.
const OWN_TRIGGERS: &str = "for number = 0, bj_MAX_PLAYERS - 1 do
    local died, changed = CreateTrigger(), CreateTrigger()
    bj_meleeDefeated[number] = number > 2
    bj_crippledTimer[number] = CreateTimer()
    TriggerRegisterPlayerUnitEvent(died, Player(number), EVENT_PLAYER_UNIT_DEATH, nil)
    TriggerAddAction(died, MeleeTriggerActionUnitDeath)
    TriggerRegisterPlayerStateEvent(changed, Player(number), PLAYER_STATE_ALLIED_VICTORY, EQUAL, 1)
    TriggerAddAction(changed, MeleeTriggerActionAllianceChange)
end";

/// Three people with a hall each. The first two are allies.
fn melee(rules: &str, rest: &str) -> Game {
    let lua = format!(
        "function main()
            InitBlizzard()
            local halls = {{}}
            for number = 0, 2 do halls[number] = CreateUnit(Player(number), FourCC('htow'), number * 4000 - 4000, 0, 0) end
            SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
            SetPlayerAlliance(Player(1), Player(0), ALLIANCE_PASSIVE, true)
            {rules}
            {rest}
        end"
    );
    Game::of_lua(3, &lua)
}

fn fates(game: &Game) -> Vec<Fate> {
    game.world.sides().iter().map(|side| side.fate).collect()
}

#[test]
fn allies_win_together_only_once_each_has_asked_to() {
    for rules in ["MeleeInitVictoryDefeat()", OWN_TRIGGERS] {
        let mut game = melee(
            rules,
            "SetPlayerState(Player(0), PLAYER_STATE_ALLIED_VICTORY, 1) KillUnit(halls[2])
            TriggerSleepAction(2) SetPlayerState(Player(1), PLAYER_STATE_ALLIED_VICTORY, 1)",
        );
        assert_eq!(fates(game.run(1.0)), [Playing, Playing, Defeated]);
        assert_eq!(fates(game.run(2.0)), [Won, Won, Defeated]);
        assert_eq!(game.said(), ["Player 3 has lost.", "Player 1 has won.", "Player 2 has won."]);
        assert_eq!(
            [0, 2].map(|player| game.screen(player).dialogs.remove(0).title),
            ["You have won!", "You have lost."]
        );
    }
}

#[test]
fn a_player_without_a_hall_is_shown_to_its_rivals_after_two_minutes() {
    let mut game = melee(OWN_TRIGGERS, "CreateUnit(Player(2), FourCC('hhou'), 4000, 4000, 0) KillUnit(halls[2])");
    let known = [119.0, 2.0].map(|seconds| {
        let view = game.run(seconds).world.view(Viewer::Player(PlayerId(0)), 0);
        view.units.values().filter(|unit| unit.owner == PlayerId(2)).count()
    });
    assert_eq!(known, [0, 1]);
    assert_eq!(game.said(), ["The buildings of Player 3 are revealed."]);
}
