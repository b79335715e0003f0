//! Effects, looks, cameras, sounds and selection.

use crate::Game;
use gravefire_base::{Millis, PlayerId, Vec2};
use gravefire_sim::TraceEvent;

/// Each player has a unit, far from the other's.
const UNITS: &str = "local unit own = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    local unit far = CreateUnit(Player(1), 'hfoo', 5000, 0, 0)";

#[test]
fn an_effect_is_shown_only_to_one_who_has_its_model_and_sees_its_place() {
    let body = r#"local string model = ""
        if GetLocalPlayer() == Player(0) then
            set model = "private.mdl"
        endif
        call BlzSetSpecialEffectScale(AddSpecialEffect(model, 0, 0), 2)
        call AddSpecialEffect(model, 5000, 0)
        call DestroyEffect(AddSpecialEffectTarget("burst.mdl", far, "chest"))
        call SetUnitVertexColorBJ(far, 100, 0, 0, 50)"#;
    let mut game = Game::of_two("", &format!("{UNITS}\n{body}"));
    let (first, second) = (game.run(1.0).screen(0), game.screen(1));
    let for_second = |event: &&TraceEvent| matches!(event, TraceEvent::Effect { player: PlayerId(1), .. });
    assert_eq!(game.trace.iter().filter(for_second).count(), 1);
    assert_eq!(first.effects.iter().map(|it| (&*it.model, it.scale)).collect::<Vec<_>>(), [("private.mdl", 2.0)]);
    assert_eq!(
        second.effects.iter().map(|it| (&*it.model, it.destroyed)).collect::<Vec<_>>(),
        [("burst.mdl", Some(Millis(0)))]
    );
    assert_eq!((first.looks.len(), second.looks[0].tint), (0, Some([255, 0, 0, 128])));
    assert_eq!(game.run(5.0).screen(1).effects, []);
    assert_eq!(game.said(), [""; 0]);
}

#[test]
fn effects_that_are_never_destroyed_have_a_limit() {
    let body = "local integer count = 0
        loop
            exitwhen count == 9000
            call AddSpecialEffect(I2S(count), 0, 0)
            set count = count + 1
        endloop";
    let effects = Game::of_main(&format!("{UNITS}\n{body}")).run(0.5).screen(0).effects;
    assert_eq!((effects.len(), &*effects[8191].model), (8192, "8999"));
}

#[test]
fn what_one_player_alone_is_given_takes_no_handle() {
    let body = r#"local texttag tag
        if GetLocalPlayer() == Player(0) then
            set tag = CreateTextTag()
            call SetTextTagText(tag, "+5", 0.02)
            call SetTextTagPermanent(tag, false)
            call SetTextTagLifespan(tag, 2)
            call AddLightning("CLPB", true, 0, 0, 100, 0)
            call SetImageRenderAlways(CreateImage("ring.blp", 64, 64, 0, 0, 0, 0, 0, 0, 0, 1), true)
            call CreateUbersplat(0, 0, "HMED", 255, 255, 255, 255, false, false)
            call Say(I2S(GetHandleId(tag)))
        endif
        call CreateUnit(Player(1), 'hfoo', 0, 900, GetHandleId(CreateGroup()))"#;
    let mut game = Game::of_two("", &format!("{UNITS}\n{body}"));
    assert_eq!(game.run(1.0).said(), ["99"]);
    let counts = |game: &Game, player| {
        let screen = game.screen(player);
        [screen.text_tags.len(), screen.lightning.len(), screen.images.len(), screen.splats.len()]
    };
    assert_eq!([counts(&game, 0), counts(&game, 1)], [[1, 1, 1, 0], [0; 4]]);
    assert_eq!(counts(game.run(1.5), 0), [0, 1, 1, 0]);
}

#[test]
fn each_player_has_a_camera_of_their_own() {
    let mut game = Game::of_two(
        "",
        "call SetCameraBoundsToRect(Rect(-2000, -1000, 2000, 1000))
        call SetCameraPosition(0, 0)
        call PanCameraToTimedForPlayer(Player(0), 1000, 0, 2)
        call SetCameraFieldForPlayer(Player(1), CAMERA_FIELD_ROTATION, 180, 0)
        call TriggerSleepAction(1)
        call Say(R2S(GetCameraBoundMinY()) + R2S(GetCameraTargetPositionX()))
        call DisplayTextToPlayer(Player(1), 0, 0, R2S(GetCameraField(CAMERA_FIELD_ROTATION)))",
    );
    assert_eq!(game.run(1.5).said(), ["-1000.000500.000"]);
    assert_eq!(game.screen(1).messages[0].text, "3.142");
    assert_eq!([0, 1].map(|player| game.screen(player).camera.moves), [2, 1]);
}

#[test]
fn a_transmission_lasts_as_long_as_its_sound() {
    let body = r#"local sound voice = CreateSound("hello.wav", false, false, false, 10, 10, "")
        local force second = CreateForce()
        call ForceAddPlayer(second, Player(1))
        call SetSoundDuration(voice, 2000)
        call CinematicModeBJ(true, second)
        call CinematicFadeBJ(bj_CINEFADETYPE_FADEIN, 2, "black.blp", 0, 0, 0, 0)
        call TransmissionFromUnitWithNameBJ(second, far, "Guard", voice, "Halt", bj_TIMETYPE_ADD, 1, true)
        call Say("over")"#;
    let mut game = Game::of_two("", &format!("{UNITS}\n{body}"));
    let (first, second) = (game.run(1.0).screen(0), game.screen(1));
    assert_eq!((first.cinematic.transmission, first.audio.sounds, first.controls.is_locked), (None, vec![], false));
    assert_eq!((&*second.audio.sounds[0].file, second.controls.is_locked), ("hello.wav", true));
    assert_eq!(second.cinematic.transmission.map(|it| (it.text, it.until)), Some(("Halt".into(), Millis(4500))));
    assert_eq!((second.minimap.pings.len(), first.cinematic.filter.colours), (0, [[0, 0, 0, 255], [0; 4]]));
    assert_eq!(game.run(1.5).said(), [""; 0]);
    assert_eq!((game.screen(1).audio.sounds, game.screen(1).cinematic.filter.is_shown), (vec![], false));
    assert_eq!(game.run(1.0).said(), ["over"]);
}

#[test]
fn weather_music_and_tooltips_reach_the_screen() {
    let mut game = Game::of_main(
        r#"call AddWeatherEffect(Rect(0, 0, 10, 10), 'SNls')
        call EnableWeatherEffect(AddWeatherEffect(Rect(0, 0, 64, 32), 'RAhr'), true)
        call PlayMusicExBJ("war.mp3", 3, 0)
        call PingMinimapForPlayer(Player(0), 4000, 0, 5)
        call BlzSetAbilityTooltip('Arai', "Wake", 1)
        call Say(BlzGetAbilityTooltip('Arai', 1))"#,
    );
    assert_eq!(game.run(1.0).said(), ["Wake"]);
    let screen = game.screen(0);
    assert_eq!(screen.weather.iter().map(|it| it.high).collect::<Vec<_>>(), [Vec2::new(64.0, 32.0)]);
    assert_eq!((screen.audio.music.unwrap().offset, screen.minimap.pings[0].until), (Millis(3000), Millis(5000)));
    assert_eq!((&*screen.object_texts[0].field, screen.object_texts[0].index), ("tip", 1));
}

#[test]
fn every_lane_hears_a_selection_and_sync_data_once() {
    let heard = r#"function Heard takes nothing returns nothing
        call Say(I2S(GetPlayerId(GetTriggerPlayer())) + BlzGetTriggerSyncData() + I2S(CountUnitsInGroup(GetUnitsSelectedAll(Player(1)))))
        call GetRandomInt(0, 9)
    endfunction"#;
    let body = r#"local trigger hears = CreateTrigger()
        call TriggerRegisterPlayerSelectionEventBJ(hears, Player(1), true)
        call BlzTriggerRegisterPlayerSyncEvent(hears, Player(1), "code", false)
        call TriggerAddAction(hears, function Heard)
        call TriggerSleepAction(0.5)
        call SelectUnitAddForPlayer(own, Player(1))
        call SelectUnitAddForPlayer(far, Player(1))
        if GetLocalPlayer() == Player(1) then
            call BlzSendSyncData("code", "abc")
        endif"#;
    let mut game = Game::of_two(heard, &format!("{UNITS}\n{body}"));
    assert_eq!(game.run(1.0).said(), ["11", "1abc1"]);
    assert_eq!([0, 1].map(|player| game.screen(player).controls.selection.len()), [0, 1]);
}

#[test]
fn a_value_that_one_player_stores_can_be_sent_to_all() {
    let mut game = Game::of_two(
        "",
        r#"local gamecache cache = InitGameCache("sync")
        if GetLocalPlayer() == Player(1) then
            call StoreInteger(cache, "m", "k", 7)
            call SyncStoredInteger(cache, "m", "k")
        endif
        call Say(I2S(GetStoredInteger(cache, "m", "k")))
        call TriggerSyncReady()
        call Say(I2S(GetStoredInteger(cache, "m", "k")))"#,
    );
    assert_eq!(game.run(0.5).said(), ["0", "7"]);
}
