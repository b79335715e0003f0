//! Compiling a script, and running its start: the globals, `config`, and `main`.

use super::frames::{Frame, Responses};
use super::lane::{Lane, START_FUEL, TICK_FUEL};
use super::meeting::{run, with_runtime};
use super::{Handler, Runtime, Shared};
use crate::families::game_caches::{self, SavedCache};
use crate::families::preloads::PreloadFiles;
use crate::families::{State, events, players, start_locations};
use crate::frame_definitions::FrameFiles;
use crate::library;
use crate::table::API;
use crate::values::Code;
use gravefire_base::PlayerId;
use gravefire_data::FileStack;
use gravefire_data::map::Map;
use gravefire_formats::map::MapStrings;
use gravefire_formats::{FileError, FileSource};
use gravefire_script::{Machine, ScriptError, Source};
use gravefire_sim::Sim;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Jass,
    Lua,
}

/// A script, and what goes with it.
#[derive(Debug, Clone)]
pub struct MapScript {
    /// For messages.
    pub name: String,
    pub text: Vec<u8>,
    pub language: Language,
    /// A `Blizzard.j` from the map or the game's data. It lies over our library.
    pub library: Option<Vec<u8>>,
    pub strings: MapStrings,
    pub frame_files: FrameFiles,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub player: PlayerId,
    pub name: Option<String>,
    pub is_computer: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Options {
    /// With none, the map's first slot for a person has one, and its slots for computers have them.
    pub seats: Option<Vec<Seat>>,
    /// Lifts the limits on work and memory, for a script that is trusted.
    pub is_unlimited: bool,
    pub is_profiled: bool,
    /// The files that each person has from earlier matches.
    pub preloads: BTreeMap<PlayerId, PreloadFiles>,
    /// What `BlzLoadTOCFile` can find: the script's [`MapScript::frame_files`].
    pub frame_files: FrameFiles,
    /// The game caches of earlier matches. Of two with one name, the first counts.
    pub caches: Vec<SavedCache>,
    /// The teams that a lobby chose. They take the place of those that `config` sets.
    pub teams: BTreeMap<PlayerId, u8>,
}

impl MapScript {
    /// The language is told by the name's ending.
    pub fn new(name: &str, text: Vec<u8>) -> Self {
        let language = if name.to_ascii_lowercase().ends_with(".lua") { Language::Lua } else { Language::Jass };
        Self {
            name: name.into(),
            text,
            language,
            library: None,
            strings: MapStrings::default(),
            frame_files: FrameFiles::default(),
        }
    }

    /// For a script that is in no map, and finds its TOC and FDF files among the game's.
    pub fn with_frames_from(self, files: &dyn FileSource) -> Result<Self, FileError> {
        Ok(Self { frame_files: FrameFiles::gather(&self.text, Vec::new(), files)?, ..self })
    }

    /// `None` for a map without one. `files` are the game's with the map's on top.
    pub fn of_map(map: &Map, files: &FileStack) -> Result<Option<Self>, FileError> {
        let Some(path) = map.script() else { return Ok(None) };
        let Some(file) = map.files().read(&path.into())? else { return Ok(None) };
        let library = files.read(&r"Scripts\Blizzard.j".into())?.map(|file| file.bytes.to_vec());
        let frame_files = FrameFiles::gather(&file.bytes, map.files().list(), map.files())?;
        Ok(Some(Self { library, strings: map.strings.clone(), frame_files, ..Self::new(path, file.bytes.to_vec()) }))
    }
}

/// `is_strict` adds the rules of the editor's checker, for JASS.
pub fn compile(script: &MapScript, is_strict: bool) -> Result<Machine, ScriptError> {
    let mut files: Vec<_> = script.library.iter().map(|text| Source { name: "Blizzard.j", text }).collect();
    let own = Source { name: &script.name, text: &script.text };
    match script.language {
        Language::Lua => Machine::lua(&API, &[library::FILES, library::LUA_FILES].concat(), &files, own),
        Language::Jass => {
            files.push(own);
            Machine::jass(&API, library::FILES, &files, is_strict)
        }
    }
}

/// `machine` is what [`compile`] made of a script with these `strings`.
pub fn start(sim: &mut Sim, machine: Machine, strings: MapStrings, options: &Options) {
    let initialisers = machine.initialisers();
    let shared =
        Arc::new(Shared { strings, frame_files: options.frame_files.clone(), is_unlimited: options.is_unlimited });
    let fuel = if options.is_unlimited { i64::MAX } else { START_FUEL };
    let seats = options.seats.as_deref();
    // Until `config` has run, it is not known who the people are unless they were named.
    let mut state = State { fuel, people: seats.map_or(1, people), ..State::default() };
    game_caches::bring(&mut state, &options.caches);
    let mut lane = Lane::new(machine, state);
    lane.profiler = options.is_profiled.then(Box::default);
    sim.set_script(Box::new(Runtime {
        shared,
        lanes: vec![lane],
        reported: Default::default(),
        errors: Default::default(),
        stopped: Default::default(),
        screens_of_stopped: Default::default(),
    }));
    sim.set_event_handler(Arc::new(Handler));
    events::subscribe_for_every_script(sim);

    let thread = |function| Frame::Start { function: Code(function), responses: Responses::default(), may_sleep: true };
    let run_named = |sim: &mut Sim, name: &[u8]| {
        run(sim, |lane, _| lane.machine.function_named(name).map(thread).into_iter().collect())
    };
    run(sim, |_, _| initialisers.iter().copied().map(thread).collect());
    run_named(sim, b"config");
    let seats = with_runtime(sim, |runtime, _| {
        let seats = seats.map_or_else(|| players::default_seats(&runtime.lanes[0].state), <[Seat]>::to_vec);
        if let [lane] = &mut runtime.lanes[..] {
            lane.state.people = people(&seats);
        }
        runtime.lanes.iter_mut().for_each(|lane| players::take_seats(&mut lane.state, &seats, &options.teams));
        runtime.bring_preloads(&options.preloads);
        Some(seats)
    });
    players::begin(sim, &seats.unwrap_or_default());
    let places = start_locations::deal(sim);
    with_runtime(sim, |runtime, _| {
        runtime.lanes.iter_mut().for_each(|lane| start_locations::take_places(&mut lane.state, &places));
        Some(())
    });
    run_named(sim, b"main");
    with_runtime(sim, |runtime, _| {
        runtime.lanes.iter_mut().for_each(|lane| lane.state.fuel = TICK_FUEL);
        Some(())
    });
}

impl Runtime {
    /// A lane that has files has one person.
    fn bring_preloads(&mut self, preloads: &BTreeMap<PlayerId, PreloadFiles>) {
        for (&player, files) in preloads.iter().filter(|(_, files)| !files.is_empty()) {
            let is_theirs = |lane: &Lane| lane.people().any(|person| person == player);
            if let Some(place) = self.lanes.iter().position(|lane| is_theirs(lane) && lane.people().count() > 1) {
                self.split(place);
            }
            self.lanes.iter_mut().filter(|lane| is_theirs(lane)).for_each(|lane| lane.state.preloads.bring(files));
        }
    }
}

/// A bit for each. Among computers alone the first counts, since a script always has a local player.
fn people(seats: &[Seat]) -> u32 {
    let mask = seats
        .iter()
        .filter(|seat| !seat.is_computer && seat.player.is_valid())
        .fold(0, |mask, seat| mask | 1 << seat.player.0);
    if mask != 0 {
        mask
    } else {
        1 << seats.first().filter(|seat| seat.player.is_valid()).map_or(0, |seat| seat.player.0)
    }
}
