//! Spells that turn the weakest corpse into summons: Raise Dead (R1 to R6), and Carrion Beetles and Spirit of
//! Vengeance (O2), which read the same columns and two more.

use crate::prelude::*;
use gravefire_sim::{CorpseNeed, Ranking, Removal, SummonTerms, Take};

pub const ALL: &[Registration] = &[
    Registration::spell("Arai", "Raise Dead", "raisedead", raise_dead)
        .with_autocast()
        .does("Turns the weakest corpse in reach into summons."),
    Registration::spell("AIrd", "Raise Dead (item)", "raisedead", raise_dead)
        .does("Turns the weakest corpse in reach into summons."),
    Registration::spell("AUcb", "Carrion Beetles", "carrionscarabs", followers)
        .with_autocast()
        .does("Hatches a beetle from a corpse, up to a number for each caster."),
    Registration::spell("Avng", "Spirit of Vengeance", "vengeance", followers)
        .with_autocast()
        .does("Calls a spirit from a corpse, up to a number for each caster."),
];

/// The upgrade effect that adds seconds to the life of the raised.
const LONGEVITY: ObjectId = ObjectId::new(b"rrai");

struct CorpseSummon {
    kinds: Vec<ObjectId>,
    limited_type: Option<ObjectId>,
    gains_longevity: bool,
    limit_per_caster: Option<u32>,
    dies_with_caster: bool,
}

fn raise_dead(row: &mut Loader<'_>) -> Loaded {
    CorpseSummon { gains_longevity: true, ..CorpseSummon::read(row)? }.into_ability(row)
}

fn followers(row: &mut Loader<'_>) -> Loaded {
    let limit_per_caster = Some(row.count("DataE")?).filter(|&limit| limit > 0);
    CorpseSummon { limit_per_caster, dies_with_caster: row.flag("DataF")?, ..CorpseSummon::read(row)? }
        .into_ability(row)
}

impl CorpseSummon {
    fn read(row: &mut Loader<'_>) -> Result<Self, Problem> {
        let (mut kinds, mut blank) = (Vec::new(), Vec::new());
        for (count_column, type_column) in [("DataA", "DataC"), ("DataB", "DataD")] {
            match (row.batch(count_column)?, row.unit_type(type_column)) {
                (0, _) => {}
                (count, Some(kind)) => kinds.extend(std::iter::repeat_n(kind, count as usize)),
                (_, None) => blank.extend(row.is_blank(type_column).then_some(type_column)),
            }
        }
        for column in blank {
            if kinds.is_empty() {
                row.disable(column, "no unit type is named");
            } else {
                row.warn(column, "no unit type is named, so this group summons nothing".into());
            }
        }
        let limited_type = row.unit_type("UnitID");
        Ok(Self { kinds, limited_type, gains_longevity: false, limit_per_caster: None, dies_with_caster: false })
    }

    fn into_ability(self, row: &Loader<'_>) -> Loaded {
        let (radius, ranking, take, count) =
            (row.search_radius(), Ranking::LowestLevel, Take::OneOrNamed, self.kinds.len());
        let corpses = Some(CorpseNeed::new(radius, ranking, take));
        Ok(Ability { corpses, ..Ability::default() }
            .check(move |store, _| if store.has_room_for(count) { Ok(()) } else { Err(Refusal::TooManyUnits) })
            // No handler may use the corpse between the summoning and its removal.
            .on_effect(move |sim, casting| sim.atomically(|sim| self.raise(sim, casting)).unwrap_or_default()))
    }

    fn raise(&self, sim: &mut Sim, casting: &Casting<'_>) -> Option<Vec<UnitId>> {
        let (caster, player, corpse) =
            (casting.caster, sim.owner(casting.caster)?, sim.unit(*casting.corpses.first()?)?);
        let (place, corpse, duration) = ((sim.position(corpse), corpse.facing), corpse.id, casting.numbers.duration);
        let bonus = if self.gains_longevity { sim.researched(player, LONGEVITY, None) } else { 0.0 };
        let lifetime = (duration > Millis::ZERO).then(|| Millis::from_seconds(duration.seconds() + f64::from(bonus)));
        let terms = SummonTerms { lifetime, dies_with_caster: self.dies_with_caster, ..SummonTerms::default() };
        let summons = sim.summon(casting, place, self.kinds.iter().copied(), terms);
        sim.record(|| TraceEvent::Summoned { unit: caster, ability: casting.row(), corpse, summons: summons.clone() });
        sim.tally(player, |figures| &mut figures.raises);
        sim.tally(player, |figures| &mut figures.corpses_used);
        sim.remove_unit(corpse, Removal::Consumed);
        if let Some(limit) = self.limit_per_caster {
            sim.enforce_caster_limit(caster, casting.row(), limit);
        }
        if let Some(kind) = self.limited_type {
            sim.enforce_type_limit(player, kind);
        }
        Some(summons)
    }
}
