//! A map's own frames: the order in which they are drawn, which of a control's parts show, and what takes the mouse.

mod controls;
mod input;
mod pictures;
mod placement;
#[cfg(test)]
mod tests;

pub use input::FrameInput;
pub(in crate::hud) use placement::Placer;

use super::Canvas;
use crate::hud::Hotspot;
use crate::theme;
use egui::{Painter, Rect};
use gravefire_protocol::screen::{FrameClass, FrameRole, UiFrame};
use std::collections::{BTreeMap, BTreeSet};

const MAX_DRAWN: usize = 2048;
/// Of one text.
const MAX_ROWS: usize = 64;

struct Drawing<'a, 'b, 'c> {
    canvas: &'a mut Canvas<'b>,
    input: &'a mut FrameInput,
    placer: Placer<'c>,
    /// By parent, lowest level first.
    children: &'a BTreeMap<Option<u32>, Vec<&'c UiFrame>>,
    /// These show only while the pointer is on a frame that has them.
    tooltips: BTreeSet<u32>,
    due_tooltip: Option<u32>,
    drawn: usize,
    /// The place among the hotspots under all those of frames.
    lowest_hotspot: usize,
}

pub(in crate::hud) fn draw(canvas: &mut Canvas, placer: Placer, input: &mut FrameInput) {
    let (all, mut children) = (&placer.screen.frames, BTreeMap::<_, Vec<&UiFrame>>::new());
    all.iter().for_each(|frame| children.entry(frame.parent).or_default().push(frame));
    children.values_mut().for_each(|list| list.sort_by_key(|frame| frame.level.unwrap_or(0)));
    let (tooltips, lowest_hotspot) = (all.iter().filter_map(|frame| frame.tooltip).collect(), canvas.hotspots.len());
    input.areas.clear();
    let mut drawing =
        Drawing { canvas, input, placer, children: &children, tooltips, due_tooltip: None, drawn: 0, lowest_hotspot };
    for &frame in children.get(&None).into_iter().flatten() {
        drawing.draw_if_shown(frame, 1.0, (FrameClass::Group, false), 0);
    }
    drawing.draw_on_top();
    let Drawing { input, placer, .. } = drawing;
    input.prune(|id| placer.frames.contains_key(&id));
}

impl<'a, 'c> Drawing<'a, '_, 'c> {
    fn children_of(&self, frame: &UiFrame) -> &'a [&'c UiFrame] {
        self.children.get(&Some(frame.id)).map_or(&[], Vec::as_slice)
    }

    fn part(&self, frame: &UiFrame, role: FrameRole) -> Option<&'c UiFrame> {
        self.children_of(frame).iter().copied().find(|child| child.role == Some(role))
    }

    /// Returns whether the control has such a part, with a picture that the data has.
    fn draw_part(&mut self, painter: &Painter, frame: &UiFrame, role: FrameRole, area: Rect) -> bool {
        let Some(part) = self.part(frame, role) else { return false };
        let fill = pictures::fill_of(self.canvas.icons, painter, part);
        fill.map(|fill| pictures::draw_fill(painter, part, fill, area, self.placer.unit_of(part))).is_some()
    }

    fn draw_on_top(&mut self) {
        let open =
            self.input.open_menu.and_then(|id| Some((*self.placer.frames.get(&id)?, *self.input.areas.get(&id)?)));
        if let Some((menu, button)) = open {
            self.draw_open_menu(menu, button);
        } else if let Some(&tooltip) = self.due_tooltip.and_then(|id| self.placer.frames.get(&id)) {
            // It must not take the mouse from the frame that it explains.
            let hotspots = self.canvas.hotspots.clone();
            self.draw_tree(tooltip, 1.0, (FrameClass::Group, false), 0);
            *self.canvas.hotspots = hotspots;
        }
    }

    fn draw_if_shown(&mut self, frame: &'c UiFrame, opacity: f32, owner: (FrameClass, bool), depth: usize) {
        if frame.is_visible != Some(false) && !self.tooltips.contains(&frame.id) && depth < placement::MAX_DEPTH {
            self.draw_tree(frame, opacity, owner, depth);
        }
    }

    /// `owner` is the class of the control that the frame is a backdrop of, and whether that is lit.
    fn draw_tree(&mut self, frame: &'c UiFrame, opacity: f32, owner: (FrameClass, bool), depth: usize) {
        if self.drawn >= MAX_DRAWN {
            return;
        }
        let (class, is_enabled) = (frame.class(), frame.is_enabled != Some(false));
        let area = self.placer.place(frame.id).filter(Rect::is_positive);
        if area.is_some_and(|area| self.canvas.hovers(area)) {
            self.due_tooltip = frame.tooltip.or(self.due_tooltip);
        }
        let area = area.filter(|_| !frame.is_found);
        let is_dimmed = !is_enabled && (class.is_input() || class == FrameClass::TextButton);
        let opacity = opacity * f32::from(frame.alpha.unwrap_or(255)) / 255.0 * if is_dimmed { 0.5 } else { 1.0 };
        let mut painter = self.canvas.painter.clone();
        painter.multiply_opacity(opacity);
        let is_lit = area.is_some_and(|area| self.take_mouse(frame, area));
        self.drawn += usize::from(area.is_some());

        let special = match is_enabled {
            false => Some(FrameRole::DisabledBackdrop),
            true => self.input.is_pushed(frame.id).then_some(FrameRole::PushedBackdrop),
        };
        let backdrop = special.filter(|&role| self.part(frame, role).is_some()).unwrap_or(FrameRole::Backdrop);
        let children = self.children_of(frame);
        for &child in children.iter().filter(|child| child.role == Some(backdrop)) {
            self.draw_if_shown(child, opacity, (class, is_lit), depth + 1);
        }
        if let Some(area) = area {
            if class == FrameClass::Picture {
                pictures::draw(self.canvas.icons, &painter, frame, area, self.placer.unit_of(frame), owner);
            } else if self.part(frame, backdrop).is_none() && self.has_own_look(frame) {
                pictures::draw_own_look(&painter, area, class, is_lit);
            }
            self.draw_face(&painter, frame, area);
        }
        let is_whole = |role| matches!(role, FrameRole::Label | FrameRole::AcceptButton | FrameRole::CancelButton);
        for &child in children.iter().filter(|child| child.role.is_none_or(is_whole)) {
            self.draw_if_shown(child, opacity, (FrameClass::Group, false), depth + 1);
        }
        if let Some(area) = area.filter(|_| is_lit)
            && !self.draw_part(&painter, frame, FrameRole::Highlight, area)
            && class == FrameClass::Button
        {
            theme::outline(&painter, area.expand(2.0), 2.0, theme::GOLD);
        }
    }

    /// For a control with no backdrop. A button with no words shows only what lies in it.
    fn has_own_look(&self, frame: &UiFrame) -> bool {
        match frame.class() {
            FrameClass::TextButton => frame.text.is_some() || self.part(frame, FrameRole::Label).is_some(),
            class => class.is_input() || class == FrameClass::TextArea,
        }
    }

    /// Returns whether the frame has the mouse or the keyboard.
    fn take_mouse(&mut self, frame: &UiFrame, area: Rect) -> bool {
        let class = frame.class();
        let is_control =
            class.is_input() || matches!(class, FrameClass::Button | FrameClass::TextButton | FrameClass::TextArea);
        if frame.ignores_mouse || frame.is_enabled == Some(false) || !(is_control || frame.events != 0) {
            // A panel keeps a click from the battle, but not from a control that lies under it.
            if frame.texture.is_some() && frame.border.is_some() && !frame.ignores_mouse {
                self.canvas.hotspots.insert(self.lowest_hotspot, (area, Hotspot::Panel));
            }
            return false;
        }
        self.canvas.hotspot(area, Hotspot::Frame(frame.id));
        self.input.areas.insert(frame.id, area);
        if let Some((is_given, revision)) = frame.focus.filter(|focus| focus.1 > self.input.last_focus)
            && class == FrameClass::EditBox
            && !self.canvas.controls.watching
        {
            self.input.last_focus = revision;
            self.input.editing = is_given.then_some(frame.id).or(self.input.editing.filter(|&id| id != frame.id));
        }
        [self.input.hovered, self.input.editing].contains(&Some(frame.id))
    }
}
