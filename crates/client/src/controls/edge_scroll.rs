//! Scrolling by the pointer at the window's edges.

use egui::{Event, InputState, Pos2, Rect, Vec2, vec2};

/// How close to the window's edge the pointer scrolls, in points.
const EDGE: f32 = 4.0;
/// Where the pointer is not kept in the window, it overshoots the edge. It goes on scrolling for this many seconds,
/// after which it has more likely gone to another window.
const OVERSHOOT_SECONDS: f32 = 1.0;

#[derive(Default)]
pub struct EdgeScroll {
    /// Where the pointer last was, and the step that took it there.
    last: Option<(Pos2, Vec2)>,
    /// The way that it left the window, and the seconds for which that still counts.
    overshoot: Option<(Vec2, f32)>,
}

impl EdgeScroll {
    /// Which way to scroll, as the screen has it: each part is -1, 0 or 1. Unless it `overshoots`, a pointer that
    /// leaves the window means to.
    pub fn direction(&mut self, input: &InputState, overshoots: bool, seconds: f32) -> Vec2 {
        let window = input.viewport_rect();
        self.overshoot = self.overshoot.map(|(way, left)| (way, left - seconds)).filter(|(_, left)| *left > 0.0);
        for event in &input.events {
            match *event {
                Event::PointerMoved(to) => {
                    (self.last, self.overshoot) = (Some((to, to - self.last.map_or(to, |(from, _)| from))), None);
                }
                Event::PointerGone if let Some((at, step)) = self.last.take() => {
                    self.overshoot = overshoots.then_some((nearest_edges(window, at + step), OVERSHOOT_SECONDS));
                }
                _ => {}
            }
        }
        if !input.focused || input.pointer.any_down() {
            self.overshoot = None;
            return Vec2::ZERO;
        }
        let inside = || input.pointer.hover_pos().map(|at| beyond(window.shrink(EDGE), at));
        self.overshoot.map(|(way, _)| way).or_else(inside).unwrap_or_default()
    }
}

fn beyond(area: Rect, at: Pos2) -> Vec2 {
    let side = |at: f32, low: f32, high: f32| f32::from(i8::from(at >= high) - i8::from(at < low));
    vec2(side(at.x, area.left(), area.right()), side(at.y, area.top(), area.bottom()))
}

/// The way to the window's nearest edge, or at a corner to both.
fn nearest_edges(window: Rect, at: Pos2) -> Vec2 {
    let gap = (at - window.min).min(window.max - at).min_elem().max(0.0);
    beyond(window.shrink(gap + EDGE), at)
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui::{RawInput, pos2};

    #[test]
    fn it_scrolls_at_an_edge_and_for_a_while_past_it() {
        let (context, mut scroll) = (egui::Context::default(), EdgeScroll::default());
        let mut frame = |events: &[Event], focused: bool| {
            let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(800.0, 600.0)));
            let (input, mut way) =
                (RawInput { screen_rect, events: events.into(), focused, ..Default::default() }, None);
            let mut output =
                context.run_ui(input, |ui| way = Some(ui.input(|input| scroll.direction(input, true, 0.6))));
            output.textures_delta.clear();
            way.unwrap()
        };
        let to = |x, y| Event::PointerMoved(pos2(x, y));
        assert_eq!(frame(&[to(400.0, 300.0)], true), Vec2::ZERO);
        assert_eq!(frame(&[to(799.0, 0.0)], true), vec2(1.0, -1.0));
        assert_eq!(frame(&[], false), Vec2::ZERO);

        // A flick leaves from nearer the top than the left, and is never seen at the edge.
        assert_eq!(frame(&[to(260.0, 60.0), to(90.0, 60.0), Event::PointerGone], true), -Vec2::X);
        assert_eq!([frame(&[], true), frame(&[], true)], [-Vec2::X, Vec2::ZERO]);
        assert_eq!(frame(&[to(400.0, 580.0), Event::PointerGone], true), Vec2::Y);
        assert_eq!(frame(&[to(400.0, 580.0)], true), Vec2::ZERO);
    }
}
