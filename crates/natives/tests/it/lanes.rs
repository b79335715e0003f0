//! `GetLocalPlayer` among several people.

use crate::Game;
use crate::triggers::functions;
use gravefire_base::PlayerId;
use gravefire_protocol::Viewer;

fn screens<const N: usize>(game: &Game) -> [String; N] {
    std::array::from_fn(|player| {
        let screen = game.world.view(Viewer::Player(PlayerId(player as u8)), 0).screen;
        screen.messages.iter().map(|message| message.text.as_str()).collect::<Vec<_>>().join(" ")
    })
}

#[test]
fn each_person_has_variables_and_a_screen_of_their_own_in_one_world() {
    let mut game = Game::among(
        3,
        &format!(
            "globals\nplayer me\nstring word = \"others\"\nendglobals\n{}",
            functions(&[
                // The lanes are first told apart in here, inside a write.
                (
                    "Died",
                    "set me = GetLocalPlayer()\nif me != Player(1) then\nreturn true\nendif\nset word = \"secret\""
                ),
                (
                    "main",
                    "local trigger one = CreateTrigger()
                    call DisplayTextToPlayer(Player(2), 0, 0, \"third\")
                    call TriggerRegisterAnyUnitEventBJ(one, EVENT_PLAYER_UNIT_DEATH)
                    call TriggerAddAction(one, function Died)
                    call KillUnit(CreateUnit(Player(0), 'hfoo', 0, 0, 0))
                    if me == Player(0) then
                        call RemoveLocation(Location(0, 0))
                    endif
                    call TriggerSleepAction(1)
                    call CreateUnit(Player(0), 'hfoo', GetRandomReal(500, 900), 0, 0)
                    call DisplayTextToPlayer(me, 0, 0, word)",
                ),
            ])
        ),
    );
    assert_eq!(game.run(0.5).run(0.5).said(), ["others"]);
    assert_eq!(
        (screens(&game), game.world.units().count()),
        (["others", "secret", "third others", ""].map(String::from), 2)
    );
}

#[test]
fn a_write_for_one_person_alone_is_reported_and_the_rest_play_on() {
    let body = "if GetLocalPlayer() == Player(0) then
            call CreateUnit(Player(0), 'hkni', 0, 0, 0)
        endif
        call CreateUnit(Player(0), 'hfoo', 0, 0, 0)
        call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, \"on\")";
    let mut game = Game::among(3, &functions(&[("main", body)]));
    assert_eq!(
        (game.run(0.1).said(), screens(&game)),
        (vec!["desync 0".to_owned()], ["on", "on", "on"].map(String::from))
    );
    assert_eq!(game.world.units().map(|unit| unit.kind().to_string()).collect::<Vec<_>>(), ["hfoo"]);
}

#[test]
fn each_lane_may_draw_from_a_range_of_its_own() {
    let mut game = Game::of_two(
        "",
        "local integer own = GetPlayerId(GetLocalPlayer())
        call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, I2S(GetRandomInt(own, own)) + R2S(GetRandomReal(own, own)))",
    );
    assert_eq!(game.run(0.1).said(), ["00.000"]);
    assert_eq!(game.screen(1).messages[0].text, "11.000");
}
