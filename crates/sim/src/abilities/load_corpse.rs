//! Loading a corpse into the caster's hold (W1, W3).

use crate::World;
use crate::corpses::{CorpseNeed, Ranking, Take};
use crate::spells::{Ability, Casting, Registration};
use crate::unit::Unit;
use gravefire_base::ObjectId;
use gravefire_protocol::{Refusal, UnitId};

pub(super) const LOAD_CORPSE: Registration = Registration {
    codes: &[ObjectId::new(b"Amel")],
    order: Some("loadcorpse"),
    autocasts: true,
    load: |row| Ok(Box::new(LoadCorpse { search_radius: row.search_radius() })),
};

struct LoadCorpse {
    search_radius: f32,
}

impl Ability for LoadCorpse {
    fn corpses(&self) -> Option<CorpseNeed> {
        let (ranking, take) = (Ranking::Nearest, Take::OneOrNamed);
        Some(CorpseNeed { radius: self.search_radius, ranking, take, heroes: true, lying_only: true })
    }

    fn check(&self, world: &World, caster: &Unit) -> Result<(), Refusal> {
        if world.has_room_in_hold(caster) { Ok(()) } else { Err(Refusal::HoldFull) }
    }

    fn effect(&self, world: &mut World, casting: &Casting<'_>) -> Vec<UnitId> {
        world.load(casting.caster, casting.corpses[0]);
        casting.corpses.to_vec()
    }
}
