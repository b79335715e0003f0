//! Emptying the caster's hold onto the ground (W2).

use crate::World;
use crate::spells::{Ability, Casting, Registration};
use crate::unit::Unit;
use gravefire_base::ObjectId;
use gravefire_protocol::{Refusal, UnitId};

pub(super) const UNLOAD_CORPSES: Registration = Registration {
    codes: &[ObjectId::new(b"Amed")],
    order: Some("unloadcorpse"),
    autocasts: false,
    load: |_| Ok(Box::new(UnloadCorpses)),
};

struct UnloadCorpses;

impl Ability for UnloadCorpses {
    fn check(&self, _world: &World, caster: &Unit) -> Result<(), Refusal> {
        if caster.cargo.is_empty() { Err(Refusal::HoldEmpty) } else { Ok(()) }
    }

    fn effect(&self, world: &mut World, casting: &Casting<'_>) -> Vec<UnitId> {
        world.empty_hold(casting.caster)
    }
}
