use crate::host::{API, Console, output};
use gravefire_script::{Budget, Machine, Source};

const BUDGET: Budget = Budget { fuel: 100_000, memory: 64 << 20 };

fn program(before: &str, body: &str) -> String {
    format!("{before}\nfunction main takes nothing returns nothing\n{body}\nendfunction")
}

fn jass(before: &str, body: &str) -> String {
    output("t.j", program(before, body).as_bytes(), BUDGET)
}

#[test]
fn expressions_have_the_same_value_in_jass_and_translated_to_lua() {
    let cases = [
        ("-7 / 2", "-3"),
        ("2147483647 + 1", "-2147483648"),
        ("010 + 0x10 + $10 + 'A'", "105"),
        ("'hfoo'", "1751543663"),
        ("Echo(2) * (Echo(3) - ANSWER)", "-78"),
        ("cells[5] + cells[6]", "9"),
    ];
    for (expression, expected) in cases {
        let text = program(
            "globals\ninteger array cells\nendglobals",
            &format!("set cells[5] = 9\ncall Say(I2S({expression}))"),
        );
        assert_eq!(output("t.j", text.as_bytes(), BUDGET), expected);
        let (mut console, library) = (Console::default(), Source { name: "t.j", text: text.as_bytes() });
        console.run(Machine::lua(&API, &[library], &[], Source { name: "t.lua", text: b"" }).unwrap(), BUDGET).unwrap();
        assert_eq!(console.lines, [expected]);
    }
}

#[test]
fn conditions_have_the_games_quirks() {
    for condition in
        ["not (true or true and false)", "1.0 == 1.0005 and 1.0 != 1.0005", "\"\" != null", "true or 1 / 0 == 0"]
    {
        assert_eq!(jass("", &format!("if {condition} then\ncall Say(\"yes\")\nendif")), "yes", "{condition}");
    }
}

#[test]
fn the_old_cast_gives_a_handles_id() {
    let cast = "function H2I takes handle h returns integer\nreturn h\nreturn 0\nendfunction";
    assert_eq!(jass(cast, "call Say(I2S(H2I(NewUnit())))"), "77");
}

#[test]
fn a_lone_carriage_return_ends_a_comment_only_where_no_line_ends_otherwise() {
    let text = program("", "// hidden\rcall Say(\"shown\")");
    assert_eq!(output("t.j", text.as_bytes(), BUDGET), "");
    assert_eq!(output("t.j", text.replace('\n', "\r").as_bytes(), BUDGET), "shown");
}

#[test]
fn only_a_strict_compile_refuses_what_crashes_the_game() {
    let early = "native CreateRegion takes nothing returns handle\nglobals\nhandle h = CreateRegion()\nendglobals";
    for (text, cause) in
        [(program(early, ""), "among the globals"), (program("", &format!("call Say(\"{:1024}\")", "")), "1023 bytes")]
    {
        let compile = |is_strict| Machine::jass(&API, &[], &[Source { name: "t.j", text: text.as_bytes() }], is_strict);
        assert!(compile(false).is_ok() && compile(true).is_err_and(|error| error.message.contains(cause)), "{cause}");
    }
}

#[test]
fn long_code_costs_fuel_by_its_length_and_local_arrays_cost_memory() {
    let sum = format!("set x = x{}\n", " + 1".repeat(1280));
    let said = jass("", &format!("local integer x = 0\nloop\n{sum}exitwhen x > 1280 * 10000\nendloop"));
    assert!(said.contains("limit on work"), "{said}");
    let arrays: String = (0..1000).map(|number| format!("local integer array a{number}\n")).collect();
    let said =
        output("t.j", program("", &format!("{arrays}call main()")).as_bytes(), Budget { fuel: i64::MAX, ..BUDGET });
    assert!(said.contains("limit on memory"), "{said}");
}

#[test]
fn faults_give_their_line_and_cause() {
    for (body, place, cause) in [
        ("call Say(I2S(1 / Echo(0)))", "t.j:3, in main", "zero"),
        ("loop\nendloop", "t.j:", "limit on work"),
        ("endfunction\n\u{a0}", "t.j:4: ", "U+00A0"),
        ("call Nowhere()", "t.j:3", "Nowhere"),
        ("\ncall Say(1)", "t.j:4", "string"),
    ] {
        let said = jass("", body);
        assert!(said.starts_with(place) && said.contains(cause), "{body}: {said}");
    }
}
