//! From clicks and keys to a selection and commands.

pub mod card;
mod orders;
mod selection;
mod sight;
mod steering;
#[cfg(test)]
mod tests;

pub use selection::Selection;
pub use sight::{Body, Sight};
pub use steering::Steering;

use crate::world::{Side, World};
use card::Basic;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect};
use gravefire_protocol::{Command, Target, UnitId};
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

#[derive(Default)]
pub struct Controls {
    pub selection: Selection,
    /// The order that the next left click gives.
    pub aiming: Option<Basic>,
    /// Where the left button went down, while it is held.
    pub pressed_at: Option<Pos2>,
    pub acknowledgement: Option<Acknowledgement>,
    /// Real seconds, which run on while the game is paused.
    pub now: f64,
    last_click: Option<(UnitId, f64)>,
    ordered: BTreeSet<UnitId>,
    outbox: Vec<Command>,
}

impl Controls {
    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.outbox)
    }

    /// Keeps up with a new view.
    pub fn prune(&mut self, world: &World) {
        self.selection.prune(world);
        self.ordered.retain(|&id| world.unit(id).is_some());
        let mut units = self.selection.commanded(world);
        self.aiming = self.aiming.filter(|order| units.any(|(_, unit)| order.suits(world, unit)));
    }

    /// Whether the player has ever given this unit an order.
    pub fn has_ordered(&self, id: UnitId) -> bool {
        self.ordered.contains(&id)
    }

    /// Takes an event that the HUD had no use for.
    pub fn handle(&mut self, event: &Event, sight: Sight) {
        match *event {
            Event::PointerButton { pos, button, pressed: true, modifiers } => {
                self.press(button, pos, modifiers, sight);
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, modifiers } => {
                if let Some(start) = self.pressed_at.take() {
                    self.release(start, pos, modifiers, sight);
                }
            }
            Event::Key { key, pressed: true, repeat: false, modifiers, .. } => self.key(key, modifiers, sight.world),
            Event::WindowFocused(false) => self.pressed_at = None,
            _ => {}
        }
    }

    /// The box being dragged, if the pointer has gone far enough to make one.
    pub fn dragged_box(&self, pointer: Pos2) -> Option<Rect> {
        self.pressed_at.and_then(|start| box_between(start, pointer))
    }

    fn press(&mut self, button: PointerButton, at: Pos2, modifiers: Modifiers, sight: Sight) {
        match (button, self.aiming) {
            (PointerButton::Primary, None) => self.pressed_at = Some(at),
            (PointerButton::Primary | PointerButton::Secondary, _) => {
                let target = sight.target_at(at, self.aiming);
                self.point(sight.world, target, button, modifiers.shift);
            }
            _ => {}
        }
    }

    fn release(&mut self, start: Pos2, end: Pos2, modifiers: Modifiers, sight: Sight) {
        let (world, earlier) = (sight.world, self.last_click.take());
        if let Some(area) = box_between(start, end) {
            return self.selection.take(world, sight.units_in(area), modifiers.shift);
        }
        let Some((id, unit)) = sight.unit_at(end).and_then(|id| Some((id, world.unit(id)?))) else { return };
        let twice = earlier.is_some_and(|(last, time)| last == id && self.now - time <= DOUBLE_CLICK_SECONDS);
        if (twice || modifiers.command) && world.commands(unit) {
            let alike =
                sight.units_in(sight.screen()).filter(|&id| world.unit(id).is_some_and(|it| it.kind == unit.kind));
            self.selection.take(world, alike, modifiers.shift);
        } else {
            self.selection.click(world, id, modifiers.shift);
            self.last_click = Some((id, self.now));
        }
    }

    fn key(&mut self, key: Key, modifiers: Modifiers, world: &World) {
        match key {
            Key::Escape if self.aiming.is_some() => self.aiming = None,
            Key::Escape => self.selection.clear(),
            Key::Tab if !modifiers.alt => self.selection.choose_next_kind(world),
            _ if modifiers.command => {}
            _ => {
                let Ok(letter) = key.name().parse::<char>() else { return };
                // A key that the card on show lacks goes to the next kind that has it.
                let cards =
                    self.selection.kinds(world).into_iter().map(|kind| card::card(world, &self.selection, kind));
                let Some(slot) = cards.flatten().flatten().find(|slot| slot.hotkey == Some(letter)) else { return };
                if modifiers.alt {
                    self.toggle_autocast(world, slot.action);
                } else {
                    self.perform(world, slot.action, modifiers.shift);
                }
            }
        }
    }
}

fn box_between(start: Pos2, end: Pos2) -> Option<Rect> {
    (start.distance(end) > CLICK_SLACK).then(|| Rect::from_two_pos(start, end))
}

fn is_enemy(world: &World, target: Target) -> bool {
    matches!(target, Target::Unit(id) if world.unit(id).is_some_and(|unit| world.side(unit) == Side::Enemy))
}
