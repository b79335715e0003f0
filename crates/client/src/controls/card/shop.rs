//! The buttons of a shop, which need not be the player's own.

use super::offers::{lacking, shortfall};
use super::{Action, DisabledReason, Slot, map_title};
use crate::controls::Selection;
use crate::world::World;
use gravefire_base::ObjectId;
use gravefire_data::economy::{Means, Offer, OfferKind, Price};
use gravefire_data::rules::Requirement;
use gravefire_data::{ObjectKind, means};
use gravefire_protocol::{Aim, Refusal, UnitId, UnitView, WareKind, WareView};

pub fn slots(world: &World, selection: &Selection) -> Vec<Slot> {
    let (Some((id, unit)), Some(own_side)) = (selection.leader(world), world.own_side()) else { return Vec::new() };
    let wares = unit.shop.iter().flat_map(|shop| &shop.wares);
    wares.filter_map(|ware| slot(world, means!(&world.rules, own_side), (id, unit), ware)).collect()
}

/// The order string of one of a shop's services, and what it must name.
pub fn service(world: &World, shop: UnitId, ability: ObjectId) -> Option<(&str, Aim)> {
    world.unit(shop)?.shop.as_ref()?.wares.iter().find_map(|ware| match &ware.kind {
        WareKind::Service { order, aim } if ware.product == ability => Some((order.as_str(), *aim)),
        _ => None,
    })
}

fn slot(world: &World, means: Means, (shop, unit): (UnitId, &UnitView), ware: &WareView) -> Option<Slot> {
    let (product, price) = (ware.product, Price { gold: ware.gold, lumber: ware.lumber, food: ware.food });
    let (table, action, verb) = match ware.kind {
        WareKind::Item => (ObjectKind::Item, Action::Buy { shop, product }, "Buy"),
        WareKind::Unit => (ObjectKind::Unit, Action::Buy { shop, product }, "Hire"),
        WareKind::Revival(hero) => (ObjectKind::Unit, Action::Revive { altar: shop, hero }, "Revive"),
        WareKind::Service { .. } => (ObjectKind::Ability, Action::Service { shop, ability: product }, ""),
    };
    let disabled = ware.blocked.map(|refusal| match refusal {
        Refusal::Requires if table == ObjectKind::Unit => {
            lacking(world, means.missing(Offer { kind: OfferKind::Train, id: product, maker: unit.kind }))
        }
        Refusal::Requires => {
            let all =
                world.rules.tables.get(table, product).and_then(|row| row.ids("Requires").ok()).unwrap_or_default();
            lacking(world, all.into_iter().filter(|&id| means.count(id) == 0).map(|id| Requirement { id, amount: 1 }))
        }
        other => DisabledReason::Locked(world.rules.refusal_text(other.key())),
    });
    let label = world.rules.label_in(table, product, 1)?;
    let title = map_title(world, table, product, "Tip", 1).filter(|_| !matches!(ware.kind, WareKind::Revival(_)));
    Some(Slot {
        description: label.description,
        letter: label.hotkey,
        place: label.button,
        price,
        count: ware.stock,
        cooldown: ware.wait,
        disabled: disabled.or_else(|| shortfall(means, price)),
        ..Slot::of_row(action, verb, &label.name, title, label.icon)
    })
}
