//! A map is untrusted. Each of these ends one thread with one message, and the match goes on.

use crate::Game;
use crate::triggers::functions;

#[test]
fn a_thread_that_passes_a_limit_ends_alone() {
    let cases = [
        ("loop\nendloop", "it ran past the limit on work"),
        ("call Bad()", "calls are nested more than 10000 deep"),
        ("local string text = \"a\"\nloop\nset text = text + text\nendloop", "a string is past the limit of 16 MiB"),
        ("local integer zero = 0\ncall Say(I2S(1 / zero))", "division by zero"),
        ("local integer unset\ncall Say(I2S(unset))", "`unset` is read before it is set"),
        ("loop\ncall CreateUnit(Player(0), 'hfoo', 0, 0, 0)\nendloop", "it ran past the limit on work"),
        ("call ExecuteFunc(\"Bad\")", "callbacks and triggers are nested more than 3000 deep"),
    ];
    for (body, message) in cases {
        let main =
            "call TimerStart(CreateTimer(), 0.5, true, function Bad)\ncall TriggerSleepAction(1.2)\ncall Say(\"on\")";
        let said = Game::new(&functions(&[("Bad", body), ("main", main)])).run(1.2).said();
        assert_eq!(said, [format!("error in Bad: {message}"), "on".into()]);
    }
}

#[test]
fn a_native_that_nobody_knows_fails_only_when_called_and_is_named_once() {
    let main = functions(&[("main", "call Say(I2S(Strange(1) + Strange(2)))")]);
    let said = Game::new(&format!("native Strange takes integer i returns integer\n{main}")).said();
    assert_eq!(said, ["missing Strange", "0"]);
}

/// A parent key costs far more memory than a child key, since each has a tree of its own.
#[test]
fn a_hashtable_is_charged_for_its_parent_keys() {
    let said = |keys: &str| {
        let fill = format!("for i = 1, 500000 do SaveInteger(table, {keys}, 1) end");
        Game::of_lua(1, &format!("function main() local table = InitHashtable() {fill} end")).run(0.1).said()
    };
    assert_eq!(said("0, i"), [""; 0]);
    assert!(said("i, 0")[0].contains("ran past the limit on"));
}
