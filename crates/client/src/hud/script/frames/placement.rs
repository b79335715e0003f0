//! Where each frame is on the screen, and which parts of our console a script has moved or hidden.

use super::super::color_or;
use super::super::markup::Style;
use crate::hud::layout::{Layout, Part, PartChange, Parts};
use crate::theme;
use egui::{Painter, Rect, Vec2, pos2, vec2};
use gravefire_protocol::Screen;
use gravefire_protocol::screen::{FrameClass, FrameRole, UiFrame};
use std::collections::BTreeMap;

/// A frame that hangs from, or lies in, a longer chain of others is left out.
pub const MAX_DEPTH: usize = 128;
/// The height of the usual font, in the frames' measure.
const FONT: f32 = 0.01;
// Of `originframetype`.
const GAME_UI: i32 = 0;
const WORLD_FRAME: i32 = 17;
const SIMPLE_UI_PARENT: i32 = 18;

/// The part of our console that stands for one of the game's own frames.
fn part_of(frame: &UiFrame) -> Option<Part> {
    if let Some((kind, index)) = frame.origin {
        let index = usize::try_from(index).ok()?;
        return match kind {
            1 => Some(Part::CommandButton(index)),
            2 => Some(Part::HeroBar),
            3 => Some(Part::Hero(index)),
            7 => Some(Part::Item(index)),
            8 => Some(Part::Minimap),
            16 => Some(Part::Portrait),
            _ => None,
        };
    }
    match &*frame.name {
        _ if !frame.is_found => None,
        "MiniMapFrame" => Some(Part::Minimap),
        "CommandBarFrame" => Some(Part::Card),
        "SimpleInventoryBar" => Some(Part::Inventory),
        "SimpleInfoPanel" | "SimpleInfoPanelUnitDetail" => Some(Part::InfoPanel),
        "ResourceBarFrame" => Some(Part::Resources),
        "UpperButtonBarFrame" => Some(Part::TopBar),
        name => match name.split_once('_')? {
            ("CommandButton", index) => index.parse().ok().map(Part::CommandButton),
            ("InventoryButton", index) => index.parse().ok().map(Part::Item),
            _ => None,
        },
    }
}

/// Works out each frame's place once, when it is first needed.
pub struct Placer<'a> {
    painter: &'a Painter,
    layout: &'a Layout,
    pub screen: &'a Screen,
    pub frames: BTreeMap<u32, &'a UiFrame>,
    /// `None` for one that has no place, or that hangs from itself.
    placed: BTreeMap<u32, Option<Rect>>,
}

impl<'a> Placer<'a> {
    pub fn new(painter: &'a Painter, layout: &'a Layout, screen: &'a Screen) -> Self {
        let frames = screen.frames.iter().map(|frame| (frame.id, frame)).collect();
        Self { painter, layout, screen, frames, placed: BTreeMap::new() }
    }

    pub fn console_parts(&mut self) -> Parts {
        let screen = self.screen;
        let mut parts = Parts { hides_all: screen.controls.hides_stock_frames, changes: BTreeMap::new() };
        for frame in screen.frames.iter().filter(|frame| frame.is_found) {
            parts.hides_all |= frame.name == "ConsoleUI" && frame.is_visible == Some(false);
            let Some(part) = part_of(frame).filter(|part| part.exists()) else { continue };
            let is_hidden = self.lineage(frame).any(|it| it.is_visible == Some(false) || it.alpha == Some(0));
            let is_moved = !frame.points.is_empty() || frame.size.is_some() || frame.scale.is_some();
            let area = is_moved.then(|| self.place(frame.id)).flatten();
            // The game has two names for some parts.
            let change: &mut PartChange = parts.changes.entry(part).or_default();
            change.is_visible = if is_hidden { Some(false) } else { change.is_visible.or(frame.is_visible) };
            change.area = area.or(change.area);
        }
        parts
    }

    /// The frame, and those that it lies in.
    fn lineage<'b>(&'b self, frame: &'b UiFrame) -> impl Iterator<Item = &'b UiFrame> {
        std::iter::successors(Some(frame), |frame| self.frames.get(&frame.parent?).copied()).take(MAX_DEPTH)
    }

    /// Points in one unit of the frames' measure.
    fn unit(&self) -> f32 {
        self.layout.screen.height() / 0.6
    }

    /// The same for the sizes and offsets of one frame, which take its scale and those of the frames that it lies in.
    pub fn unit_of(&self, frame: &UiFrame) -> f32 {
        self.unit() * self.lineage(frame).fold(1.0, |all, it| (all * it.scale.unwrap_or(1.0)).clamp(0.01, 100.0))
    }

    pub fn style(&self, frame: &UiFrame, width: f32) -> Style {
        let is_button = matches!(frame.class(), FrameClass::TextButton | FrameClass::PopupMenu);
        let usual_height = if is_button || frame.class() == FrameClass::EditBox { 1.2 * FONT } else { FONT };
        let height = frame.font.as_ref().map_or(usual_height, |font| font.1) * self.unit_of(frame);
        let color = color_or(frame.text_colour, if is_button { theme::GOLD } else { theme::TEXT });
        // `clamp` would let a NaN through.
        Style::line(if height.is_nan() { 8.0 } else { height.round().clamp(8.0, 64.0) }, color, width.max(8.0))
    }

    pub fn place(&mut self, id: u32) -> Option<Rect> {
        self.place_at_depth(id, 0)
    }

    fn place_at_depth(&mut self, id: u32, depth: usize) -> Option<Rect> {
        if let Some(&known) = self.placed.get(&id) {
            return known;
        }
        let frame = *self.frames.get(&id).filter(|_| depth < MAX_DEPTH)?;
        self.placed.insert(id, None);
        let area = self.work_out(frame, depth).filter(Rect::is_finite);
        self.placed.insert(id, area);
        area
    }

    fn work_out(&mut self, frame: &UiFrame, depth: usize) -> Option<Rect> {
        let middle = Rect::from_center_size(self.layout.screen.center(), vec2(0.8, 0.6) * self.unit());
        match frame.origin {
            Some((WORLD_FRAME, _)) => return Some(self.layout.screen),
            Some((GAME_UI | SIMPLE_UI_PARENT, _)) => return Some(middle),
            _ if frame.is_found && frame.name.starts_with("ConsoleUI") && frame.points.is_empty() => {
                return Some(middle);
            }
            _ => {}
        }
        let factor = self.unit_of(frame);
        let usual = part_of(frame).filter(|part| part.exists()).map(|part| self.layout.usual(part));
        let usual_size = usual.map_or(Vec2::ZERO, |usual| usual.size() * factor / self.unit());
        let given = frame.size.map_or(usual_size, |size| vec2(size.x, size.y) * factor);
        if frame.points.is_empty() {
            return match usual {
                Some(usual) => Some(Rect::from_min_size(usual.min, given)),
                None => self.place_in_parent(frame, given, depth),
            };
        }
        // For each axis, where its start, its middle and its end are pinned.
        let mut pins = [[None; 3]; 2];
        for pin in frame.points.iter().filter(|pin| pin.point < 9) {
            let offset = vec2(pin.offset.x, -pin.offset.y);
            let at = match pin.relative_to {
                None => middle.left_bottom() + offset * self.unit(),
                Some((other, point)) => {
                    let share = vec2(f32::from(point % 3), f32::from(point / 3)) / 2.0;
                    self.place_at_depth(other, depth + 1)?.lerp_inside(share) + offset * factor
                }
            };
            (pins[0][usize::from(pin.point % 3)], pins[1][usize::from(pin.point / 3)]) = (Some(at.x), Some(at.y));
        }
        let pinned_width = pins[0][0].zip(pins[0][2]).map(|(left, right)| right - left);
        let width = pinned_width.or((given.x > 0.0).then_some(given.x)).unwrap_or(f32::INFINITY);
        let padding = if frame.class() == FrameClass::TextButton { vec2(28.0, 16.0) } else { Vec2::ZERO };
        let text = frame.text.as_ref().filter(|_| given.min_elem() <= 0.0);
        let text = text.map(|text| self.style(frame, width).rows(super::MAX_ROWS).lay_out(self.painter, text));
        let natural = text.map_or(Vec2::ZERO, |text| text.size().ceil() + padding);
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

    /// A control's parts and a simple frame's regions need no points.
    fn place_in_parent(&mut self, frame: &UiFrame, size: Vec2, depth: usize) -> Option<Rect> {
        let is_region = matches!(&*frame.kind, "TEXTURE" | "STRING");
        let is_part = frame.role.is_some_and(|role| !matches!(role, FrameRole::AcceptButton | FrameRole::CancelButton));
        let parent = self.place_at_depth(frame.parent.filter(|_| is_region || is_part)?, depth + 1)?;
        Some(if is_region && size.min_elem() > 0.0 { Rect::from_center_size(parent.center(), size) } else { parent })
    }
}
