//! Items, waypoints, grid keys, pings, the clipboard and starting again. What they did is read from quick saves.

use super::desktop::{Area, Desktop, Display};
use super::{PLAY, ring_green};
use gravefire_protocol::{UnitView, Viewer};
use gravefire_server::Save;
use gravefire_server::files::*;

const SCENARIO: &str = r#"
title = "Habits"
fog = true
skirmish = [{ race = "Human", at = [0, 0] }, { race = "Undead", at = [6000, 0] }]
spawn = [{ type = "Hpal", at = [-400, -200], life = 100, items = ["phea"] }]
"#;

const RESOURCES: Area = [400, 0, 120, 15];
const CARD: Area = [531, 319, 102, 74];
/// Open ground, east of the hall.
const FIELD: Area = [450, 80, 130, 110];
const MENU_TOP: Area = [280, 80, 80, 50];
const NAME: Area = [136, 94, 30, 10];
const RESULTS_TABLE: Area = [50, 80, 160, 50];
const FIRST_SLOT: &str = "438 346";
const LAST_SLOT: &str = "458 386";
const PLAY_AGAIN: &str = "364 345";

fn yellow([red, green, blue]: [u8; 3]) -> bool {
    red > 190 && green > 140 && blue < 120
}

fn bright(pixel: [u8; 3]) -> bool {
    pixel.into_iter().all(|channel| channel > 150)
}

/// The colour of whatever is chosen in a list.
fn ember([red, green, blue]: [u8; 3]) -> bool {
    (85..125).contains(&red) && (30..56).contains(&green) && (18..34).contains(&blue)
}

/// Behind selected text.
fn highlight([red, green, blue]: [u8; 3]) -> bool {
    red > 110 && green < 100 && blue < 60
}

fn players_red([red, green, blue]: [u8; 3]) -> bool {
    red > 220 && green < 150 && blue < 150
}

/// The hero's slots that hold something.
fn full_slots(desktop: &mut Desktop) -> Vec<usize> {
    let path = desktop.home().join("saves/Quick save.gfsave");
    _ = std::fs::remove_file(&path);
    desktop.xdotool("key F6");
    desktop.wait_for("a quick save", |_| path.exists());
    let view = Save::read(&path).unwrap().resume().unwrap().world().view(Viewer::AllSeeing, 0);
    let hero: &UnitView = view.units.values().find(|unit| unit.hero.is_some()).unwrap();
    (0..hero.inventory.len()).filter(|&slot| hero.inventory[slot].is_some()).collect()
}

fn choose_in_menu(desktop: &mut Desktop, letter: &str) {
    desktop.xdotool("key F10");
    desktop.see("the HUD gone", RESOURCES, yellow, ..1);
    desktop.see("the menu", MENU_TOP, yellow, 5..);
    desktop.xdotool(&format!("key {letter}"));
}

fn confirm_in_menu(desktop: &mut Desktop, letter: &str) {
    choose_in_menu(desktop, letter);
    desktop.see("the question", MENU_TOP, yellow, ..1);
    desktop.xdotool("key Return");
}

#[test]
fn a_player_moves_an_item_queues_orders_pings_pastes_and_starts_again() {
    let display = Display::start([640, 400]);
    let mut command = display.command(&PLAY, SCENARIO);
    let home = command.get_current_dir().unwrap().join("gravefire");
    std::fs::create_dir(&home).unwrap();
    std::fs::write(home.join("settings.toml"), "version = 1\ngrid_keys = true").unwrap();
    let mut desktop = display.run(command.arg("--paused"));
    desktop.see("the match", RESOURCES, yellow, 10..);
    desktop.focus();
    desktop.xdotool("key F1");
    desktop.see("the hero's card", CARD, bright, 10..);
    desktop.xdotool(&format!("mousemove {FIRST_SLOT} click 3 mousemove {LAST_SLOT} click 1"));
    assert_eq!(full_slots(&mut desktop), [5]);

    desktop.see("no flags yet", FIELD, ring_green, ..1);
    desktop.xdotool("keydown shift mousemove 480 120 click 3 mousemove 540 170 click 3 keyup shift mousemove 320 60");
    desktop.see("the first flag", [478, 100, 16, 16], ring_green, 5..);
    // This key is in Stop's place, and types a Z here.
    desktop.set_keyboard_layout("fr");
    desktop.xdotool("key 25");
    desktop.see("the flags gone", FIELD, ring_green, ..1);
    desktop.set_keyboard_layout("us");

    desktop.xdotool("key F9 KP_Down");
    desktop.wait_for("the potion drunk", |desktop| full_slots(desktop).is_empty());
    desktop.see("no ping yet", FIELD, players_red, ..1);
    // It fades by the clock, so slow frames may miss one.
    desktop.wait_for("a ping", |desktop| {
        desktop.xdotool("mousemove 510 150 keydown alt click 1 keyup alt");
        desktop.count(FIELD, players_red) > 10
    });

    desktop.xdotool("key F7");
    desktop.see("the question in place of the HUD", RESOURCES, yellow, ..1);
    desktop.xdotool("key Escape");
    desktop.see("the match again", RESOURCES, yellow, 10..);

    choose_in_menu(&mut desktop, "s");
    desktop.see("the suggested name, selected", NAME, highlight, 10..);
    desktop.xdotool("key ctrl+x");
    desktop.see("the name cut", NAME, highlight, ..1);
    desktop.xdotool("key ctrl+v ctrl+v Return");
    desktop.wait_for("the name pasted twice", |_| home.join("saves/Habits 1Habits 1.gfsave").exists());
    desktop.see("the match again", RESOURCES, yellow, 10..);

    confirm_in_menu(&mut desktop, "t");
    desktop.see("the match afresh", RESOURCES, yellow, 10..);
    assert_eq!(full_slots(&mut desktop), [0]);

    confirm_in_menu(&mut desktop, "u");
    desktop.see("the end screen", RESULTS_TABLE, ember, 300..);
    desktop.xdotool(&format!("mousemove {PLAY_AGAIN} click 1"));
    desktop.see("the end screen gone", RESULTS_TABLE, ember, ..1);
    desktop.see("another match", RESOURCES, yellow, 10..);
    assert_eq!(full_slots(&mut desktop), [0]);
}
