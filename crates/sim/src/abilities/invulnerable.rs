//! A unit that nothing can harm: for good, like a Spirit of Vengeance, or for a while, by Divine Shield or a potion.

use crate::World;
use crate::spells::{Ability, Casting, Registration};
use crate::stats::{Modifier, Stat};
use gravefire_base::ObjectId;
use gravefire_protocol::UnitId;

pub(super) const INVULNERABLE: Registration = Registration {
    codes: &[ObjectId::new(b"Avul")],
    order: None,
    autocasts: false,
    load: |_| Ok(Box::new(Invulnerable)),
};
pub(super) const DIVINE_SHIELD: Registration = Registration {
    codes: &[ObjectId::new(b"AHds"), ObjectId::new(b"AIvu")],
    order: Some("divineshield"),
    autocasts: false,
    load: |_| Ok(Box::new(DivineShield)),
};

const UNHARMED: &[Modifier] = &[(Stat::Invulnerable, 1.0)];

struct Invulnerable;

impl Ability for Invulnerable {
    fn modifiers(&self) -> &[Modifier] {
        UNHARMED
    }
}

struct DivineShield;

impl Ability for DivineShield {
    fn is_instant(&self) -> bool {
        true
    }

    fn effect(&self, world: &mut World, casting: &Casting<'_>) -> Vec<UnitId> {
        world.enchant(casting.caster, casting);
        vec![casting.caster]
    }

    fn bestows(&self) -> &[Modifier] {
        UNHARMED
    }
}
