//! Maps as other editors, patches and tools save them, on the command line.

use crate::maps::{corpus, json_of, run};
use gravefire_base::{ObjectId, Vec2};
use gravefire_data::map::Map;
use gravefire_data::{FileStack, board::PlayerTech, install::Install};
use gravefire_formats::archive::ArchiveBuilder;
use gravefire_formats::map::*;
use gravefire_formats::model::{Model, Node, ParticleEmitter, Texture};
use gravefire_formats::texture::{Rgba, RgbaImage, encode_blp};
use serde_json::json;
use std::collections::BTreeMap;
use std::sync::Arc;
use tempfile::TempDir;

/// Its name is string 1.
pub fn info() -> InfoFile {
    let players = vec![PlayerSlot { start: Vec2::new(-300.0, 100.0), ..PlayerSlot::default() }];
    InfoFile { version: 25, name: "TRIGSTR_1".into(), tileset: b'L', players, ..InfoFile::default() }
}

/// 8 x 8 tiles of flat ground.
pub fn flat_map(info: InfoFile) -> ArchiveBuilder {
    let ground = GroundFile {
        version: 11,
        tileset: b'L',
        ground_tiles: vec![ObjectId::new(b"Ldrt")],
        cliff_tiles: Vec::new(),
        size: [8, 8],
        origin: Vec2::new(-512.0, -512.0),
        corners: vec![GroundCorner { cliff_level: 2, ..GroundCorner::default() }; 81],
    };
    ArchiveBuilder::default()
        .with("war3map.w3i", info.to_bytes())
        .with("war3map.w3e", ground.to_bytes())
        .with("war3map.wpm", PathingFile { size: [32, 32], cells: vec![0x40; 1024] }.to_bytes())
}

/// An object file that changes one field of one stock object.
pub fn one_change(kind: ObjectFileKind, version: u32, [base, field]: [&[u8; 4]; 2], value: FieldValue) -> Vec<u8> {
    let changes = vec![FieldChange { field: ObjectId::new(field), level: 0, data_column: 0, value }];
    ObjectFile { objects: vec![ObjectRecord { base: ObjectId::new(base), new_id: None, changes }] }
        .to_bytes(kind, version)
}

pub fn model_with_texture(path: &str) -> Vec<u8> {
    let (nodes, emitters) = (vec![Node::default()], vec![ParticleEmitter::default()]);
    Model { textures: vec![Texture::file(path)], nodes, emitters, ..Model::default() }.to_mdx()
}

pub fn red_texture() -> Vec<u8> {
    encode_blp(&RgbaImage::from_pixel(4, 4, Rgba([220, 20, 20, 255])))
}

pub fn save(folder: &TempDir, name: &str, bytes: impl AsRef<[u8]>) -> String {
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    path.display().to_string()
}

#[test]
fn a_map_of_patch_3_opens_and_its_random_group_is_placed() {
    let folder = tempfile::tempdir().unwrap();
    let random_groups = vec![RandomGroup { number: 0, rows: vec![(100, vec![ObjectId::new(b"hfoo")])] }];
    let tech_and_tables = TechAndTables { random_groups, ..Default::default() };
    let unit =
        UnitRecord { group: Some(GroupColumn { group: 0, column: 0 }), ..UnitRecord::new(RANDOM_UNIT, 0, Vec2::ZERO) };
    let doodads = vec![DoodadRecord::new(ObjectId::new(b"LTlt"), Vec2::new(256.0, 256.0)); 5];
    let map = flat_map(InfoFile { version: 39, name: "Ash Field".into(), tech_and_tables, ..info() })
        .with("war3map.doo", DoodadFile { doodads, cliff_doodads: Vec::new() }.to_bytes_in(PATCH_3_VERSION))
        .with("war3mapUnits.doo", UnitFile { units: vec![unit] }.to_bytes_in(PATCH_3_VERSION));
    let found = json_of(&["inspect", &save(&folder, "map.w3x", map.build().unwrap())]);
    assert_eq!(
        json!([found["name"], found["info_version"], found["doodads"], found["units"], found["players"][0]["start"]]),
        json!(["Ash Field", 39, 5, 1, [-300.0, 100.0]])
    );
    let scenario = "map = 'map.w3x'\nmap_units = true\nexpect = [{ time = 0, units = { type = 'hfoo' }, count = 1 }]";
    let (status, _, errors) = run(&["run", &save(&folder, "group.toml", scenario)]);
    assert_eq!(status, 0, "{errors}");
}

#[test]
fn doodad_data_of_version_1_is_applied() {
    let folder = tempfile::tempdir().unwrap();
    let changes = one_change(ObjectFileKind::Doodads, 1, [b"LOtr", b"dmas"], FieldValue::Real(2.5));
    let map = save(&folder, "map.w3x", flat_map(info()).with("war3map.w3d", changes).build().unwrap());
    assert_eq!(json_of(&["inspect", &map])["objects"], json!({ "doodads": 1 }));
    assert_eq!(json_of(&["lookup", "LOtr", "--map", &map])["fields"]["maxscale"]["value"], 2.5);
}

#[test]
fn check_finds_an_imported_model_wherever_the_game_would() {
    let folder = tempfile::tempdir().unwrap();
    let check = |named: &str, stored: &str| {
        let changes = one_change(ObjectFileKind::Units, 2, [b"hhou", b"umdl"], FieldValue::Text(named.into()));
        let map = flat_map(info()).with("war3map.w3u", changes).with("wall.blp", red_texture());
        let map = map.with(stored, model_with_texture("wall.blp")).build().unwrap();
        let (status, out, _) = run(&["check", &save(&folder, "map.w3x", map)]);
        assert_eq!(status, 0, "{out}");
        (out.contains("is not in the map"), out.contains("only for HD"))
    };
    assert_eq!(check("hut, small.mdl", "hut, small.mdx"), (false, false));
    assert_eq!(check(r"war3mapImported\\hut.mdl", r"war3mapImported\\hut.mdx"), (false, false));
    assert_eq!(check("hut.mdl", r"_tilesets\L.w3mod\hut.mdx"), (false, false));
    assert_eq!(check("hut.mdl", r"_Locales\enUS.w3mod\hut.mdx"), (false, false));
    assert_eq!(check("hut.mdl", r"_hd.w3mod\hut.mdx"), (false, true));
    assert_eq!(check("hut.mdl", r"_tilesets\N.w3mod\hut.mdx"), (true, false));
}

/// What the calls that the editor writes into a script's `InitUpgrades` and `InitTechTree` functions come to.
fn tech_in_script(script: &str) -> BTreeMap<u8, PlayerTech> {
    let mut techs: BTreeMap<u8, PlayerTech> = BTreeMap::new();
    let is_generated =
        |body: &&str| ["InitUpgrades_Player", "InitTechTree_Player"].iter().any(|name| body.starts_with(name));
    for call in script.split("function ").filter(is_generated).flat_map(str::lines) {
        let words: Vec<&str> =
            call.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let ["call", native, "Player", player, id, value] = words[..] else { continue };
        let (tech, id) = (techs.entry(player.parse().unwrap()).or_default(), id.parse().unwrap());
        match native {
            "SetPlayerTechResearched" => _ = tech.researched.insert(id, value.parse().unwrap()),
            "SetPlayerTechMaxAllowed" => _ = tech.max_allowed.insert(id, value.parse().unwrap()),
            _ => tech.disabled_abilities.push(id),
        }
    }
    techs
}

#[test]
#[ignore = "needs the corpus"]
fn tech_limits_agree_with_the_script_that_the_editor_made_from_them() {
    let game = FileStack::default().with(Arc::new(Install::open(corpus("tables/1.27.1").as_ref()).unwrap()));
    for name in ["warchasers", "footmen-frenzy", "campaign-undead03"] {
        let map = Map::open(corpus(&format!("scripted/{name}.w3x")).as_ref()).unwrap();
        let script = map.files().read(&map.script().unwrap().into()).unwrap().unwrap().bytes;
        let tech = map.load(&game).unwrap().board.tech;
        let found: BTreeMap<_, _> = tech.into_iter().map(|(player, tech)| (player.0, tech)).collect();
        assert!(!found.is_empty(), "{name}");
        assert_eq!(found, tech_in_script(&String::from_utf8_lossy(&script)), "{name}");
    }
}
