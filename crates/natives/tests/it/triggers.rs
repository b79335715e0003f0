//! Triggers, events, timers, waits and groups.

use crate::Game;
use gravefire_base::PlayerId;
use gravefire_sim::{HostCommand, PlayerInput};

/// A function for each pair of a name and a body, all of which return a boolean.
pub fn functions(list: &[(&str, &str)]) -> String {
    list.iter()
        .map(|(name, body)| {
            format!("function {name} takes nothing returns boolean\n{body}\nreturn true\nendfunction\n")
        })
        .collect()
}

#[test]
fn every_condition_runs_and_each_action_waits_for_the_last_but_the_caller_does_not() {
    let mut game = Game::new(&functions(&[
        ("Fails", "call Say(\"fails\")\nreturn false"),
        ("Holds", "call Say(\"holds\")"),
        ("Sleeps", "call TriggerSleepAction(1)\ncall Say(\"woke\")"),
        ("Last", "call Say(\"last\")"),
        (
            "main",
            "local trigger one = CreateTrigger()
            call TriggerAddCondition(one, And(Condition(function Fails), Condition(function Last)))
            call TriggerAddCondition(one, Or(Not(Condition(function Fails)), Condition(function Last)))
            call TriggerAddCondition(one, Condition(function Holds))
            call TriggerAddAction(one, function Sleeps)
            call TriggerAddAction(one, function Last)
            call Say(Word(TriggerEvaluate(one)))
            call TriggerExecute(one)
            call Say(\"on\")",
        ),
    ]));
    assert_eq!(game.run(0.95).said(), ["fails", "fails", "holds", "no", "on"]);
    assert_eq!(game.run(0.05).said(), ["woke", "last"]);
}

#[test]
fn a_timer_of_three_hundredths_fires_five_times_in_three_ticks_and_its_callback_cannot_wait() {
    let mut game = Game::new(&format!(
        "globals\ntimer clock = CreateTimer()\nendglobals\n{}",
        functions(&[
            ("Tick", "call Say(R2S(TimerGetElapsed(clock)))\ncall TriggerSleepAction(0)\ncall Say(\"never\")"),
            (
                "main",
                "call TimerStart(clock, 1000000, false, null)\ncall TimerStart(CreateTimer(), 0.03, true, function Tick)"
            ),
        ])
    ));
    let error = "error in Tick: only a trigger's action, or what `ExecuteFunc` starts, can wait";
    assert_eq!(game.run(0.15).said(), ["0.030", error, "0.060", "0.090", "0.120", "0.150"]);
}

#[test]
fn a_death_fires_inside_the_native_that_kills_and_keeps_its_responses_through_a_wait() {
    let mut game = Game::new(&functions(&[
        ("Died", "call Say(\"died\")\ncall TriggerSleepAction(0.5)\ncall Say(R2S(GetUnitX(GetDyingUnit())))"),
        (
            "main",
            "local trigger one = CreateTrigger()
            call TriggerRegisterAnyUnitEventBJ(one, EVENT_PLAYER_UNIT_DEATH)
            call TriggerAddAction(one, function Died)
            call KillUnit(CreateUnit(Player(3), 'hfoo', 64, 0, 0))
            call Say(\"after\")
            call DestroyTrigger(one)
            call KillUnit(CreateUnit(Player(3), 'hfoo', 640, 0, 0))",
        ),
    ]));
    assert_eq!(game.run(1.0).said(), ["died", "after", "64.000"]);
}

#[test]
fn a_regions_filter_runs_at_once_and_its_trigger_a_moment_later() {
    let mut game = Game::new(&functions(&[
        ("Filters", "call Say(\"filter \" + R2S(GetUnitX(GetFilterUnit())))"),
        ("Entered", "call Say(\"entered \" + R2S(GetUnitX(GetEnteringUnit())))"),
        (
            "main",
            "local trigger one = CreateTrigger()
            local region area = CreateRegion()
            call CreateUnit(Player(0), 'hfoo', 200, 0, 0)
            call RegionAddRect(area, Rect(0, -100, 300, 100))
            call TriggerRegisterEnterRegion(one, area, Filter(function Filters))
            call TriggerAddAction(one, function Entered)
            call CreateUnit(Player(0), 'hfoo', 900, 0, 0)
            call CreateUnit(Player(0), 'hfoo', 64, 0, 0)
            call Say(\"after\")",
        ),
    ]));
    assert_eq!(game.run(0.5).said(), ["filter 64.000", "after", "entered 64.000"]);
}

#[test]
fn a_search_goes_by_squares_from_the_south_west_and_a_filter_may_write() {
    let mut game = Game::new(&functions(&[
        ("Filters", "call KillUnit(GetFilterUnit())\nreturn GetUnitX(GetFilterUnit()) != 128"),
        ("Each", "call Say(I2S(R2I(GetUnitX(GetEnumUnit()))))"),
        (
            "main",
            "local group found = CreateGroup()
            call CreateUnit(Player(0), 'hfoo', 1, 300, 0)
            call CreateUnit(Player(0), 'hfoo', 300, 1, 0)
            call CreateUnit(Player(0), 'hfoo', 2, 1, 0)
            call CreateUnit(Player(0), 'hfoo', 128, 1, 0)
            call CreateUnit(Player(0), 'hfoo', 200, 1, 0)
            call CreateUnit(Player(0), 'hfoo', 2000, 1, 0)
            call GroupEnumUnitsInRange(found, 0, 0, 500, Filter(function Filters))
            call ForGroup(found, function Each)",
        ),
    ]));
    assert_eq!(game.said(), ["200", "2", "300", "1"]);
    assert_eq!(game.world.units().filter(|unit| unit.is_alive()).count(), 1);
}

#[test]
fn chat_and_a_watched_variable_fire_their_triggers() {
    let mut game = Game::new(&format!(
        "globals\nreal signal = 0\nendglobals\n{}",
        functions(&[
            ("Signalled", "call Say(\"signal\")"),
            ("Heard", "set signal = 1\nset signal = 1\nset signal = 0\ncall Say(GetEventPlayerChatString())"),
            (
                "main",
                "local trigger one = CreateTrigger()
                call TriggerRegisterPlayerChatEvent(one, Player(0), \"-go\", false)
                call TriggerAddAction(one, function Heard)
                set one = CreateTrigger()
                call TriggerRegisterVariableEvent(one, \"signal\", EQUAL, 1)
                call TriggerAddAction(one, function Signalled)",
            ),
        ])
    ));
    for (player, line) in [(0, "hello"), (1, "-go"), (0, "now -GO 5")] {
        game.run(0.0).world.host(&HostCommand::Input(PlayerId(player), PlayerInput::Chat(line.into())));
    }
    assert_eq!(game.said(), ["signal", "now -GO 5"]);
}
