//! The tile, cliff and water tables, and the images that they name.

mod atlas;
mod canvas;
mod surfaces;

use super::{Recipes, add, add_table, lines};
use crate::art::kit::{Vec3, noise, picture, rgb};
use gravefire_formats::profile::{Profile, Section};
use gravefire_formats::texture::{RgbaImage, encode_blp};
use surfaces::Surface;

const CLIFF_FOLDER: &str = r"ReplaceableTextures\Cliff";
const WATER: &str = r"ReplaceableTextures\Water\Water";

pub(super) fn add_to(recipes: &mut Recipes) {
    let tilesets = Profile::read(include_bytes!("../../../landscape/tilesets.txt")).sections;
    let tiles = tilesets.iter().flat_map(|tileset| add_tiles(recipes, tileset)).collect();
    add_table(recipes, r"TerrainArt\Terrain.slk", "tileID dir file", tiles);
    let cliffs = tilesets.iter().flat_map(|tileset| add_cliffs(recipes, tileset)).collect();
    add_table(recipes, r"TerrainArt\CliffTypes.slk", "cliffID texDir texFile groundTile", cliffs);
    let columns = "waterID height texFile numTex Smin_R Smin_G Smin_B Smin_A Smax_R Smax_G Smax_B Smax_A \
                   Dmin_R Dmin_G Dmin_B Dmin_A Dmax_R Dmax_G Dmax_B Dmax_A";
    add_table(recipes, r"TerrainArt\Water.slk", columns, tilesets.iter().map(water_row).collect());
    add(recipes, &format!("{WATER}00.blp"), || encode_blp(&ripples()));
    add_atlas(recipes, r"TerrainArt\Blight\Lords_Blight.blp", Surface::new("blight", rgb(0x524b4e), rgb(0x6c675e)));
}

fn add_atlas(recipes: &mut Recipes, path: &str, surface: Surface) {
    add(recipes, path, move || encode_blp(&atlas::tile_atlas(surface)));
}

fn add_tiles(recipes: &mut Recipes, tileset: &Section) -> Vec<Vec<String>> {
    let folder = format!(r"TerrainArt\{}", word(tileset, "Folder"));
    let add_tile = |words: Vec<&str>| {
        let [id, file, surface, main, second] = words[..] else { panic!("a tile has five words: {words:?}") };
        add_atlas(recipes, &format!(r"{folder}\{file}.blp"), Surface::new(surface, colour(main), colour(second)));
        vec![id.to_owned(), folder.clone(), file.to_owned()]
    };
    let mut rows: Vec<_> = lines(tileset, "Tile").map(add_tile).collect();
    for cliff in lines(tileset, "Cliff") {
        let border = rows.iter().find(|row| row[0] == cliff[1]).expect("a cliff's tile is in its tileset");
        rows.push(vec![cliff[2].to_owned(), folder.clone(), border[2].clone()]);
    }
    rows
}

fn add_cliffs(recipes: &mut Recipes, tileset: &Section) -> Vec<Vec<String>> {
    let rock = colour(word(tileset, "Rock"));
    let add_cliff = |(number, words): (usize, Vec<&str>)| {
        let surface = Surface::new(if words.contains(&"wall") { "bricks" } else { "strata" }, rock, rock * 0.6);
        // Every tileset's cliffs have the same two names; the letter in front tells them apart.
        let path = format!(r"{CLIFF_FOLDER}\{}_Cliff{number}.blp", tileset.name);
        add(recipes, &path, move || encode_blp(&atlas::cliff_face(surface)));
        [words[0], CLIFF_FOLDER, &format!("Cliff{number}"), words[1]].map(str::to_owned).to_vec()
    };
    lines(tileset, "Cliff").enumerate().map(add_cliff).collect()
}

fn water_row(tileset: &Section) -> Vec<String> {
    let shallow = colour(word(tileset, "Water"));
    let (middling, deep) = (shallow * Vec3::new(0.62, 0.94, 1.1), shallow * Vec3::new(0.42, 0.62, 0.86));
    let colours = [(shallow * 1.15).extend(0.42), middling.extend(0.76), middling.extend(0.76), deep.extend(0.94)];
    let bytes = colours.into_iter().flat_map(|colour| colour.to_array()).map(|part| ((part * 255.0) as u8).to_string());
    let height = if tileset.name == "O" { "-1.5" } else { "-0.7" };
    [&format!("{}Sha", tileset.name), height, WATER, "1"].map(str::to_owned).into_iter().chain(bytes).collect()
}

/// Nearly white, since the water table gives the colour.
fn ripples() -> RgbaImage {
    picture(128, 128, |at| {
        let swell = 0.65 * noise(at * 5.0, 5) + 0.35 * noise(at * 11.0 + 3.0, 11);
        let crest = (1.0 - (swell - 0.5).abs() * 9.0).max(0.0).powi(2);
        Vec3::splat(0.74 + 0.1 * swell + 0.2 * crest).extend(1.0)
    })
}

fn word<'a>(tileset: &'a Section, key: &'a str) -> &'a str {
    lines(tileset, key).next().unwrap_or_else(|| panic!("tileset {} has no {key}", tileset.name))[0]
}

fn colour(hexadecimal: &str) -> Vec3 {
    rgb(u32::from_str_radix(hexadecimal, 16).expect("a colour is six hexadecimal digits"))
}
