//! A panel from an FDF file, whose script goes on only when each of its controls has been set.

use super::desktop::{Area, Display};
use super::{SIZE, gold};
use std::io::Read;
use std::process::Stdio;

const ORDER_BUTTON: Area = [570, 392, 140, 38];
/// The upper edge of the edit box, which is gold while that has the mouse or the keyboard.
const BOX_EDGE: Area = [430, 203, 180, 4];
const LOG: Area = [644, 204, 216, 165];
const OPEN_LIST: Area = [430, 330, 180, 70];
const NOTICES: Area = [10, 400, 380, 90];

#[test]
fn each_control_of_a_defined_panel_is_heard_and_an_error_is_told_once() {
    let data = tempfile::tempdir().unwrap();
    std::fs::create_dir(data.path().join("UI")).unwrap();
    for (name, text) in [
        ("UI/crypt.toc", "crypt.fdf\n"),
        ("crypt.fdf", include_str!("crypt.fdf")),
        ("crypt.lua", include_str!("crypt.lua")),
    ] {
        std::fs::write(data.path().join(name), text).unwrap();
    }
    let display = Display::start(SIZE);
    let scenario = format!("script = '{}'", data.path().join("crypt.lua").display());
    let mut command = display.command(&["--data", data.path().to_str().unwrap(), "play", "scenario.toml"], &scenario);
    let mut desktop = display.run(command.stderr(Stdio::piped()));
    desktop.see("the panel", ORDER_BUTTON, gold, 20..);
    desktop.focus();

    desktop.xdotool("mousemove 520 222 click 1 mousemove 520 100");
    desktop.see("the box with the keyboard", BOX_EDGE, gold, 100..);
    desktop.xdotool("key m o r t Return");
    desktop.see("the name in the log", LOG, |[red, green, blue]| red > 190 && blue > 190 && green < 130, 20..);

    desktop.xdotool("mousemove 470 265 mousedown 1 mousemove 700 100 mouseup 1 mousemove 438 355 click 1");
    desktop.xdotool("mousemove 520 308 click 1");
    desktop.see("the open list", OPEN_LIST, |[red, green, _]| green > 220 && red < 160, 20..);
    desktop.xdotool("mousemove 520 368 click 1 mousemove 640 411 click 1");
    desktop.see("the error", NOTICES, |[red, green, blue]| red > 240 && (95..125).contains(&green) && blue < 110, 50..);
    desktop.see("the panel gone", ORDER_BUTTON, gold, ..1);

    desktop.game.0.kill().unwrap();
    let mut told = String::new();
    desktop.game.0.stderr.take().unwrap().read_to_string(&mut told).unwrap();
    assert_eq!(told.matches("the order was heard").count(), 1, "{told}");
}
