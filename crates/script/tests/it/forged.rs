//! A stored machine with changed bytes is refused, or else runs to a message or to its end.

use crate::host::{API, Console};
use gravefire_script::{Budget, Compiled, Machine, Source, Stop};
use proptest::prelude::*;
use proptest::sample::Index;
use std::sync::LazyLock;

const BUDGET: Budget = Budget { fuel: 50_000, memory: 32 << 20 };

/// Each stops at its first `Echo`, deep in calls, and has much still to do.
const LUA: &str = "local weak, n = setmetatable({}, {__mode = 'k', __gc = type}), 0
    local idle = coroutine.wrap(function(...) for i = 1, 9 do n = n + coroutine.yield(i, ...) end end) idle(1, 2)
    local function deep(a, ...) local t = {a, x = 1.5, ...} weak[t] = load('return 1')
        local sum = Echo(a) + #t for k, v in pairs(t) do sum = sum + idle(1) + #(k .. '') end return function() return sum, t end end
    local add = setmetatable({}, {__add = function(_, x) return deep(x, 'b', {}) end})
    print(coroutine.wrap(xpcall)(error, function(e) return select(2, pcall(function() return add + e end))() end, 3))
    repeat n = n + 1 local _ = {('x'):rep(n), n < 9 and -n} until n > 999 print(table.unpack(weak), idle(2))";
const JASS: &str = "globals\ninteger array a\nreal r = 1.5\nstring s\nendglobals
    function f takes integer n returns integer\nlocal string array own\nlocal integer unset\nset own[n] = I2S(n) + \"x\"
    if n > 0 then\nreturn f(n - 1) + a[n]\nendif\nset unset = Echo(n)
    loop\nexitwhen n > 9 or r < 0\nset a[n] = n / 2\nset r = r * n\nset s = own[0] + I2S(unset)\nset n = n + 1\nendloop\nreturn n\nendfunction
    function main takes nothing returns nothing\ncall Say(I2S(f(3)) + s)\nendfunction";

/// The code and the machine of each.
static STORED: LazyLock<[[Vec<u8>; 2]; 2]> = LazyLock::new(|| {
    let source = |name, text: &'static str| Source { name, text: text.as_bytes() };
    [Machine::lua(&API, &[], &[], source("t.lua", LUA)), Machine::jass(&API, &[], &[source("t.j", JASS)], false)].map(
        |machine| {
            let mut machine = machine.unwrap();
            let is_suspended =
                machine.initialisers().into_iter().chain(machine.function_named(b"main")).any(|function| {
                    let thread = machine.start(function).unwrap();
                    machine.resume(thread, 0, &mut Console::default(), &mut { BUDGET }) == Stop::Suspended
                });
            assert!(is_suspended);
            [postcard::to_stdvec(&machine.compiled()).unwrap(), postcard::to_stdvec(&machine).unwrap()]
        },
    )
});

/// `None` if it is refused.
fn run([code, machine]: &[Vec<u8>; 2]) -> Option<Stop> {
    let (code, mut machine): (Compiled, Machine) =
        (postcard::from_bytes(code).ok()?, postcard::from_bytes(machine).ok()?);
    let thread = *code.check().and_then(|()| machine.restore(&code)).ok()?.first()?;
    let (mut console, mut budget) = (Console::default(), BUDGET);
    std::iter::repeat_with(|| machine.resume(thread, 1, &mut console, &mut budget))
        .find(|stop| *stop != Stop::Suspended)
}

#[test]
fn unchanged_each_runs_to_its_end() {
    assert_eq!(STORED.each_ref().map(run), [Some(Stop::Finished(false)), Some(Stop::Finished(false))]);
}

/// The part, whether it is near its end, the place, and what is added to the byte there.
fn changes() -> impl Strategy<Value = Vec<(usize, (bool, Index), u8)>> {
    prop::collection::vec(
        (0..2usize, any::<(bool, Index)>(), prop_oneof![Just(1), Just(255), Just(16), any::<u8>()]),
        1..3,
    )
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(ProptestConfig::default().cases * 4))]

    /// The script's own code and threads come last, so half of the changes are there.
    #[test]
    fn fuzz_a_forged_machine_is_refused_or_runs(language in 0..2usize, changes in changes()) {
        let mut stored = STORED[language].clone();
        for (part, (is_near_end, place), step) in changes {
            let (bytes, length) = (&mut stored[part], STORED[language][part].len());
            let byte = &mut bytes[length - 1 - place.index(if is_near_end { length / 6 } else { length })];
            *byte = byte.wrapping_add(step);
        }
        run(&stored);
    }
}
