//! The set's models and textures, each made by code when its path is asked for.

mod area;
mod buildings;
mod clouds;
mod effects;
pub(crate) mod elements;
mod icons;
pub(crate) mod kit;
pub(crate) mod props;
mod rigs;
#[cfg(test)]
mod tests;
mod units;

use gravefire_formats::GamePath;
use gravefire_formats::texture::encode_blp;

pub(crate) use effects::elemental;
use kit::Figure;

/// A model's path without its extension, and what builds it.
type ModelRecipe = (&'static str, fn() -> Figure);

const MODELS: &[&[ModelRecipe]] = &[
    units::human::DESIGNS,
    units::undead::DESIGNS,
    units::orc::DESIGNS,
    units::night_elf::DESIGNS,
    units::neutral::DESIGNS,
    units::creeps::DESIGNS,
    buildings::human::DESIGNS,
    buildings::undead::DESIGNS,
    buildings::orc::DESIGNS,
    buildings::night_elf::DESIGNS,
    buildings::neutral::DESIGNS,
    buildings::dwellings::DESIGNS,
    effects::FIRES,
    effects::MISSILES,
    effects::SPELLS,
    effects::LASTING,
];
const TEXTURES: &[&[kit::Painting]] = &[
    kit::TEXTURES,
    clouds::TEXTURES,
    area::TEXTURES,
    icons::ORDERS,
    icons::ABILITIES,
    icons::PASSIVES,
    icons::types::human::ICONS,
    icons::types::undead::ICONS,
    icons::types::orc::ICONS,
    icons::types::night_elf::ICONS,
    icons::types::neutral::ICONS,
    icons::types::creeps::ICONS,
    icons::types::dwellings::ICONS,
    icons::UPGRADES,
    icons::ITEMS,
];

pub fn paths() -> Vec<GamePath> {
    let models = MODELS.iter().copied().flatten().map(|(path, _)| GamePath::model(path));
    let textures = TEXTURES.iter().copied().flatten().map(|(path, _)| GamePath::new(path));
    models.chain(elemental::paths()).chain(textures).chain(icons::emblems::paths()).collect()
}

pub fn make(path: &GamePath) -> Option<Vec<u8>> {
    if let Some(stem) = path.key().strip_suffix(".mdx") {
        let (name, figure) = elemental::build(path).or_else(|| {
            let (known, build) =
                MODELS.iter().copied().flatten().find(|(known, _)| known.eq_ignore_ascii_case(stem))?;
            Some((GamePath::new(known).file_name().to_owned(), build()))
        })?;
        return Some(crate::sound::with_sound_events(figure.bake(&name), path).to_mdx());
    }
    let painting = TEXTURES.iter().copied().flatten().find(|(known, _)| known.eq_ignore_ascii_case(path.key()));
    Some(encode_blp(&painting.map(|(_, paint)| paint()).or_else(|| icons::emblems::paint(path))?))
}
