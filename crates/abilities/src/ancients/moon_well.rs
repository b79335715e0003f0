//! A well that pours its own mana into a friend's life and mana.

use crate::prelude::*;

pub const REPLENISH: Registration = Registration::spell("Ambt", "Replenish", "recharge", load)
    .with_autocast()
    .does("Spends `DataB` of its mana on each point of a friend's life, and `DataA` on each of its mana.")
    .ours("Half goes to each, and what one does not need goes to the other. A friend beyond `Area` is called to the well. Autocast needs `DataC` mana. The water is not drawn, so `DataD` does nothing.")
    .ignores("D");

/// The well's mana that a point of life costs, and a point of mana. What costs nothing is not given.
#[derive(Clone, Copy)]
struct Rates([f64; 2]);

impl Rates {
    /// What it would cost to fill each.
    fn wants(self, store: &Store, unit: &Unit) -> [f64; 2] {
        let stats = unit.stats();
        let lacks = [f64::from(stats.max_life) - unit.life(), f64::from(stats.max_mana) - store.mana(unit)];
        [lacks[0] * self.0[0], lacks[1] * self.0[1]]
    }

    fn is_wanted(self, store: &Store, unit: &Unit) -> bool {
        self.wants(store, unit).iter().any(|&cost| cost > 0.0)
    }

    fn pour(self, sim: &mut Sim, casting: &Casting<'_>, id: UnitId) {
        let Some((well, unit)) = sim.living(casting.caster).zip(sim.living(id)) else { return };
        let (has, wants) = (sim.mana(well), self.wants(sim, unit));
        let spent = [0, 1].map(|part| wants[part].min((has / 2.0).max(has - wants[1 - part])));
        let [life, mana] = [0, 1].map(|part| if spent[part] > 0.0 { spent[part] / self.0[part] } else { 0.0 });
        sim.atomically(|sim| {
            sim.add_mana(casting.caster, -spent[0] - spent[1]);
            sim.heal(id, life);
            sim.add_mana(id, mana);
            sim.show_art(casting.row(), ArtField::Special, id);
        });
    }
}

fn load(row: &mut Loader<'_>) -> Loaded {
    let [mana, life, least] = row.data(b"ABC")?.map(|amount| f64::from(amount.max(0.0)));
    let (rates, own_row, mask, reach) = (Rates([life, mana]), row.row, row.numbers.targets, row.search_radius());
    let spell = at_unit().check(|store, well| require(store.mana(well) > 0.0, Refusal::NoMana));
    let spell = spell.check_target(move |store, well, unit| {
        require(unit.id != well.id, Refusal::BadTarget)?;
        require(rates.is_wanted(store, unit), Refusal::FullLife)
    });
    let is_near = move |store: &Store, well: UnitId, id: UnitId| {
        Some(store.gap(store.living(well)?, store.living(id).filter(|unit| unit.holder().is_none())?) <= reach)
    };
    let spell = spell.on_effect(move |sim, casting| {
        let id = casting.subject();
        if is_near(sim, casting.caster, id) == Some(true) {
            rates.pour(sim, casting, id);
        } else if sim.living(id).is_some_and(|unit| sim.controls(casting.player(), unit)) {
            let mut wait = casting.follow_up(Vec2::ZERO);
            wait.units.push(id);
            sim.give_task(id, Task::Follow(casting.caster), false);
            sim.schedule(wait, GLANCE);
        }
        Vec::new()
    });
    let spell = spell.on_follow_up(move |sim, casting, wait| {
        let id = *wait.units.first()?;
        if is_near(sim, casting.caster, id)? {
            rates.pour(sim, casting, id);
            return None;
        }
        (sim.living(id)?.task == Task::Follow(casting.caster)).then_some(GLANCE)
    });
    let spell = spell.on_autocast(move |sim, id| {
        let Some(well) = sim.living(id).filter(|well| sim.mana(well) >= least && sim.is_ready(well, own_row)) else {
            return false;
        };
        let is_due = |unit: &&Unit| {
            // One well does not fill another.
            !unit.unit_type().building
                && sim.is_friend(well, unit)
                && mask.allows(sim.traits(well, unit))
                && rates.is_wanted(sim, unit)
        };
        let near = sim.living_touching(sim.position(well), reach + well.unit_type().collision).into_iter();
        let neediest = near.filter(is_due).min_by_key(|unit| unit.life_fraction().to_bits()).map(|unit| unit.id);
        neediest.is_some_and(|unit| cast_now(sim, id, own_row, Some(Target::Unit(unit))))
    });
    Ok(if row.flag("DataE")? { resting_by_day(spell) } else { spell })
}

fn resting_by_day(ability: Ability) -> Ability {
    let set = |sim: &mut Sim, id: UnitId, rests: bool| {
        if sim.unit(id).is_some_and(|well| well.settings().mana_rests != rests) {
            sim.edit_settings(id, |settings| settings.mana_rests = rests);
        }
    };
    let look = move |sim: &mut Sim, casting: &Casting<'_>| set(sim, casting.caster, sim.is_daytime());
    let ability = Ability { pulse: Some(SECOND), ..ability };
    ability.on_start(look).on_timer(look).on_stop(move |sim, casting| set(sim, casting.caster, false))
}
