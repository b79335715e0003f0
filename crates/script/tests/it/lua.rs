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
    assert!(lua(&format!("x = {}", "(".repeat(100_000))).contains("too many levels"));
    assert_eq!(lua(&format!("print(0{})", " + 1".repeat(100_000))), "100000");
}
