//! Runs two outside test suites, which are not part of this project. `docs/scripting.md` has the results.
//!
//! ```text
//! suites lua FILE...      files of `testes` in github.com/lua/lua at v5.3.6
//! suites accept FILE...   files of `tests/should-check` in github.com/lep/pjass
//! suites reject FILE...   and of `tests/should-fail`
//! ```

#[path = "../tests/it/host.rs"]
mod host;

use gravefire_script::{Api, Budget, Machine, Source};

/// Stands in for what the game's Lua lacks, and makes a failed `assert` say its line and go on. It is one line, so the
/// file's own keep their numbers.
const SHIM: &str = "do _port, _soft, _nomsg, package = true, true, true, {loaded = {}, preload = {}} \
    local say, try, raise, pick, weaken, running, yield, passed = Say, pcall, error, select, setmetatable, \
        coroutine.running, coroutine.yield, 0 \
    local root, absent = running(), setmetatable({}, {__index = function() return function() return {} end end}) \
    debug, io, string.dump = absent, absent, function() return 'return' end \
    package.loaded = {string = 1, table = 1, math = 1, coroutine = 1, os = 1, utf8 = 1, package = 1, debug = 1, io = 1} \
    function coroutine.yield(...) if running() == root then raise('outside a coroutine') end return yield(...) end \
    function print() end Message = print \
    function require(name) return _G[name] or package.preload[name]() end \
    function collectgarbage(option) local weak = weaken({{}}, {__mode = 'v'}) \
        while not option and weak[1] do local _ = {{}, {}} end return 0 end \
    function assert(holds, ...) if holds then passed = passed + 1 return holds, ... end \
        say(pick(2, try(raise, 'failed', 3))) return '' end \
    function main() say(passed .. ' passed') end end ";

fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    for path in arguments.iter().skip(1) {
        let (name, text) = (path.rsplit('/').next().unwrap_or_default(), std::fs::read(path)?);
        if arguments[0] == "lua" {
            let budget = Budget { fuel: 200_000_000, memory: 1 << 30 };
            println!("{name}: {}", host::output(name, &[SHIM.as_bytes(), &text].concat(), budget));
            continue;
        }
        let (api, must_fail) = (Api::parse("").expect("it is empty"), arguments[0] == "reject");
        match Machine::jass(&api, &[], &[Source { name, text: &text }], must_fail) {
            Ok(_) if must_fail => println!("{name}: accepted"),
            Err(error) if !must_fail => println!("{error}"),
            _ => {}
        }
    }
    Ok(())
}
