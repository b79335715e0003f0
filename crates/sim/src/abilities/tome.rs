//! Tomes, which give a hero attributes or experience for good.

use crate::World;
use crate::spells::{Ability, Casting, Loaded, Loader, Registration};
use crate::unit::Unit;
use gravefire_base::ObjectId;
use gravefire_protocol::{Refusal, UnitId};

pub(super) const ATTRIBUTES: Registration = Registration {
    codes: &[ObjectId::new(b"AIam"), ObjectId::new(b"AIim"), ObjectId::new(b"AIsm"), ObjectId::new(b"AIxm")],
    order: Some("itemstudy"),
    autocasts: false,
    load,
};
pub(super) const EXPERIENCE: Registration = Registration {
    codes: &[ObjectId::new(b"AIem")],
    load: |row| Ok(Box::new(Tome { attributes: [0.0; 3], experience: row.count("DataA")? })),
    ..ATTRIBUTES
};

struct Tome {
    attributes: [f32; 3],
    experience: u32,
}

fn load(row: &mut Loader<'_>) -> Loaded {
    Ok(Box::new(Tome { attributes: [row.amount("DataC")?, row.amount("DataA")?, row.amount("DataB")?], experience: 0 }))
}

impl Ability for Tome {
    fn is_instant(&self) -> bool {
        true
    }

    fn check(&self, _world: &World, caster: &Unit) -> Result<(), Refusal> {
        if caster.hero.is_some() { Ok(()) } else { Err(Refusal::NoInventory) }
    }

    fn effect(&self, world: &mut World, casting: &Casting<'_>) -> Vec<UnitId> {
        let studied = world.state.units[casting.caster].hero.iter_mut().flat_map(|hero| &mut hero.studied);
        studied.zip(self.attributes).for_each(|(studied, more)| *studied = (*studied + more).clamp(f32::MIN, f32::MAX));
        world.gain_experience(casting.caster, self.experience);
        vec![casting.caster]
    }
}
