//! Clicks on a target: the one that aims an action, and the right click that picks an order by itself.

use super::card::{Action, Basic};
use super::{Acknowledgement, Controls, Feedback};
use crate::viewport::Viewport;
use crate::world::{Side, World};
use egui::{PointerButton, Pos2};
use gravefire_base::Vec2;
use gravefire_data::economy::{Offer, OfferKind};
use gravefire_protocol::{Aim, Command, Order, Stage, Target, UnitId, UnitView};

impl Controls {
    /// What a click here would aim at. Corpses are ground to walk on, and a tree or an item is picked only by an order
    /// that has a use for it.
    pub fn target_at(&self, viewport: Viewport, point: Pos2) -> Target {
        let world = viewport.world;
        let any = |test: fn(&World, &UnitView) -> bool| self.selection.commanded(world).any(|(_, it)| test(world, it));
        let (units, items, trees) = match self.aiming {
            None => (true, any(carries), any(wants_trees)),
            Some(Action::Basic(Basic::Attack | Basic::Rally)) => (true, false, true),
            Some(Action::Basic(Basic::Patrol | Basic::AttackGround) | Action::Offer(_) | Action::Ping) => {
                (false, false, false)
            }
            Some(Action::Ability { kind, ability }) => {
                let harvest = world.rules.units.get(kind).and_then(|kind| kind.economy.harvest);
                match self.buttons(world, kind, ability).next().map(|(_, button)| button.aim) {
                    Some(Aim::Point) => (false, false, false),
                    Some(Aim::Object) => (true, true, true),
                    _ => (true, false, harvest.is_some_and(|harvest| harvest.row == ability)),
                }
            }
            Some(action) => match self.aimed_button(world, action).map(|button| button.aim) {
                Some(Aim::Point) => (false, false, false),
                aim => (true, aim == Some(Aim::Object), aim == Some(Aim::Object)),
            },
        };
        let living = |&id: &UnitId| world.unit(id).is_some_and(|unit| unit.stage == Stage::Alive);
        (items.then(|| viewport.item_at(point)).flatten().map(Target::Item))
            .or_else(|| units.then(|| viewport.unit_at(point)).flatten().filter(living).map(Target::Unit))
            .or_else(|| trees.then(|| viewport.destructable_at(point)).flatten().map(Target::Prop))
            .unwrap_or_else(|| Target::Point(world.board.terrain.nearest_point(viewport.ground_at(point))))
    }

    /// The radius that the action being aimed would affect round the pointer.
    pub fn aimed_area(&self, world: &World) -> Option<f32> {
        Some(self.aimed_button(world, self.aiming?)?.area).filter(|&radius| radius > 0.0)
    }

    /// A click on a target, in the world, on the minimap or on a portrait. The left button gives the action being
    /// aimed. The right one cancels that, or else gives the order that fits the target.
    pub fn point(&mut self, world: &World, target: Target, button: PointerButton, queued: bool) {
        let (sent, aimed) = (self.outbox.len(), self.aiming);
        match (button, aimed) {
            (PointerButton::Secondary, Some(_)) => self.reset_card(),
            (PointerButton::Secondary, None) => self.smart(world, target, queued),
            (PointerButton::Primary, Some(Action::Offer(offer))) => {
                world.place_of(target).into_iter().for_each(|at| self.build(world, offer, at, queued));
            }
            (PointerButton::Primary, Some(Action::Ping)) => {
                return world.place_of(target).into_iter().for_each(|at| self.ping(world, at));
            }
            (PointerButton::Primary, Some(action)) => self.order(world, action, Some(target), queued),
            _ => {}
        }
        if self.outbox.len() > sent {
            let hostile =
                matches!(aimed, Some(Action::Basic(Basic::Attack | Basic::AttackGround))) || is_enemy(world, target);
            self.acknowledgement = Some(Acknowledgement { target, hostile, given: self.now });
            if let Some(Feedback::Ordered { hostile: voice, .. }) = self.feedback.last_mut() {
                *voice = hostile;
            }
            if !queued || matches!(aimed, Some(Action::UseItem { .. } | Action::DropItem { .. })) {
                self.reset_card();
            }
        }
    }

    /// Those with no use for a tree or an item walk to it.
    fn smart(&mut self, world: &World, target: Target, queued: bool) {
        let mut units =
            self.units_that_can(world, if is_enemy(world, target) { Basic::Stop } else { Basic::Move }, Some(target));
        if units.is_empty() {
            units = self.units_that_can(world, Basic::Rally, Some(target));
        }
        let has_use = |&id: &UnitId| match target {
            Target::Prop(_) => world.unit(id).is_some_and(|unit| wants_trees(world, unit)),
            Target::Item(_) => world.unit(id).is_some_and(|unit| carries(world, unit)),
            Target::Point(_) | Target::Unit(_) => true,
        };
        let (users, others) = units.into_iter().partition(has_use);
        self.send(users, Order { queued, ..Order::new(Order::SMART, Some(target)) });
        self.send(others, Order { queued, ..Order::new(Order::SMART, world.place_of(target).map(Target::Point)) });
    }

    /// A bad site is refused here, and the player can try another.
    fn build(&mut self, world: &World, offer: Offer, at: Vec2, queued: bool) {
        let Some(site) = self.site(world, at, queued).filter(|_| offer.kind == OfferKind::Build) else { return };
        if let Some(denial) = site.denial {
            return self.refuse(world.rules.refusal_text(denial.key()));
        }
        let workers: Vec<UnitId> = self.selection.of_kind(world, offer.maker).map(|(id, _)| id).collect();
        self.feedback.push(Feedback::Placed);
        self.submit(Command::Build { workers, kind: offer.id, at: site.at, queued });
    }
}

fn wants_trees(world: &World, unit: &UnitView) -> bool {
    world.kind(unit).is_some_and(|kind| kind.economy.cuts_trees() || kind.economy.rallies())
}

fn carries(_: &World, unit: &UnitView) -> bool {
    !unit.inventory.is_empty()
}

fn is_enemy(world: &World, target: Target) -> bool {
    matches!(target, Target::Unit(id) if world.unit(id).is_some_and(|unit| world.side(unit) == Side::Enemy))
}
