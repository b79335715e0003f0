//! Holy Light and Death Coil. Each heals one kind of friend, and hurts the other kind of enemy for half as much.

use crate::World;
use crate::spells::{Ability, Casting, Loaded, Loader, Registration};
use crate::unit::Unit;
use gravefire_base::ObjectId;
use gravefire_protocol::{Aim, Refusal, UnitId};

pub(super) const HOLY_LIGHT: Registration = Registration {
    codes: &[ObjectId::new(b"AHhb")],
    order: Some("holybolt"),
    autocasts: false,
    load: |row| load(row, false),
};
pub(super) const DEATH_COIL: Registration = Registration {
    codes: &[ObjectId::new(b"AUdc")],
    order: Some("deathcoil"),
    autocasts: false,
    load: |row| load(row, true),
};

struct Bolt {
    life: f64,
    heals_undead: bool,
}

fn load(row: &Loader<'_>, heals_undead: bool) -> Loaded {
    Ok(Box::new(Bolt { life: row.amount("DataA")?.into(), heals_undead }))
}

impl Bolt {
    fn heals(&self, world: &World, target: &Unit) -> bool {
        world.type_of(target).undead == self.heals_undead
    }
}

impl Ability for Bolt {
    fn aim(&self) -> Aim {
        Aim::Unit
    }

    fn check_target(&self, world: &World, caster: &Unit, target: &Unit) -> Result<(), Refusal> {
        match (self.heals(world, target), world.is_friend(caster, target)) {
            (true, true) => world.check_hurt(target),
            (false, false) if !target.invulnerable => Ok(()),
            _ => Err(Refusal::BadTarget),
        }
    }

    fn effect(&self, world: &mut World, casting: &Casting<'_>) -> Vec<UnitId> {
        let target = casting.subject();
        if self.heals(world, &world.state.units[target]) {
            world.heal(target, self.life);
        } else {
            world.smite(casting.caster, target, self.life / 2.0);
        }
        vec![target]
    }
}
