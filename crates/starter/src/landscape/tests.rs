//! The landscape as the engine meets it: through the ordinary readers.

use crate::Starter;
use gravefire_formats::map::{DoodadFile, GroundFile, PathingFile};
use gravefire_formats::model::Model;
use gravefire_formats::profile::Profile;
use gravefire_formats::slk::Table;
use gravefire_formats::{FileSource, GamePath, texture};
use std::collections::BTreeMap;

fn bytes(path: &str) -> Vec<u8> {
    Starter.read(&path.into()).unwrap().unwrap_or_else(|| panic!("{path} is missing")).bytes
}

fn rows(path: &str) -> BTreeMap<String, BTreeMap<String, String>> {
    let Table { columns, rows } = Table::read(&bytes(path)).unwrap();
    let count = rows.len();
    let rows: BTreeMap<_, _> =
        rows.into_iter().map(|row| (row[0].clone(), columns.iter().cloned().zip(row).collect())).collect();
    assert_eq!(rows.len(), count, "{path} repeats an id");
    rows
}

#[test]
fn every_tileset_has_its_tiles_cliffs_and_water() {
    let (paths, tiles) = (super::paths(), rows(r"TerrainArt\Terrain.slk"));
    let assert_listed = |path: String| assert!(paths.contains(&GamePath::new(&path)), "{path}");
    tiles.values().for_each(|tile| assert_listed(format!(r"{}\{}.blp", tile["dir"], tile["file"])));
    let (cliffs, water) = (rows(r"TerrainArt\CliffTypes.slk"), rows(r"TerrainArt\Water.slk"));
    for letter in "ABCDFGIJKLNOQVWXYZ".chars() {
        assert!(tiles.contains_key(&format!("{letter}drt")), "{letter}");
        assert_listed(format!("{}00.blp", water[&format!("{letter}Sha")]["texFile"]));
        for cliff in cliffs.values() {
            assert!(tiles.contains_key(&cliff["groundTile"]), "{cliff:?}");
            assert_listed(format!(r"{}\{letter}_{}.blp", cliff["texDir"], cliff["texFile"]));
        }
    }
}

#[test]
fn a_tile_image_covers_the_corners_that_its_cell_numbers_say() {
    for (name, cells) in [(r"LordaeronSummer\Lords_Grass", 32), (r"Cityscape\City_SquareTiles", 16)] {
        let image = texture::decode(&bytes(&format!(r"TerrainArt\{name}.blp"))).unwrap();
        let side = image.height() / 4;
        assert_eq!(image.width(), cells / 4 * side);
        for cell in 0..cells {
            let is_covered = |(right, down): (u32, u32)| {
                image[((cell / 16 * 4 + cell % 4) * side + right * (side - 1), cell / 4 % 4 * side + down * (side - 1))]
                    .0[3]
            };
            let alphas = [(1, 1), (0, 1), (1, 0), (0, 0)].map(is_covered);
            let corners: u32 = (0..4).filter(|&bit| alphas[bit] > 128).map(|bit| 1 << bit).sum();
            assert_eq!(corners, if (1..16).contains(&cell) { cell } else { 15 }, "{name}, cell {cell}");
        }
    }
}

#[test]
fn every_model_that_a_table_or_the_stand_in_list_names_is_sound() {
    let tables = [r"Doodads\Doodads.slk", r"Units\DestructableData.slk"].map(rows);
    let rows = tables.iter().flat_map(BTreeMap::values).filter(|row| !row["file"].is_empty());
    let stand_ins = Profile::read(&bytes(r"Gravefire\StandIns.txt")).sections;
    let mut named: Vec<(&str, &str)> = rows.map(|row| (&*row["file"], &*row["numVar"])).collect();
    named.extend(stand_ins.iter().map(|section| (&*section.name, &*section.entries[0].value)));
    named.sort_unstable();
    named.dedup();
    assert!(named.len() > 50);
    for (file, count) in named {
        let numbers: Vec<String> = match count.parse::<u32>() {
            Ok(count @ 2..) => (0..count).map(|number| number.to_string()).collect(),
            _ => vec![String::new()],
        };
        for number in numbers {
            let (model, defects) = Model::read(&bytes(&format!("{file}{number}.mdx"))).unwrap();
            assert!(defects.is_empty(), "{file}{number}: {defects:?}");
            assert_eq!(model.sequences.iter().map(|sequence| &sequence.name).collect::<Vec<_>>(), ["Stand", "Death"]);
        }
    }
}

#[test]
fn the_village_has_a_clear_and_level_battlefield() {
    let file = |extension: &str| bytes(&format!(r"Maps\Gravefire\Village.w3x\war3map.{extension}"));
    // With room for a tree's footprint.
    let in_field = |x: f32, y: f32| (-2064.0..=1864.0).contains(&x) && (-964.0..=1064.0).contains(&y);
    let ground = GroundFile::parse(&file("w3e")).unwrap();
    let place =
        |index: u32, row: u32, step: f32| [index % row, index / row].map(|at| at as f32 * step + ground.origin.x);
    for (index, corner) in (0..).zip(&ground.corners) {
        let [x, y] = place(index, 49, 128.0);
        assert!(!in_field(x, y) || corner.cliff_level == 2 && corner.height.abs() < 20.0, "{x}, {y}: {corner:?}");
    }
    for (index, cell) in (0..).zip(PathingFile::parse(&file("wpm")).unwrap().cells) {
        let [x, y] = place(index, 192, 32.0);
        assert!(!in_field(x, y) || cell & PathingFile::NO_WALKING == 0, "{x}, {y}");
    }
    let (harmless, trees) = (rows(r"Doodads\Doodads.slk"), rows(r"Units\DestructableData.slk"));
    let doodads = DoodadFile::parse(&file("doo")).unwrap().doodads;
    assert!(doodads.len() > 500);
    for doodad in doodads.iter().filter(|doodad| !harmless.contains_key(&doodad.id.to_string())) {
        assert!(trees.contains_key(&doodad.id.to_string()) && !in_field(doodad.position.x, doodad.position.y));
    }
}
