//! A unit's numbers, derived from its type's and from modifiers. They are kept on the unit, since every stride and
//! blow reads them, and worked out afresh whenever a source changes.

mod modifiers;
mod sources;

pub(crate) use modifiers::{Modifier, Stat};

use crate::World;
use crate::unit::Unit;
use gravefire_base::Millis;
use gravefire_data::rules::Weapon;
use gravefire_protocol::{StatsView, UnitId};
use serde::{Deserialize, Serialize};

const HASTE_LIMITS: (f64, f64) = (0.2, 5.0);
/// More would let one blow stall a tick.
const MAX_EXTRA_DICE: f64 = 1000.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stats {
    pub speed: f32,
    /// Zero for a unit that picks no fights now.
    pub acquisition_range: f32,
    pub max_life: f32,
    /// Life a second while the type's `regenType` allows.
    pub life_regeneration: f32,
    /// Life a second at all times.
    pub life_drift: f32,
    pub max_mana: f32,
    pub mana_regeneration: f32,
    pub armor: f32,
    /// The part of `armor` that comes and goes.
    armor_bonus: f32,
    haste: f32,
    extra_range: f32,
    extra_dice: u32,
    /// From research and attributes.
    extra_damage: f32,
    damage_bonus: f32,
    damage_factor: f32,
}

impl Stats {
    #[inline]
    pub fn range(&self, weapon: &Weapon) -> f32 {
        (weapon.range + self.extra_range).max(0.0)
    }

    /// One of a weapon's times, at this unit's speed of attack.
    #[inline]
    pub fn hasten(&self, time: Millis) -> Millis {
        if self.haste == 1.0 { time } else { Millis::from_seconds(time.seconds() / f64::from(self.haste)) }
    }

    pub fn dice(&self, weapon: &Weapon) -> u32 {
        if weapon.sides == 0 { 0 } else { weapon.dice + self.extra_dice }
    }

    /// A blow's damage when the dice show this much in all.
    pub fn damage(&self, weapon: &Weapon, rolled: f64) -> f64 {
        self.plain_damage(weapon, rolled) * f64::from(self.damage_factor) + f64::from(self.damage_bonus)
    }

    fn plain_damage(&self, weapon: &Weapon, rolled: f64) -> f64 {
        f64::from(weapon.base_damage) + f64::from(self.extra_damage) + rolled
    }

    pub fn view(&self, weapon: Option<&Weapon>) -> StatsView {
        let armor = self.armor - self.armor_bonus;
        let mut view = StatsView { armor, armor_bonus: self.armor_bonus, speed: self.speed, ..StatsView::default() };
        if let Some(weapon) = weapon {
            let least = f64::from(self.dice(weapon));
            let most = least * f64::from(weapon.sides);
            let mean = (least + most) / 2.0;
            view.damage = Some([least, most].map(|rolled| narrow(self.plain_damage(weapon, rolled))));
            view.damage_bonus = narrow(self.damage(weapon, mean) - self.plain_damage(weapon, mean));
        }
        view
    }
}

fn narrow(value: f64) -> f32 {
    value.clamp(f32::MIN.into(), f32::MAX.into()) as f32
}

impl World {
    /// The stats that a unit should have, and whether some modifier makes it invulnerable.
    pub(crate) fn derive_stats(&self, unit: &Unit) -> (Stats, bool) {
        let (base, point) = (self.type_of(unit), &self.setup.rules.constants.attributes);
        let (lasting, passing) = (self.lasting_modifiers(unit), self.passing_modifiers(unit));
        let total = |stat: Stat| lasting[stat] + passing[stat];
        let scale = |share: Stat| (1.0 + total(share)).max(0.0);
        // The type's numbers already hold what a hero's first attributes give.
        let gained = [Stat::Strength, Stat::Agility, Stat::Intelligence].map(total);
        let [strength, agility, intelligence] = if base.hero { gained } else { [0.0; 3] };
        let (primary, first_agility) =
            base.heroic.as_ref().map_or((0.0, 0.0), |heroic| (gained[heroic.primary], heroic.attributes[1]));
        let with = |own: f32, points: f64, each: f32| f64::from(own) + points * f64::from(each);

        let life = with(base.max_life, strength, point.life) * scale(Stat::LifeShare) + total(Stat::Life);
        let mana = with(base.max_mana, intelligence, point.mana) * scale(Stat::ManaShare) + total(Stat::Mana);
        let own_armor = with(base.armor, agility, point.armor) + lasting[Stat::Armor];
        let armor_bonus = passing[Stat::Armor] + own_armor * total(Stat::ArmorShare);
        let speed = (f64::from(base.speed) + total(Stat::Speed) + total(Stat::Footwear)) * scale(Stat::SpeedShare);
        let (slowest, fastest) = base.speed_limits;
        let haste = with(1.0, f64::from(first_agility) + agility, point.attack_speed) + total(Stat::Haste);
        let stats = Stats {
            speed: if base.speed == 0.0 { 0.0 } else { narrow(speed).max(slowest).min(fastest).max(0.0) },
            acquisition_range: unit.guard.as_ref().and_then(|guard| guard.range()).unwrap_or(base.acquisition_range),
            max_life: narrow(life).max(1.0),
            life_regeneration: narrow(
                with(base.life_regeneration, strength, point.life_regeneration) * scale(Stat::LifeRegenerationShare),
            ),
            life_drift: narrow(total(Stat::LifeDrift)),
            max_mana: narrow(mana).max(0.0),
            mana_regeneration: narrow(
                with(base.mana_regeneration, intelligence, point.mana_regeneration)
                    * scale(Stat::ManaRegenerationShare),
            ),
            armor: narrow(own_armor + armor_bonus),
            armor_bonus: narrow(armor_bonus),
            haste: haste.clamp(HASTE_LIMITS.0, HASTE_LIMITS.1) as f32,
            extra_range: narrow(total(Stat::Range)),
            extra_dice: total(Stat::Dice).min(MAX_EXTRA_DICE) as u32,
            extra_damage: narrow(lasting[Stat::Damage] + primary * f64::from(point.damage)),
            damage_bonus: narrow(passing[Stat::Damage]),
            damage_factor: narrow(scale(Stat::DamageShare)),
        };
        (stats, total(Stat::Invulnerable) > 0.0)
    }

    /// Life and mana keep their fractions.
    pub(crate) fn refresh_stats(&mut self, id: UnitId) {
        let unit = &self.state.units[id];
        let (stats, shielded) = self.derive_stats(unit);
        let by_bond = unit.is_alive() && unit.summon.is_some_and(|summon| summon.bond.invulnerable);
        let changed = stats != unit.stats;
        self.state.units[id].invulnerable = shielded || by_bond || unit.inside;
        if changed {
            self.adopt_stats(id, stats);
            self.refresh_watch(id);
        }
    }

    /// A hero's attributes without what items add, and what items add.
    pub(crate) fn attributes(&self, unit: &Unit) -> ([i32; 3], [i32; 3]) {
        let first = self.type_of(unit).heroic.as_ref().map_or([0.0; 3], |heroic| heroic.attributes);
        let gained = self.lasting_modifiers(unit).attributes();
        let own = std::array::from_fn(|place| (f64::from(first[place]) + gained[place]) as i32);
        (own, self.passing_modifiers(unit).attributes().map(|points| points as i32))
    }
}
