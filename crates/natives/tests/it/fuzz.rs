//! Every native, called with whatever the others have returned: of the right type or not, live or stale.

use crate::{Game, SETUP};
use gravefire_natives::MapScript;

const CALLER: &str = "
local function pick(list)
    seed = seed * 1103515245 + 12345
    return list[(seed >> 8) % #list + 1]
end
local pools = {
    integer = {0, 1, 2, 3, 5, -1, 30, 851983, 851986, 851971, math.maxinteger, math.mininteger},
    real = {0, 1, 0.1, -1, 90, 300, -500, 3e38, -3e38, 0 / 0},
    boolean = {true, false},
    string = {'', 'a', 'move', 'raisedead', 'origin', 'BACKDROP', '\\xff|c%s', 'TRIGSTR_1', 'DoNothing'},
    code = {DoNothing, function() return true end, function() KillUnit(GetTriggerUnit() or GetEnumUnit()) end},
    player = {Player(0), Player(1), Player(15)},
    unit = {},
    any = {Player(0)},
}
for id in ('hfoo Hpal unec umtw hhou htow ugol phea rat6 LTlt Arai AHhb AInv Rusl'):gmatch('%S+') do
    table.insert(pools.integer, FourCC(id))
    table.insert(pools.unit, CreateUnit(pick(pools.player), FourCC(id), 0, 0, 0))
end
local function call(name, result, ...)
    local arguments = {...}
    for place, kind in ipairs(arguments) do
        kind = pick(children[kind] or {kind})
        local is_odd = kind:find('^[^ircsb]') and pick({1, 2, 3, 4, 5, 6, 7, 8}) == 1
        arguments[place] = pick(not is_odd and pools[kind] or pools.any)
    end
    local is_well, value = pcall(_G[name], table.unpack(arguments, 1, select('#', ...)))
    if is_well and type(value) == 'userdata' then
        pools[result] = pools[result] or {}
        table.insert(pools[result], value)
        table.insert(pools.any, value)
    end
end
for _, native in ipairs(natives) do
    if native[1]:find('^Convert') then for _ = 1, 4 do call(table.unpack(native)) end end
end
for _, native in ipairs(constants) do
    pools[native[1]] = pools[native[1]] or {}
    table.insert(pools[native[1]], _G[native[2]])
end
for _ = 1, 300 do
    TimerStart(CreateTimer(), 0.05, true, function() call(table.unpack(pick(natives))) calls = calls + 1 end)
end
TimerStart(CreateTimer(), 2, false, function() print('calls', calls > 6000) end)
";

/// The declarations as Lua's tables.
fn declarations() -> String {
    let mut text = String::from("local natives, constants, children, calls = {}, {}, {}, 0\n");
    for line in include_str!("../../api.txt").lines() {
        text += &match line.split(' ').collect::<Vec<_>>()[..] {
            ["native", name, ref rest @ ..] => {
                let (parameters, result) =
                    if let [before @ .., "->", result] = rest { (before, *result) } else { (rest, "") };
                let parameters: String = parameters.iter().map(|kind| format!(", '{kind}'")).collect();
                format!("table.insert(natives, {{'{name}', '{result}'{parameters}}})\n")
            }
            ["constant", kind, name, _] if kind != "integer" => {
                format!("table.insert(constants, {{'{kind}', '{name}'}})\n")
            }
            ["type", child, parent] => {
                format!("children.{parent} = children.{parent} or {{}} table.insert(children.{parent}, '{child}')\n")
            }
            _ => continue,
        };
    }
    text
}

/// That many, or more in a soak.
pub fn seeds(count: usize) -> impl Iterator<Item = u32> {
    let first: u32 = std::env::var("PROPTEST_RNG_SEED").map_or(0, |seed| seed.parse().unwrap());
    (first * 1000..).take(if std::env::var_os("GRAVEFIRE_SOAK").is_some() { 25 * count } else { count })
}

pub fn caller(seed: u32) -> MapScript {
    MapScript::new("fuzz.lua", format!("local seed = {seed} {}{CALLER}", declarations()).into())
}

#[test]
fn fuzz_no_call_breaks_the_world_or_a_save() {
    for seed in seeds(4) {
        let said = Game::with(SETUP.clone(), &caller(seed), 1).run(1.0).run(1.0).run(0.05).said();
        assert!(said.iter().any(|line| line == "calls true"), "seed {seed}: {said:?}");
    }
}
