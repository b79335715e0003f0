//! Which model a type of unit is drawn with.

use gravefire_animation::{Library, Rig};
use gravefire_data::map::{GENERIC_BUILDING_MODEL, GENERIC_CREEP_MODEL};
use gravefire_data::rules::UnitType;
use std::sync::Arc;

/// Where the game keeps its units' models. Maps hide a unit on purpose by naming a missing model elsewhere.
const STOCK_FOLDERS: [&str; 2] = [r"units\", r"buildings\"];

/// A map's shops and towers often wear the game's other models, and a player must be able to find them.
const BORROWED_FOLDERS: [&str; 3] = [r"objects\", r"doodads\", r"abilities\"];
const MEANT_TO_BE_UNSEEN: [&str; 3] = ["blank", "blocker", "invisible"];

pub fn rig_of(kind: &UnitType, library: &Library) -> Option<Arc<Rig>> {
    library.model(model_of(kind, library)?)
}

/// Whether it is drawn as a generic creep or building.
pub fn is_generic(kind: &UnitType, library: &Library) -> bool {
    model_of(kind, library).is_some_and(|model| [GENERIC_CREEP_MODEL, GENERIC_BUILDING_MODEL].contains(&model))
}

/// What its model's height is multiplied by. The generic building is pressed into a disc where it stands in for the
/// circle that maps ask a unit to step on.
pub fn height_scale(kind: &UnitType, library: &Library) -> f32 {
    const DISC: f32 = 0.05;
    let is_circle = kind.art.model.as_ref().is_some_and(|model| model.key().contains("circleofpower"));
    if is_circle && is_generic(kind, library) { DISC } else { 1.0 }
}

/// With the game's tables and not its art, a player would otherwise fight creeps that cannot be seen.
pub fn model_of<'a>(kind: &'a UnitType, library: &Library) -> Option<&'a str> {
    let newer = kind.art.expansion_model.as_ref().filter(|model| library.has_model(model));
    let own = newer.or(kind.art.model.as_ref())?;
    let generic = if kind.building { GENERIC_BUILDING_MODEL } else { GENERIC_CREEP_MODEL };
    let is_in = |folders: &[&str]| folders.iter().any(|folder| own.key().starts_with(folder));
    let is_unseen = || MEANT_TO_BE_UNSEEN.iter().any(|word| own.key().contains(word));
    let is_stock = is_in(&STOCK_FOLDERS) || (kind.building && is_in(&BORROWED_FOLDERS) && !is_unseen());
    Some(if is_stock && library.needs_stand_in(own, generic) { generic } else { own.as_str() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::files;
    use gravefire_animation::Notice;
    use gravefire_data::Tables;
    use gravefire_data::fire::FireMode;
    use gravefire_formats::source::MemoryFiles;

    #[test]
    fn a_generic_model_stands_in_for_a_missing_stock_one_only() {
        let profile = "[hfoo]\nfile=Units\\Gone\n[hpea]\nfile=none.mdl\n[hbar]\nfile=Objects\\Gone";
        let files = files().with(Arc::new(MemoryFiles::new("test").with(r"Units\HumanUnitFunc.txt", profile)));
        let rules = gravefire_abilities::read_rules(Tables::load(&files).unwrap(), FireMode::Standard).unwrap();
        let library = Library::new(Arc::new(files));
        let looks = ["hfoo", "hpea", "hhou", "hbar"].map(|id| {
            let kind = rules.units.get(id.parse().unwrap()).unwrap();
            (rig_of(kind, &library).is_some(), is_generic(kind, &library))
        });
        assert_eq!(looks, [(true, true), (false, false), (true, false), (true, true)]);
        let notices = [Notice::StoodIn(r"Units\Gone.mdx".into()), Notice::MissingModel("none.mdx".into())];
        assert_eq!(library.take_notices()[..2], notices);
    }

    #[test]
    fn the_stand_in_for_a_circle_is_flat() {
        let profile = "[hhou]\nfile=Buildings\\Gone\\CircleOfPower\n[hbar]\nfile=Buildings\\Gone";
        let files = files().with(Arc::new(MemoryFiles::new("test").with(r"Units\HumanUnitFunc.txt", profile)));
        let rules = gravefire_abilities::read_rules(Tables::load(&files).unwrap(), FireMode::Standard).unwrap();
        let library = Library::new(Arc::new(files));
        let scales = ["hhou", "hbar"].map(|id| height_scale(rules.units.get(id.parse().unwrap()).unwrap(), &library));
        assert_eq!(scales, [0.05, 1.0]);
    }

    #[test]
    fn a_type_with_an_expansion_model_uses_it_if_the_data_has_it() {
        let profile = "[hfoo]\nfile=Old.mdl\nfileVerFlags=2\n[hpea]\nfile=Old\n[hhou]\nfile=Own\nfileVerFlags=2";
        let layer = MemoryFiles::new("test").with(r"Units\HumanUnitFunc.txt", profile).with("old_v1.mdx", "");
        let files = files().with(Arc::new(layer));
        let rules = gravefire_abilities::read_rules(Tables::load(&files).unwrap(), FireMode::Standard).unwrap();
        let library = Library::new(Arc::new(files));
        let models =
            ["hfoo", "hpea", "hhou"].map(|id| model_of(rules.units.get(id.parse().unwrap()).unwrap(), &library));
        assert_eq!(models, ["Old_V1.mdx", "Old.mdx", "Own.mdx"].map(Some));
    }
}
