//! Strings, numbers, hashtables and handles.

use crate::Game;

#[track_caller]
fn assert_gives(cases: &[(&str, &str)]) {
    let lines: Vec<String> = cases.iter().map(|(code, _)| format!("call Say({code})")).collect();
    assert_eq!(Game::of_main(&lines.join("\n")).said(), cases.iter().map(|&(_, said)| said).collect::<Vec<_>>());
}

#[test]
fn strings_and_numbers_convert_as_in_the_game() {
    assert_gives(&[
        ("R2S(1.5) + R2SW(2, 6, 1)", "1.500   2.0"),
        (r#"I2S(S2I("-12abc")) + I2S(S2I("abc")) + R2S(S2R(".5x"))"#, "-1200.500"),
        (r#"I2S(S2I("99999999999")) + " " + I2S(R2I(-99999999999.0))"#, "2147483647 -2147483648"),
        (r#"SubString("abcde", 1, 3) + SubString("abcde", 3, 1) + Word(SubString("a", 2, 3) == null)"#, "bcdeyes"),
        (
            r#"I2S(StringHash("")) + " " + I2S(StringHash("0")) + " " + I2S(StringHash("abc"))"#,
            "0 -242600650 1043745117",
        ),
        (r#"Word(StringHash("a/long/path/to/a/file") == StringHash("A\\LONG\\path\\to\\a\\file"))"#, "yes"),
        ("R2S(SquareRoot(-4) + Asin(2) + Pow(0, -1))", "0.000"),
        ("I2S(ModuloInteger(-7, 3)) + R2S(ModuloReal(7.5, 2))", "21.500"),
        ("I2S(GetHandleId(ConvertFogState(77))) + I2S(GetHandleId(null))", "770"),
    ]);
}

#[test]
fn a_hashtable_has_a_slot_for_each_type_and_casts_through_a_fog_state() {
    let said = Game::of_main(
        r#"local hashtable table = InitHashtable()
        local timer clock = CreateTimer()
        call SaveInteger(table, 1, 2, 3)
        call SaveStr(table, 1, 2, "four")
        call SaveTimerHandle(table, 1, 2, clock)
        call SaveFogStateHandle(table, 5, 6, ConvertFogState(GetHandleId(clock)))
        call RemoveSavedString(table, 1, 2)
        call Say(I2S(LoadInteger(table, 1, 2)) + R2S(LoadReal(table, 1, 2)) + Word(HaveSavedString(table, 1, 2)))
        call Say(Word(LoadTimerHandle(table, 5, 6) == clock) + Word(LoadUnitHandle(table, 1, 2) == null))
        call FlushChildHashtable(table, 1)
        call Say(Word(HaveSavedInteger(table, 1, 2)) + Word(HaveSavedHandle(table, 5, 6)))"#,
    )
    .said();
    assert_eq!(said, ["30.000no", "yesyes", "noyes"]);
}

#[test]
fn an_id_is_used_again_only_once_it_is_destroyed_and_nothing_holds_it() {
    let mut game = Game::new(
        "globals
            location held
            integer highest = 0
            boolean clashed = false
        endglobals
        function Churn takes nothing returns nothing
            local location made = Location(1, 2)
            set highest = IMaxBJ(highest, GetHandleId(made) - 0x100000)
            set clashed = clashed or made == held
            call RemoveLocation(made)
        endfunction
        function main takes nothing returns nothing
            set held = Location(3, 4)
            call RemoveLocation(held)
            call TimerStart(CreateTimer(), 0.001, true, function Churn)
            call TriggerSleepAction(20)
            call Say(Word(highest < 2000) + Word(clashed) + R2S(GetLocationX(held)))
        endfunction",
    );
    assert_eq!(game.run(20.0).said(), ["yesno0.000"]);
}
