//! A map's own frames: boxes, pictures, text, buttons and bars. Frame definitions are not read, so a frame has the
//! place and the size that its script gives it, and the look of our panels.

use super::markup::{self, Style};
use super::{Canvas, color_or};
use crate::hud::{Hotspot, icons};
use crate::theme;
use egui::{Align, Align2, Color32, Galley, Painter, Rect, Vec2, pos2, vec2};
use gravefire_protocol::screen::UiFrame;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The most that are drawn. One that hangs from or lies in a longer chain of others than the second is left out.
const MAX_DRAWN: usize = 2048;
const MAX_DEPTH: u32 = 128;
/// The height of the usual font, in the frames' measure.
const FONT: f32 = 0.011;
// Of `originframetype`.
const GAME_UI: i32 = 0;
const WORLD_FRAME: i32 = 17;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// It only holds others.
    Group,
    Backdrop,
    Text,
    /// Only what lies in it shows.
    Button,
    TextButton,
    Bar,
}

impl Kind {
    /// By its type, or else by the name of its definition.
    fn of(frame: &UiFrame) -> Self {
        let name = if frame.kind.is_empty() { &frame.template } else { &frame.kind }.to_ascii_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
        match () {
            _ if frame.is_found => Self::Group,
            _ if has(&["backdrop", "buttonbase"]) => Self::Backdrop,
            _ if has(&["textbutton", "dialogbutton"]) || (has(&["button"]) && frame.text.is_some()) => Self::TextButton,
            _ if has(&["button"]) => Self::Button,
            _ if has(&["statusbar"]) => Self::Bar,
            _ if has(&["text"]) && !has(&["texture"]) => Self::Text,
            _ => Self::Group,
        }
    }
}

/// Works out each frame's place once, when it is first needed.
struct Placer<'a> {
    painter: &'a Painter,
    screen: Rect,
    frames: BTreeMap<u32, &'a UiFrame>,
    /// `None` for one that has no place, or that hangs from itself.
    placed: BTreeMap<u32, Option<Rect>>,
}

impl Placer<'_> {
    /// Points in one unit of the frames' measure.
    fn unit(&self) -> f32 {
        self.screen.height() / 0.6
    }

    /// With those of the frames that it lies in.
    fn scale(&self, frame: &UiFrame) -> f32 {
        let line = std::iter::successors(Some(frame), |frame| self.frames.get(&frame.parent?).copied());
        line.take(MAX_DEPTH as usize).fold(1.0, |all, it| (all * it.scale.unwrap_or(1.0)).clamp(0.01, 100.0))
    }

    fn text(&self, frame: &UiFrame, width: f32) -> Option<Arc<Galley>> {
        let height = frame.font.as_ref().map_or(FONT, |font| font.1) * self.scale(frame) * self.unit();
        let usual = if Kind::of(frame) == Kind::TextButton { theme::GOLD } else { theme::TEXT };
        let style = Style::line(height.round().clamp(8.0, 64.0), color_or(frame.text_colour, usual), width.max(8.0));
        Some(style.rows(64).lay_out(self.painter, frame.text.as_ref()?))
    }

    fn place(&mut self, id: u32, depth: u32) -> Option<Rect> {
        if let Some(&known) = self.placed.get(&id) {
            return known;
        }
        let frame = *self.frames.get(&id).filter(|_| depth < MAX_DEPTH)?;
        self.placed.insert(id, None);
        let area = self.work_out(frame, depth).filter(Rect::is_finite);
        self.placed.insert(id, area);
        area
    }

    fn work_out(&mut self, frame: &UiFrame, depth: u32) -> Option<Rect> {
        let middle = Rect::from_center_size(self.screen.center(), vec2(0.8, 0.6) * self.unit());
        match frame.origin {
            Some((WORLD_FRAME, _)) => return Some(self.screen),
            Some((GAME_UI, _)) => return Some(middle),
            _ if frame.is_found && frame.name.starts_with("ConsoleUI") => return Some(middle),
            _ => {}
        }
        let factor = self.scale(frame) * self.unit();
        // For each axis, where its start, its middle and its end are pinned.
        let mut pins = [[None; 3]; 2];
        for pin in frame.points.iter().filter(|pin| pin.point < 9) {
            let offset = vec2(pin.offset.x, -pin.offset.y);
            let at = match pin.relative_to {
                None => middle.left_bottom() + offset * self.unit(),
                Some((other, point)) => {
                    let share = vec2(f32::from(point % 3), f32::from(point / 3)) / 2.0;
                    self.place(other, depth + 1)?.lerp_inside(share) + offset * factor
                }
            };
            (pins[0][usize::from(pin.point % 3)], pins[1][usize::from(pin.point / 3)]) = (Some(at.x), Some(at.y));
        }
        let given = frame.size.map_or(Vec2::ZERO, |size| vec2(size.x, size.y) * factor);
        let pinned_width = pins[0][0].zip(pins[0][2]).map(|(left, right)| right - left);
        let width = pinned_width.or((given.x > 0.0).then_some(given.x)).unwrap_or(f32::INFINITY);
        let padding = if Kind::of(frame) == Kind::TextButton { vec2(28.0, 16.0) } else { Vec2::ZERO };
        let natural = self.text(frame, width).map_or(Vec2::ZERO, |text| text.size().ceil() + padding);
        let [across, down] = [0, 1].map(|axis| {
            let length = if given[axis] > 0.0 { given[axis] } else { natural[axis] };
            match pins[axis] {
                [Some(start), _, Some(end)] => Some((start, end)),
                [Some(start), ..] => Some((start, start + length)),
                [.., Some(end)] => Some((end - length, end)),
                [_, middle, _] => middle.map(|middle| (middle - length / 2.0, middle + length / 2.0)),
            }
        });
        let ((left, right), (top, bottom)) = across.zip(down)?;
        Some(Rect::from_min_max(pos2(left, top), pos2(right, bottom)))
    }
}

pub fn draw(canvas: &mut Canvas) {
    let all = &canvas.viewport.world.screen().frames;
    let frames = all.iter().map(|frame| (frame.id, frame)).collect();
    let mut placer = Placer { painter: canvas.painter, screen: canvas.layout.screen, frames, placed: BTreeMap::new() };
    let mut children = BTreeMap::<Option<u32>, Vec<&UiFrame>>::new();
    all.iter().for_each(|frame| children.entry(frame.parent).or_default().push(frame));
    children.values_mut().for_each(|list| list.sort_by_key(|frame| frame.level.unwrap_or(0)));
    // A tooltip shows only while the pointer is on a frame that has it.
    let mut tooltips = BTreeMap::<u32, bool>::new();
    tooltips.extend(all.iter().filter_map(|frame| Some((frame.tooltip?, false))));
    let inside = |id, opacity: f32| children.get(&id).into_iter().flatten().rev().map(move |&it| (it, opacity));
    let (mut waiting, mut drawn): (Vec<_>, _) = (inside(None, 1.0).collect(), 0);
    while let Some((frame, opacity)) = waiting.pop().filter(|_| drawn < MAX_DRAWN) {
        if tooltips.get(&frame.id).map_or(frame.is_visible == Some(false), |&is_due| !is_due) {
            continue;
        }
        let opacity = opacity * f32::from(frame.alpha.unwrap_or(255)) / 255.0;
        waiting.extend(inside(Some(frame.id), opacity));
        let Some(area) = placer.place(frame.id, 0).filter(|area| area.is_positive() && !frame.is_found) else {
            continue;
        };
        drawn += 1;
        draw_one(canvas, &placer, frame, area, opacity);
        if let Some(&tooltip) = frame.tooltip.filter(|_| canvas.hovers(area)).and_then(|id| placer.frames.get(&id))
            && tooltips.insert(tooltip.id, true) == Some(false)
        {
            waiting.insert(0, (tooltip, 1.0));
        }
    }
}

fn draw_one(canvas: &mut Canvas, placer: &Placer, frame: &UiFrame, area: Rect, opacity: f32) {
    let (kind, is_enabled, mut painter) = (Kind::of(frame), frame.is_enabled != Some(false), canvas.painter.clone());
    painter.multiply_opacity(if is_enabled || kind != Kind::TextButton { opacity } else { opacity * 0.5 });
    let takes_clicks = is_enabled && (matches!(kind, Kind::Button | Kind::TextButton) || frame.events != 0);
    let is_lit = takes_clicks && canvas.hotspot(area, Hotspot::Frame(frame.id));
    let texture = frame.texture.as_ref().and_then(|(file, ..)| canvas.icons.find(&painter, file));
    let tint = frame.tint.map(|[red, green, blue, alpha]| Color32::from_rgba_unmultiplied(red, green, blue, alpha));
    match (kind, texture) {
        (Kind::Backdrop, Some(texture)) => {
            _ = painter.image(texture, area, icons::WHOLE, tint.unwrap_or(Color32::WHITE))
        }
        (Kind::Backdrop, None) if !frame.template.is_empty() => theme::panel(&painter, area),
        // An icon whose file is missing keeps its place. Anything larger might hide the battle.
        (Kind::Backdrop, None) if area.size().max_elem() < 80.0 => _ = painter.rect_filled(area, 3, theme::TILE),
        (Kind::TextButton, _) => theme::plate(&painter, area, is_lit),
        (Kind::Button, _) if is_lit => theme::outline(&painter, area.expand(2.0), 2.0, theme::GOLD),
        (Kind::Bar, _) => {
            let (low, high) = frame.range.unwrap_or((0.0, 100.0));
            let share = (frame.value - low) / (high - low).max(f32::EPSILON);
            theme::bar(&painter, area, share, tint.unwrap_or(theme::GREEN));
        }
        _ => {}
    }
    let usual = if kind == Kind::TextButton { Align2::CENTER_CENTER } else { Align2::LEFT_TOP };
    let side = |number: i32| [Align::Min, Align::Center, Align::Max][number.rem_euclid(3) as usize];
    let align = frame.alignment.map_or(usual, |(vertical, horizontal)| Align2([side(horizontal), side(vertical)]));
    if let Some(text) = placer.text(frame, area.width()).filter(|_| matches!(kind, Kind::Text | Kind::TextButton)) {
        markup::paint(&painter, align.align_size_within_rect(text.size(), area).min, text);
    }
}
