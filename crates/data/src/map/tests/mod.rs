//! Small maps and a small game, built in memory.

mod board;
mod objects;
mod opening;
mod overlays_and_text;
mod placements;

use super::*;
use crate::ObjectKind;
use gravefire_base::{ObjectId, Vec2};
use gravefire_formats::archive::ArchiveBuilder;
use gravefire_formats::map::*;
use gravefire_formats::slk::Table;
use gravefire_formats::source::MemoryFiles;

fn id(text: &str) -> ObjectId {
    text.parse().unwrap()
}

/// Rows are lines, and cells are separated by spaces.
fn slk(text: &str) -> String {
    let mut rows = text.lines().map(|line| line.split_whitespace().map(String::from).collect());
    Table { columns: rows.next().unwrap(), rows: rows.collect() }.to_slk()
}

fn game_files() -> MemoryFiles {
    let ability_fields = "ID field slk index repeat data
        adur Dur AbilityData -1 4 0
        Can2 Data AbilityData -1 4 2
        atp1 Tip Profile 0 3 0
        anam Name Profile 0 0 0
        abpx Buttonpos Profile 0 0 0
        abpy Buttonpos Profile 1 0 0
        areq Requires Profile -1 0 0";
    let destructables = r"id targType HP occH numVar file pathTex walkable texID texFile
        LTlt tree 50 230 3 Trees\Oak PathTextures\4x4Default.tga 0 31 Bark\Summer
        LTg1 debris 500 0 1 Gate.mdl PathTextures\Gate.tga 0 - -
        LT00 bridge 500 0 1 Bridge.mdl PathTextures\4x4Unbuildable.tga 1 - -";
    MemoryFiles::new("game")
        .with(r"Units\UnitBalance.slk", slk("id HP\nhfoo 420\nhpea 220"))
        .with(r"Custom_V1\Units\UnitBalance.slk", slk("id HP\nhfoo 400\nhpea 220"))
        .with(r"Units\ItemData.slk", slk("id HP\nratf 75"))
        .with(r"Units\AbilityData.slk", slk("id code Dur1 DataB1\nAcan Acan 33 800\nArai Arai 40 0"))
        .with(r"Units\UpgradeData.slk", slk("id maxlevel\nRusl 2"))
        .with(r"Units\DestructableData.slk", slk(destructables))
        .with(r"Doodads\Doodads.slk", slk("id file pathTex\nLRrk Rock PathTextures\\4x4Default.tga"))
        .with(
            r"Units\UndeadAbilityFunc.txt",
            "[Acan]\nRequires=Ruac\nOrder=cannibalize\nButtonpos=0,2\nTip=Eat\n[Arai]\nArt=a.blp",
        )
        .with(
            r"Units\UnitMetaData.slk",
            slk("ID field slk index\nuhpm HP UnitBalance -1\numdl file UnitUI -1\nunam Name Profile 0"),
        )
        .with(r"Units\UpgradeMetaData.slk", slk("ID field slk index repeat appendIndex\ngreq Requires Profile -1 1 1"))
        .with(r"Units\AbilityMetaData.slk", slk(ability_fields))
        .with(r"Units\MiscData.txt", "[Misc]\nBoneDecayTime=88")
}

fn game() -> FileStack {
    FileStack::default().with(Arc::new(game_files()))
}

fn info() -> InfoFile {
    let seat = |number, x| PlayerSlot { number, start: Vec2::new(x, 0.0), ..PlayerSlot::default() };
    let (name, players) = ("TRIGSTR_001".into(), vec![seat(0, -300.0), seat(1, 300.0)]);
    InfoFile { version: 25, tileset: b'L', name, flags: InfoFile::MELEE, players, ..InfoFile::default() }
}

/// 8 x 8 tiles of flat ground round the origin.
fn ground() -> GroundFile {
    GroundFile {
        version: 11,
        tileset: b'L',
        ground_tiles: vec![id("Ldrt")],
        cliff_tiles: vec![id("CLdi")],
        size: [8, 8],
        origin: Vec2::new(-512.0, -512.0),
        corners: vec![GroundCorner { cliff_level: 2, cliff_tile: 15, ..GroundCorner::default() }; 81],
    }
}

fn blank_map() -> MemoryFiles {
    MemoryFiles::new("map")
        .with("war3map.w3i", info().to_bytes())
        .with("war3map.wts", "STRING 1\n{\n|cffff0000Red|r Fields\x07\n}\nSTRING 2\n{\nEat, slowly\n}\n")
        .with("war3map.w3e", ground().to_bytes())
        .with("war3map.wpm", PathingFile { size: [32, 32], cells: vec![0x40; 1024] }.to_bytes())
}

fn load(files: MemoryFiles) -> LoadedMap {
    Map::from_files(files).unwrap().load(&game()).unwrap()
}

fn object(base: &str, new_id: Option<&str>, changes: &[(&str, u32, u32, FieldValue)]) -> ObjectRecord {
    let change = |(field, level, data_column, value): &(&str, u32, u32, FieldValue)| FieldChange {
        field: id(field),
        level: *level,
        data_column: *data_column,
        value: value.clone(),
    };
    ObjectRecord { base: id(base), new_id: new_id.map(id), changes: changes.iter().map(change).collect() }
}

fn object_file(kind: ObjectFileKind, objects: Vec<ObjectRecord>) -> Vec<u8> {
    ObjectFile { objects }.to_bytes(kind, 3)
}

/// A field's value, and the file that set it.
fn value<'a>(map: &'a LoadedMap, kind: ObjectKind, object: &str, field: &str) -> (&'a str, &'a str) {
    let field = map.tables.get(kind, id(object)).unwrap().field(field).unwrap();
    (&field.text, &field.origin.file)
}

fn archive(files: &MemoryFiles) -> Vec<u8> {
    let add = |builder: ArchiveBuilder, path: gravefire_formats::GamePath| {
        builder.with(path.as_str(), files.read(&path).unwrap().unwrap().bytes)
    };
    files.list().into_iter().fold(ArchiveBuilder::default().with_map_header().without_listfile(), add).build().unwrap()
}
