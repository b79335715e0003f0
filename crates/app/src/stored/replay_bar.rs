//! The controls of a replay: pause, speed, a line of time to seek on, and whose fog to see.

use super::time_line;
use crate::{App, widgets};
use egui::{Align2, Area, Button, Frame, Id, Label, RichText, Sense, Ui, vec2};
use gravefire_base::{Millis, Vec2};
use gravefire_client::preferences::Binding;
use gravefire_client::{Client, theme};
use gravefire_protocol::Viewer;
use gravefire_server::{FightSearch, Replay};

const WIDTH: f32 = 500.0;
/// From the bottom of the window, to clear the console.
const LIFT: f32 = 142.0;
const SKIP: Millis = Millis(10_000);

pub enum Request {
    Seek(Millis),
    /// A time, and a place for the camera.
    Watch(Millis, Vec2),
    SeeAs(Viewer),
}

pub fn show(
    ui: &Ui,
    app: &App,
    replay: &Replay,
    fights: &FightSearch,
    client: &mut Client,
    viewer: Viewer,
    viewers: &[(Viewer, String)],
) -> Option<Request> {
    let (keys, now) = (&app.preferences.keys, replay.time());
    let (pace, world) = (&mut client.pace, &client.field.world);
    let (mut on_line, mut time, mut chosen) = (None, None, viewer);
    let frame = Frame::new().fill(theme::PANEL).stroke((1.0, theme::BRONZE)).corner_radius(3).inner_margin(8);
    let contents = |ui: &mut Ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding = vec2(6.0, 3.0);
        ui.spacing_mut().combo_width = 130.0;
        on_line = time_line::show(ui, replay, fights, world);
        ui.horizontal(|ui| {
            let button = |ui: &mut Ui, width, label: &str, tip: &str, binding| {
                let response = ui.add_sized([width, 26.0], Button::new(label).sense(Sense::CLICK));
                response.on_hover_text(keys.caption(tip, binding)).clicked()
            };
            let pressed = |ui: &Ui, binding| keys.pressed(ui.ctx(), binding);
            if button(ui, 66.0, if pace.paused { "Play" } else { "Pause" }, "Pause or play", Binding::Pause) {
                time = (pace.paused && now == replay.end()).then_some(replay.start());
                pace.paused ^= true;
            }
            if button(ui, 60.0, "−10 s", "Back", Binding::SkipBack) || pressed(ui, Binding::SkipBack) {
                time = Some(now - SKIP);
            }
            if button(ui, 60.0, "+10 s", "Ahead", Binding::SkipAhead) || pressed(ui, Binding::SkipAhead) {
                time = Some(now + SKIP);
            }
            ui.add_space(8.0);
            if button(ui, 28.0, "−", "Slower", Binding::Slower) {
                pace.slower();
            }
            ui.add_sized([50.0, 26.0], Label::new(format!("×{}", pace.speed())));
            if button(ui, 28.0, "+", "Faster", Binding::Faster) {
                pace.faster();
            }
            if viewers.len() > 1 {
                ui.add_space(8.0);
                ui.label(RichText::new("See").color(theme::MUTED));
                widgets::choice(ui, "viewer", &mut chosen, viewers);
            }
        });
    };
    Area::new(Id::unique("replay bar"))
        .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -LIFT))
        .show(ui.ctx(), |ui| frame.show(ui, contents));
    if keys.pressed(ui.ctx(), Binding::NextViewer) {
        let mut after = viewers.iter().map(|&(viewer, _)| viewer).cycle().skip_while(|&other| other != viewer);
        chosen = after.nth(1).unwrap_or(viewer);
    }
    time.map(Request::Seek).or(on_line).or((chosen != viewer).then_some(Request::SeeAs(chosen)))
}
