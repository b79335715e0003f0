//! The maps for skirmishes. Each is one player's share, repeated round the middle, so that all starts are alike.

mod barrow_ford;
mod camps;
pub(super) mod climate;
pub(super) mod doodads;
mod gallows_cross;
pub(super) mod plan;
mod rimewater;
mod sunscar_wells;
pub(super) mod terrain;
#[cfg(test)]
mod tests;

use super::terrain_tools::{TILE, stored};
use super::{Recipes, add};
use gravefire_formats::map::{Controller, DoodadFile, Force, InfoFile, PlayerSlot, UnitFile};
use plan::Plan;
use std::sync::{Arc, LazyLock};

/// A built-in map for skirmishes.
#[derive(Debug, Clone, Copy)]
pub struct MeleeMap {
    /// What a user types for it.
    pub short_name: &'static str,
    pub name: &'static str,
    /// Where it is in the starter set.
    pub path: &'static str,
    pub players: u32,
    plan: &'static Plan,
}

pub const MELEE_MAPS: &[MeleeMap] = &[barrow_ford::MAP, rimewater::MAP, gallows_cross::MAP, sunscar_wells::MAP];

impl MeleeMap {
    pub const DEFAULT: Self = barrow_ford::MAP;

    /// By its short name or its name, in any case, with or without the gap between its words.
    pub fn named(typed: &str) -> Option<Self> {
        MELEE_MAPS.iter().copied().find(|map| super::is_same_name(map.short_name, typed))
    }

    fn info(&self) -> InfoFile {
        let plan = self.plan;
        let slot = |(number, start)| PlayerSlot {
            number,
            controller: Controller::Human,
            name: format!("Player {}", number + 1),
            start: stored(start * TILE),
            ..PlayerSlot::default()
        };
        let reach = (plan.tiles / 2 - terrain::BORDER - 4) as f32 * TILE;
        InfoFile {
            version: 25,
            name: self.name.into(),
            author: "Gravefire".into(),
            description: plan.description.into(),
            suggested_players: plan.suggested_players.into(),
            camera_bounds: [-1.0, -1.0, 1.0, 1.0, -1.0, 1.0, 1.0, -1.0].map(|side| side * reach),
            playable_size: [plan.tiles - 2 * terrain::BORDER; 2],
            flags: InfoFile::MELEE,
            tileset: plan.climate.tileset,
            players: (0..).zip(plan.symmetric_places(plan.start.into())).map(slot).collect(),
            forces: vec![Force { flags: 0, players: u32::MAX, name: "Players".into() }],
            ..InfoFile::default()
        }
    }
}

pub(super) fn add_to(recipes: &mut Recipes) {
    for map in MELEE_MAPS {
        let (file, plan) = (|name: &str| format!(r"{}\war3map{name}", map.path), map.plan);
        let ground = Arc::new(LazyLock::new(move || terrain::ground(plan)));
        let [for_pathing, for_doodads] = [(); 2].map(|()| ground.clone());
        add(recipes, &file(".w3i"), move || map.info().to_bytes());
        add(recipes, &file(".w3e"), move || ground.to_bytes());
        add(recipes, &file(".wpm"), move || doodads::pathing(plan, &for_pathing).to_bytes());
        add(recipes, &file(".doo"), move || {
            DoodadFile { doodads: doodads::doodads(plan, &for_doodads), cliff_doodads: Vec::new() }.to_bytes()
        });
        add(recipes, &file("Units.doo"), move || UnitFile { units: camps::units(plan) }.to_bytes());
    }
}
