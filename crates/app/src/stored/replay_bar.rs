//! The controls of a replay: pause, speed, a line of time to seek on, and whose fog to see.

use crate::{App, widgets};
use egui::{Align2, Area, Button, Frame, Id, Label, Rect, RichText, Sense, Ui, pos2, vec2};
use gravefire_base::Millis;
use gravefire_client::preferences::Binding;
use gravefire_client::{Pace, minutes_and_seconds, theme};
use gravefire_protocol::Viewer;
use gravefire_server::Replay;

const WIDTH: f32 = 500.0;
/// From the bottom of the window, to clear the console.
const LIFT: f32 = 142.0;
const SKIP: Millis = Millis(10_000);

pub enum Request {
    Seek(Millis),
    SeeAs(Viewer),
}

pub fn show(
    ui: &Ui,
    app: &App,
    replay: &Replay,
    pace: &mut Pace,
    viewer: Viewer,
    viewers: &[(Viewer, String)],
) -> Option<Request> {
    let (keys, now) = (&app.preferences.keys, replay.time());
    let (mut time, mut chosen) = (None, viewer);
    let frame = Frame::new().fill(theme::PANEL).stroke((1.0, theme::BRONZE)).corner_radius(3).inner_margin(8);
    let contents = |ui: &mut Ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding = vec2(6.0, 3.0);
        ui.spacing_mut().combo_width = 130.0;
        time = time_line(ui, replay);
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
    time.map(Request::Seek).or((chosen != viewer).then_some(Request::SeeAs(chosen)))
}

/// Gives the time that was clicked or dragged to.
fn time_line(ui: &mut Ui, replay: &Replay) -> Option<Millis> {
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::CLICK | Sense::DRAG);
    let clock = |time: Millis| minutes_and_seconds(time.seconds());
    let words = format!("{} / {}", clock(replay.time()), clock(replay.end()));
    theme::text(ui.painter(), row.right_center(), Align2::RIGHT_CENTER, &words, 15.0, theme::TEXT);
    let track = Rect::from_x_y_ranges(row.left() + 6.0..=row.right() - 112.0, row.shrink(7.0).y_range());
    let length = (replay.end() - replay.start()).seconds();
    let share = if length > 0.0 { (replay.time() - replay.start()).seconds() / length } else { 1.0 } as f32;
    theme::bar(ui.painter(), track, share, theme::BRASS);
    theme::diamond(ui.painter(), pos2(track.left() + track.width() * share, track.center().y), 8.0, theme::GOLD);

    let time_at = |at: egui::Pos2| {
        replay.start() + Millis::from_seconds(length * f64::from(((at.x - track.left()) / track.width()).min(1.0)))
    };
    let moved = response.clicked() || response.drag_started() || response.drag_delta().x != 0.0;
    let wanted = response.interact_pointer_pos().filter(|_| moved).map(time_at);
    if let Some(at) = response.hover_pos() {
        response.on_hover_text_at_pointer(clock(time_at(at)));
    }
    wanted
}
