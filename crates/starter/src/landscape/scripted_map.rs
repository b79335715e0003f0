//! The files of a built-in custom map, made from its plan and from the text in its folder under `maps/`.

use super::melee::plan::Plan;
use super::melee::{doodads, terrain};
use super::terrain_tools::{TILE, stored};
use super::{Recipes, add, first_game, grave_harvest};
use gravefire_formats::map::{
    Controller, DoodadFile, FieldChange, FieldValue, Force, InfoFile, LoadingScreen, ObjectFile, ObjectFileKind,
    ObjectRecord, PlayerSlot,
};
use gravefire_formats::profile::{KeyValue, Profile, Section};
use std::sync::{Arc, LazyLock};

pub const SCRIPTED_MAPS: [&ScriptedMap; 2] = [&first_game::MAP, &grave_harvest::MAP];

const FIXED_SETTINGS_AND_FORCES: u32 = 0x60;
const ALLIES_WHO_SHARE_SIGHT: u32 = 0xb;
const UNDEAD: u32 = 3;

/// Its players are all Undead, and on one side.
pub struct ScriptedMap {
    pub name: &'static str,
    pub path: &'static str,
    /// For the loading screen. With none, the match starts without waiting for a key.
    pub briefing: &'static str,
    pub plan: &'static Plan,
    /// In Lua.
    pub script: &'static [u8],
    pub constants: Option<&'static [u8]>,
    /// This and the next are read by [`object_file`].
    pub units: &'static [u8],
    pub abilities: Option<&'static [u8]>,
}

pub(super) fn add_to(recipes: &mut Recipes) {
    for map in SCRIPTED_MAPS {
        let (plan, file) = (map.plan, |name: &str| format!(r"{}\war3map{name}", map.path));
        let ground = Arc::new(LazyLock::new(move || terrain::ground(plan)));
        let [for_pathing, for_doodads] = [(); 2].map(|()| ground.clone());
        add(recipes, &file(".w3i"), move || info(map).to_bytes());
        add(recipes, &file(".w3e"), move || ground.to_bytes());
        add(recipes, &file(".wpm"), move || doodads::pathing(plan, &for_pathing).to_bytes());
        add(recipes, &file(".doo"), move || {
            DoodadFile { doodads: doodads::doodads(plan, &for_doodads), cliff_doodads: Vec::new() }.to_bytes()
        });
        add(recipes, &file(".w3u"), move || object_file(map.units, 0).to_bytes(ObjectFileKind::Units, 2));
        if let Some(text) = map.abilities {
            add(recipes, &file(".w3a"), move || object_file(text, 1).to_bytes(ObjectFileKind::Abilities, 2));
        }
        if let Some(text) = map.constants {
            add(recipes, &file("Misc.txt"), move || text.to_vec());
        }
        add(recipes, &file(".lua"), move || map.script.to_vec());
    }
}

fn info(&ScriptedMap { name, briefing, plan, .. }: &ScriptedMap) -> InfoFile {
    let slot = |(number, start)| PlayerSlot {
        number,
        controller: Controller::Human,
        race: UNDEAD,
        fixed_start: true,
        name: format!("Player {}", number + 1),
        start: stored(start * TILE),
    };
    let reach = (plan.tiles / 2 - terrain::BORDER - 4) as f32 * TILE;
    InfoFile {
        version: 31,
        name: name.into(),
        author: "Gravefire".into(),
        description: plan.description.into(),
        suggested_players: plan.suggested_players.into(),
        camera_bounds: [-1.0, -1.0, 1.0, 1.0, -1.0, 1.0, 1.0, -1.0].map(|side| side * reach),
        playable_size: [plan.tiles - 2 * terrain::BORDER; 2],
        flags: FIXED_SETTINGS_AND_FORCES,
        tileset: plan.climate.tileset,
        uses_lua: true,
        loading_screen: LoadingScreen { text: briefing.into(), title: name.into(), ..LoadingScreen::default() },
        players: (0..).zip(plan.symmetric_places(plan.start.into())).map(slot).collect(),
        forces: vec![Force { flags: ALLIES_WHO_SHARE_SIGHT, players: u32::MAX, name: "The dead".into() }],
        ..InfoFile::default()
    }
}

/// Each section is a stock object, and each key one of the editor's field ids. `level` is 0 for objects with none.
fn object_file(text: &[u8], level: u32) -> ObjectFile {
    let id = |text: &str| text.parse().expect("the map's object data has four-letter ids");
    let change = |KeyValue { key, value, .. }: &KeyValue| {
        let number = value.parse().map(FieldValue::Integer).or_else(|_| value.parse().map(FieldValue::Real));
        let value = number.unwrap_or_else(|_| FieldValue::Text(value.clone()));
        FieldChange { field: id(key), level, data_column: 0, value }
    };
    let object = |section: &Section| ObjectRecord {
        base: id(&section.name),
        new_id: None,
        changes: section.entries.iter().map(change).collect(),
    };
    ObjectFile { objects: Profile::read(text).sections.iter().map(object).collect() }
}
