//! From clicks and keys to a selection and commands.

mod aim;
mod build_site;
mod camera;
pub mod card;
mod edge_scroll;
mod formation;
mod groups;
mod inventory;
mod keyboard;
mod orders;
mod ping;
mod reports;
mod script_camera;
mod selection;
#[cfg(test)]
mod tests;

pub use build_site::Site;
pub use camera::CameraControl;
pub use groups::{GroupMembers, Recall};
pub use reports::virtual_key;
pub use script_camera::{ScriptCamera, USUAL_DISTANCE};
pub use selection::Selection;

use crate::preferences::{Chord, Keys};
use crate::viewport::Viewport;
use crate::world::World;
use card::{Action, Card, Page};
use egui::{Event, Modifiers, PointerButton, Pos2, Rect};
use gravefire_base::{ObjectId, Vec2};
use gravefire_protocol::{Alert, Command, PingLimit, Target, UnitId};
use groups::Groups;
use std::collections::BTreeSet;

/// A press that moves further than this, in points, drags a box.
const CLICK_SLACK: f32 = 6.0;
const DOUBLE_CLICK_SECONDS: f64 = 0.4;

/// Shows at once that an order was given, before the server has heard of it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Acknowledgement {
    pub target: Target,
    pub hostile: bool,
    /// On the clock of [`Controls::now`].
    pub given: f64,
}

/// Something that the player should hear at once.
#[derive(Debug, Clone, PartialEq)]
pub enum Feedback {
    /// A button of the card was pressed.
    Pressed,
    Selected(UnitId),
    Ordered {
        unit: UnitId,
        hostile: bool,
    },
    /// A building was given its site.
    Placed,
    Refused(String),
    /// The player or an ally has pinged a place.
    Pinged,
    /// With the type of unit, or the upgrade, that it is about.
    Alert(Alert, ObjectId),
}

#[derive(Default)]
pub struct Controls {
    pub selection: Selection,
    pub groups: Groups,
    pub keys: Keys,
    pub formation: formation::FormationSwitch,
    /// The player has no seat, so nothing is sent.
    pub watching: bool,
    /// The action that the next left click aims.
    pub aiming: Option<Action>,
    /// The action that the next key becomes the key of.
    pub rebinding: Option<Action>,
    /// Where the left button went down, while it is held.
    pub pressed_at: Option<Pos2>,
    pub acknowledgement: Option<Acknowledgement>,
    /// The last action, and when it was chosen.
    pub last_action: Option<(Action, f64)>,
    /// Real seconds, which run on while the game is paused.
    pub now: f64,
    pub feedback: Vec<Feedback>,
    /// Where the camera should go.
    pub look_at: Option<Vec2>,
    page: Page,
    /// The slot of the item that the pointer holds, while it holds one.
    held_slot: u8,
    ping_limit: PingLimit,
    last_click: Option<(UnitId, f64)>,
    ordered: BTreeSet<UnitId>,
    outbox: Vec<Command>,
    reported: reports::Reported,
}

impl Controls {
    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.outbox)
    }

    /// Keeps up with a new view.
    pub fn prune(&mut self, world: &World) {
        self.take_scripts_selection(world);
        let kind = self.kind(world);
        self.selection.prune(world);
        self.ordered.retain(|&id| world.unit(id).is_some());
        if self.kind(world) != kind || !self.has_card(world) {
            let ping = self.aiming.filter(|&action| action == Action::Ping);
            self.reset_card();
            self.aiming = ping;
        }
    }

    /// Whether the player has ever given this unit an order.
    pub fn has_ordered(&self, id: UnitId) -> bool {
        self.ordered.contains(&id)
    }

    /// The kind that the card is for.
    fn kind(&self, world: &World) -> Option<ObjectId> {
        self.selection.leader(world).map(|(_, unit)| unit.kind)
    }

    /// Whether the selection takes the player's orders, or sells to the player.
    fn has_card(&self, world: &World) -> bool {
        self.selection.members(world).any(|(_, unit)| world.commands(unit) || unit.shop.is_some())
    }

    /// The card on show.
    pub fn card(&self, world: &World) -> Card {
        let kind = self.kind(world).filter(|_| self.has_card(world));
        kind.map(|kind| card::card(world, &self.selection, &self.keys, kind, self.page)).unwrap_or_default()
    }

    /// Changes the selection, and drops whatever was half done with the old one.
    pub fn select(&mut self, change: impl FnOnce(&mut Selection)) {
        change(&mut self.selection);
        self.feedback.extend(self.selection.units().first().copied().map(Feedback::Selected));
        self.reset_card();
    }

    fn reset_card(&mut self) {
        (self.aiming, self.rebinding, self.page) = (None, None, Page::Orders);
    }

    /// Takes an event that the HUD had no use for.
    pub fn handle(&mut self, event: &Event, viewport: Viewport) {
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                if self.aiming.is_none() =>
            {
                self.pressed_at = Some(pos);
            }
            Event::PointerButton { pos, button, pressed: true, modifiers } => {
                self.point(viewport.world, self.target_at(viewport, pos), button, modifiers.shift);
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, modifiers } => {
                if let Some(start) = self.pressed_at.take() {
                    self.release(start, pos, modifiers, viewport);
                }
            }
            Event::Key { physical_key, modifiers, .. } if let Some(chord) = Chord::pressed(event) => {
                self.key_at(viewport.world, chord, physical_key, modifiers.shift);
            }
            Event::WindowFocused(false) => self.pressed_at = None,
            _ => {}
        }
    }

    /// The box being dragged, if the pointer has gone far enough to make one.
    pub fn dragged_box(&self, pointer: Pos2) -> Option<Rect> {
        self.pressed_at.and_then(|start| box_between(start, pointer))
    }

    fn release(&mut self, start: Pos2, end: Pos2, modifiers: Modifiers, viewport: Viewport) {
        let (world, earlier) = (viewport.world, self.last_click.take());
        if modifiers.alt && box_between(start, end).is_none() {
            return self.ping(world, viewport.ground_at(end));
        }
        let allowed = &world.screen().controls;
        let restriction = if box_between(start, end).is_some() { allowed.dragging } else { allowed.clicking };
        if restriction.is_off && !self.watching {
            return;
        }
        if let Some(area) = box_between(start, end) {
            return self.select(|selection| selection.take(world, viewport.units_in(area), modifiers.shift));
        }
        let Some((id, unit)) = viewport.unit_at(end).and_then(|id| Some((id, world.unit(id)?))) else { return };
        self.reported.clicked = Some(id);
        let twice = earlier.is_some_and(|(last, time)| last == id && self.now - time <= DOUBLE_CLICK_SECONDS);
        if (twice || modifiers.command) && world.commands(unit) {
            let alike = viewport
                .units_in(viewport.screen())
                .filter(|&id| world.unit(id).is_some_and(|it| it.kind == unit.kind));
            self.select(|selection| selection.take(world, alike, modifiers.shift));
        } else {
            self.select(|selection| selection.click(world, id, modifiers.shift));
            self.last_click = Some((id, self.now));
        }
    }
}

fn box_between(start: Pos2, end: Pos2) -> Option<Rect> {
    (start.distance(end) > CLICK_SLACK).then(|| Rect::from_two_pos(start, end))
}
