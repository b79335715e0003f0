//! The title, the clock with its buttons, and the list of controls.

use super::{Canvas, Layout, Spot, Tooltip, theme};
use crate::pace::Pace;
use egui::{Align2, Rect, Shape, Stroke, pos2, vec2};

const CONTROLS: [(&str, &str); 14] = [
    ("Click or drag", "Select; with Shift, add or remove"),
    ("Double-click", "Select all of that kind on screen"),
    ("Right-click", "Move or attack; with Shift, queue it"),
    ("A, M, P, then click", "Attack, move, patrol"),
    ("S, H", "Stop, hold position"),
    ("A button's letter", "Cast that ability"),
    ("Right-click a button", "Switch its autocast"),
    ("Tab", "Show the next kind's abilities"),
    ("Arrows, edges, middle drag", "Move the camera"),
    ("Wheel, Home", "Zoom, go to the selection"),
    ("Alt", "Show every life bar"),
    ("Space, +, -", "Pause, faster, slower"),
    ("Esc", "Cancel or deselect"),
    ("F1, F11, Ctrl+Q", "This list, full screen, quit"),
];

pub fn draw(canvas: &mut Canvas, layout: &Layout, title: &str, pace: &Pace) {
    let (painter, bar) = (canvas.painter, layout.top_bar);
    let beside = painter.with_clip_rect(layout.screen.with_max_x(bar.left() - 8.0));
    theme::bold(&beside, pos2(14.0, bar.center().y), Align2::LEFT_CENTER, title, 17.0, theme::TEXT);
    canvas.panel(bar);
    let at = |x: f32| bar.left_center() + vec2(x, 0.0);
    let seconds = canvas.sight.world.seconds() as u64;
    let clock = format!("{}:{:02}", seconds / 60, seconds % 60);
    theme::bold(painter, at(40.0), Align2::CENTER_CENTER, &clock, 18.0, theme::GOLD);
    theme::text(painter, at(171.0), Align2::CENTER_CENTER, &format!("{}×", pace.speed()), 15.0, theme::TEXT);
    let buttons = [
        (95.0, Spot::Pause, "", "Pause  [Space]"),
        (135.0, Spot::Slower, "−", "Slower  [-]"),
        (207.0, Spot::Faster, "+", "Faster  [+]"),
        (247.0, Spot::Help, "?", "Controls  [F1]"),
    ];
    for (x, spot, face, name) in buttons {
        let area = Rect::from_center_size(at(x), vec2(26.0, 22.0));
        let hovered = canvas.spot(area, spot);
        painter.rect_filled(area, 3, if hovered { theme::BRONZE } else { theme::TILE });
        theme::bold(painter, at(x), Align2::CENTER_CENTER, face, 16.0, theme::TEXT);
        if hovered {
            canvas.tooltip = Some(Tooltip::new(at(x) + vec2(0.0, 64.0), name));
        }
    }
    if pace.paused {
        let play = [vec2(-4.0, -6.0), vec2(6.0, 0.0), vec2(-4.0, 6.0)].map(|corner| at(95.0) + corner);
        painter.add(Shape::convex_polygon(play.to_vec(), theme::GOLD, Stroke::NONE));
    } else {
        for x in [92.0, 98.0] {
            painter.rect_filled(Rect::from_center_size(at(x), vec2(3.0, 12.0)), 0, theme::TEXT);
        }
    }
}

pub fn draw_help(canvas: &mut Canvas, layout: &Layout) {
    const LINE: f32 = 24.0;
    let size = vec2(500.0, 68.0 + LINE * CONTROLS.len() as f32);
    let area = Rect::from_center_size(layout.screen.center() - vec2(0.0, 44.0), size);
    canvas.panel(area);
    theme::bold(canvas.painter, area.center_top() + vec2(0.0, 14.0), Align2::CENTER_TOP, "Controls", 21.0, theme::GOLD);
    for (row, (keys, effect)) in CONTROLS.into_iter().enumerate() {
        let at = area.min + vec2(214.0, 54.0 + LINE * row as f32);
        theme::text(canvas.painter, at, Align2::RIGHT_TOP, keys, 15.0, theme::GOLD);
        theme::text(canvas.painter, at + vec2(18.0, 0.0), Align2::LEFT_TOP, effect, 15.0, theme::TEXT);
    }
}
