//! A map as the top layer of the game's data: its files, its changes to the tables, and its board.

mod drops;
mod gap;
mod ground;
mod metadata;
mod objects;
mod overlays;
mod placed;
mod props;
mod random;
mod source;
mod stand_ins;
mod tech;
#[cfg(test)]
mod tests;

pub use gap::Gap;
pub use gravefire_formats::map::{Controller, InfoFile, PlayerSlot};
pub use source::{is_map, maps_in};
pub use stand_ins::{GENERIC_BUILDING_MODEL, GENERIC_CREEP_MODEL, is_stand_in};

use crate::{Board, FileStack, Origin, Tables};
use gravefire_formats::map::{DoodadFile, GroundFile, MapError, MapStrings, START_LOCATION, UnitFile};
use gravefire_formats::{FileError, FileSource, text};
use overlays::Overlays;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::Arc;

/// Different ids among a map's doodads. The stock game has under 1,000.
const MAX_DOODAD_TYPES: usize = 20_000;
const INFO: &str = "war3map.w3i";
const STRINGS: &str = "war3map.wts";
const SCRIPTS: [&str; 4] = ["war3map.j", r"Scripts\war3map.j", "war3map.lua", r"Scripts\war3map.lua"];

/// An open map. Opening reads only its info and strings, so it is quick enough for a list of maps.
pub struct Map {
    root: Arc<dyn FileSource>,
    /// With its own tileset and language folders laid over its root.
    files: Arc<dyn FileSource>,
    /// Its texts are resolved, and free of colour codes, control characters and direction marks.
    pub info: InfoFile,
    pub strings: MapStrings,
    is_truncated: bool,
    /// Which of its info and strings have letters that cannot be read.
    with_broken_text: Vec<String>,
}

/// All that a match needs. It shares nothing that can change with the data below it, so no map outlives its match.
pub struct LoadedMap {
    /// The game's files as this map sees them, with its own on top.
    pub files: FileStack,
    pub tables: Tables,
    pub board: Board,
    /// Each to be shown once. Those of the tables are included.
    pub warnings: Vec<String>,
    /// Those of the warnings that are about the engine or the data.
    pub gaps: Vec<Gap>,
}

const SCRIPT_NOT_RUN: &str = "its script is not run in a skirmish or a plain scenario, so its triggers do nothing";
const SCRIPT_WITH_UNITS_NOT_RUN: &str = "its script is not run in a skirmish or a plain scenario, so its triggers do \
    nothing; it places no units but by that script, so played that way it has no gold mines or creeps";

impl LoadedMap {
    /// For whoever runs the map's script.
    pub fn drop_script_warning(&mut self) {
        self.warnings.retain(|warning| !warning.contains(SCRIPT_NOT_RUN));
    }
}

impl Map {
    fn new(root: Arc<dyn FileSource>, is_truncated: bool) -> Result<Self, FileError> {
        let (info, strings) = Default::default();
        let files = Arc::new(Overlays::new(root.clone(), None));
        let mut map = Self { root: root.clone(), files, info, strings, is_truncated, with_broken_text: Vec::new() };
        map.info = map.required(INFO, "no map info", InfoFile::parse)?;
        map.files = Arc::new(Overlays::new(root, Some(map.info.tileset)));
        for path in std::iter::once(STRINGS.to_owned()).chain(overlays::in_other_languages(STRINGS)) {
            if let Some(strings) = map.optional(&path, |bytes| Ok(MapStrings::parse(bytes)))? {
                map.with_broken_text.extend(strings.has_broken_text().then_some(path));
                map.strings = strings;
                break;
            }
        }
        let mut info_is_broken = false;
        let InfoFile { name, author, description, suggested_players, players, forces, .. } = &mut map.info;
        let names =
            players.iter_mut().map(|player| &mut player.name).chain(forces.iter_mut().map(|force| &mut force.name));
        for words in names.chain([name, author, description, suggested_players]) {
            info_is_broken |= text::is_broken(words);
            let plain = text::without_markup(map.strings.resolve(words)).replace('\t', " ");
            *words = plain.trim().chars().filter(|&letter| letter == '\n' || !text::is_unprintable(letter)).collect();
        }
        map.with_broken_text.extend(info_is_broken.then(|| INFO.to_owned()));
        Ok(map)
    }

    /// A warning if its info or strings have letters that cannot be read. Loading gives one that covers these too.
    pub fn broken_text_warning(&self) -> Option<String> {
        Some(format!("{}: {}", self.files.name(), broken_text_warning(&self.with_broken_text)?))
    }

    /// The map's own files.
    pub fn files(&self) -> &dyn FileSource {
        self.files.as_ref()
    }

    pub fn ground(&self) -> Result<GroundFile, FileError> {
        self.required("war3map.w3e", "no terrain", GroundFile::parse)
    }

    pub fn doodads(&self) -> Result<DoodadFile, FileError> {
        let file = self.optional("war3map.doo", DoodadFile::parse)?.unwrap_or_default();
        if file.doodads.iter().map(|doodad| doodad.id).collect::<BTreeSet<_>>().len() > MAX_DOODAD_TYPES {
            return Err(FileError::new(
                self.files.name(),
                format!("war3map.doo: it passes the limit of {MAX_DOODAD_TYPES} types"),
            ));
        }
        Ok(file)
    }

    /// The game itself never reads this file, so protectors remove or spoil it.
    pub fn units(&self) -> Result<Option<UnitFile>, FileError> {
        self.optional("war3mapUnits.doo", UnitFile::parse)
    }

    /// How many seats a person or a computer can take.
    pub fn seat_count(&self) -> usize {
        placed::seats(&self.info).count()
    }

    /// Some ladder maps have the melee flag off. They still place creeps and mines, and nothing for the players.
    pub fn is_made_for_skirmish(&self) -> bool {
        let has_only_neutrals = |file: UnitFile| {
            let mut units = file.units.iter().filter(|unit| unit.id != START_LOCATION).peekable();
            units.peek().is_some() && units.all(|unit| placed::seats(&self.info).all(|seat| seat.number != unit.owner))
        };
        self.seat_count() > 1 && (self.info.is_melee() || self.units().ok().flatten().is_some_and(has_only_neutrals))
    }

    /// The path of its JASS or Lua script. One that cannot be unpacked still counts.
    pub fn script(&self) -> Option<&'static str> {
        SCRIPTS.into_iter().find(|&path| !matches!(self.files.read(&path.into()), Ok(None)))
    }

    /// Lays the map over `game`.
    pub fn load(&self, game: &FileStack) -> Result<LoadedMap, FileError> {
        self.load_with_progress(game, &mut |_| {})
    }

    /// The game's files as this map sees them, with its own on top.
    pub fn laid_over(&self, game: &FileStack, tileset: u8) -> Result<FileStack, FileError> {
        let game = game.for_tileset(tileset, self.info.wants_custom_tables())?;
        // Lowest of all, so that it is drawn only where nothing has classic art.
        let hd_art = overlays::hd_art(&self.root, tileset);
        // Where the terrain's tileset differs from the info's, the map's art follows the terrain as the game's does.
        let own: Arc<dyn FileSource> = Arc::new(Overlays::new(self.root.clone(), Some(tileset)));
        let layers = hd_art.into_iter().chain(game.layers().iter().cloned()).chain([own]);
        Ok(layers.fold(FileStack::default(), FileStack::with))
    }

    /// `progress` is told what is about to be read.
    pub fn load_with_progress(&self, game: &FileStack, progress: &mut dyn FnMut(&str)) -> Result<LoadedMap, FileError> {
        let (mut warnings, mut gaps) = (Vec::new(), Vec::new());
        if self.is_truncated {
            warnings.push("the file is truncated, so some of its members are lost".to_owned());
        }
        if let Some(error) = &self.info.tech_and_tables_error {
            warnings.push(format!("war3map.w3i: some tech limits, random groups or item tables are lost: {error}"));
        }
        progress("terrain");
        let (ground, mut doodads) = (self.ground()?, self.doodads()?);
        let files = self.laid_over(game, ground.tileset)?;
        let (mut terrain, has_pathing) = ground::terrain(self, ground, &files, &mut warnings, &mut gaps)?;

        progress("tables");
        let mut tables = Tables::load_for_map(&files, self.files(), self.info.wants_custom_tables())?;
        let mut records = placed::records(self, &terrain, &mut warnings, &mut gaps);

        progress("object data");
        let mut stand_ins = stand_ins::StandIns::new();
        let with_broken_text = objects::apply(self, &files, &mut tables, &mut stand_ins, &mut warnings, &mut gaps)?;
        warnings.extend(broken_text_warning(&[self.with_broken_text.clone(), with_broken_text].concat()));
        warnings.extend(overlays::hd_only_models(&files, &tables));
        tables.load_footprints(&files);

        progress("doodads and units");
        random::resolve(&mut records, &self.info, &tables, terrain.tileset, &mut warnings);
        let all_drops = records.iter_mut().map(|unit| &mut unit.drops);
        let all_drops = all_drops.chain(doodads.doodads.iter_mut().map(|doodad| &mut doodad.drops));
        drops::expand_item_tables(all_drops, &self.info, &mut warnings)
            .map_err(|cause| FileError::new(self.files.name(), cause))?;
        let starts = placed::starts(&self.info, &records, &terrain);
        let items = placed::items(&records, &tables);
        let (units, loadouts) = placed::units(&records, &mut tables, &mut stand_ins);
        let (props, prop_drops) =
            props::place(&doodads, &mut terrain, has_pathing, &mut tables, &mut stand_ins, &mut warnings);
        let (name, tech) = (self.info.name.replace('\n', " "), tech::by_player(&self.info, &tables));
        let passive_players = placed::passive_players(&self.info);
        let board = Board { name, terrain, props, units, items, starts, passive_players, loadouts, prop_drops, tech };
        gaps.extend(stand_ins.gaps());
        gaps.extend(placed::guessed_footprints(&board.units, &board.props, &tables));
        gaps.extend(placed::unknown_items(&board, &records, &tables));
        gaps.extend(placed::unknown_skills(&records, &tables));
        if self.script().is_some() {
            gaps.push(Gap::new(if matches!(self.units(), Ok(None)) {
                SCRIPT_WITH_UNITS_NOT_RUN
            } else {
                SCRIPT_NOT_RUN
            }));
        }
        warnings.extend(gaps.iter().map(Gap::to_string));

        let own = warnings.into_iter().map(|warning| format!("{}: {warning}", self.files.name()));
        let warnings = tables.warnings.drain(..).chain(own).map(|warning| text::printable(&warning)).collect();
        Ok(LoadedMap { files, tables, board, warnings, gaps })
    }

    /// An empty file counts as none, since optimisers empty the files that they do not need.
    fn optional<T>(
        &self,
        path: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, MapError>,
    ) -> Result<Option<T>, FileError> {
        let file = self.files.read(&path.into())?.filter(|file| !file.bytes.is_empty());
        file.map(|file| parse(&file.bytes).map_err(|error| FileError::new(&file.location, error))).transpose()
    }

    fn required<T>(&self, path: &str, lack: &str, parse: fn(&[u8]) -> Result<T, MapError>) -> Result<T, FileError> {
        self.optional(path, parse)?.ok_or_else(|| {
            let has = |path: &str| matches!(self.files.read(&path.into()), Ok(Some(_)));
            let cause = if self.is_truncated {
                format!("truncated: the part of the file that held {path} is lost")
            } else if has("war3campaign.w3f") {
                "this is a campaign, not a map; export one of its maps in the editor".to_owned()
            } else if has("war3map.w3e") {
                format!("not a playable map: it has {lack} ({path})")
            } else {
                "not a playable map: it has no terrain (war3map.w3e)".to_owned()
            };
            FileError::new(self.files.name(), cause)
        })
    }

    fn origin(&self, file: &str) -> Arc<Origin> {
        Arc::new(Origin::new(file, Some(self.files.name())))
    }
}

fn broken_text_warning(files: &[String]) -> Option<String> {
    (!files.is_empty()).then(|| format!("{}: {}", some_of(files), text::broken_text_advice()))
}

/// The first few of `items`, for a warning that stands for all of them.
pub fn some_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    const SHOWN: usize = 12;
    let mut items = items.into_iter();
    let shown: Vec<String> = items.by_ref().take(SHOWN).map(|item| item.to_string()).collect();
    match items.count() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
