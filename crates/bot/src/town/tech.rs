//! Working out from the rules what a unit type needs, and whether an upgrade is worth its price.

use super::budget::Budget;
use super::sites::Purchase;
use crate::playbook::Place;
use gravefire_base::ObjectId;
use gravefire_data::Rules;
use gravefire_data::economy::OfferKind;
use gravefire_data::rules::UnitType;
use gravefire_protocol::UnitFlags;

/// A map's requirements may go round in a circle.
const MAX_DEPTH: u32 = 4;
/// An upgrade is bought once the units that it improves have cost this many times its gold.
const UPGRADE_PAYOFF: u32 = 2;

/// The worker, all that it builds, and all that those upgrade to.
pub fn tech_tree<'a>(rules: &'a Rules, worker: &'a UnitType) -> Vec<&'a UnitType> {
    let (mut tree, mut next) = (vec![worker], 0);
    while let Some(&maker) = tree.get(next) {
        for offer in rules.offers(maker).filter(|offer| matches!(offer.kind, OfferKind::Build | OfferKind::Upgrade)) {
            let kind = rules.units.get(offer.id).filter(|kind| tree.iter().all(|known| known.id != kind.id));
            tree.extend(kind);
        }
        next += 1;
    }
    tree
}

/// The first type of the tree that offers this.
pub fn maker_of<'a>(tree: &[&'a UnitType], id: ObjectId) -> Option<&'a UnitType> {
    tree.iter().copied().find(|maker| super::budget::lists(maker, id))
}

/// Buys, or saves for, the next of the buildings and upgrades without which this cannot be made.
pub fn unlock(budget: &mut Budget<'_, '_>, tree: &[&UnitType], id: ObjectId) {
    unlock_within(budget, tree, id, MAX_DEPTH);
}

fn unlock_within(budget: &mut Budget<'_, '_>, tree: &[&UnitType], id: ObjectId, depth: u32) {
    let situation = budget.situation;
    let Some(maker) = maker_of(tree, id).filter(|_| depth > 0) else { return };
    let Some(offer) = situation.rules.offer(maker, id) else { return };
    let required = budget.means.missing(offer).map(|needed| (needed.id, needed.amount));
    for (needed, count) in std::iter::once((maker.id, 1)).chain(required) {
        if budget.count(needed) < count && needed != situation.playbook.worker {
            unlock_within(budget, tree, needed, depth - 1);
            budget.buy(needed, Purchase::at(situation, Place::Home));
        }
    }
}

/// Anything but an upgrade is.
pub fn is_worth_having(budget: &Budget<'_, '_>, id: ObjectId) -> bool {
    let situation = budget.situation;
    let Some(upgrade) = situation.rules.upgrades.get(id) else { return true };
    let regulars = situation.own.iter().filter(|unit| !unit.has(UnitFlags::SUMMONED | UnitFlags::REANIMATED));
    let improved = regulars.filter(|unit| situation.catalog.improves(id, unit.kind));
    let invested = improved.fold(0, |sum: u32, unit| sum.saturating_add(unit.kind.economy.price.gold));
    invested >= upgrade.cost.price(situation.means.count(id)).gold.saturating_mul(UPGRADE_PAYOFF)
}
