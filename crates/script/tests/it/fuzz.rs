//! Whatever the text, compiling and running it ends with output or a message, and the same one twice.

use crate::host::output;
use gravefire_script::Budget;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const LUA: &str = "local t , n = { 1 , 2.5 , x = 'a' , [ 3 ] = print } , 0 function t . f ( a , ... ) n = n + # { ... } return a , ... end \
    for k , v in pairs ( t ) do if k == 1 or not v then goto on elseif n < 2 then t : f ( k .. '' , - n // 1 ) end ::on:: end \
    for i = 1 , 3 do repeat local c = i until function ( ) return c end end while n > 9 do break end \
    print ( pcall ( coroutine.wrap ( t . f ) , Echo ( 1 ) , setmetatable ( t , t ) ) )";
const JASS: &str = "globals \n integer array a \n real r = 1.5 \n endglobals \n function f takes integer n , string s returns boolean \n \
    local unit u = NewUnit ( ) \n loop \n exitwhen n > 3 or u == null \n set a [ n ] = n / 2 - 1 \n set r = r * n \n set n = n + 1 \n endloop \n \
    return not ( s + \"x\" != s ) \n endfunction \n function main takes nothing returns nothing \n if f ( Echo ( 0 ) , I2S ( 'A' ) ) then \n \
    call Say ( null ) \n else \n call main ( ) \n endif \n endfunction";
const VALUES: [&str; 22] = [
    "nil",
    "true",
    "0",
    "1",
    "-1",
    "3",
    "0.5",
    "0/0",
    "1/0",
    "math.maxinteger",
    "math.mininteger",
    "''",
    "'a\\xff'",
    "'%b'",
    "'(a*)%1'",
    "'%5.3s%q%x'",
    "'!3i16Xs'",
    "'zs1c3'",
    "{}",
    "{1, 2, 'x'}",
    "type",
    "setmetatable({}, {__index = {1}, __len = print})",
];

fn run_twice(name: &str, text: &str) -> Result<(), TestCaseError> {
    let [first, second] = [(); 2].map(|()| output(name, text.as_bytes(), Budget { fuel: 20_000, memory: 32 << 20 }));
    prop_assert!(first == second && !first.contains("damaged"), "{text}\n{first}");
    Ok(())
}

/// Each edit puts one of the text's words in place of another, or takes it out.
fn edited(text: &str, edits: &[(Index, Option<Index>)]) -> String {
    let mut words: Vec<&str> = text.split(' ').collect();
    for (place, other) in edits {
        *place.get_mut(&mut words) = other.map_or("", |other| words[other.index(words.len())]);
    }
    words.join(" ")
}

proptest! {
    // Each case compiles Lua's library again.
    #![proptest_config(ProptestConfig::with_cases(ProptestConfig::default().cases / 4))]

    #[test]
    fn fuzz_both_compilers(edits in prop::collection::vec(any::<(Index, Option<Index>)>(), 0..3), noise in ".{0,12}") {
        for (name, text) in [("t.lua", LUA), ("t.j", JASS)] {
            run_twice(name, &edited(text, &edits))?;
            run_twice(name, &format!("{}{noise}", &text[..edits.first().map_or(0, |edit| edit.0.index(text.len()))]))?;
        }
    }

    #[test]
    fn fuzz_luas_library(arguments in prop::collection::vec(select(&VALUES[..]), 0..5), library in select(&["_G", "string", "table", "math", "utf8", "os"][..])) {
        let arguments: String = arguments.iter().map(|value| format!(", {value}")).collect();
        run_twice("t.lua", &format!("for name, f in pairs({library}) do if name ~= 'Echo' then print(pcall(f{arguments})) end end"))?;
    }
}
