//! What opening a map needs beside the rules: metadata tables, destructables and pathing textures.

use gravefire_formats::GamePath;
use gravefire_formats::profile::{KeyValue, Profile, Section};
use gravefire_formats::slk::Table;
use std::sync::LazyLock;

const DESTRUCTABLES_PATH: &str = r"Units\DestructableData.slk";

static METADATA: LazyLock<Profile> = LazyLock::new(|| Profile::read(include_bytes!("../rules/metadata.txt")));
static FOOTPRINTS: LazyLock<Profile> = LazyLock::new(|| Profile::read(include_bytes!("../rules/footprints.txt")));

pub(crate) fn paths() -> Vec<GamePath> {
    let tables = METADATA.sections.iter().map(|section| section.name.as_str()).chain([DESTRUCTABLES_PATH]);
    tables.map(GamePath::new).chain(FOOTPRINTS.sections.iter().map(texture_path)).collect()
}

pub(crate) fn make(path: &GamePath) -> Option<Vec<u8>> {
    match path.extension()? {
        "slk" if *path == DESTRUCTABLES_PATH.into() => Some(destructables().to_slk().into_bytes()),
        "slk" => {
            let section = METADATA.sections.iter().find(|section| GamePath::new(&section.name) == *path)?;
            let columns = ["ID", "field", "slk", "index", "repeat", "appendIndex"].map(String::from).to_vec();
            Some(Table { columns, rows: section.entries.iter().map(metadata_row).collect() }.to_slk().into_bytes())
        }
        "tga" => FOOTPRINTS.sections.iter().find(|section| texture_path(section) == *path).map(pathing_texture),
        _ => None,
    }
}

fn metadata_row(entry: &KeyValue) -> Vec<String> {
    let (field, shape) = entry.value.split_at(entry.value.find(['[', '<']).unwrap_or(entry.value.len()));
    let rest = match shape {
        "" => ["", "-1", "0", "0"],
        "[level]" => ["Profile", "0", "1", "0"],
        "<level>" => ["", "-1", "1", "0"],
        "<level-1>" => ["Profile", "-1", "1", "1"],
        item => ["Profile", item.trim_matches(['[', ']']), "0", "0"],
    };
    [entry.key.as_str(), field].into_iter().chain(rest).map(String::from).collect()
}

fn value<'a>(section: &'a Section, key: &str) -> &'a str {
    section.entries.iter().find(|entry| entry.key == key).map_or("", |entry| &entry.value)
}

fn destructables() -> Table {
    let sections = Profile::read(include_bytes!("../rules/destructables.txt")).sections;
    let mut columns = vec!["DestructableID".to_owned()];
    for entry in sections.iter().flat_map(|section| &section.entries) {
        if !columns.contains(&entry.key) {
            columns.push(entry.key.clone());
        }
    }
    let mut rows = Vec::new();
    for section in &sections {
        let cells = columns[1..].iter().map(|column| value(section, column));
        rows.extend(
            section.name.split_whitespace().map(|id| [id].into_iter().chain(cells.clone()).map(String::from).collect()),
        );
    }
    Table { columns, rows }
}

fn texture_path(section: &Section) -> GamePath {
    GamePath::new(&format!(r"PathTextures\{}.tga", section.name))
}

/// An uncompressed TGA, whose pixels are blue, green and red in turn.
fn pathing_texture(section: &Section) -> Vec<u8> {
    let [plot, air, walls] = ["plot", "air", "walls"].map(|key| value(section, key).parse::<u8>().unwrap_or(0));
    let [depth, diagonal, posts] =
        ["depth", "diagonal", "posts"].map(|key| value(section, key).parse().unwrap_or(plot));
    let mut bytes = vec![0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, plot, 0, depth, 0, 24, 0];
    for (x, y) in (0..depth).flat_map(|y| (0..plot).map(move |x| (x, y))) {
        let from_edge = x.min(y).min(plot - 1 - x).min(depth - 1 - y);
        let is_kept = x.abs_diff(y) < diagonal && x.min(plot - 1 - x) < posts;
        bytes.extend([plot, air, walls].map(|side| if is_kept && 2 * from_edge + side >= plot { 255 } else { 0 }));
    }
    bytes
}
