//! A running script remembers its hashes and its screens. One that is read from a save remembers nothing, so it is the
//! reference.

use crate::{Game, SETUP, fuzz};
use gravefire_base::Random;
use gravefire_natives::{MapScript, StoredScript, digest, screens};
use gravefire_sim::World;
use std::collections::BTreeSet;

const JASS: &str = "globals
    integer array numbers
    string array words
    location array places
    hashtable table = InitHashtable()
    gamecache cache = InitGameCache(\"cache\")
    integer own = 0
endglobals
function Roll takes integer most returns integer
    return GetRandomInt(0, most)
endfunction
function Sleeper takes nothing returns nothing
    local integer array kept
    set kept[Roll(200)] = Roll(9)
    call TriggerSleepAction(Roll(3) * 0.1)
    set kept[Roll(200)] = Roll(9)
    call TriggerSleepAction(0.1)
endfunction
function Churn takes nothing returns nothing
    local integer place = Roll(99)
    set own = own + GetPlayerId(GetLocalPlayer())
    set numbers[Roll(3000)] = Roll(2)
    set words[place] = SubString(words[Roll(99)] + words[Roll(99)] + I2S(Roll(999)) + words[place], Roll(3), 20000)
    call RemoveLocation(places[place])
    set places[place] = Location(place, own)
    call SaveInteger(table, Roll(9), Roll(30), own)
    call SaveStr(table, Roll(9), Roll(30), I2S(place))
    call RemoveSavedInteger(table, Roll(9), Roll(30))
    call FlushChildHashtable(table, Roll(300))
    call StoreInteger(cache, I2S(Roll(3)), I2S(Roll(30)), place)
    call FlushStoredMission(cache, I2S(Roll(300)))
    if place < 10 then
        call ExecuteFunc(\"Sleeper\")
    endif
endfunction
function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 0.002, true, function Churn)
endfunction";

const LUA: &str = "local roll, own = math.random, 0
local lists, fields, weak, queue, head, tail = {{}, {}, {}}, {}, setmetatable({}, {__mode = 'v'}), {}, 1, 0
local counter = coroutine.wrap(function() for count = 1, math.huge do coroutine.yield(count) end end)
local changes = {
    function(list) list[#list + 1] = roll(99) end,
    function(list) table.insert(list, roll(#list + 1), {own}) end,
    function(list) table.remove(list, #list > 0 and roll(#list) or nil) end,
    function(list) list[roll(#list + 1)] = counter() end,
    function() fields['key' .. roll(200)] = roll(2) == 1 and ('text'):rep(roll(500)) or nil end,
    function() _G['global' .. roll(50)] = function() return own end end,
    function() weak[roll(100)] = setmetatable({}, {__gc = function() fields.collected = true end}) end,
    function() tail = tail + 1 queue[tail] = tail if tail > 9 then queue[head], head = nil, head + 1 end end,
    function() fields.loaded = load('return function() return ' .. roll(9) .. ' end')() end,
    function() own = own + GetPlayerId(GetLocalPlayer()) end,
}
TimerStart(CreateTimer(), 0.01, true, function()
    for _ = 1, 20 do changes[roll(#changes)](lists[roll(3)]) end
end)";

fn saved_and_loaded(world: &World) -> World {
    let mut bytes = Vec::new();
    ciborium::into_writer(&StoredScript::of(world), &mut bytes).unwrap();
    let mut copy = World::restore(world.setup().clone(), &world.snapshot()).unwrap();
    gravefire_natives::attach(&mut copy, ciborium::from_reader(&bytes[..]).unwrap());
    copy
}

/// Some ticks go unhashed, and now and then the match goes on from a clone. Gives what it has said.
fn assert_remembers_rightly(script: &MapScript, people: u8, seed: u64, ticks: u32) -> Vec<String> {
    let setup = gravefire_sim::Setup { seed, ..SETUP.clone() };
    let (mut game, mut dice, mut seen) = (Game::with(setup, script, people), Random::new(seed), BTreeSet::new());
    for tick in 0..ticks {
        game.world.step();
        game.read_trace();
        let (place, roll) = (format!("{}, seed {seed}, tick {tick}", script.name), dice.below(8));
        if roll < 2 {
            continue;
        }
        assert!(seen.insert(digest(&game.world).unwrap()), "{place}");
        let (shown, clone): (Vec<_>, _) = (screens(&game.world).collect(), game.world.clone());
        assert!(screens(&clone).eq(shown), "{place}");
        assert_eq!(clone.hash(), game.world.hash(), "{place}");
        match roll {
            2 => game.world = clone,
            3 | 4 => assert_eq!(saved_and_loaded(&game.world).hash(), game.world.hash(), "{place}"),
            _ => {}
        }
    }
    assert_eq!(saved_and_loaded(&game.world).hash(), game.world.hash(), "{}, seed {seed}", script.name);
    game.said()
}

#[test]
fn fuzz_the_hash_of_a_scripts_memory_is_that_of_its_save_and_of_its_clone() {
    for seed in fuzz::seeds(2) {
        for (name, text) in [("test.j", JASS), ("test.lua", LUA)] {
            let said = assert_remembers_rightly(&MapScript::new(name, text.into()), 2, seed.into(), 50);
            assert_eq!(said, [""; 0]);
        }
    }
}

#[test]
fn fuzz_no_native_changes_what_is_hashed_or_shown_unnoticed() {
    for seed in fuzz::seeds(2) {
        assert_remembers_rightly(&fuzz::caller(seed), 1 + (seed % 2) as u8, seed.into(), 40);
    }
}

#[test]
fn a_screen_is_made_again_when_time_or_sight_changes_it_and_not_before() {
    let mut game = Game::of_lua(
        1,
        "local scout, timer = CreateUnit(Player(0), FourCC('hfoo'), 0, 0, 0), CreateTimer()
        AddSpecialEffect('near.mdl', 0, 100)
        DisplayTimedTextToPlayer(Player(0), 0, 0, 0.5, 'brief')
        TimerStart(timer, 1.5, false, function() SetUnitPosition(scout, 3000, 3000) end)
        TimerDialogDisplay(CreateTimerDialog(timer), true)",
    );
    let mut shown = Vec::new();
    for _ in 0..60 {
        game.world.step();
        shown.extend(screens(&game.world).map(|(_, screen)| screen));
    }
    shown.dedup_by(|one, other| std::sync::Arc::ptr_eq(one, other));
    let changes: Vec<_> =
        shown.iter().map(|it| (it.messages.len(), it.timer_dialogs[0].seconds, it.effects.len())).collect();
    assert_eq!(changes, [(1, 1, 1), (0, 1, 1), (0, 0, 1), (0, 0, 0)]);
}
