//! Spells that stand the strongest corpses up again (O1): Resurrection for their owners, Animate Dead for the caster.

use crate::World;
use crate::corpses::{CorpseNeed, Ranking, Take};
use crate::spells::{Ability, Bond, Casting, Loaded, Loader, Registration};
use crate::trace::Event;
use gravefire_base::{Millis, ObjectId};
use gravefire_protocol::UnitId;

pub(super) const RESURRECTION: Registration = Registration {
    codes: &[ObjectId::new(b"AHre"), ObjectId::new(b"AIrs")],
    order: Some("resurrection"),
    autocasts: false,
    load: |row| load(row, None),
};
pub(super) const ANIMATE_DEAD: Registration = Registration {
    codes: &[ObjectId::new(b"AUan"), ObjectId::new(b"ACad"), ObjectId::new(b"AIan")],
    order: Some("animatedead"),
    autocasts: false,
    load: load_animate_dead,
};

struct Revival {
    search_radius: f32,
    most: u32,
    /// With none, a unit returns to its owner for good.
    servitude: Option<Bond>,
}

fn load(row: &Loader<'_>, servitude: Option<Bond>) -> Loaded {
    Ok(Box::new(Revival { search_radius: row.search_radius(), most: row.count("DataA")?, servitude }))
}

fn load_animate_dead(row: &mut Loader<'_>) -> Loaded {
    let lifetime = Some(row.numbers.duration).filter(|&duration| duration > Millis::ZERO);
    load(row, Some(Bond { lifetime, invulnerable: row.flag("DataB")?, reanimated: true, dies_with_caster: false }))
}

impl Ability for Revival {
    fn corpses(&self) -> Option<CorpseNeed> {
        let (ranking, take) = (Ranking::HighestLevel, Take::UpTo(self.most));
        Some(CorpseNeed { radius: self.search_radius, ranking, take, heroes: true, lying_only: false })
    }

    fn effect(&self, world: &mut World, casting: &Casting<'_>) -> Vec<UnitId> {
        let raised: Vec<UnitId> = casting.corpses.iter().copied().take(self.most as usize).collect();
        for &corpse in &raised {
            let player = world.state.units[if self.servitude.is_some() { casting.caster } else { corpse }].owner;
            world.record(|| Event::Revived { unit: casting.caster, ability: casting.row, corpse, player });
            world.revive(corpse, player);
            world.tally(world.state.units[casting.caster].owner, |figures| figures.corpses_used += 1);
            if let Some(bond) = self.servitude {
                world.bind_summon(corpse, casting, bond);
                world.state.economy.reanimated.insert(corpse);
                let unit = &mut world.state.units[corpse];
                (unit.unraisable, unit.no_decay) = (true, true);
            }
        }
        raised
    }
}
