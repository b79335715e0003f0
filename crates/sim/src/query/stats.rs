//! A unit's effective numbers: its type's, then its own overrides, then modifiers.

use crate::store::{ARMOR_TYPES, HookPoints, Modifier, Mood, Stat, Stats, Statuses, Store, Totals, Unit};
use gravefire_data::rules::{ArmorType, UnitType, UpgradeEffect};

const ATTACK_SPEED_LIMITS: (f64, f64) = (0.2, 5.0);
/// More would let one attack stall a tick.
const MAX_EXTRA_DICE: f64 = 1000.0;

pub(crate) fn narrow(value: f64) -> f32 {
    value.clamp(f32::MIN.into(), f32::MAX.into()) as f32
}

/// What comes and goes.
#[derive(Default)]
struct Temporary {
    totals: Totals,
    statuses: Statuses,
    hook_points: HookPoints,
    burns_as: Option<gravefire_data::fire::FireFamily>,
    shown_to: [u32; 2],
}

impl Temporary {
    fn add(&mut self, modifiers: &[Modifier], statuses: Statuses, hook_points: HookPoints) {
        modifiers.iter().for_each(|&modifier| self.totals.add(modifier));
        self.statuses |= statuses;
        self.hook_points |= hook_points;
    }
}

/// What one effect of an upgrade does to a unit of this type. Other codes act elsewhere, or not at all.
fn modifier_of(effect: &UpgradeEffect, level: u32, unit_type: &UnitType) -> Option<Modifier> {
    let stat = match &effect.code.0 {
        b"rarm" => return Some((Stat::Armor, unit_type.armor_per_upgrade * level as f32)),
        b"ratt" => return Some((Stat::Damage, unit_type.weapons.first()?.damage_per_upgrade * level as f32)),
        b"ratd" => Stat::Dice,
        b"ratr" => Stat::Range,
        b"rats" => Stat::AttackSpeed,
        b"ratx" => Stat::Damage,
        b"rhpo" => Stat::LifeShare,
        b"rhpr" => Stat::LifeRegenerationShare,
        b"rhpx" => Stat::Life,
        b"rman" => Stat::ManaShare,
        b"rmnr" => Stat::ManaRegenerationShare,
        b"rmnx" => Stat::Mana,
        b"rmov" => Stat::SpeedShare,
        b"rmvx" => Stat::Speed,
        b"rsig" => Stat::Sight,
        _ => return None,
    };
    Some((stat, effect.amount(level)))
}

/// By the game's number for it. Older tables give 1 and mean fortified.
fn researched_armor(number: f32) -> ArmorType {
    ARMOR_TYPES.get(number as usize).copied().filter(|_| number >= 2.0).unwrap_or(ArmorType::Fortified)
}

impl Store {
    /// What has become part of the unit: its owner's research, and a hero's levels and tomes.
    fn lasting_modifiers(&self, unit: &Unit) -> Totals {
        let (unit_type, mut totals) = (unit.unit_type(), Totals::default());
        for &id in &unit_type.upgrades {
            let Some(&level) = self.state.research.get(&(unit.researcher(), id)) else { continue };
            let effects = self.rules.upgrades.get(id).into_iter().flat_map(|upgrade| &upgrade.effects);
            effects.filter_map(|effect| modifier_of(effect, level, unit_type)).for_each(|one| totals.add(one));
        }
        if let (Some(hero), Some(heroic)) = (&unit.hero, &unit_type.heroic) {
            for gains in [heroic.gains_at(hero.level), hero.gained_attributes] {
                let attributes = [Stat::Strength, Stat::Agility, Stat::Intelligence];
                attributes.into_iter().zip(gains).for_each(|one| totals.add(one));
            }
        }
        totals
    }

    /// From passive abilities, items, buffs, scripts and being inside something.
    fn temporary_effects(&self, unit: &Unit) -> Temporary {
        let own = self.working_abilities(unit).filter(|(instance, _)| !instance.from_item).map(|(_, level)| level);
        // Two rings are one ability instance, but both count.
        let carried = self.rows_of_items(unit).filter_map(|row| unit.ability(row)?.spell.as_ref()?.level(1));
        let mut effects =
            Temporary { statuses: unit.status_counts.held() | unit.settings().statuses, ..Temporary::default() };
        for ability in own.chain(carried).map(|level| &level.ability) {
            effects.add(&ability.modifiers, ability.statuses, ability.hooks.points[0]);
            effects.burns_as = effects.burns_as.or(ability.burns_as);
            if ability.roles.is_manned {
                match unit.cargo.iter().filter(|&&id| self.living(id).is_some()).count() {
                    0 => effects.statuses |= Statuses::WEAPON_1_OFF | Statuses::WEAPON_2_OFF,
                    crew => effects.totals.add((Stat::AttackSpeed, (crew - 1) as f32)),
                }
            }
        }
        for buff in &unit.buffs {
            let statuses = buff.all_statuses();
            effects.statuses |= statuses;
            let Some((source, rules)) = buff.source.as_ref().zip(buff.rules()) else { continue };
            rules.modifiers.iter().for_each(|&(stat, amount)| effects.totals.add((stat, amount * (1.0 - buff.faded))));
            effects.hook_points |= source.data().map_or(HookPoints::empty(), |level| level.ability.hooks.points[1]);
            for (players, by) in effects.shown_to.iter_mut().zip([Statuses::DETECTED, Statuses::REVEALED]) {
                *players |= u32::from(statuses.contains(by)) << source.player.0;
            }
        }
        if unit.is_alive() && (unit.holder().is_some() || unit.summon().is_some_and(|it| it.terms.invulnerable)) {
            effects.statuses |= Statuses::INVULNERABLE;
        }
        if unit.is_alive() && unit.carrier().is_some() {
            effects.statuses |= Statuses::PAUSED;
        }
        effects
    }

    /// A bit for the place of each.
    fn usable_weapons(&self, unit: &Unit, statuses: Statuses) -> u8 {
        let (base, enabled) = (unit.unit_type(), |code| self.upgraded(unit, code).map(|bits| bits as u8));
        let researched = match base.rooting {
            Some(rooting) => enabled(if rooting.is_rooted { b"rroo" } else { b"ruro" }).or(Some(rooting.weapons)),
            None => enabled(b"renw"),
        };
        let is_usable = |&place: &u8| {
            let Some(weapon) = base.weapon(place) else { return false };
            let (on, off) = match weapon.number {
                1 => (Statuses::WEAPON_1_ON, Statuses::WEAPON_1_OFF),
                _ => (Statuses::WEAPON_2_ON, Statuses::WEAPON_2_OFF),
            };
            let is_own = researched.map_or(usize::from(place) < base.weapons.len(), |bits| bits & weapon.number != 0);
            let ban = if weapon.is_melee() { Statuses::NO_MELEE } else { Statuses::NO_RANGED };
            (is_own || statuses.contains(on)) && !statuses.intersects(off | ban)
        };
        (0..2).filter(is_usable).map(|place| 1 << place).sum()
    }

    /// The stats that a unit should have.
    pub(crate) fn derive_stats(&self, unit: &Unit) -> Stats {
        let (base, point) = (unit.unit_type(), &self.rules.constants.attributes);
        let (lasting, Temporary { totals: temporary, mut statuses, hook_points, burns_as, shown_to }) =
            (self.lasting_modifiers(unit), self.temporary_effects(unit));
        let total = |stat: Stat| lasting[stat] + temporary[stat];
        let scale = |share: Stat| (1.0 + total(share)).max(0.0);
        // The type's numbers already hold what a hero's first attributes give.
        let gained = [Stat::Strength, Stat::Agility, Stat::Intelligence].map(total);
        let [strength, agility, intelligence] = if base.hero { gained } else { [0.0; 3] };
        let (primary, first_agility) =
            base.heroic.as_ref().map_or((0.0, 0.0), |heroic| (gained[heroic.primary], heroic.attributes[1]));
        let with = |own: f32, points: f64, each: f32| f64::from(own) + points * f64::from(each);

        let life = with(base.max_life, strength, point.life) * scale(Stat::LifeShare) + total(Stat::Life);
        let life = life * f64::from(self.player_terms(unit.owner()).life);
        let mana = with(base.max_mana, intelligence, point.mana) * scale(Stat::ManaShare) + total(Stat::Mana);
        let own_armor = with(base.armor, agility, point.armor) + lasting[Stat::Armor];
        let armor_bonus = temporary[Stat::Armor] + own_armor * total(Stat::ArmorShare);
        let speed =
            (f64::from(base.speed) + total(Stat::Speed) + total(Stat::NonStackingSpeed)) * scale(Stat::SpeedShare);
        let (slowest, fastest) = base.speed_limits;
        let attack_speed = with(1.0, f64::from(first_agility) + agility, point.attack_speed) + total(Stat::AttackSpeed);
        let resting_range = unit.guard.as_ref().and_then(|guard| match guard.mood {
            Mood::Asleep => Some(0.0),
            Mood::Resting => guard.resting_range,
            Mood::Roused { .. } | Mood::Returning => None,
        });
        if self.upgraded(unit, b"rauv").is_some() {
            statuses |= Statuses::NIGHT_VISION;
        }
        if self.upgraded(unit, b"rmim").is_some() {
            statuses |= Statuses::MAGIC_IMMUNE;
        }
        let own_regeneration = with(base.mana_regeneration, intelligence, point.mana_regeneration);
        let own_regeneration = if unit.settings().mana_rests { 0.0 } else { own_regeneration };
        Stats {
            shown_to,
            weapons: self.usable_weapons(unit, statuses),
            armor_type: self.upgraded(unit, b"rart").map(researched_armor),
            extra_sight: narrow(total(Stat::Sight)),
            burrow_detection_range: narrow(total(Stat::BurrowDetectionRange)),
            statuses,
            hook_points,
            burns_as,
            detection_range: narrow(total(Stat::DetectionRange)),
            evasion: narrow(total(Stat::Evasion)),
            speed: if base.speed == 0.0 { 0.0 } else { narrow(speed).max(slowest).min(fastest).max(0.0) },
            acquisition_range: resting_range.unwrap_or(base.acquisition_range),
            max_life: narrow(life).max(1.0),
            life_regeneration: narrow(
                with(base.life_regeneration, strength, point.life_regeneration) * scale(Stat::LifeRegenerationShare),
            ),
            life_per_second: narrow(total(Stat::LifePerSecond) + life * total(Stat::LifeSharePerSecond)),
            max_mana: narrow(mana).max(0.0),
            mana_regeneration: narrow(
                own_regeneration * scale(Stat::ManaRegenerationShare)
                    + total(Stat::ManaPerSecond)
                    + mana * total(Stat::ManaSharePerSecond),
            ),
            armor: narrow(own_armor + armor_bonus),
            armor_bonus: narrow(armor_bonus),
            attack_speed: attack_speed.clamp(ATTACK_SPEED_LIMITS.0, ATTACK_SPEED_LIMITS.1) as f32,
            extra_range: narrow(total(Stat::Range)),
            extra_dice: total(Stat::Dice).min(MAX_EXTRA_DICE) as u32,
            extra_damage: narrow(lasting[Stat::Damage] + primary * f64::from(point.damage)),
            damage_bonus: narrow(temporary[Stat::Damage]),
            damage_factor: narrow(scale(Stat::DamageShare)),
        }
    }

    /// A hero's attributes without what items add, and what items add.
    pub fn attributes(&self, unit: &Unit) -> ([i32; 3], [i32; 3]) {
        let first = unit.unit_type().heroic.as_ref().map_or([0.0; 3], |heroic| heroic.attributes);
        let gained = self.lasting_modifiers(unit).attributes();
        let own = std::array::from_fn(|place| (f64::from(first[place]) + gained[place]) as i32);
        (own, self.temporary_effects(unit).totals.attributes().map(|points| points as i32))
    }
}
