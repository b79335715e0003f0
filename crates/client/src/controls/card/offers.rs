//! The buttons that spend: building, training, research, upgrades and revival.

use super::{Action, ButtonImage, DisabledReason, Page, Slot, map_title};
use crate::controls::Selection;
use crate::world::World;
use gravefire_base::ObjectId;
use gravefire_data::economy::{Denial, Means, Offer, OfferKind, Price};
use gravefire_data::rules::Requirement;
use gravefire_data::{ObjectKind, means};
use gravefire_protocol::{Stage, UnitFlags, UnitId, UnitView};

pub fn orders(world: &World, selection: &Selection, kind: ObjectId) -> Vec<Slot> {
    let (Some(maker), Some(own_side)) = (world.rules.units.get(kind), world.own_side()) else { return Vec::new() };
    let means = means!(&world.rules, own_side);
    let is_site = |unit: &UnitView| unit.flags.contains(UnitFlags::UNDER_CONSTRUCTION);
    let busiest = selection.of_kind(world, kind).max_by_key(|(_, unit)| (world.queue(unit).len(), is_site(unit)));
    let busy = busiest.filter(|(_, unit)| is_site(unit) || !world.queue(unit).is_empty());
    let mut slots = Vec::from_iter(busy.map(|(id, unit)| {
        let words = if is_site(unit) {
            "Pulls the site down, for a part of its price."
        } else {
            "Drops the last entry of the queue."
        };
        Slot { description: Some(words.into()), ..Slot::cancel_button(Action::Cancel(id), "Cancel") }
    }));
    let is_upgrading =
        |unit: &UnitView| world.queue(unit).iter().any(|it| maker.economy.upgrades_to.contains(&it.product));
    let is_uprooted = |unit: &UnitView| maker.building && unit.stats.speed > 0.0;
    let mut working =
        selection.of_kind(world, kind).filter(|(_, unit)| !is_site(unit) && !is_upgrading(unit) && !is_uprooted(unit));
    let Some((building, _)) = working.next() else { return slots };
    let (builds, others): (Vec<_>, Vec<_>) = world.rules.offers(maker).partition(|it| it.kind == OfferKind::Build);
    slots.extend((!builds.is_empty()).then(|| Slot {
        description: Some("Lists the buildings that this worker can put up.".into()),
        place: Some([0, 2]),
        ..Slot::new(Action::Turn(Page::Buildings), "Build", ButtonImage::Drawn)
    }));
    slots.extend(others.into_iter().filter_map(|offer| slot(world, means, offer)));
    if maker.economy.revives {
        let revivable =
            world.heroes().filter(|&(id, unit)| unit.stage == Stage::Revivable && world.revival(id).is_none());
        slots.extend(revivable.filter_map(|(hero, unit)| revival(world, means, building, hero, unit)));
    }
    slots
}

pub fn buildings(world: &World, kind: ObjectId) -> Vec<Slot> {
    let (Some(maker), Some(own_side)) = (world.rules.units.get(kind), world.own_side()) else { return Vec::new() };
    let offers = world.rules.offers(maker).filter(|offer| offer.kind == OfferKind::Build);
    offers.filter_map(|offer| slot(world, means!(&world.rules, own_side), offer)).collect()
}

fn slot(world: &World, means: Means, offer: Offer) -> Option<Slot> {
    let price = means.price(offer);
    let disabled = match means.available(offer) {
        Ok(()) => shortfall(means, price),
        Err(Denial::Requires) => Some(lacking(world, means.missing(offer))),
        Err(_) => return None,
    };
    let is_research = offer.kind == OfferKind::Research;
    let researched = if is_research { means.count(offer.id) } else { 0 };
    let label = world.rules.label(offer.id, researched);
    let verb = ["Build", "Train", "Research", "Upgrade to"][offer.kind as usize];
    let table = if is_research { ObjectKind::Upgrade } else { ObjectKind::Unit };
    let title = map_title(world, table, offer.id, "Tip", researched + 1);
    Some(Slot {
        description: world.rules.tooltip(table, offer.id, "Ubertip", researched + 1),
        letter: label.hotkey,
        place: label.button,
        price,
        time: means.time(offer),
        disabled,
        ..Slot::of_row(Action::Offer(offer), verb, &label.name, title, label.icon)
    })
}

fn revival(world: &World, means: Means, altar: UnitId, hero: UnitId, unit: &UnitView) -> Option<Slot> {
    let (kind, level) = (world.kind(unit)?, unit.hero.as_ref()?.level);
    let (first, label) = (kind.economy.price, world.rules.label(kind.id, 0));
    let terms = world.rules.constants.revival(first.gold, first.lumber, kind.build_time, level);
    let price = Price { gold: terms.gold, lumber: terms.lumber, food: first.food };
    Some(Slot {
        description: Some(format!("Brings the level {level} {} back to life.", kind.name)),
        letter: label.hotkey,
        place: label.button,
        price,
        time: terms.time,
        disabled: shortfall(means, price),
        count: Some(level),
        ..Slot::of_row(Action::Revive { altar, hero }, "Revive", &world.name(unit), None, label.icon)
    })
}

pub fn shortfall(means: Means, price: Price) -> Option<DisabledReason> {
    means.afford(price).err().map(|denial| DisabledReason::Price(means.rules.refusal_text(denial.key())))
}

pub fn lacking(world: &World, missing: impl Iterator<Item = Requirement>) -> DisabledReason {
    let name = |needed: Requirement| {
        let name = world.rules.label(needed.id, needed.amount.saturating_sub(1)).name;
        let counted = needed.amount > 1 && world.rules.units.get(needed.id).is_some();
        if counted { format!("{} × {name}", needed.amount) } else { name }
    };
    DisabledReason::Locked(format!("Requires {}.", missing.map(name).collect::<Vec<_>>().join(", ")))
}
