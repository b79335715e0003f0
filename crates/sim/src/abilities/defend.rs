//! Defend: a stance that trades speed for shelter from piercing attacks, and turns some back on the shooter.

use crate::World;
use crate::buffs::Buff;
use crate::combat::Blow;
use crate::spells::{Ability, Casting, Loaded, Loader, Registration};
use crate::stats::{Modifier, Stat};
use gravefire_base::ObjectId;
use gravefire_data::rules::AttackType;
use gravefire_protocol::UnitId;

pub(super) const DEFEND: Registration =
    Registration { codes: &[ObjectId::new(b"Adef")], order: Some("defend"), autocasts: false, load };

/// The shares are of the damage that gets through.
struct Defend {
    pierce_share: f64,
    magic_share: f64,
    deflection_percent: f32,
    deflected_share: f64,
    modifiers: [Modifier; 3],
}

fn load(row: &mut Loader<'_>) -> Loaded {
    Ok(Box::new(Defend {
        pierce_share: row.factor("DataA")?.into(),
        magic_share: row.factor("DataE")?.into(),
        deflection_percent: row.amount("DataF")?,
        deflected_share: row.amount("DataG")?.into(),
        modifiers: [
            (Stat::SpeedShare, -row.amount("DataC")?),
            (Stat::Haste, -row.amount("DataD")?),
            (Stat::DamageShare, row.factor("DataB")? - 1.0),
        ],
    }))
}

impl Ability for Defend {
    fn is_instant(&self) -> bool {
        true
    }

    fn stance(&self) -> Option<&'static str> {
        Some("defend")
    }

    fn effect(&self, world: &mut World, casting: &Casting<'_>) -> Vec<UnitId> {
        let stance = Buff { id: casting.row, timer: None, source: Some(casting.source()), aura: false };
        world.bestow(casting.caster, stance, None);
        Vec::new()
    }

    fn bestows(&self) -> &[Modifier] {
        &self.modifiers
    }

    fn soften(&self, world: &mut World, bearer: UnitId, blow: Blow) -> f64 {
        let share = match blow.attack_type {
            AttackType::Pierce if world.state.random.fraction() * 100.0 < self.deflection_percent => {
                // A tower's arrow is turned aside, and not back.
                if world.state.units.living(blow.attacker).is_some_and(|shooter| !world.type_of(shooter).building) {
                    world.hit(blow.attacker, Blow { attacker: bearer, ..blow });
                }
                self.deflected_share
            }
            AttackType::Pierce => self.pierce_share,
            AttackType::Magic | AttackType::Spells => self.magic_share,
            _ => 1.0,
        };
        blow.damage * share
    }
}
