//! Hurting, healing, stunning and moving units, and breaking scenery.

use crate::prelude::*;
use gravefire_data::rules::Traits;
use gravefire_sim::{Removal, STUN};

/// The most copies of some art that one wave shows. More would cost every client and add nothing.
pub const MAX_SHOWN: u32 = 32;

/// The unit shows the special art of the row's buff, such as Immolation's scorch.
pub fn hurt(sim: &mut Sim, casting: &Casting<'_>, id: UnitId, amount: impl Into<f64>) {
    let damage = casting.damage(amount);
    // A row with no damage is often only a way to give a buff, and must not wake or provoke anyone.
    if damage.amount > 0.0 {
        if let Some(buff) = casting.numbers.buff {
            sim.show_art(buff, ArtField::Special, id);
        }
        sim.deal_damage(id, damage);
    }
}

/// Hurts each by `each`, or by less where that would add up to more than a `total` above 0.
pub fn hurt_all(sim: &mut Sim, casting: &Casting<'_>, ids: &[UnitId], (each, total): (f32, f32), building_factor: f32) {
    let each = shared_out(each, total, ids.len());
    ids.iter().for_each(|&id| hurt(sim, casting, id, each * if_building(sim, id, building_factor)));
}

pub fn shared_out(each: f32, total: f32, count: usize) -> f32 {
    if total > 0.0 { each.min(total / count as f32) } else { each }
}

/// Hurts each by the first ring, a radius and an amount, that its edge is within.
pub fn hurt_by_rings(sim: &mut Sim, damage: Damage, ids: &[UnitId], centre: Vec2, rings: &[(f32, f32)]) {
    for &id in ids {
        let gap = gap_to(sim, id, centre);
        if let Some(&(_, amount)) = rings.iter().find(|&&(radius, amount)| gap <= radius && amount > 0.0) {
            sim.deal_damage(id, Damage { amount: amount.into(), ..damage });
        }
    }
}

pub fn widest(rings: &[(f32, f32)]) -> f32 {
    rings.iter().fold(0.0, |widest, &(radius, _)| radius.max(widest))
}

/// By a spell, which does more for the ethereal.
pub fn heal(sim: &mut Sim, id: UnitId, amount: impl Into<f64>) {
    let is_ethereal = sim.unit(id).is_some_and(|unit| unit.has(Statuses::ETHEREAL));
    let factor = if is_ethereal { sim.rules().constants.ethereal_healing } else { 1.0 };
    sim.heal(id, (amount.into() * f64::from(factor)).max(0.0));
}

/// Takes up to `most`, and gives how much it took.
pub fn take_mana(sim: &mut Sim, id: UnitId, most: impl Into<f64>) -> f64 {
    let taken = sim.living(id).map_or(0.0, |unit| sim.mana(unit)).min(most.into()).max(0.0);
    sim.add_mana(id, -taken);
    taken
}

pub fn lacks_mana(store: &Store, unit: &Unit) -> bool {
    store.mana(unit) < f64::from(unit.stats().max_mana)
}

/// For the row's duration, under its buff if it names one.
pub fn stun(sim: &mut Sim, casting: &Casting<'_>, id: UnitId) {
    let buff = Buff::new(casting.numbers.buff.unwrap_or(STUN));
    sim.stun_with(id, buff, unless_endless(sim.duration_on(id, casting)));
}

/// Ends a unit's channel, if it has one.
pub fn interrupt(sim: &mut Sim, id: UnitId) {
    if sim.living(id).is_some_and(|unit| unit.channelling().is_some()) {
        sim.drop_orders(id, false);
    }
}

/// To the nearest place where it fits. It drops its orders, unless it is the caster.
pub fn teleport(sim: &mut Sim, casting: &Casting<'_>, id: UnitId, to: Vec2) {
    if let Some(from) = sim.living(id).map(|unit| sim.position(unit)) {
        sim.show_art_at(casting.row(), ArtField::Special, from);
        if id != casting.caster {
            sim.drop_orders(id, false);
        }
        sim.place_unit(id, to);
        sim.show_art(casting.row(), ArtField::Target, id);
        if id == casting.caster {
            sim.show_art(casting.row(), ArtField::Effect, id);
        }
    }
}

/// It dies, and leaves no body.
pub fn destroy(sim: &mut Sim, id: UnitId, cause: DeathCause) {
    sim.atomically(|sim| {
        sim.kill(id, cause);
        sim.explode(id);
    });
}

/// It leaves the world without dying, and what it carries falls to the ground.
pub fn vanish(sim: &mut Sim, id: UnitId) {
    let Some(unit) = sim.unit(id) else { return };
    let (at, items): (_, Vec<_>) = (sim.position(unit), unit.items().filter(|_| !unit.is_illusion()).collect());
    sim.atomically(|sim| {
        items.into_iter().for_each(|(_, item)| sim.drop_item(item, at));
        sim.remove_unit(id, Removal::Consumed);
    });
}

/// The standing destructables of some classes within a radius, nearest first.
pub fn props_in(store: &Store, classes: Traits, centre: Vec2, radius: f32) -> Vec<(u32, Vec2)> {
    let found = store.props_near(centre, radius).filter_map(|id| {
        let (prop, kind) = store.standing_prop(id)?;
        (kind.class.intersects(classes) && prop.position.distance(centre) <= radius).then_some((id, prop.position))
    });
    let mut found: Vec<_> = found.collect();
    found.sort_by_key(|&(id, at)| (at.distance(centre).to_bits(), id));
    found
}

/// Hurts the trees, walls and debris that the row's mask names.
pub fn hurt_scenery(sim: &mut Sim, casting: &Casting<'_>, centre: Vec2, radius: f32, amount: f32) {
    let named =
        [Traits::TREE, Traits::WALL, Traits::DEBRIS].into_iter().filter(|&it| casting.numbers.targets.names(it));
    for (id, _) in props_in(sim, named.collect(), centre, radius) {
        sim.damage_prop(id, amount.max(0.0).into());
    }
}

/// A unit that is held up for a while, with nothing to show for it.
pub fn pause(sim: &mut Sim, casting: &Casting<'_>, id: UnitId, length: Millis) {
    if length > Millis::ZERO {
        sim.add_buff(id, Buff::new(casting.row()).with(Statuses::PAUSED), Some(length));
    }
}

/// In a hit's hook, heals the attacker, unless the victim is a building, a machine or an illusion.
pub fn leech(sim: &mut Sim, casting: &Casting<'_>, amount: f64) {
    let bleeds = |unit: &Unit| {
        unit.unit_type().traits.contains(Traits::ORGANIC) && !unit.unit_type().building && !unit.is_illusion()
    };
    if sim.unit(casting.subject()).is_some_and(bleeds) && amount > 0.0 {
        sim.heal(casting.caster, amount);
        sim.show_art(casting.row(), ArtField::Special, casting.caster);
    }
}
