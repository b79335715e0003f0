//! Getting back a part of a building's price: from one's own, or from an enemy's.

use crate::prelude::*;
use gravefire_protocol::Resource;

pub const ALL: &[Registration] = &[
    Registration::spell("Auns", "Unsummon", "unsummon", unsummon)
        .does("A building melts away, and pays back `DataA` of its price as it does.")
        .ours("It loses `DataB` life a second, and cannot be repaired meanwhile. Life that it had lost before pays nothing. The caster is free at once."),
    Registration::passive("Asal", "Pillage", pillage)
        .does("Its owner gains `DataA` of a building's price, times the share of its life that an attack takes.")
        .ours("It is paid in multiples of `DataB`, and the rest is kept for the next attack."),
];

const RESOURCES: [Resource; 2] = [Resource::Gold, Resource::Lumber];
/// The margin keeps a sum of many small shares from stopping a hair short of a whole piece.
const MARGIN: f64 = 1e-3;

fn price_of(unit: &Unit) -> [f64; 2] {
    let price = unit.unit_type().economy.price;
    [price.gold.into(), price.lumber.into()]
}

fn unsummon(row: &mut Loader<'_>) -> Loaded {
    /// The stock row has no range, and walls keep a caster from a building's circle.
    const REACH: f32 = 200.0;
    let [ratio, step] = row.data(b"AB")?.map(|amount| f64::from(amount.max(0.0)));
    row.numbers.range = row.numbers.range.max(REACH);
    let buff = row.buff_id(0)?;
    let spell = Ability { is_physical: true, ..at_unit() }.check_target(move |_, _, building| {
        require(building.is_working(), Refusal::UnderConstruction)?;
        require(!building.has_buff(buff), Refusal::NotNow)
    });
    let spell = spell.with_buff(BuffRules::default().with(Statuses::NO_REPAIR).pulsing(SECOND));
    let spell = spell.on_effect(on_subject(|sim, casting, id| sim.add_buff(id, casting.buff(), None)));
    Ok(spell.on_buff_pulse(move |sim, casting| {
        let Some(building) = sim.living(casting.subject()) else { return };
        let (id, at, life, price) = (building.id, sim.position(building), building.life(), price_of(building));
        let lost = if step > 0.0 { step.min(life) } else { life };
        // The buff holds the share that has been paid for. Healing must not make it more than the whole.
        let before = borne(sim, casting).map_or(0.0, |buff| buff.amount);
        let after = (before + lost / f64::from(building.stats().max_life)).min(1.0);
        edit_borne(sim, casting, |buff| buff.amount = after);
        sim.atomically(|sim| {
            for (resource, price) in RESOURCES.into_iter().zip(price) {
                let [old, new] = [before, after].map(|share| (price * ratio * share + MARGIN) as u32);
                if new > old {
                    sim.earn(casting.player(), resource, new - old, at, false);
                }
            }
            if lost < life { sim.set_life(id, life - lost) } else { sim.kill(id, DeathCause::Sacrificed) }
        });
    }))
}

fn pillage(row: &mut Loader<'_>) -> Loaded {
    let (ratio, step) = (f64::from(row.amount("DataA")?.max(0.0)), f64::from(row.count("DataB")?.max(1)));
    let ability = passive().on_attack(Holder::Owner, |sim, casting, attack| {
        if attack.target.and_then(|id| sim.living(id)).is_some_and(|target| allows(sim, casting, target)) {
            attack.carry(casting);
        }
    });
    Ok(ability.on_hit(move |sim, casting, hit| {
        let Some((victim, at)) = sim.unit(casting.subject()).zip(place_of(sim, casting.caster)) else { return };
        let (share, price) = ((hit.dealt / f64::from(victim.stats().max_life)).min(1.0), price_of(victim));
        // Its state holds what is gained and not yet paid, of each resource.
        for (slot, resource) in RESOURCES.into_iter().enumerate() {
            let gained = sim.ability_state(casting.caster, casting.row(), slot) + price[slot] * ratio * share;
            let paid = ((gained + MARGIN) / step).floor() * step;
            sim.set_ability_state(casting.caster, casting.row(), slot, gained - paid);
            if paid > 0.0 {
                sim.earn(casting.player(), resource, paid as u32, at, false);
            }
        }
    }))
}
