//! The commands that buttons send.

use super::card::{self, Action, Basic, DisabledReason, Page, Slot};
use super::{Controls, Feedback};
use crate::world::World;
use gravefire_base::ObjectId;
use gravefire_data::economy::OfferKind;
use gravefire_protocol::{Aim, Button, Command, Order, Target, UnitFlags, UnitId};

impl Controls {
    /// A button that is locked or unaffordable is refused here, with a fuller reason than the server's.
    pub fn press(&mut self, world: &World, slot: &Slot, queued: bool) {
        match &slot.disabled {
            Some(DisabledReason::Locked(why) | DisabledReason::Price(why)) => self.refuse(why.clone()),
            _ if slot.passive => {}
            _ => self.perform(world, slot.action, queued),
        }
    }

    pub(super) fn refuse(&mut self, why: String) {
        self.feedback.push(Feedback::Refused(why));
    }

    /// Carries an action out, or waits for the click that aims it.
    pub fn perform(&mut self, world: &World, action: Action, queued: bool) {
        (self.aiming, self.last_action) = (None, Some((action, self.now)));
        self.feedback.push(Feedback::Pressed);
        match action {
            _ if self.needs_target(world, action) => self.aiming = Some(action),
            Action::Turn(page) => self.page = page,
            Action::UseItem { hero, item } if let Some(book) = card::book_in(world, hero, item) => {
                self.page = Page::Book(book);
            }
            Action::Offer(offer) => {
                let makers = self.selection.of_kind(world, offer.maker);
                let finished = makers.filter(|(_, unit)| !unit.flags.contains(UnitFlags::UNDER_CONSTRUCTION));
                self.submit(Command::Produce { buildings: finished.map(|(id, _)| id).collect(), product: offer.id });
            }
            Action::Revive { altar, hero } => self.submit(Command::Revive { altar, hero }),
            Action::Buy { shop, product } => self.submit(Command::Buy { shop, product }),
            Action::Cancel(building) => self.submit(Command::Cancel { building, place: None }),
            Action::Learn { hero, ability } => {
                self.submit(Command::Order {
                    units: vec![hero],
                    order: Order { ability: Some(ability), ..Order::new(Order::LEARN, None) },
                });
                if world.unit(hero).and_then(|unit| unit.hero.as_ref()).is_none_or(|hero| hero.skill_points <= 1) {
                    self.page = Page::Orders;
                }
            }
            _ => self.order(world, action, None, queued),
        }
    }

    fn needs_target(&self, world: &World, action: Action) -> bool {
        match action {
            Action::Basic(order) => order.needs_target(),
            Action::Offer(offer) => offer.kind == OfferKind::Build,
            Action::DropItem { .. } => true,
            Action::Service { shop, ability } => {
                card::service(world, shop, ability).is_some_and(|it| it.1 != Aim::Nothing)
            }
            _ => self.aimed_button(world, action).is_some(),
        }
    }

    /// The button that says how an ability or an item is aimed. One that must be refused is not aimed, so that the
    /// player is told at once, and neither is the end of a stance.
    pub fn aimed_button<'a>(&'a self, world: &'a World, action: Action) -> Option<&'a Button> {
        let is_aimed = |button: &&Button| button.aim != Aim::Nothing && button.blocked.is_none() && !button.active;
        match action {
            Action::Ability { kind, ability } => self.buttons(world, kind, ability).map(|(_, it)| it).find(is_aimed),
            Action::UseItem { hero, item } => {
                let carried = world.unit(hero)?.inventory.iter().flatten().filter(|it| it.kind == item);
                carried.filter_map(|it| it.button.as_ref()).find(is_aimed)
            }
            _ => None,
        }
    }

    /// Sends an action that is an order to the units that can take it.
    pub(super) fn order(&mut self, world: &World, action: Action, target: Option<Target>, queued: bool) {
        let (units, name, ability) = match action {
            Action::Basic(order) => (self.units_that_can(world, order, target), order.order().to_owned(), None),
            Action::Ability { kind, ability } => {
                // If only some of a group have a stance on, the button turns it on for the rest.
                let all_active = self.buttons(world, kind, ability).all(|(_, button)| button.active);
                let casters = self.buttons(world, kind, ability).filter(|(_, button)| button.active == all_active);
                let mut casters: Vec<_> = casters.filter_map(|(id, it)| Some((id, it.order.clone()?))).collect();
                let Some((_, name)) = casters.first().cloned() else { return };
                casters.retain(|(_, order)| *order == name);
                (casters.into_iter().map(|(id, _)| id).collect(), name, Some(ability))
            }
            Action::Service { shop, ability } => {
                let Some((name, _)) = card::service(world, shop, ability) else { return };
                (vec![shop], name.to_owned(), Some(ability))
            }
            Action::UseItem { hero, item } => (vec![hero], Order::USE_ITEM.to_owned(), Some(item)),
            Action::DropItem { hero, item } => (vec![hero], Order::DROP_ITEM.to_owned(), Some(item)),
            _ => return,
        };
        self.send(units, Order { name, ability, target, queued, formation: false });
    }

    /// Switches a group's autocast off if it is on for all of them, and on for all of them if not.
    pub fn toggle_autocast(&mut self, world: &World, action: Action) {
        let Action::Ability { kind, ability } = action else { return };
        let switches = || self.buttons(world, kind, ability).filter_map(|(id, it)| Some((id, it.autocast.clone()?)));
        let all_on = switches().all(|(_, (on, _))| on);
        let (units, mut names): (Vec<_>, Vec<_>) =
            switches().filter(|(_, (on, _))| *on == all_on).map(|(id, (_, name))| (id, name)).unzip();
        if let Some(name) = names.pop() {
            self.feedback.push(Feedback::Pressed);
            self.submit(Command::Order { units, order: Order { ability: Some(ability), ..Order::new(&name, None) } });
        }
    }

    pub(super) fn buttons<'a>(
        &'a self,
        world: &'a World,
        kind: ObjectId,
        ability: ObjectId,
    ) -> impl Iterator<Item = (UnitId, &'a Button)> {
        card::buttons(world, &self.selection, kind).filter(move |(_, button)| button.ability == ability)
    }

    /// The selected units that a basic order suits, less its target. A building may rally to itself.
    pub(super) fn units_that_can(&self, world: &World, order: Basic, target: Option<Target>) -> Vec<UnitId> {
        let suited = self.selection.commanded(world).filter(|(_, unit)| order.suits(world, unit));
        suited.map(|(id, _)| id).filter(|&id| order == Basic::Rally || target != Some(Target::Unit(id))).collect()
    }

    pub(super) fn send(&mut self, units: Vec<UnitId>, order: Order) {
        if let Some(&first) = units.first() {
            self.feedback.extend((!self.watching).then_some(Feedback::Ordered { unit: first, hostile: false }));
            let formation = units.len() > 1 && self.formation.applies_to(&order);
            self.submit(Command::Order { units, order: Order { formation, ..order } });
        }
    }

    pub fn submit(&mut self, command: Command) {
        if self.watching {
            return self.refuse("You are only watching.".into());
        }
        match &command {
            Command::Order { units, .. }
            | Command::Build { workers: units, .. }
            | Command::Produce { buildings: units, .. } => self.ordered.extend(units),
            Command::Revive { altar: unit, .. }
            | Command::Cancel { building: unit, .. }
            | Command::MoveItem { unit, .. }
            | Command::Buy { shop: unit, .. } => _ = self.ordered.insert(*unit),
            Command::Surrender | Command::Report(_) | Command::Ping { .. } => {}
        }
        self.outbox.push(command);
    }
}
