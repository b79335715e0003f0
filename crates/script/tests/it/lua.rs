use crate::host::output;
use gravefire_script::Budget;

fn lua(text: &str) -> String {
    output("t.lua", text.as_bytes(), Budget { fuel: 3_000_000, memory: 64 << 20 })
}

/// Each line is a script, `=>`, and what it prints. `|` there stands for a new line.
fn check(cases: &str) {
    for (script, expected) in cases.lines().map(|line| line.split_once(" => ").unwrap()) {
        assert_eq!(lua(script), expected.replace('|', "\n"), "{script}");
    }
}

#[test]
fn numbers_have_32_bits() {
    check(
        "print(math.maxinteger + 1, 2147483648, 0xffffffff, 16777217 + 0.0) => -2147483648 2.147484e+09 -1 1.677722e+07
        print(7 // 2, -7 // 2, -7 % 3, 7 % -3, 5.5 % -2, 2 ^ -1, -2 ^ 2, 1 / 3) => 3 -4 2 -2 -0.5 0.5 -4.0 0.3333333
        print(1 << 31, -1 >> 28, 1 << 32, ~5, '3' | 4, '1' + 1, 3 == 3.0) => -2147483648 15 0 -6 7 2.0 true
        print(tonumber('0x.8p1'), tonumber(' 1e2 '), tonumber('inf'), tonumber('z', 36)) => 1.0 100.0 nil 35
        for i = math.maxinteger - 1, math.huge do print(i) end => 2147483646|2147483647
        print(FourCC('hfoo'), ANSWER, math.floor(-2.5), math.modf(3.75)) => 1751543663 42 -3 3.0 0.75",
    );
}

#[test]
fn scopes_closures_and_lists_of_values() {
    check(
        "local t = {} for i = 1, 2 do t[i] = function() i = i + 10 return i end end print(t[1](), t[1](), t[2]()) => 11 21 12
        local a, t = 1, {} t[a], a = 5, 2 a = {a} print(t[1], a[1]) => 5 2
        local function f(...) return select('#', ...), ... end print(f(f(nil), (f()), f(7))) => 4 1 0 1 7
        for i = 1, 3 do if i == 2 then goto on end local x = i print(x) ::on:: end => 1|3
        local function down(n) if n == 0 then return 'end' end return down(n - 1) end print(down(900000)) => end
        local print, _ENV = print, {x = 4} print(x, nil and 1, false or 2, not (1 < 2 and 2 >= 3)) => 4 nil 2 true
        print(load('return x + ...', '=c', 't', {x = 1})(2), load('x =')) => 3 nil [string \"x =\"]:1: unexpected symbol near <eof>",
    );
}

#[test]
fn tables_keep_their_order_and_obey_metamethods() {
    check(
        "local t = {z = 1, 10, a = 2, [3] = 30, 20} t.z = nil t.b = 3 for k, v in pairs(t) do print(k, v) end => 1 10|2 20|3 30|a 2|b 3
        local t = {3, 1, 2} table.sort(t) table.insert(t, 1, 0) print(table.remove(t, 2), table.concat(t, ','), #{1, nil, 3}) => 1 0,2,3 3
        local t = setmetatable({}, {__index = function(_, k) return k < 3 and k or nil end, __len = function() return 2 end}) print(table.unpack(t)) => 1 2
        local t = setmetatable({}, {__concat = function() return 'c' end, __call = function(_, x) return x end, __lt = rawequal}) print('a' .. 'b' .. t, t(5), t <= t) => ac 5 false
        local key, weak = {}, setmetatable({}, {__mode = 'k'}) weak[key] = 1 do local lost = {} weak[lost] = {lost} end for _ = 1, 20000 do local _ = {} end print(weak[next(weak)], next(weak, key)) => 1 nil",
    );
}

#[test]
fn strings_and_patterns() {
    check(
        "print(('a=1, b=22'):gsub('(%w+)=(%d+)', '%2:%1')) => 1:a, 22:b 2
        print(('abc'):gsub('%w*', string.upper), ('f(a(b))c'):match('%b()'), ('hi there'):find('%f[%a]t()')) => ABC (a(b)) 4 4 5
        for word in ('^a ^b'):gmatch('^%a') do print(word) end => ^a|^b
        print(('%5.2f %-3d: %04X %g %q %s'):format(1.005, 7, 255, 1e10, 'a\\0', nil)) =>  1.00 7  : 00FF 1e+10 \"a\\0\" nil
        print(string.unpack('>I2z', string.pack('>I2z', 258, 'ab'))) => 258 ab 6
        print(utf8.len('\\u{20ac}x'), utf8.codepoint('\\u{20ac}'), os.date('%H:%M:%S'), NewUnit()) => 2 8364 01:02:05 unit: 000000000000004D",
    );
}

#[test]
fn a_save_can_fall_inside_a_coroutine_a_sort_a_metamethod_or_a_walk() {
    check(
        "local f = coroutine.wrap(function(a) print(pcall(function() return Echo(coroutine.yield(Echo(a))) end)) end) f(f(4) + 1) => true 5
        local t = {2, 3, 1} table.sort(t, function(a, b) return Echo(a) > b end) print(table.concat(t)) => 321
        print(setmetatable({}, {__add = function(_, x) return Echo(x) end}) + 6, (('12'):gsub('.', Echo))) => 6 12
        local t, sum = {}, 0 for i = 1, 12 do t['k' .. i] = i end for k, v in pairs(t) do t[k] = nil sum = sum + Echo(v) end print(sum, next(t)) => 78 nil",
    );
}

#[test]
fn errors_name_the_variable_the_line_and_the_callers() {
    assert_eq!(
        lua("local t = {}\nfunction hit()\n return t.hero.life\nend\nfunction main()\n hit()\nend"),
        "t.lua:3, in hit: attempt to index a nil value (field 'hero')\n  called from t.lua:6, in main"
    );
    check(
        "missing() => t.lua:1: attempt to call a nil value (global 'missing')
        I2S(1.5) => t.lua:1: bad argument #1 to 'I2S' (number has no integer representation)
        print(xpcall(error, function(e) return e.code end, {code = 3})) => false 3
        print(coroutine.resume(coroutine.create(function() local x = {} .. 'a' end))) => false t.lua:1: attempt to concatenate a table value
        goto past local x ::past:: print(x) => t.lua:1: <goto past> at line 1 jumps into the scope of local 'x'
        print(io, debug, require, dofile, loadfile, package, os.execute, string.dump, own) => nil nil nil nil nil nil nil nil nil",
    );
}

#[test]
fn library_errors_are_worded_as_in_lua() {
    check(
        "('a'):rep({}) => t.lua:1: bad argument #1 to 'rep' (number expected, got table)
        local floor = math.floor floor() => t.lua:1: bad argument #1 to 'floor' (number expected, got no value)
        for _ in pairs(nil) do end => t.lua:1: bad argument #1 to 'for iterator' (table expected, got nil)
        print(pcall(math.random, 2, 1)) => false bad argument #1 to 'math.random' (interval is empty)
        math.random(-1, math.maxinteger) => t.lua:1: bad argument #1 to 'random' (interval too large)
        print(pcall(function() assert(false, 'why') end)) => false t.lua:1: why
        table.sort({1, 1, 1, 1}, function(a, b) return a <= b end) => t.lua:1: invalid order function for sorting
        local t = {4, 3, 2, 1} table.sort(t, function(a, b) return a <= b end) print(table.concat(t)) => 1234
        print(load('\\27Lua')) => nil attempt to load a binary chunk (only text can be loaded)
        tostring = function(value) return '<' .. type(value) .. '>' end print(1, nil) => <number> <nil>",
    );
}

#[test]
fn only_the_top_level_is_in_no_coroutine() {
    check(
        "print(coroutine.isyieldable(), pcall(coroutine.yield)) => false false attempt to yield from outside a coroutine
        function main() print(coroutine.isyieldable(), (select(2, coroutine.running()))) end => true false",
    );
}

#[test]
fn a_handler_runs_on_top_of_the_frames_that_failed() {
    let handler = "function(cause) return cause .. Echo(1) .. select(2, pcall(error, '', 4)) end";
    assert_eq!(
        lua(&format!("local function f()\n error('x', 0)\nend\nprint(xpcall(f, {handler}))")),
        "false x1t.lua:2: "
    );
    check(
        "print(xpcall(error, error)) => false error in error handling
        print(xpcall(error, function(n) return n < 3 and error(n + 1) or n end, 0)) => false 3
        local function f() return 1 + f() end print(xpcall(f, string.upper)) => false T.LUA:1: STACK OVERFLOW",
    );
}

#[test]
fn a_function_with_the_same_upvalues_is_made_once() {
    check(
        "local function make(x) return function() return print end, function() return x end end local a, b = make(1) local c, d = make(1) print(a == c, b == d) => true false",
    );
}

#[test]
fn lost_tables_are_finalised_once_and_newest_first() {
    check(
        "local said, kind = '', {} function kind.__gc(t) said = said .. Echo(t[1]) kept = t end for i = 1, 3 do setmetatable(setmetatable({i}, kind), kind) end for _ = 1, 20000 do local _ = {} end print(said, kept[1]) => 321 1
        setmetatable({}, {__gc = function() error('x', 0) end}) print(pcall(function() while true do local _ = {} end end)) => false error in __gc metamethod (x)",
    );
}

#[test]
fn long_code_costs_fuel_by_its_length() {
    let long = "x = x + 1 ".repeat(64_000);
    let loops = [
        "while true do BODY end",
        "for _ = 1, 1e9 do BODY end",
        "for _ in os.clock do BODY end",
        "local function f() BODY end while true do f() end",
    ];
    for shape in loops {
        let said = lua(&format!(
            "local x, turns = 0, 0 {}",
            shape.replace("BODY", &format!("{long} turns = turns + 1 assert(turns < 2000)"))
        ));
        assert!(said.contains("limit on work"), "{shape}: {said}");
    }
}

#[test]
fn limits_hold_inside_pcall() {
    for (body, cause) in [
        ("while true do end", "limit on work"),
        ("::again:: goto again", "limit on work"),
        ("local function f() return f() end f()", "limit on work"),
        ("('a'):rep(99):find(('a*'):rep(30) .. 'b')", "limit on work"),
        ("local s = 'x' while true do s = s .. s end", "16 MiB"),
        ("local t while true do t = {t, {}, {}, {}} end", "limit on memory"),
    ] {
        let said = lua(&format!("pcall(function() {body} end) print('caught')"));
        assert!(said.starts_with("t.lua:1") && said.contains(cause), "{body}: {said}");
    }
    check("local function f() return 1 + f() end print(pcall(f)) => false t.lua:1: stack overflow");
    assert!(lua(&format!("x = {}", "(".repeat(100_000))).contains("too many C levels"));
    assert!(lua(&";".repeat(5_000_001)).contains("more than 5000000 tokens"));
    assert_eq!(lua(&" ".repeat((32 << 20) + 1)), "t.lua:1: it is past the limit of 32 MiB");
    assert_eq!(lua(&format!("print(0{})", " + 1".repeat(100_000))), "100000");
}
