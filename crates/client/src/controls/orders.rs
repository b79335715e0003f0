//! The commands that buttons and aimed clicks send.

use super::card::{self, Action, Basic};
use super::{Acknowledgement, Controls, is_enemy};
use crate::world::World;
use egui::PointerButton;
use gravefire_base::{ObjectId, Vec2};
use gravefire_data::Terrain;
use gravefire_protocol::{Button, Command, Order, Target, UnitId};

impl Controls {
    /// Presses a button of the card. A blocked one is sent all the same, so that the server gives the reason.
    pub fn perform(&mut self, world: &World, action: Action, queued: bool) {
        self.aiming = None;
        match action {
            Action::Basic(order) if order.needs_target() => self.aiming = Some(order),
            Action::Basic(order) => {
                let units = self.able(world, order);
                self.send(units, Order { queued, ..Order::new(order.order(), None) });
            }
            Action::Ability { kind, ability } => {
                self.send_to_casters(world, kind, ability, queued, |button| button.order.clone());
            }
        }
    }

    /// Switches a group's autocast off if it is on for all of them, and on for all of them if not.
    pub fn toggle_autocast(&mut self, world: &World, action: Action) {
        let Action::Ability { kind, ability } = action else { return };
        let mut buttons = card::buttons(world, &self.selection, kind).filter(|(_, button)| button.ability == ability);
        let all_on = buttons.all(|(_, button)| matches!(button.autocast, Some((true, _))));
        drop(buttons);
        self.send_to_casters(world, kind, ability, false, |button| {
            button.autocast.clone().filter(|&(on, _)| on == all_on).map(|(_, order)| order)
        });
    }

    /// A click on a target, in the world or on the minimap: the left button gives the order being aimed, and the right
    /// one cancels that, or else moves or attacks.
    pub fn point(&mut self, world: &World, target: Target, button: PointerButton, queued: bool) {
        let aimed = self.aiming.take();
        if aimed.is_some() != (button == PointerButton::Primary) {
            return;
        }
        let hostile = aimed == Some(Basic::Attack) || (aimed.is_none() && is_enemy(world, target));
        let mut units = self.able(world, aimed.unwrap_or(if hostile { Basic::Stop } else { Basic::Move }));
        units.retain(|&id| target != Target::Unit(id));
        let target = match target {
            Target::Point(point) => Target::Point(within(&world.board.terrain, point)),
            other => other,
        };
        if !units.is_empty() {
            self.acknowledgement = Some(Acknowledgement { target, hostile, given: self.now });
        }
        self.send(units, Order { queued, ..Order::new(aimed.map_or(Order::SMART, Basic::order), Some(target)) });
        self.aiming = aimed.filter(|_| queued);
    }

    fn able(&self, world: &World, order: Basic) -> Vec<UnitId> {
        self.selection.commanded(world).filter(|(_, unit)| order.suits(world, unit)).map(|(id, _)| id).collect()
    }

    /// Sends one order to the selected units of a kind for whose button `order_of` gives one.
    fn send_to_casters(
        &mut self,
        world: &World,
        kind: ObjectId,
        ability: ObjectId,
        queued: bool,
        order_of: impl Fn(&Button) -> Option<String>,
    ) {
        let buttons = card::buttons(world, &self.selection, kind).filter(|(_, button)| button.ability == ability);
        let (units, mut names): (Vec<_>, Vec<_>) = buttons.filter_map(|(id, it)| Some((id, order_of(it)?))).unzip();
        if let Some(name) = names.pop() {
            self.send(units, Order { name, ability: Some(ability), target: None, queued });
        }
    }

    fn send(&mut self, units: Vec<UnitId>, order: Order) {
        if !units.is_empty() {
            self.ordered.extend(&units);
            self.outbox.push(Command::Order { units, order });
        }
    }
}

/// The nearest point that is on the map.
pub fn within(terrain: &Terrain, point: Vec2) -> Vec2 {
    let (near, far) = (terrain.origin, terrain.far_corner());
    Vec2::new(point.x.clamp(near.x, far.x), point.y.clamp(near.y, far.y))
}
