//! Clicks on the slots of an inventory.

use super::card::{self, Action};
use super::{Controls, Feedback};
use crate::world::World;
use egui::PointerButton;
use gravefire_protocol::{Command, UnitId};

impl Controls {
    /// The left button uses an item, and the right one picks it up. With an item on the pointer, either puts it down here.
    pub fn click_slot(&mut self, world: &World, unit: UnitId, slot: u8, button: PointerButton, queued: bool) {
        let Some(bearer) = world.unit(unit).filter(|bearer| world.commands(bearer)) else { return };
        let carried = bearer.inventory.get(usize::from(slot)).and_then(Option::as_ref);
        match (self.aiming, button, carried) {
            (Some(Action::DropItem { hero, item }), ..) if hero == unit => {
                self.aiming = None;
                self.feedback.push(Feedback::Pressed);
                self.submit(Command::MoveItem { unit, item, from: self.held_slot, to: slot });
            }
            (_, PointerButton::Secondary, Some(carried)) => {
                self.held_slot = slot;
                self.perform(world, Action::DropItem { hero: unit, item: carried.kind }, false);
            }
            (_, PointerButton::Primary, Some(carried)) if let Some(face) = card::item_slot(world, unit, carried) => {
                self.press(world, &face, queued);
            }
            _ => {}
        }
    }

    /// The slot that the item on the pointer is from.
    pub fn held_slot(&self) -> Option<u8> {
        matches!(self.aiming, Some(Action::DropItem { .. })).then_some(self.held_slot)
    }
}
