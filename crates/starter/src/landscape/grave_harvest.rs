//! The built-in scripted map. Its land is drawn here; its script and object data are in `maps/grave-harvest/`.

use super::melee::climate::AUTUMN;
use super::melee::plan::{Plan, Stroke};
use super::melee::{doodads, terrain};
use super::terrain_tools::{TILE, stored};
use super::{Recipes, add};
use gravefire_formats::map::{
    Controller, DoodadFile, FieldChange, FieldValue, Force, InfoFile, LoadingScreen, ObjectFile, ObjectFileKind,
    ObjectRecord, PlayerSlot,
};
use gravefire_formats::profile::{KeyValue, Profile, Section};
use std::sync::{Arc, LazyLock};

pub const NAME: &str = "Grave Harvest";
pub const PATH: &str = r"Maps\Gravefire\(4)GraveHarvest.w3x";

const SCRIPT: &[u8] = include_bytes!("../../maps/grave-harvest/war3map.lua");
const CONSTANTS: &[u8] = include_bytes!("../../maps/grave-harvest/war3mapMisc.txt");
const UNITS: &[u8] = include_bytes!("../../maps/grave-harvest/units.txt");

const FIXED_SETTINGS_AND_FORCES: u32 = 0x60;
const ALLIES_WHO_SHARE_SIGHT: u32 = 0xb;
const UNDEAD: u32 = 3;

const BRIEFING: &str = "Four villages stand round your Citadel. Burn the workshop of each before dawn.\n\n\
    There is no gold mine. Every corpse is a choice: raise it, eat it, or cart it to the Citadel for gold before it \
    rots.\n\nA building at half its life burns on by itself and scorches its neighbours, unless Villagers mend it. \
    So does your Citadel, and only corpses mend that.";

/// The south road and its village, turned round the Citadel. The script places the buildings.
const PLAN: Plan = Plan {
    description: "Corpses are your only gold. Raise them, eat them or cart them home, and burn four villages before dawn.",
    suggested_players: "1 to 4, together",
    players: 4,
    tiles: 88,
    climate: &AUTUMN,
    start: [-5.0, -5.0],
    uplands: &[Stroke(7.0, &[[-33.0, -33.0], [-46.0, -46.0]])],
    ramps: &[],
    waters: &[Stroke(3.0, &[[-12.0, -15.0], [-15.0, -12.0]])],
    fords: &[],
    clearings: &[Stroke(13.0, &[[0.0, 0.0]]), Stroke(8.5, &[[0.0, -31.0]]), Stroke(4.5, &[[0.0, -12.0], [0.0, -24.0]])],
    roads: &[
        Stroke(1.0, &[[0.0, 0.0], [0.0, -12.0], [1.0, -18.0], [0.0, -24.0], [0.0, -29.0]]),
        Stroke(0.7, &[[0.0, -26.0], [10.0, -26.0], [20.0, -20.0], [26.0, -10.0], [26.0, 0.0]]),
    ],
    paving: &[Stroke(3.8, &[[0.0, 0.0]]), Stroke(2.6, &[[0.0, -31.5]])],
    burial_grounds: &[Stroke(2.2, &[[-8.5, -8.5]])],
    mines: &[],
    camps: &[],
    flocks: &[],
    shops: &[],
    landmarks: &[
        (b"gTor", [-2.5, -11.0]),
        (b"gTor", [2.5, -11.0]),
        (b"gGal", [-3.5, -17.0]),
        (b"gSig", [2.5, -23.5]),
        (b"gLan", [-2.0, -28.5]),
        (b"gWel", [-5.5, -30.0]),
        (b"gHay", [5.5, -34.5]),
        (b"gCar", [6.0, -30.0]),
    ],
};

pub(super) fn add_to(recipes: &mut Recipes) {
    let file = |name: &str| format!(r"{PATH}\war3map{name}");
    let ground = Arc::new(LazyLock::new(|| terrain::ground(&PLAN)));
    let [for_pathing, for_doodads] = [(); 2].map(|()| ground.clone());
    add(recipes, &file(".w3i"), || info().to_bytes());
    add(recipes, &file(".w3e"), move || ground.to_bytes());
    add(recipes, &file(".wpm"), move || doodads::pathing(&PLAN, &for_pathing).to_bytes());
    add(recipes, &file(".doo"), move || {
        DoodadFile { doodads: doodads::doodads(&PLAN, &for_doodads), cliff_doodads: Vec::new() }.to_bytes()
    });
    add(recipes, &file(".w3u"), || object_file(UNITS).to_bytes(ObjectFileKind::Units, 2));
    add(recipes, &file("Misc.txt"), || CONSTANTS.to_vec());
    add(recipes, &file(".lua"), || SCRIPT.to_vec());
}

fn info() -> InfoFile {
    let slot = |(number, start)| PlayerSlot {
        number,
        controller: Controller::Human,
        race: UNDEAD,
        fixed_start: true,
        name: format!("Player {}", number + 1),
        start: stored(start * TILE),
    };
    let reach = (PLAN.tiles / 2 - terrain::BORDER - 4) as f32 * TILE;
    InfoFile {
        version: 31,
        name: NAME.into(),
        author: "Gravefire".into(),
        description: PLAN.description.into(),
        suggested_players: PLAN.suggested_players.into(),
        camera_bounds: [-1.0, -1.0, 1.0, 1.0, -1.0, 1.0, 1.0, -1.0].map(|side| side * reach),
        playable_size: [PLAN.tiles - 2 * terrain::BORDER; 2],
        flags: FIXED_SETTINGS_AND_FORCES,
        tileset: PLAN.climate.tileset,
        uses_lua: true,
        loading_screen: LoadingScreen { text: BRIEFING.into(), title: NAME.into(), ..LoadingScreen::default() },
        players: (0..).zip(PLAN.symmetric_places(PLAN.start.into())).map(slot).collect(),
        forces: vec![Force { flags: ALLIES_WHO_SHARE_SIGHT, players: u32::MAX, name: "The dead".into() }],
        ..InfoFile::default()
    }
}

/// Each section is a stock object, and each key one of the editor's field ids.
fn object_file(text: &[u8]) -> ObjectFile {
    let id = |text: &str| text.parse().expect("the map's object data has four-letter ids");
    let change = |KeyValue { key, value, .. }: &KeyValue| {
        let number = value.parse().map(FieldValue::Integer).or_else(|_| value.parse().map(FieldValue::Real));
        let value = number.unwrap_or_else(|_| FieldValue::Text(value.clone()));
        FieldChange { field: id(key), level: 0, data_column: 0, value }
    };
    let object = |section: &Section| ObjectRecord {
        base: id(&section.name),
        new_id: None,
        changes: section.entries.iter().map(change).collect(),
    };
    ObjectFile { objects: Profile::read(text).sections.iter().map(object).collect() }
}
