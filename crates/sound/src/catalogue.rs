//! What the tables under `UI\SoundInfo` say each label means.

use gravefire_base::ObjectId;
use gravefire_formats::profile::Profile;
use gravefire_formats::slk::Table;
use gravefire_formats::{FileError, FileSource, GamePath};
use std::collections::BTreeMap;
use std::sync::Arc;

const TABLES: [&str; 7] =
    ["UnitAckSounds", "UnitCombatSounds", "AbilitySounds", "AmbienceSounds", "UISounds", "AnimSounds", "AnimLookups"];
/// Since patch 1.32 an item of `FileNames` may be the label of a row in one of these, which gives the file.
const FILE_TABLES: [&str; 8] = [
    "DialogueCreepsBase",
    "DialogueDemonBase",
    "DialogueHumanBase",
    "DialogueNagaBase",
    "DialogueNightElfBase",
    "DialogueOrcBase",
    "DialogueUndeadBase",
    "SoundAssetCombat",
];
const SKINS: &str = r"UI\war3skins.txt";
/// A map's own interface, which counts for every race.
const MAP_SKIN: &str = "war3mapSkin.txt";

/// By lower-case label. `None` for a file that only the HD edition plays.
type LabelledFiles = BTreeMap<String, Option<GamePath>>;

/// One label's row.
#[derive(Debug)]
pub(crate) struct SoundInfo {
    /// One of them is drawn each time.
    pub files: Vec<GamePath>,
    /// From 0 to 1.
    pub volume: f32,
    pub pitch: f32,
    pub pitch_variance: f32,
    /// It does not start while it is playing.
    pub no_duplicates: bool,
    /// It is at full volume within this distance.
    pub min_distance: f32,
    /// It is not heard past this one.
    pub cutoff: f32,
}

/// Labels, event codes and keys ignore letter case. A higher layer's row replaces a lower one's.
#[derive(Default)]
pub struct Catalogue {
    /// A bad row is reported only if it is played, as tables hold many that nothing uses.
    sounds: BTreeMap<String, Result<Arc<SoundInfo>, FileError>>,
    events: BTreeMap<String, String>,
    /// By race and key.
    skins: BTreeMap<(String, String), String>,
    pub(crate) unreadable: Vec<FileError>,
}

impl Catalogue {
    /// `layers` go from lowest to highest.
    pub fn load(layers: &[Arc<dyn FileSource>]) -> Self {
        let mut catalogue = Self::default();
        let mut files = LabelledFiles::new();
        for layer in layers.iter().map(Arc::as_ref) {
            for name in FILE_TABLES {
                catalogue.unreadable.extend(add_labelled_files(layer, name, &mut files).err());
            }
        }
        for layer in layers.iter().map(Arc::as_ref) {
            let mut faults = Vec::from_iter(catalogue.add_skins(layer).err());
            faults.extend(TABLES.into_iter().filter_map(|name| catalogue.add_table(layer, name, &files).err()));
            catalogue.unreadable.extend(faults);
        }
        catalogue
    }

    pub fn has(&self, label: &str) -> bool {
        self.info(label).is_some()
    }

    /// The label for a model's event: `DFOO` for one named `SNDxDFOO`.
    pub fn of_event(&self, code: ObjectId) -> Option<&str> {
        self.events.get(&code.to_string().to_ascii_lowercase()).map(String::as_str)
    }

    /// The label that a race hears for a key of the interface, such as `UnderAttackSound`.
    pub fn of_skin(&self, race: &str, key: &str) -> Option<&str> {
        let find = |race: &str| self.skins.get(&(race.to_ascii_lowercase(), key.to_ascii_lowercase()));
        find("customskin").or_else(|| find(race)).or_else(|| find("default")).map(String::as_str)
    }

    /// The files of a list of music such as `Music`, with `;` between them. The expansion's list comes first.
    pub fn music_list(&self, race: &str, name: &str) -> Option<&str> {
        let keys = [format!("{name}_V1"), name.to_owned(), format!("{name}_V0")].map(|key| key.to_ascii_lowercase());
        let of =
            |section: &str| keys.iter().find_map(|key| self.skins.get(&(section.to_ascii_lowercase(), key.clone())));
        ["customskin", race, "default"].into_iter().find_map(of).map(String::as_str)
    }

    pub(crate) fn info(&self, label: &str) -> Option<&Result<Arc<SoundInfo>, FileError>> {
        self.sounds.get(&label.to_ascii_lowercase())
    }

    fn add_skins(&mut self, layer: &dyn FileSource) -> Result<(), FileError> {
        let files = [layer.read(&SKINS.into())?, layer.read(&MAP_SKIN.into())?];
        for section in files.into_iter().flatten().flat_map(|file| Profile::read(&file.bytes).sections) {
            let race = section.name.to_ascii_lowercase();
            let keyed = section.entries.into_iter().map(|it| ((race.clone(), it.key.to_ascii_lowercase()), it.value));
            self.skins.extend(keyed);
        }
        Ok(())
    }

    fn add_table(&mut self, layer: &dyn FileSource, name: &str, files: &LabelledFiles) -> Result<(), FileError> {
        let Some((table, location)) = read_table(layer, name)? else { return Ok(()) };
        for cells in &table.rows {
            let (row, id) = (Row { columns: &table.columns, cells }, cells[0].trim());
            // Patch 1.32 moved each event's code from a table of its own into its sound's row.
            for (code, label) in [(id, row.text("SoundLabel")), (row.text("AnimationEventCode"), id)] {
                if !code.is_empty() && !label.is_empty() {
                    self.events.insert(code.to_ascii_lowercase(), label.to_owned());
                }
            }
            if row.column("FileNames").is_some() {
                let info = row.info(files).map_err(|cause| FileError::new(&location, format!("sound {id}, {cause}")));
                self.sounds.insert(id.to_ascii_lowercase(), info.map(Arc::new));
            }
        }
        Ok(())
    }
}

/// With its location.
fn read_table(layer: &dyn FileSource, name: &str) -> Result<Option<(Table, String)>, FileError> {
    let Some(file) = layer.read(&GamePath::new(&format!(r"UI\SoundInfo\{name}.slk")))? else { return Ok(None) };
    let table = Table::read(&file.bytes).map_err(|error| FileError::new(&file.location, error))?;
    Ok(Some((table, file.location)))
}

fn add_labelled_files(layer: &dyn FileSource, name: &str, files: &mut LabelledFiles) -> Result<(), FileError> {
    let Some((table, _)) = read_table(layer, name)? else { return Ok(()) };
    for cells in &table.rows {
        let (row, label) = (Row { columns: &table.columns, cells }, cells[0].trim().to_ascii_lowercase());
        if row.has_flag("HD_ONLY") {
            // One label may have a row for each edition.
            files.entry(label).or_insert(None);
        } else if !row.text("Filepath").is_empty() {
            files.insert(label, Some(GamePath::new(row.text("Filepath"))));
        }
    }
    Ok(())
}

struct Row<'a> {
    columns: &'a [String],
    cells: &'a [String],
}

impl Row<'_> {
    fn column(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.trim().eq_ignore_ascii_case(name))
    }

    fn text(&self, name: &str) -> &str {
        self.column(name).map_or("", |column| self.cells[column].trim())
    }

    fn words(&self, name: &str) -> impl Iterator<Item = &str> {
        self.text(name).split(',').map(str::trim).filter(|word| !word.is_empty())
    }

    fn number(&self, name: &str, blank: f32) -> Result<f32, String> {
        match self.text(name) {
            "" => Ok(blank),
            text => (text.parse().ok().filter(|number: &f32| number.is_finite()))
                .ok_or_else(|| format!("{name}: `{text}` is not a number")),
        }
    }

    fn has_flag(&self, flag: &str) -> bool {
        self.words("Flags").any(|word| word.eq_ignore_ascii_case(flag))
    }

    fn info(&self, labelled: &LabelledFiles) -> Result<SoundInfo, String> {
        let folder = self.text("DirectoryBase");
        let file = |name: &str| match labelled.get(&name.to_ascii_lowercase()) {
            Some(file) => file.clone(),
            None if folder.is_empty() => Some(GamePath::new(name)),
            None => Some(GamePath::new(&format!(r"{}\{name}", GamePath::new(folder)))),
        };
        let positive = |name, blank| self.number(name, blank).map(|number| if number > 0.0 { number } else { blank });
        Ok(SoundInfo {
            files: self.words("FileNames").filter_map(file).collect(),
            volume: (self.number("Volume", 127.0)? / 127.0).clamp(0.0, 1.0),
            pitch: positive("Pitch", 1.0)?.clamp(0.25, 4.0),
            pitch_variance: if self.has_flag("RANDOMPITCH") {
                self.number("PitchVariance", 0.0)?.clamp(0.0, 0.5)
            } else {
                0.0
            },
            no_duplicates: self.has_flag("NODUPLICATES"),
            min_distance: positive("MinDistance", 600.0)?,
            cutoff: positive("DistanceCutoff", 3000.0)?,
        })
    }
}
