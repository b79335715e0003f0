//! Death Pact: kills an undead unit, and turns its life into the caster's life and mana.

use crate::World;
use crate::spells::{Ability, Casting, Loaded, Loader, Registration};
use crate::trace::DeathCause;
use crate::unit::Unit;
use gravefire_base::ObjectId;
use gravefire_protocol::{Aim, Refusal, UnitId};

pub(super) const DEATH_PACT: Registration =
    Registration { codes: &[ObjectId::new(b"AUdp")], order: Some("deathpact"), autocasts: false, load };

/// Both are shares of the life that the victim has left.
struct DeathPact {
    mana: f64,
    life: f64,
}

fn load(row: &mut Loader<'_>) -> Loaded {
    Ok(Box::new(DeathPact { mana: row.amount("DataA")?.into(), life: row.amount("DataB")?.into() }))
}

impl Ability for DeathPact {
    fn aim(&self) -> Aim {
        Aim::Unit
    }

    fn check(&self, world: &World, caster: &Unit) -> Result<(), Refusal> {
        if self.mana > 0.0 { Ok(()) } else { world.check_hurt(caster) }
    }

    fn check_target(&self, world: &World, caster: &Unit, target: &Unit) -> Result<(), Refusal> {
        if world.type_of(target).undead && target.id != caster.id { Ok(()) } else { Err(Refusal::BadTarget) }
    }

    fn effect(&self, world: &mut World, casting: &Casting<'_>) -> Vec<UnitId> {
        let victim = casting.subject();
        let life = world.state.units[victim].life;
        world.kill(victim, DeathCause::Sacrificed);
        if let Some(caster) = world.state.units.living(casting.caster) {
            world.set_mana(casting.caster, world.mana(caster) + life * self.mana);
            world.heal(casting.caster, life * self.life);
        }
        vec![victim]
    }
}
