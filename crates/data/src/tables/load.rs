//! Merges the tables of every layer, field by field.

use super::{Record, Tables, mistakes};
use crate::footprint::Footprints;
use crate::install::BALANCE_FOLDERS;
use crate::map::some_of;
use crate::{FileStack, Origin};
use gravefire_formats::profile::{KeyValue, Profile};
use gravefire_formats::slk::Table;
use gravefire_formats::stock_tables::{ObjectKind, STOCK_TABLES};
use gravefire_formats::{File, FileError, FileSource, GamePath, text};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The files that set gameplay constants. Later ones win.
pub const MISC_FILES: [&str; 4] = [r"UI\MiscData.txt", r"Units\MiscData.txt", r"Units\MiscGame.txt", "war3mapMisc.txt"];
/// Cells and keys in one layer. The stock game has 400,000.
const MAX_LAYER_VALUES: usize = 4_000_000;
/// A profile's key costs about as much to read as this many cells.
const VALUES_PER_KEY: usize = 3;
const MAX_ROWS: usize = 50_000;
const STARTER_LAYER: &str = "starter";
const COMMAND_STRINGS: &str = r"Units\CommandStrings.txt";

/// Keys that add to their list when a file repeats them: the stock files split some lists over two lines.
const LIST_KEYS: [&str; 8] =
    ["requires", "researches", "trains", "builds", "upgrade", "sellunits", "sellitems", "makeitems"];

impl Tables {
    pub fn load(files: &FileStack) -> Result<Self, FileError> {
        let mut tables = Self::merge(files, false)?;
        tables.load_footprints(files);
        Ok(tables)
    }

    /// Reads the pathing textures that the tables name now and did not before.
    pub fn load_footprints(&mut self, files: &FileStack) {
        let errors = self.objects.values().filter_map(|record| self.footprints.load(record, files).err());
        self.warnings.extend(errors.map(|error| format!("{error}; its footprint is guessed from its name")));
    }

    pub(super) fn merge(files: &FileStack, custom_balance: bool) -> Result<Self, FileError> {
        let origin = Arc::new(Origin::new("built-in defaults", None));
        let misc_file = Arc::new(Origin::new(MISC_FILES[1], None));
        let mut tables = Self {
            objects: BTreeMap::new(),
            misc: Record::new("Misc".into(), misc_file.clone()),
            constant_names: Default::default(),
            errors: Record::new("Errors".into(), misc_file),
            footprints: Footprints::default(),
            warnings: Vec::new(),
            mistakes: Vec::new(),
        };
        let defaults = Profile::read(include_bytes!("defaults.txt"));
        tables.constant_names.extend(defaults.entries("Misc").map(|entry| entry.key.clone()));
        merge_entries(&mut tables.misc, defaults.entries("Misc"), &origin);
        merge_entries(&mut tables.errors, defaults.entries("Errors"), &origin);
        for layer in files.layers() {
            tables.merge_layer(layer.as_ref(), custom_balance)?;
        }
        // The stock weapons table keeps a row for a unit that was cut from every other table.
        tables
            .objects
            .retain(|_, record| !record.origin.file.ends_with("UnitWeapons.slk") || record.field("HP").is_some());
        Ok(tables)
    }

    fn merge_layer(&mut self, layer: &dyn FileSource, custom_balance: bool) -> Result<(), FileError> {
        let origin = |path: &str, file: &File| Arc::new(Origin::new(&stored_path(path, file), Some(layer.name())));
        let values = Cell::new(0);
        let count = |more: usize, file: &File| {
            values.set(values.get() + more);
            let refusal =
                || FileError::new(&file.location, format!("the tables pass the limit of {MAX_LAYER_VALUES} values"));
            if values.get() > MAX_LAYER_VALUES { Err(refusal()) } else { Ok(()) }
        };
        let with_broken_text = RefCell::new(Vec::new());
        let profile = |path: &str| {
            let Some(file) = layer.read(&path.into())? else { return Ok(None) };
            count(file.bytes.iter().filter(|byte| b"=[".contains(byte)).count() * VALUES_PER_KEY, &file)?;
            let profile = Profile::read(&file.bytes);
            with_broken_text.borrow_mut().extend(profile.has_broken_text().then(|| stored_path(path, &file)));
            Ok::<_, FileError>(Some((for_edition(profile, custom_balance), origin(path, &file))))
        };
        for stock in STOCK_TABLES {
            // Optimisers empty the tables that a map does not need.
            if let Some(file) = layer.read(&stock.path.into())?.filter(|file| !file.bytes.is_empty()) {
                let table = Table::read(&file.bytes).map_err(|error| FileError::new(&file.location, error))?;
                if table.rows.len() > MAX_ROWS {
                    return Err(FileError::new(&file.location, format!("it passes the limit of {MAX_ROWS} rows")));
                }
                count(table.rows.len() * table.columns.len(), &file)?;
                with_broken_text.borrow_mut().extend(table.has_broken_text().then(|| stored_path(stock.path, &file)));
                self.merge_table(stock.kind, &table, &origin(stock.path, &file));
            }
        }
        for path in object_profiles() {
            if let Some((profile, origin)) = profile(&path)? {
                self.merge_profile(&profile, &origin);
            }
        }
        for path in MISC_FILES {
            if let Some((profile, origin)) = profile(path)? {
                self.merge_groups(&profile, &origin);
                let repeated = merge_entries(&mut self.misc, profile.entries("Misc"), &origin);
                let mistakes = mistakes::in_constants(&profile, &origin, &self.constant_names, &repeated);
                self.warnings.extend(mistakes.iter().map(ToString::to_string));
                self.mistakes.extend(mistakes);
                self.constant_names.extend(profile.entries("Misc").map(|entry| entry.key.clone()));
            }
        }
        if let Some((profile, origin)) = profile(COMMAND_STRINGS)? {
            merge_entries(&mut self.errors, profile.entries("Errors"), &origin);
        }
        let files = some_of(with_broken_text.take());
        if !files.is_empty() {
            self.warnings.push(format!("{}: {files}: {}", layer.name(), text::broken_text_advice()));
        }
        Ok(())
    }

    fn merge_table(&mut self, kind: ObjectKind, table: &Table, origin: &Arc<Origin>) {
        let columns: Vec<Vec<Arc<str>>> = table.columns.iter().map(|column| field_names(kind, column)).collect();
        for row in &table.rows {
            // Stock tables have headings and sums in the id column too.
            let Ok(id) = row[0].parse() else { continue };
            let record = self.record_mut(kind, id, origin);
            for (names, cell) in columns.iter().zip(row).skip(1) {
                for name in names {
                    record.set_lower_case(name.clone(), cell, origin.clone());
                }
            }
        }
    }

    /// A section goes to any kind of object with its id, since optimised maps keep all kinds in one file.
    fn merge_profile(&mut self, profile: &Profile, origin: &Arc<Origin>) {
        let mut by_id: BTreeMap<_, Vec<&KeyValue>> = BTreeMap::new();
        for section in &profile.sections {
            if let Ok(id) = section.name.parse() {
                by_id.entry(id).or_default().extend(&section.entries);
            }
        }
        for (id, entries) in by_id {
            for kind in ObjectKind::ALL {
                if let Some(record) = self.objects.get_mut(&(kind, id)) {
                    // A layer with both the row and a section for it has its own art, even where it leaves a key out.
                    let has_row = record.field("code").is_some_and(|code| code.origin.layer == origin.layer);
                    if has_row && origin.layer.as_deref() != Some(STARTER_LAYER) {
                        Arc::make_mut(record).forget_art_from(STARTER_LAYER);
                    }
                    merge_entries(Arc::make_mut(record), entries.iter().copied(), origin);
                }
            }
        }
        self.merge_groups(profile, origin);
    }

    /// A section such as `[TALT]` has no row. It names a group of unit types, any of which meets a requirement. Each
    /// is kept among the constants: `GroupTALT` has its id and then its members, and `GroupNameTALT` its name.
    fn merge_groups(&mut self, profile: &Profile, origin: &Arc<Origin>) {
        for section in &profile.sections {
            let Ok(id) = section.name.parse() else { continue };
            for entry in section.entries.iter().filter(|_| !self.objects.contains_key(&(ObjectKind::Unit, id))) {
                if entry.key.eq_ignore_ascii_case("DependencyOr") {
                    let members = entry.value.trim_matches('"');
                    self.misc.set(&format!("Group{id}"), &format!("{id},{members}"), origin.clone());
                } else if entry.key.eq_ignore_ascii_case("Name") && self.misc.field(&format!("Group{id}")).is_some() {
                    self.misc.set(&format!("GroupName{id}"), &entry.value, origin.clone());
                }
            }
        }
    }
}

/// `path` with the folder of the custom-game balance in front, if that is where the file was found.
fn stored_path(path: &str, file: &File) -> String {
    let location = GamePath::new(&file.location);
    let folder =
        BALANCE_FOLDERS.iter().find(|folder| location.key().ends_with(&format!(r"{folder}\{path}").to_lowercase()));
    folder.map_or_else(|| path.to_owned(), |folder| format!(r"{folder}\{path}"))
}

/// Newer patches give some keys a value for each balance. The value for the balance in use is renamed `key:sd`, which wins over `key`.
fn for_edition(mut profile: Profile, custom_balance: bool) -> Profile {
    let in_play = if custom_balance { "custom,V1" } else { "melee,V1" };
    for entry in profile.sections.iter_mut().flat_map(|section| &mut section.entries) {
        if let Some((name, _)) = entry.key.split_once(':').filter(|(_, mark)| mark.eq_ignore_ascii_case(in_play)) {
            entry.key = format!("{name}:sd");
        }
    }
    profile
}

/// The profile files that describe objects. Later ones win.
pub(super) fn object_profiles() -> Vec<String> {
    let races = ["Campaign", "Human", "Neutral", "NightElf", "Orc", "Undead"];
    let kinds = ["Unit", "Ability", "Upgrade"];
    let by_race = races.iter().flat_map(|race| kinds.map(|kind| format!("{race}{kind}")));
    let stems: Vec<String> =
        by_race.chain(["CommonAbility", "ItemAbility", "Item", "UnitWeapons"].map(Into::into)).collect();
    let skins = ["Unit", "UnitWeapons", "Ability", "Upgrade", "Item", "Destructable"];
    let mut paths: Vec<String> = stems.iter().map(|stem| format!(r"Units\{stem}Func.txt")).collect();
    paths.extend(skins.map(|stem| format!(r"Units\{stem}Skin.txt")));
    paths.push(r"Doodads\DoodadSkins.txt".into());
    paths.extend(stems.iter().map(|stem| format!(r"Units\{stem}Strings.txt")));
    paths
}

/// The fields that a column sets. Reign of Chaos writes `Data21` for `DataA2`, and one `targs` for its three levels.
fn field_names(kind: ObjectKind, column: &str) -> Vec<Arc<str>> {
    let column = column.to_ascii_lowercase();
    match (kind, column.as_bytes()) {
        (_, []) => Vec::new(),
        (ObjectKind::Ability, b"targs") => (1..=3).map(|level| format!("targs{level}").into()).collect(),
        (ObjectKind::Ability, &[b'd', b'a', b't', b'a', level @ b'1'..=b'9', slot @ b'1'..=b'9']) => {
            vec![format!("data{}{}", char::from(slot - b'1' + b'a'), char::from(level)).into()]
        }
        _ => vec![column.into()],
    }
}

/// Lays one file's entries over a record, and returns those that lost to an earlier line with another value.
fn merge_entries<'a>(
    record: &mut Record,
    entries: impl Iterator<Item = &'a KeyValue>,
    origin: &Arc<Origin>,
) -> Vec<&'a KeyValue> {
    let mut values: BTreeMap<(bool, String), String> = BTreeMap::new();
    let mut ignored = Vec::new();
    for entry in entries {
        let key = entry.key.to_ascii_lowercase();
        // We draw the classic art, so `key:sd` beats `key`, and the variants for other editions are left out.
        let (classic, name) = match key.split_once(':') {
            None => (false, key),
            Some((name, "sd")) => (true, name.to_owned()),
            Some(_) => continue,
        };
        let is_list = LIST_KEYS.contains(&name.as_str());
        let value = values.entry((classic, name)).or_insert_with(|| entry.value.clone());
        if *value != entry.value && is_list {
            value.push(',');
            value.push_str(&entry.value);
        } else if *value != entry.value {
            ignored.push(entry);
        }
    }
    for ((_, name), value) in values {
        record.set_lower_case(name.into(), &value, origin.clone());
    }
    ignored
}
