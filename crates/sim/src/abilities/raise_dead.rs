//! Spells that turn the weakest corpse into summons: Raise Dead (R1 to R6), and Carrion Beetles and Spirit of
//! Vengeance (O2), which read the same columns and two more.

use crate::World;
use crate::corpses::{CorpseNeed, Ranking, Take};
use crate::spells::{Ability, Bond, Casting, Loaded, Loader, Registration};
use crate::trace::{Event, Removal};
use crate::unit::Unit;
use gravefire_base::{Millis, ObjectId};
use gravefire_data::Problem;
use gravefire_protocol::{Refusal, UnitId};

pub(super) const RAISE_DEAD: Registration =
    Registration { codes: &[ObjectId::new(b"Arai")], order: Some("raisedead"), autocasts: true, load: load_raise_dead };
pub(super) const RAISE_DEAD_ITEM: Registration =
    Registration { codes: &[ObjectId::new(b"AIrd")], autocasts: false, ..RAISE_DEAD };
pub(super) const CARRION_BEETLES: Registration = Registration {
    codes: &[ObjectId::new(b"AUcb")],
    order: Some("carrionscarabs"),
    autocasts: true,
    load: load_followers,
};
pub(super) const SPIRIT_OF_VENGEANCE: Registration =
    Registration { codes: &[ObjectId::new(b"Avng")], order: Some("vengeance"), ..CARRION_BEETLES };

/// The upgrade effect that adds seconds to the life of the raised.
const LONGEVITY: ObjectId = ObjectId::new(b"rrai");

struct CorpseSummon {
    search_radius: f32,
    /// A unit type and how many of it.
    groups: Vec<(u32, usize)>,
    limited_type: Option<u32>,
    gains_longevity: bool,
    limit_per_caster: Option<u32>,
    dies_with_caster: bool,
}

fn load_raise_dead(row: &mut Loader<'_>) -> Loaded {
    Ok(Box::new(CorpseSummon { gains_longevity: true, ..load_shared(row)? }))
}

fn load_followers(row: &mut Loader<'_>) -> Loaded {
    let limit_per_caster = Some(row.count("DataE")?).filter(|&limit| limit > 0);
    Ok(Box::new(CorpseSummon { limit_per_caster, dies_with_caster: row.flag("DataF")?, ..load_shared(row)? }))
}

fn load_shared(row: &mut Loader<'_>) -> Result<CorpseSummon, Problem> {
    let (mut groups, mut blank) = (Vec::new(), Vec::new());
    for (count_column, type_column) in [("DataA", "DataC"), ("DataB", "DataD")] {
        match (row.batch(count_column)?, row.unit_type(type_column)) {
            (0, _) => {}
            (count, Some(kind)) => groups.push((kind, count as usize)),
            (_, None) => blank.extend(row.is_blank(type_column).then_some(type_column)),
        }
    }
    for column in blank {
        if groups.is_empty() {
            row.disable(column, "no unit type is named");
        } else {
            row.warn(column, "no unit type is named, so this group summons nothing".into());
        }
    }
    Ok(CorpseSummon {
        search_radius: row.search_radius(),
        groups,
        limited_type: row.unit_type("UnitID"),
        gains_longevity: false,
        limit_per_caster: None,
        dies_with_caster: false,
    })
}

impl Ability for CorpseSummon {
    fn corpses(&self) -> Option<CorpseNeed> {
        let (ranking, take) = (Ranking::LowestLevel, Take::OneOrNamed);
        Some(CorpseNeed { radius: self.search_radius, ranking, take, heroes: false, lying_only: false })
    }

    fn check(&self, world: &World, _caster: &Unit) -> Result<(), Refusal> {
        if world.has_room_for(self.groups.iter().map(|&(_, count)| count).sum()) {
            Ok(())
        } else {
            Err(Refusal::TooManyUnits)
        }
    }

    fn effect(&self, world: &mut World, casting: &Casting<'_>) -> Vec<UnitId> {
        let (caster, corpse, duration) = (casting.caster, casting.corpses[0], casting.numbers.duration);
        let player = world.state.units[caster].owner;
        let bonus = if self.gains_longevity { world.researched(player, LONGEVITY, None) } else { 0.0 };
        let lifetime = (duration > Millis::ZERO).then(|| Millis::from_seconds(duration.seconds() + f64::from(bonus)));
        let bond = Bond { lifetime, dies_with_caster: self.dies_with_caster, ..Bond::default() };
        let kinds = self.groups.iter().flat_map(|&(kind, count)| std::iter::repeat_n(kind, count));
        let summons = world.summon_from(casting, corpse, kinds, bond);
        world.record(|| Event::Summoned { unit: caster, ability: casting.row, corpse, summons: summons.clone() });
        world.tally(player, |figures| {
            figures.raises += 1;
            figures.corpses_used += 1;
        });
        world.remove(corpse, Removal::Consumed);
        if let Some(limit) = self.limit_per_caster {
            world.enforce_caster_limit(caster, casting.row, limit);
        }
        if let Some(kind) = self.limited_type {
            world.enforce_type_limit(player, kind);
        }
        summons
    }
}
