//! Heal: restores life to one unit, and by autocast to whichever friend is worst hurt.

use crate::World;
use crate::spells::{Ability, Casting, Registration};
use crate::unit::Unit;
use gravefire_base::ObjectId;
use gravefire_protocol::{Aim, Refusal, UnitId};

pub(super) const HEAL: Registration = Registration {
    codes: &[ObjectId::new(b"Ahea"), ObjectId::new(b"Anhe")],
    order: Some("heal"),
    autocasts: true,
    load: |row| Ok(Box::new(Heal { life: row.amount("DataA")?.into() })),
};

struct Heal {
    life: f64,
}

impl Ability for Heal {
    fn aim(&self) -> Aim {
        Aim::Unit
    }

    fn check_target(&self, world: &World, _caster: &Unit, target: &Unit) -> Result<(), Refusal> {
        world.check_hurt(target)
    }

    fn urgency(&self, world: &World, target: &Unit) -> Option<f64> {
        // A scratch is not worth the mana.
        let max_life = f64::from(target.stats.max_life);
        (max_life - target.life >= self.life.min(max_life) / 2.0).then(|| world.life_fraction(target))
    }

    fn effect(&self, world: &mut World, casting: &Casting<'_>) -> Vec<UnitId> {
        world.heal(casting.subject(), self.life);
        vec![casting.subject()]
    }
}
