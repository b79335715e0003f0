//! Entering and leaving regions, against a script that looks at every region after every move.

use crate::{Game, fuzz};

/// A filter runs at once, so it tells the order too.
const WALKER: &str = "local roll, units, regions, watchers, heard, crossings = math.random, {}, {}, {}, {}, 0
local function pick(list) return list[roll(#list)] end
local function area() local x, y = roll(-3000, 2000), roll(-3000, 2000) return Rect(x, y, x + roll(2000), y + roll(2000)) end
for place = 1, 6 do units[place] = CreateUnit(Player(0), FourCC('hfoo'), 200 * place, 0, 0) end
for place = 1, 20 do regions[place] = CreateRegion() RegionAddRect(regions[place], area()) end
local function watch()
    local own = {trigger = CreateTrigger(), region = pick(regions), enters = roll(2) == 1, inside = {}}
    for _, unit in ipairs(units) do own.inside[unit] = IsUnitInRegion(own.region, unit) end
    local register = own.enters and TriggerRegisterEnterRegion or TriggerRegisterLeaveRegion
    register(own.trigger, own.region, Filter(function() heard[#heard + 1] = own end))
    watchers[#watchers + 1] = own
end
local function move()
    local unit = pick(units)
    heard = {}
    if roll(2) == 1 then SetUnitX(unit, roll(-3000, 3000)) else SetUnitY(unit, roll(-3000, 3000)) end
    for _, own in ipairs(watchers) do
        local is_inside = IsUnitInRegion(own.region, unit)
        if is_inside ~= own.inside[unit] and is_inside == own.enters then
            assert(table.remove(heard, 1) == own, 'a crossing is missed')
            crossings = crossings + 1
        end
        own.inside[unit] = is_inside
    end
    assert(#heard == 0, 'a crossing is made up')
end
local changes = {
    move, move, move, move, watch,
    function() DestroyTrigger(table.remove(watchers, roll(#watchers)).trigger) end,
    function() RegionAddRect(pick(regions), area()) end,
    function() RegionClearRect(pick(regions), area()) end,
}
for _ = 1, 100 do watch() end
TimerStart(CreateTimer(), 0.05, true, function() for _ = 1, 20 do pick(changes)() end end)
TimerStart(CreateTimer(), 1.9, false, function() print(crossings > 500) end)";

#[test]
fn fuzz_every_crossing_is_heard_once_and_in_order() {
    for seed in fuzz::seeds(2) {
        let mut game = Game::of_lua(1, &format!("SetRandomSeed({seed}) {WALKER}"));
        assert_eq!(game.run(1.0).run(1.0).said(), ["true"], "seed {seed}");
    }
}
