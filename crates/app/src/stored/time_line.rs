//! A replay's line of time, with its fights marked over it.

use super::replay_bar::Request;
use super::sides::plain;
use egui::{Align2, Pos2, Rect, Sense, Ui, pos2, vec2};
use gravefire_base::Millis;
use gravefire_client::{World, minutes_and_seconds, theme};
use gravefire_server::{Fight, FightSearch, Replay};

/// A fight is known by its deaths, and its first blows fall about this long before them.
const LEAD_IN: Millis = Millis(10_000);
const MARKS_HEIGHT: f32 = 18.0;
const TRACK_HEIGHT: f32 = 20.0;
/// How far beside a mark the pointer still counts as on it.
const SLACK: f32 = 4.0;

fn clock(time: Millis) -> String {
    minutes_and_seconds(time.seconds())
}

pub fn show(ui: &mut Ui, replay: &Replay, search: &FightSearch, world: &World) -> Option<Request> {
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), MARKS_HEIGHT + TRACK_HEIGHT), Sense::hover());
    let (marks, row) = whole.split_top_bottom_at_y(whole.top() + MARKS_HEIGHT);
    let words = format!("{} / {}", clock(replay.time()), clock(replay.end()));
    theme::text(ui.painter(), row.right_center(), Align2::RIGHT_CENTER, &words, 15.0, theme::TEXT);
    let track = Rect::from_x_y_ranges(row.left() + 6.0..=row.right() - 112.0, row.shrink(7.0).y_range());
    let length = (replay.end() - replay.start()).seconds();
    let share = |time: Millis| if length > 0.0 { ((time - replay.start()).seconds() / length) as f32 } else { 1.0 };
    let x_of = |time| track.left() + track.width() * share(time).min(1.0);
    theme::bar(ui.painter(), track, share(replay.time()), theme::BRASS);
    let to_fight = show_fights(ui, marks, search, world, x_of);
    theme::diamond(ui.painter(), pos2(x_of(replay.time()), track.center().y), 8.0, theme::GOLD);

    let time_at = |at: Pos2| {
        replay.start() + Millis::from_seconds(length * f64::from(((at.x - track.left()) / track.width()).min(1.0)))
    };
    let response = ui.interact(row, ui.unique_id().with("track"), Sense::CLICK | Sense::DRAG);
    let moved = response.clicked() || response.drag_started() || response.drag_delta().x != 0.0;
    let wanted = response.interact_pointer_pos().filter(|_| moved).map(time_at);
    if let Some(at) = response.hover_pos() {
        response.on_hover_text_at_pointer(clock(time_at(at)));
    }
    wanted.map(Request::Seek).or(to_fight)
}

/// A mark is as wide as its fight was long, and the taller the more died.
fn show_fights(
    ui: &Ui,
    row: Rect,
    search: &FightSearch,
    world: &World,
    x_of: impl Fn(Millis) -> f32,
) -> Option<Request> {
    let most = search.fights().map(Fight::deaths).max()?;
    let count = search.fights().count();
    let words = format!("{count} fight{}", if count == 1 { "" } else { "s" });
    theme::text(ui.painter(), row.right_center(), Align2::RIGHT_CENTER, &words, 13.0, theme::MUTED);
    let area_of = |fight: &Fight| {
        let height = 6.0 + (row.height() - 3.0) * (fight.deaths() as f32 / most as f32).sqrt();
        let (left, foot) = (x_of(fight.first_death) - 2.0, row.bottom() + 5.0);
        Rect::from_x_y_ranges(left..=x_of(fight.last_death) + 2.0, foot - height..=foot)
    };
    let response = ui.interact(row, ui.unique_id().with("fights"), Sense::CLICK);
    let pointed = response.hover_pos().and_then(|at| {
        let near = search.fights().filter(|fight| area_of(fight).x_range().expand(SLACK).contains(at.x));
        let gap = |fight: &Fight| (area_of(fight).center().x - at.x).abs();
        near.min_by(|one, other| gap(one).total_cmp(&gap(other)))
    });
    for fight in search.fights() {
        let color = match fight.losses.keys().any(|&player| world.board.is_creep(player)) {
            _ if pointed == Some(fight) => theme::TEXT,
            true if fight.losses.len() <= 2 => theme::CREEP,
            _ => theme::RED,
        };
        ui.painter().rect(area_of(fight), 1, color, (1.0, theme::WELL), egui::StrokeKind::Outside);
    }
    let fight = pointed?;
    let is_clicked = response.on_hover_text_at_pointer(describe(fight, world)).clicked();
    is_clicked.then_some(Request::Watch(fight.first_death - LEAD_IN, fight.at))
}

fn describe(fight: &Fight, world: &World) -> String {
    let losses = fight.losses.iter().map(|(&player, lost)| {
        let name = if world.board.is_creep(player) { "Creeps".into() } else { plain(&world.player_name(player)) };
        format!("{name} lost {lost}\n")
    });
    let (from, to) = (clock(fight.first_death), clock(fight.last_death));
    format!("A fight, {from} to {to}\n{}Click to watch it.", losses.collect::<String>())
}
