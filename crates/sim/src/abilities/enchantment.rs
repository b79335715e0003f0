//! Spells that change one unit's numbers for a while: Cripple and Unholy Frenzy.

use crate::World;
use crate::spells::{Ability, Casting, Loaded, Loader, Registration};
use crate::stats::{Modifier, Stat};
use gravefire_base::ObjectId;
use gravefire_protocol::{Aim, UnitId};

pub(super) const CRIPPLE: Registration =
    Registration { codes: &[ObjectId::new(b"Acri")], order: Some("cripple"), autocasts: false, load: load_cripple };
pub(super) const UNHOLY_FRENZY: Registration =
    Registration { codes: &[ObjectId::new(b"Auhf")], order: Some("unholyfrenzy"), autocasts: false, load: load_frenzy };

struct Enchantment(Vec<Modifier>);

fn load_cripple(row: &mut Loader<'_>) -> Loaded {
    Ok(Box::new(Enchantment(vec![
        (Stat::SpeedShare, -row.amount("DataA")?),
        (Stat::Haste, -row.amount("DataB")?),
        (Stat::DamageShare, -row.amount("DataC")?),
    ])))
}

fn load_frenzy(row: &mut Loader<'_>) -> Loaded {
    Ok(Box::new(Enchantment(vec![(Stat::Haste, row.amount("DataA")?), (Stat::LifeDrift, -row.amount("DataB")?)])))
}

impl Ability for Enchantment {
    fn aim(&self) -> Aim {
        Aim::Unit
    }

    fn effect(&self, world: &mut World, casting: &Casting<'_>) -> Vec<UnitId> {
        world.enchant(casting.subject(), casting);
        vec![casting.subject()]
    }

    fn bestows(&self) -> &[Modifier] {
        &self.0
    }
}
