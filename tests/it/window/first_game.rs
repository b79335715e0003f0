//! The guided first game, from the main menu, by mouse and keys.
//!
//! The pupil finds each place with the panel's **Show me**, which brings it to the middle of the window.

use super::desktop::{Area, Desktop, Display};
use std::time::{Duration, Instant};

/// The smallest window, which is the cheapest to draw.
const SIZE: [u32; 2] = [640, 400];
const WINDOW: Area = [0, 0, SIZE[0], SIZE[1]];
/// Beside the title of its window.
const TECH_TREE: Area = [380, 26, 100, 20];
/// The panel's row of pips starts here, and has one for each lesson.
const PIPS: [f32; 2] = [13.3, 45.0];
const PIP_STEP: f32 = 13.73;
/// Each `~` is a wait for the game to answer.
const SHOW: &str = "mousemove 141 105 click 1 ~ mousemove 320 200";

/// What is done in each lesson, once the type that it needs has been selected if it `selects`.
const LESSONS: [(bool, &str); 15] = [
    (false, "mousemove 320 200 keydown Right ~ keyup Right"),
    (false, "SHOW mousemove 260 160 mousedown 1 mousemove 380 240 mouseup 1"),
    (false, "SHOW click 3"),
    (false, "SHOW click 3"),
    (true, "SHOW click 3"),
    (true, "SHOW key b c click 1"),
    (true, "key g"),
    (false, "key F4 ~ SHOW key a click 1"),
    (true, "SHOW click 3"),
    (false, "SHOW click 1"),
    (true, "key c"),
    (true, "key r"),
    (true, "SHOW key b v click 1"),
    (true, "key c"),
    (false, "key F4 ~ SHOW key a click 1"),
];

fn green([red, green, blue]: [u8; 3]) -> bool {
    green > 130 && red < 90 && blue < 60
}

fn teal([red, green, blue]: [u8; 3]) -> bool {
    green > 150 && red < 90 && blue > 110
}

fn dark(color: [u8; 3]) -> bool {
    color.into_iter().all(|channel| channel < 70)
}

fn pip(lesson: usize) -> Area {
    [(PIPS[0] + PIP_STEP * lesson as f32) as u32 + 2, PIPS[1] as u32 - 1, 7, 4]
}

/// A unit may walk from under the pointer, so the steps are repeated until they work. Their Escape cancels what is being
/// trained, so each try is given twice as long as the last to bear fruit.
fn pass(desktop: &mut Desktop, lesson: usize) {
    let (selects, action) = LESSONS[lesson];
    let steps = if selects { format!("key Escape ~ SHOW click 1 ~ {action}") } else { action.to_owned() };
    let is_done = |desktop: &Desktop| desktop.count(pip(lesson), green) > 3;
    desktop.see("the lesson", pip(lesson), |color| teal(color) || green(color), 4..);
    let mut patience = Duration::from_secs(6);
    desktop.wait_for(&format!("the end of lesson {}", lesson + 1), |desktop| {
        // No step is left out when the lesson ends early, since it may be the one that lets a key go.
        steps.replace("SHOW", SHOW).split('~').for_each(|step| desktop.xdotool(step.trim()));
        let start = Instant::now();
        desktop.wait_for("the time for another try", |desktop| is_done(desktop) || start.elapsed() > patience);
        patience *= 2;
        is_done(desktop)
    });
}

#[test]
fn a_pupil_plays_it_from_the_main_menu() {
    let mut desktop = Display::start(SIZE).open(&[], "");
    desktop.see("the main menu", WINDOW, |color| color != [0; 3], 100_000..);
    desktop.focus();
    desktop.xdotool("mousemove 320 200 key f");
    desktop.see("the first lesson", pip(0), teal, 4..);
    desktop.xdotool("key ctrl+t");
    desktop.see("the tech tree", TECH_TREE, dark, 1500..);
    desktop.xdotool("key Escape");
    desktop.see("the tech tree closed", TECH_TREE, dark, ..1500);
    desktop.xdotool("key plus plus plus");
    (0..LESSONS.len()).for_each(|lesson| pass(&mut desktop, lesson));
    // The last dialog's key, which until it shows only drops the selection.
    desktop.wait_for("the main menu", |desktop| {
        desktop.xdotool("key Escape");
        desktop.count(pip(0), green) == 0
    });
}
