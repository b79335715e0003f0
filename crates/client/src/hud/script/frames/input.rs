//! What the player does to a map's frames, and what the script is told of it.

use crate::hud::Hotspot;
use egui::{Event, Key, PointerButton, Pos2, Rect};
use gravefire_protocol::Report;
use gravefire_protocol::screen::frame_event::*;
use gravefire_protocol::screen::{FrameClass, FrameRole, UiFrame};
use std::collections::BTreeMap;

/// Real seconds.
const DOUBLE_CLICK_SECONDS: f64 = 0.4;
const SLIDE_PERIOD: f64 = 0.05;
/// What a script reads for one notch of the wheel.
const WHEEL_NOTCH: f32 = 120.0;
/// Points.
const SCROLL_STEP: f32 = 48.0;
pub const SCROLL_BAR: f32 = 10.0;

/// What the player has put into an input. It shows at once, and until the script sets something else there.
struct Edit {
    revision: u32,
    value: f32,
    text: String,
}

#[derive(Default)]
pub struct Scroll {
    pub offset: f32,
    /// How far it can go.
    pub most: f32,
    /// What was drawn last.
    pub text: String,
}

#[derive(Default)]
pub struct FrameInput {
    /// Of the frames that took the mouse when they were last drawn.
    pub(super) areas: BTreeMap<u32, Rect>,
    pub(super) scrolls: BTreeMap<u32, Scroll>,
    pub(super) hovered: Option<u32>,
    /// The frame that a button went down on, that button, and where.
    held: Option<(u32, PointerButton, Pos2)>,
    pub(super) editing: Option<u32>,
    pub(super) open_menu: Option<u32>,
    /// The revision of the script's last `BlzFrameSetFocus` that was obeyed.
    pub(super) last_focus: u32,
    edits: BTreeMap<u32, Edit>,
    last_click: Option<(u32, f64)>,
    /// A slider's new value, which waits for its turn to be sent.
    slide: Option<(u32, f32)>,
    next_slide: f64,
    reports: Vec<Report>,
}

fn find(frames: &[UiFrame], id: u32) -> Option<&UiFrame> {
    frames.iter().find(|frame| frame.id == id)
}

/// The ends of the line that the middle of a slider's thumb moves along, from the least value to the most.
pub fn track(area: Rect) -> [Pos2; 2] {
    let line = area.shrink(area.size().min_elem() / 2.0);
    if area.height() > area.width() {
        [line.center_bottom(), line.center_top()]
    } else {
        [line.left_center(), line.right_center()]
    }
}

impl FrameInput {
    pub fn is_typing(&self) -> bool {
        self.editing.is_some()
    }

    pub(super) fn is_pushed(&self, id: u32) -> bool {
        self.hovered == Some(id) && self.held.is_some_and(|(held, ..)| held == id)
    }

    fn edit_of(&self, frame: &UiFrame) -> Option<&Edit> {
        self.edits.get(&frame.id).filter(|edit| edit.revision == frame.revision)
    }

    pub(super) fn value(&self, frame: &UiFrame) -> f32 {
        self.edit_of(frame).map_or(frame.value, |edit| edit.value)
    }

    pub(super) fn text<'a>(&'a self, frame: &'a UiFrame) -> &'a str {
        self.edit_of(frame).map_or(frame.text.as_deref().unwrap_or_default(), |edit| &edit.text)
    }

    /// Forgets what belongs to frames that are gone, or are no longer within reach.
    pub(super) fn prune(&mut self, exists: impl Fn(u32) -> bool) {
        self.edits.retain(|&id, _| exists(id));
        self.scrolls.retain(|&id, _| exists(id));
        for id in [&mut self.editing, &mut self.open_menu] {
            id.take_if(|id| !self.areas.contains_key(id));
        }
    }

    /// An input's changes are always sent, since a script may read it without waiting for an event.
    pub(super) fn change(&mut self, frame: &UiFrame, action: u8, value: f32, text: String) {
        self.edits.insert(frame.id, Edit { revision: frame.revision, value, text: text.clone() });
        match action {
            VALUE_CHANGED => self.slide = Some((frame.id, value)),
            _ => self.reports.push(Report::FrameInput { target: frame.id, action, value, text }),
        }
    }

    fn tell(&mut self, frame: Option<&UiFrame>, action: u8) {
        let waiting = frame.filter(|frame| frame.is_awaited(action));
        self.reports.extend(waiting.map(|frame| Report::Interface { target: frame.id, action }));
    }

    fn send_slide(&mut self) {
        let report = |(target, value)| Report::FrameInput { target, action: VALUE_CHANGED, value, text: String::new() };
        self.reports.extend(self.slide.take().map(report));
    }

    pub fn take_reports(&mut self, now: f64) -> Vec<Report> {
        if self.slide.is_some() && now >= self.next_slide {
            self.next_slide = now + SLIDE_PERIOD;
            self.send_slide();
        }
        std::mem::take(&mut self.reports)
    }

    pub fn hover(&mut self, frames: &[UiFrame], under: Option<Hotspot>) {
        let now = if let Some(Hotspot::Frame(id)) = under { Some(id) } else { None };
        let before = std::mem::replace(&mut self.hovered, now);
        if before != now {
            self.tell(before.and_then(|id| find(frames, id)), MOUSE_LEAVE);
            self.tell(now.and_then(|id| find(frames, id)), MOUSE_ENTER);
        }
    }

    /// Returns whether the event was for a frame. `under` tells what a point of the screen is on.
    pub fn handle(
        &mut self,
        event: &Event,
        frames: &[UiFrame],
        under: impl Fn(Pos2) -> Option<Hotspot>,
        now: f64,
    ) -> bool {
        match *event {
            Event::PointerButton { pos, button, pressed: true, .. } if button != PointerButton::Middle => {
                self.hover(frames, under(pos));
                self.press(frames, under(pos), pos, button).is_some()
            }
            Event::PointerButton { pos, button, pressed: false, .. } => {
                let Some((id, ..)) = self.held.take_if(|held| held.1 == button) else { return false };
                self.send_slide();
                if let Some(frame) = find(frames, id).filter(|_| under(pos) == Some(Hotspot::Frame(id))) {
                    if button == PointerButton::Primary {
                        self.click(frames, frame, now);
                    }
                    self.tell(Some(frame), MOUSE_UP);
                }
                true
            }
            Event::PointerMoved(to) => {
                self.drag(frames, to);
                false
            }
            Event::MouseWheel { delta, .. } if delta.y != 0.0 => self.turn_wheel(frames, delta.y.signum()).is_some(),
            Event::Key { key: Key::Escape, pressed: true, .. } => self.open_menu.take().is_some(),
            _ => false,
        }
    }

    fn press(&mut self, frames: &[UiFrame], under: Option<Hotspot>, at: Pos2, button: PointerButton) -> Option<()> {
        let was_open = self.open_menu.take();
        self.editing = None;
        match under? {
            Hotspot::MenuItem(id, place) => self.change(find(frames, id)?, ITEM_CHANGED, place.into(), String::new()),
            Hotspot::Frame(id) => {
                let frame = find(frames, id)?;
                self.held = Some((id, button, at));
                self.tell(Some(frame), MOUSE_DOWN);
                match frame.class() {
                    _ if button != PointerButton::Primary => {}
                    FrameClass::EditBox => self.editing = Some(id),
                    FrameClass::PopupMenu if was_open != Some(id) => self.open_menu = Some(id),
                    _ => _ = self.drag(frames, at),
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn click(&mut self, frames: &[UiFrame], frame: &UiFrame, now: f64) {
        if frame.class() == FrameClass::CheckBox {
            let is_checked = self.value(frame) == 0.0;
            self.change(frame, if is_checked { CHECKED } else { UNCHECKED }, is_checked.into(), String::new());
        }
        self.tell(Some(frame), CLICK);
        let dialog = frame.parent.and_then(|parent| find(frames, parent));
        match frame.role {
            Some(FrameRole::AcceptButton) => self.tell(dialog, DIALOG_ACCEPT),
            Some(FrameRole::CancelButton) => self.tell(dialog, DIALOG_CANCEL),
            _ => {}
        }
        match self.last_click.take() {
            Some((id, then)) if id == frame.id && now - then < DOUBLE_CLICK_SECONDS => {
                self.tell(Some(frame), DOUBLE_CLICK)
            }
            _ => self.last_click = Some((frame.id, now)),
        }
    }

    fn drag(&mut self, frames: &[UiFrame], to: Pos2) -> Option<()> {
        let (id, _, from) = self.held.filter(|held| held.1 == PointerButton::Primary)?;
        let (frame, area) = (find(frames, id)?, *self.areas.get(&id)?);
        match frame.class() {
            FrameClass::Slider => {
                let ([start, end], (least, most)) = (track(area), frame.bounds());
                let share = ((to - start).dot(end - start) / (end - start).length_sq().max(1.0)).clamp(0.0, 1.0);
                let reach = share * (most - least);
                let stepped = frame.step.filter(|&step| step > 0.0).map_or(reach, |step| (reach / step).round() * step);
                let value = (least + stepped).min(most);
                if value.is_finite() && value != self.value(frame) {
                    self.change(frame, VALUE_CHANGED, value, String::new());
                }
            }
            FrameClass::TextArea if from.x > area.right() - 2.0 * SCROLL_BAR => {
                let scroll = self.scrolls.get_mut(&id)?;
                scroll.offset = scroll.most * ((to.y - area.top()) / area.height() * 1.2 - 0.1).clamp(0.0, 1.0);
            }
            _ => {}
        }
        Some(())
    }

    /// `way` is 1 away from the player, and -1 toward.
    fn turn_wheel(&mut self, frames: &[UiFrame], way: f32) -> Option<()> {
        let frame = find(frames, self.hovered?)?;
        if frame.is_awaited(MOUSE_WHEEL) {
            let (target, value) = (frame.id, way * WHEEL_NOTCH);
            self.reports.push(Report::FrameInput { target, action: MOUSE_WHEEL, value, text: String::new() });
        }
        if let Some(scroll) = self.scrolls.get_mut(&frame.id) {
            scroll.offset -= way * SCROLL_STEP;
        }
        Some(())
    }
}
