//! Preload files.

use crate::Game;

const WRITE: &str = "local function write(name, ...)
    PreloadGenClear()
    for _, line in ipairs({...}) do Preload(line) end
    PreloadGenEnd(name)
end
local function code(line) return '\" )\\n' .. line .. '\\n//' end
";

fn game(people: u8, body: &str) -> Game {
    Game::of_lua(people, &format!("{WRITE}function main()\n{body}\nend"))
}

#[test]
fn a_file_runs_the_natives_that_were_put_into_it_and_is_one_persons() {
    let mut game = game(
        2,
        r#"if GetLocalPlayer() == Player(0) then
            write('Saves/a.txt', 'art\\a.mdx', code('call BlzSetAbilityTooltip(\'Arai\', "a\\b", 0)'))
        end
        write('gold.txt', code('call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD, 77)'))
        TriggerSleepAction(1)
        Preloader('saves\\A.TXT')
        Preloader('gold.txt')
        Preloader('never written.pld')
        print(BlzGetAbilityTooltip(FourCC('Arai'), 0), GetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD))"#,
    );
    assert_eq!(game.run(0.5).run(1.0).said(), ["a\\b 77"]);
    assert_eq!([0, 1].map(|player| game.screen(player).object_texts.len()), [1, 0]);
}

#[test]
fn a_file_may_hold_lua_that_sees_nothing_of_the_map() {
    let body = r#"secret = 1
        write('a.pld', '")\nendfunction\n//!beginusercode\nlocal parts = {} --[[', ']] parts[1] = "one" --[[',
            ']] SetPlayerName(Player(0), parts[1] .. tostring(secret))\n//!endusercode\nfunction a takes nothing returns nothing\n//')
        Preloader('a.pld')
        print(GetPlayerName(Player(0)))"#;
    assert_eq!(game(1, body).said(), ["onenil"]);
}

#[test]
fn a_bad_file_or_a_flood_ends_the_thread_with_its_cause() {
    let cases = [
        ("write('a.txt', code('call Nothing()')) Preloader('a.txt')", "a.txt:5"),
        ("write('a.txt', code('loop\\nendloop')) Preloader('a.txt')", "limit on work"),
        ("write('a.txt', code('call TriggerSleepAction(1)')) Preloader('a.txt')", "cannot call `TriggerSleepAction`"),
        ("write('a.txt', code('call Preloader(\"a.txt\")')) Preloader('a.txt')", "cannot call `Preloader`"),
        ("for _ = 1, 9000 do Preload(('x'):rep(200)) end PreloadGenEnd('big.txt')", "past their limits at `big.txt`"),
        ("for number = 1, 2000 do write(number .. '.txt') end", "past their limits at `1025.txt`"),
    ];
    for (body, cause) in cases {
        let said = game(1, &format!("{body} print('went on')")).said();
        assert!(matches!(&said[..], [error] if error.contains(cause)), "{body}: {said:?}");
    }
}
