//! A skirmish from the main menu to the end screen. What the clicks did is read from quick saves.

use super::desktop::{Area, Desktop, Display};
use gravefire_base::{PlayerId, Vec2};
use gravefire_protocol::{Stage, Statistics, View, Viewer};
use gravefire_server::Save;
use gravefire_server::files::*;

/// The smallest window, which is the cheapest to draw.
const SIZE: [u32; 2] = [640, 400];
const ME: PlayerId = PlayerId(0);
/// The creeps nearest the first start location of the built-in map for two.
const CAMP: Vec2 = Vec2::new(-640.0, -4736.0);

const LOGO: Area = [160, 30, 110, 50];
const RESOURCES: Area = [400, 0, 120, 15];
const MAP_PICTURE: Area = [236, 74, 80, 80];
const CARD: Area = [531, 319, 102, 74];
const MENU_TOP: Area = [280, 80, 80, 50];
const RESULTS_TABLE: Area = [50, 80, 160, 50];

fn yellow([red, green, blue]: [u8; 3]) -> bool {
    red > 190 && green > 140 && blue < 120
}

/// The colour of whatever is chosen in a list.
fn ember([red, green, blue]: [u8; 3]) -> bool {
    (85..125).contains(&red) && (30..56).contains(&green) && (18..34).contains(&blue)
}

/// Nothing on the main menu has this colour, wherever the pointer is.
fn grass([red, green, blue]: [u8; 3]) -> bool {
    green > red.saturating_add(15) && green > blue.saturating_add(15)
}

fn bright(pixel: [u8; 3]) -> bool {
    pixel.into_iter().all(|channel| channel > 150)
}

/// Lets the paused match run until it passes a test. It is paused while each save is read, so that a slow machine
/// gives the computer no more time than a fast one.
#[track_caller]
fn play_until(desktop: &mut Desktop, what: &str, test: impl Fn(Statistics, &View) -> bool) {
    let path = desktop.home().join("saves/Quick save.gfsave");
    desktop.wait_for(what, |desktop| {
        desktop.xdotool("key F9 sleep 1.5 key F9 F6");
        desktop.wait_for("a quick save", |_| path.exists());
        let game = Save::read(&path).unwrap().resume().unwrap();
        std::fs::remove_file(&path).unwrap();
        test(game.world().statistics(ME), &game.world().view(Viewer::AllSeeing, 0))
    });
}

#[test]
fn a_player_harvests_builds_trains_fights_and_surrenders() {
    let mut desktop = Display::start(SIZE).open(&[], "");
    desktop.see("the main menu", LOGO, yellow, 50..);
    desktop.focus();
    desktop.xdotool("mousemove 320 40 key s");
    desktop.see("the chosen map", MAP_PICTURE, grass, 500..);
    desktop.xdotool("key Return");
    desktop.see("the match", RESOURCES, yellow, 10..);

    desktop.xdotool("key F9 plus plus plus");
    desktop.xdotool("mousemove 270 130 mousedown 1 mousemove 360 220 mouseup 1 key ctrl+1 mousemove 242 104 click 3");
    play_until(&mut desktop, "gold", |figures, _| figures.gold_mined > 0);

    desktop.xdotool("key b f mousemove 470 110 click 1 key Escape");
    desktop.see("an empty card", CARD, bright, ..1);
    desktop.xdotool("mousemove 410 230 click 1");
    desktop.see("the hall's card", CARD, bright, 10..);
    desktop.xdotool("mousemove 541 328 click 1");
    play_until(&mut desktop, "a cottage and a worker", |figures, _| {
        (figures.buildings_built, figures.units_trained) == (1, 1)
    });

    // The quit key lies next to that of the first group, so it asks first.
    desktop.xdotool("key ctrl+q");
    desktop.see("the question in place of the HUD", RESOURCES, yellow, ..1);
    desktop.xdotool("key Escape");
    desktop.see("the match again", RESOURCES, yellow, 10..);

    desktop.xdotool("key 1 a mousemove 41 386 click 1");
    play_until(&mut desktop, "a fight at the camp", |_, view| {
        let mut creeps =
            view.units.values().filter(|it| it.owner != ME && it.motion.at(view.time).distance(CAMP) < 900.0);
        creeps.any(|creep| creep.stage != Stage::Alive || creep.health < u8::MAX)
    });

    desktop.xdotool("key F10");
    desktop.see("the HUD gone", RESOURCES, yellow, ..1);
    desktop.see("the menu", MENU_TOP, yellow, 5..);
    desktop.xdotool("key u");
    desktop.see("the question", MENU_TOP, yellow, ..1);
    desktop.xdotool("key Return");
    desktop.see("the end screen", RESULTS_TABLE, ember, 300..);
    desktop.xdotool("key Return");
    desktop.see("the main menu again", LOGO, yellow, 50..);
    desktop.xdotool("key q");
    assert_eq!(desktop.game.exit_status(), Some(0));
}
