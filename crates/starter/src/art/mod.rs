//! The set's models and textures, each made by code when its path is asked for.

mod buildings;
mod clouds;
mod effects;
mod icons;
pub(crate) mod kit;
pub(crate) mod props;
mod rigs;
#[cfg(test)]
mod tests;
mod units;

use gravefire_formats::GamePath;
use gravefire_formats::texture::encode_blp;

use kit::Figure;

/// A model's path without its extension, and what builds it.
type ModelRecipe = (&'static str, fn() -> Figure);

const MODELS: &[&[ModelRecipe]] =
    &[units::DESIGNS, buildings::DESIGNS, effects::FIRES, effects::MISSILES, effects::SPELLS, effects::LASTING];
const TEXTURES: &[&[kit::Painting]] = &[
    kit::TEXTURES,
    clouds::TEXTURES,
    icons::ORDERS,
    icons::ABILITIES,
    icons::PASSIVES,
    icons::TYPES,
    icons::UPGRADES,
    icons::ITEMS,
];

pub fn paths() -> Vec<GamePath> {
    let models = MODELS.iter().copied().flatten().map(|(path, _)| GamePath::model(path));
    models.chain(TEXTURES.iter().copied().flatten().map(|(path, _)| GamePath::new(path))).collect()
}

pub fn make(path: &GamePath) -> Option<Vec<u8>> {
    if let Some(stem) = path.key().strip_suffix(".mdx") {
        let (known, build) = MODELS.iter().copied().flatten().find(|(known, _)| known.eq_ignore_ascii_case(stem))?;
        return Some(crate::sound::with_sound_events(build().bake(GamePath::new(known).file_name()), path).to_mdx());
    }
    let (_, paint) = TEXTURES.iter().copied().flatten().find(|(known, _)| known.eq_ignore_ascii_case(path.key()))?;
    Some(encode_blp(&paint()))
}
