//! The built-in custom map's lesson, played to the end.

use super::SIZE;
use super::desktop::{Area, Display, gold};

const VOTE_TITLE: Area = [560, 240, 160, 24];
const BOARD_TITLE: Area = [1010, 110, 160, 20];
/// The board's cell for the North's workshop, and the headings that lie under it if there is no other village.
const WORKSHOP: Area = [1160, 155, 50, 16];
const HEADINGS: Area = [1010, 174, 250, 16];
const MESSAGES: Area = [70, 340, 70, 150];
const VERDICT: Area = [540, 255, 200, 32];

fn green([red, green, blue]: [u8; 3]) -> bool {
    green > 190 && red < 140 && blue < 110
}

fn orange([red, green, blue]: [u8; 3]) -> bool {
    red > 225 && (95..125).contains(&green) && blue < 60
}

fn yellow([red, green, blue]: [u8; 3]) -> bool {
    red > 220 && green > 170 && blue < 70
}

#[test]
fn the_lesson_is_voted_for_hurried_by_chat_and_won() {
    let mut desktop = Display::start(SIZE).open(&["play", "grave-harvest"], "");
    desktop.see("the loading screen", [480, 645, 320, 36], gold, 20..);
    desktop.focus();
    // A key counts only once the map has loaded.
    desktop.wait_for("the vote", |desktop| {
        desktop.xdotool("key x");
        desktop.count(VOTE_TITLE, gold) > 40
    });
    desktop.xdotool("mousemove 640 293 click 1 mousemove 640 150");
    desktop.see("the board", BOARD_TITLE, gold, 20..);
    desktop.see("a whole workshop", WORKSHOP, green, 10..);
    desktop.see("only one village", HEADINGS, yellow, 40..);

    desktop.see("no wave yet", MESSAGES, orange, ..1);
    desktop.xdotool("key Return");
    desktop.see("the line to type in", [430, 470, 420, 20], |color| color == [7, 7, 10], 4000..);
    desktop.xdotool("key minus n e x t Return");
    desktop.see("the wave", MESSAGES, orange, 10..);

    desktop.xdotool("key F4");
    desktop.see("the army's orders", [1058, 552, 210, 52], |[red, green, blue]| red.max(green).max(blue) > 150, 200..);
    desktop.xdotool("key a mousemove 88 571 click 1 mousemove 260 14 click --repeat 3 1 mousemove 640 150");
    desktop.see("the end", VERDICT, gold, 40..);
    desktop.see("the workshop in ashes", WORKSHOP, |color| green(color) || orange(color), ..1);
    desktop.xdotool("key ctrl+q");
    assert_eq!(desktop.game.exit_status(), Some(0));
}
