//! Potions, which restore life, mana or both to the drinker.

use crate::World;
use crate::spells::{Ability, Casting, Registration};
use crate::unit::Unit;
use gravefire_base::ObjectId;
use gravefire_protocol::{Refusal, UnitId};

pub(super) const HEALING: Registration = Registration {
    codes: &[ObjectId::new(b"AIhe")],
    order: Some("itemheal"),
    autocasts: false,
    load: |row| Ok(Box::new(Potion { life: row.amount("DataA")?, mana: 0.0 })),
};
pub(super) const MANA: Registration = Registration {
    codes: &[ObjectId::new(b"AIma")],
    order: Some("itemmana"),
    autocasts: false,
    load: |row| Ok(Box::new(Potion { life: 0.0, mana: row.amount("DataA")? })),
};
pub(super) const RESTORATION: Registration = Registration {
    codes: &[ObjectId::new(b"AIre")],
    order: Some("itemrestore"),
    autocasts: false,
    load: |row| Ok(Box::new(Potion { life: row.amount("DataA")?, mana: row.amount("DataB")? })),
};

struct Potion {
    life: f32,
    mana: f32,
}

impl Ability for Potion {
    fn is_instant(&self) -> bool {
        true
    }

    fn check(&self, world: &World, caster: &Unit) -> Result<(), Refusal> {
        if self.mana > 0.0 && world.mana(caster) < f64::from(caster.stats.max_mana) {
            Ok(())
        } else if self.life > 0.0 {
            world.check_hurt(caster)
        } else {
            Err(Refusal::FullMana)
        }
    }

    fn effect(&self, world: &mut World, casting: &Casting<'_>) -> Vec<UnitId> {
        let drinker = casting.caster;
        world.set_mana(drinker, world.mana(&world.state.units[drinker]) + f64::from(self.mana));
        world.heal(drinker, self.life.max(0.0).into());
        vec![drinker]
    }
}
