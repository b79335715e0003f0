//! The text files under `rules/`, as the tables and profiles that the game's own data would have.

use gravefire_formats::GamePath;
use gravefire_formats::profile::{Profile, Section};
use gravefire_formats::slk::Table;
use gravefire_formats::stock_tables::{ObjectKind, STOCK_TABLES, StockTable};

/// The files that are served as they are written.
const PLAIN: [(&str, &str); 2] = [
    (r"Units\MiscData.txt", include_str!("../rules/misc.txt")),
    (r"Units\CampaignUnitFunc.txt", include_str!("../rules/groups.txt")),
];
/// The stock ability table has columns for this many levels.
const ABILITY_LEVELS: u32 = 4;

/// Some files of one folder under `rules/`, end to end.
macro_rules! joined {
    ($folder:literal: $($file:literal)+) => {
        concat!($(include_str!(concat!("../rules/", $folder, "/", $file, ".txt"))),+)
    };
}

/// Each kind's text, and the profile that takes the keys for which no table has a column.
const SOURCES: [(ObjectKind, &str, &str); 5] = [
    (
        ObjectKind::Unit,
        joined!("units": "human" "undead" "orc" "night_elf" "neutral" "creeps" "spare"),
        r"Units\NeutralUnitFunc.txt",
    ),
    (
        ObjectKind::Ability,
        joined!("abilities": "common" "human" "undead" "orc" "night_elf" "neutral" "creeps" "items" "spare"),
        r"Units\NeutralAbilityFunc.txt",
    ),
    (
        ObjectKind::Buff,
        joined!("buffs": "common" "human" "undead" "orc" "night_elf" "neutral" "creeps" "items" "spare"),
        r"Units\CommonAbilityFunc.txt",
    ),
    (
        ObjectKind::Upgrade,
        joined!("upgrades": "human" "undead" "orc" "night_elf" "items"),
        r"Units\NeutralUpgradeFunc.txt",
    ),
    (ObjectKind::Item, joined!("items": "goods" "permanent" "charged" "power_ups"), r"Units\ItemFunc.txt"),
];

pub(crate) fn paths() -> Vec<GamePath> {
    let of_kind = |(kind, _, profile)| tables_of(kind).map(|table| table.path).chain([profile]);
    SOURCES.into_iter().flat_map(of_kind).chain(PLAIN.map(|(path, _)| path)).map(GamePath::new).collect()
}

/// Every row, as it is written.
pub(crate) fn texts() -> impl Iterator<Item = &'static str> {
    SOURCES.into_iter().map(|(_, text, _)| text)
}

/// The rows of one kind, in the order of their files.
#[cfg(test)]
pub(crate) fn rows(kind: ObjectKind) -> Vec<Section> {
    let texts = SOURCES.into_iter().filter(|source| source.0 == kind);
    texts.flat_map(|(_, text, _)| Profile::read(text.as_bytes()).sections).collect()
}

pub(crate) fn make(path: &GamePath) -> Option<Vec<u8>> {
    let is = |name: &str| path.key().eq_ignore_ascii_case(name);
    if let Some((_, text)) = PLAIN.into_iter().find(|(path, _)| is(path)) {
        return Some(text.into());
    }
    SOURCES.into_iter().find_map(|(kind, text, profile)| {
        let objects = || Profile::read(text.as_bytes()).sections;
        match tables_of(kind).find(|table| is(table.path)) {
            Some(table) => Some(make_table(table, &objects()).into_bytes()),
            None => is(profile).then(|| make_profile(kind, &objects()).into_bytes()),
        }
    })
}

fn tables_of(kind: ObjectKind) -> impl Iterator<Item = &'static StockTable> {
    STOCK_TABLES.iter().filter(move |table| table.kind == kind)
}

/// Every column but the id.
fn columns(table: &StockTable) -> Vec<String> {
    let each_level = |column: &str| match column.strip_suffix('1').filter(|_| table.kind == ObjectKind::Ability) {
        Some(stem) => (1..=ABILITY_LEVELS).map(|level| format!("{stem}{level}")).collect(),
        None => vec![column.to_owned()],
    };
    // The `name` column is a label for scripts; the name that players read is a profile key.
    table.columns().skip(1).filter(|&column| column != "name").flat_map(each_level).collect()
}

fn make_table(table: &StockTable, objects: &[Section]) -> String {
    let mut columns = columns(table);
    // A column with nothing in it would only blank out what a lower layer has.
    columns
        .retain(|column| objects.iter().flat_map(|o| &o.entries).any(|entry| entry.key.eq_ignore_ascii_case(column)));
    let row = |object: &Section| {
        let value = |column: &String| object.entries.iter().find(|entry| entry.key.eq_ignore_ascii_case(column));
        let cells = columns.iter().map(|column| value(column).map(|entry| entry.value.clone()).unwrap_or_default());
        std::iter::once(object.name.clone()).chain(cells).collect()
    };
    let rows = objects.iter().map(row).collect();
    Table { columns: table.columns().take(1).map(str::to_owned).chain(columns).collect(), rows }.to_slk()
}

fn make_profile(kind: ObjectKind, objects: &[Section]) -> String {
    let columns: Vec<String> = tables_of(kind).flat_map(columns).collect();
    let section = |object: &Section| {
        let rest =
            object.entries.iter().filter(|entry| !columns.iter().any(|name| name.eq_ignore_ascii_case(&entry.key)));
        let lines: String = rest.map(|entry| format!("{}={}\r\n", entry.key, entry.value)).collect();
        format!("[{}]\r\n{lines}\r\n", object.name)
    };
    objects.iter().map(section).collect()
}
