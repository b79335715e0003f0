//! Cannibalize (K1 to K6): eat the nearest corpse to regain life.

use crate::World;
use crate::corpses::{CorpseNeed, Ranking, Take};
use crate::spells::{Ability, Casting, Channel, Loaded, Loader, Registration, Sharing};
use crate::trace::{EndReason, Removal};
use crate::unit::Unit;
use gravefire_base::{Millis, ObjectId};
use gravefire_protocol::{Refusal, UnitId};

pub(super) const CANNIBALIZE: Registration =
    Registration { codes: &[ObjectId::new(b"Acan")], order: Some("cannibalize"), autocasts: false, load };

struct Cannibalize {
    life_per_second: f32,
    search_radius: f32,
}

fn load(row: &mut Loader<'_>) -> Loaded {
    Ok(Box::new(Cannibalize { life_per_second: row.amount("DataA")?, search_radius: row.amount("DataB")? }))
}

impl Ability for Cannibalize {
    fn corpses(&self) -> Option<CorpseNeed> {
        Some(CorpseNeed {
            radius: self.search_radius,
            ranking: Ranking::Nearest,
            take: Take::One,
            heroes: false,
            lying_only: false,
        })
    }

    fn check(&self, world: &World, caster: &Unit) -> Result<(), Refusal> {
        world.check_hurt(caster)
    }

    fn sharing(&self) -> Sharing {
        Sharing::MostInjuredFirst
    }

    fn effect(&self, world: &mut World, casting: &Casting<'_>) -> Vec<UnitId> {
        world.tally(world.state.units[casting.caster].owner, |figures| {
            figures.cannibalizes += 1;
            figures.corpses_used += 1;
        });
        casting.corpses.to_vec()
    }

    fn channel(&self) -> Option<&dyn Channel> {
        Some(self)
    }
}

impl Channel for Cannibalize {
    fn outlasts_group_orders(&self) -> bool {
        true
    }

    fn tick(&self, world: &mut World, caster: UnitId, elapsed: Millis) -> Option<EndReason> {
        world.heal(caster, f64::from(self.life_per_second) * elapsed.seconds());
        (world.life_fraction(&world.state.units[caster]) >= 1.0).then_some(EndReason::FullLife)
    }

    fn ended(&self, world: &mut World, corpse: UnitId) {
        world.remove(corpse, Removal::Consumed);
    }
}
