//! The siege's map: a village east of a blighted heath, ringed by woods.

mod doodads;
mod terrain;

use super::{Recipes, add, terrain_tools};
use gravefire_base::Vec2;
use gravefire_formats::map::{Controller, DoodadFile, InfoFile, PlayerSlot};

const FOLDER: &str = r"Maps\Gravefire\Village.w3x";

pub(super) fn add_to(recipes: &mut Recipes) {
    add(recipes, &format!(r"{FOLDER}\war3map.w3i"), || info().to_bytes());
    add(recipes, &format!(r"{FOLDER}\war3map.w3e"), || terrain::ground().to_bytes());
    add(recipes, &format!(r"{FOLDER}\war3map.wpm"), || terrain_tools::pathing(&terrain::ground()).to_bytes());
    let doodads = || DoodadFile { doodads: doodads::doodads(), cliff_doodads: Vec::new() }.to_bytes();
    add(recipes, &format!(r"{FOLDER}\war3map.doo"), doodads);
}

fn info() -> InfoFile {
    let player = |number, controller, race, name: &str, x| PlayerSlot {
        number,
        controller,
        race,
        fixed_start: true,
        name: name.to_owned(),
        start: Vec2::new(x, 0.0),
    };
    InfoFile {
        version: 25,
        name: "Millbrook".into(),
        author: "Gravefire".into(),
        description: "The dead have camped on the west road, within sight of the village.".into(),
        suggested_players: "1".into(),
        camera_bounds: [-1.0, -1.0, 1.0, 1.0, -1.0, 1.0, 1.0, -1.0].map(|side| side * 2560.0),
        playable_size: [terrain::TILES; 2],
        tileset: b'V',
        players: vec![
            player(0, Controller::Human, 3, "The dead", -1300.0),
            player(1, Controller::Computer, 1, "The village", 1100.0),
        ],
        ..InfoFile::default()
    }
}
