//! A map that its own script starts: the slots that it offers, and the match that they make.

use crate::{Difficulty, Match, PlayableMap};
use gravefire_base::PlayerId;
use gravefire_data::map::{Controller, InfoFile, Map, PlayerSlot};
use gravefire_data::{Board, FileStack};
use gravefire_formats::map::LoadingScreen;
use gravefire_formats::{FileError, text};
use gravefire_natives::{Machine, MapScript, Options, PreloadFiles, SavedCache, Seat};
use gravefire_net::{Occupant, ScriptFile, Slot, Text};
use gravefire_protocol::{Fate, Side};
use gravefire_sim::Setup;
use std::collections::BTreeMap;

/// Flags of the map's info.
const FIXED_SETTINGS: u32 = 0x20;
const CUSTOM_FORCES: u32 = 0x40;
/// By the number that a slot gives, from 1.
const RACES: [&str; 4] = ["human", "orc", "undead", "nightelf"];
const MAX_PLAYERS: u32 = 24;
/// In each text of the loading screen.
const MAX_LETTERS: usize = 4000;
/// What the editor's melee set-up calls.
const MELEE_START: &[u8] = b"MeleeStartingUnits";

/// Whether a map is played by its script. A ladder map with the melee flag off still starts as a melee map does.
pub fn is_custom(map: &Map) -> bool {
    let Some(path) = map.script() else { return false };
    let starts_as_melee = || {
        let script = map.files().read(&path.into()).ok().flatten();
        script.is_some_and(|file| file.bytes.windows(MELEE_START.len()).any(|word| word == MELEE_START))
    };
    !(map.is_made_for_skirmish() && (map.info.is_melee() || starts_as_melee()))
}

pub fn as_preloads(files: Vec<ScriptFile>) -> PreloadFiles {
    files.into_iter().map(|file| (file.name, file.bytes.into())).collect()
}

pub struct CustomMap {
    pub info: InfoFile,
    /// What to call it in messages.
    location: String,
    script: MapScript,
}

impl CustomMap {
    /// `None` for a map that is not [custom](is_custom). `files` are the game's with the map's on top.
    pub(crate) fn read(map: &Map, files: &FileStack) -> Result<Option<Self>, FileError> {
        let script = if is_custom(map) { MapScript::of_map(map, files)? } else { None };
        Ok(script.map(|script| Self { info: map.info.clone(), location: map.files().name().to_owned(), script }))
    }

    pub fn compile(&self) -> Result<Machine, FileError> {
        gravefire_natives::compile(&self.script, false).map_err(|error| FileError::new(&self.location, error))
    }

    /// Its texts are resolved, and free of colour codes, control characters and direction marks.
    pub fn loading_screen(&self) -> LoadingScreen {
        let plain = |words: &str| {
            let words = text::without_markup(self.script.strings.resolve(words));
            words.trim().chars().filter(|&it| it == '\n' || !text::is_unprintable(it)).take(MAX_LETTERS).collect()
        };
        let LoadingScreen { model, text, title, subtitle } = &self.info.loading_screen;
        LoadingScreen { model: model.clone(), text: plain(text), title: plain(title), subtitle: plain(subtitle) }
    }

    /// The names of its teams. With none, the players choose their own.
    pub fn forces(&self) -> Vec<Text> {
        let forces = self.info.forces.iter().filter(|_| self.info.flags & CUSTOM_FORCES != 0);
        let name =
            |(name, number): (&String, u32)| if name.is_empty() { format!("Team {number}") } else { name.clone() };
        forces.map(|force| &force.name).zip(1..).map(name).map(Text::from).collect()
    }

    /// In the order of their forces. Those for people are open, and those for computers have them.
    pub fn slots(&self, board: &Board, races: &[Text]) -> Vec<Slot> {
        let is_seat = |slot: &&PlayerSlot| {
            matches!(slot.controller, Controller::Human | Controller::Computer)
                && slot.number < MAX_PLAYERS
                && board.is_seat(PlayerId(slot.number as u8))
        };
        let mut seats: Vec<PlayerSlot> = self.info.players.iter().filter(is_seat).cloned().collect();
        seats.sort_by_key(|seat| seat.number);
        seats.dedup_by_key(|seat| seat.number);
        if seats.iter().all(|seat| seat.controller != Controller::Human) {
            seats.retain(|seat| seat.number != 0);
            seats.insert(0, PlayerSlot::default());
        }
        let (is_fixed, has_forces) = (self.info.flags & FIXED_SETTINGS != 0, !self.forces().is_empty());
        let slot = |(seat, place): (&PlayerSlot, u8)| {
            let own = RACES.get((seat.race as usize).wrapping_sub(1)).map(|&race| Text::from(race));
            let is_race_fixed = is_fixed && own.is_some();
            let usual = || races.get(usize::from(place) % races.len().max(1)).cloned();
            let race = own.filter(|race| is_race_fixed || races.contains(race)).or_else(usual).unwrap_or_default();
            let force = self.info.forces.iter().position(|force| force.players >> seat.number & 1 == 1);
            let team = if has_forces { force.unwrap_or(0) as u8 } else { place };
            let is_computer = seat.controller == Controller::Computer;
            let occupant =
                if is_computer { Occupant::Computer(Difficulty::Normal.word().into()) } else { Occupant::Open };
            let slot = Slot::new(PlayerId(seat.number as u8), occupant, race, team);
            Slot { is_race_fixed, is_occupant_fixed: is_fixed && is_computer, ..slot }
        };
        let mut slots: Vec<Slot> = seats.iter().zip(0..).map(slot).collect();
        slots.sort_by_key(|slot| slot.team);
        slots
    }

    /// Runs the script to the end of its `main`. An open or closed slot is empty. `preloads` and `caches` are
    /// what people bring from earlier matches.
    pub fn start(
        &self,
        playable: &PlayableMap,
        slots: &[Slot],
        seed: u64,
        preloads: BTreeMap<PlayerId, PreloadFiles>,
        caches: Vec<SavedCache>,
    ) -> Result<Match, FileError> {
        let (mut seats, mut chosen, mut levels) = (Vec::new(), Vec::new(), Vec::new());
        let has_forces = !self.forces().is_empty();
        for &Slot { player, ref occupant, ref race, team, is_race_fixed, .. } in slots {
            let name = match occupant {
                Occupant::Open | Occupant::Closed => continue,
                Occupant::Person { name, .. } => Some(name.to_string()),
                Occupant::Computer(level) => {
                    levels.extend(level.parse().ok().map(|level: Difficulty| (player, level)));
                    let own = self.info.players.iter().find(|slot| slot.number == u32::from(player.0));
                    own.filter(|slot| slot.controller == Controller::Computer && !slot.name.is_empty())
                        .map(|slot| Text::from(&*slot.name).cut_to(Text::NAME_LETTERS).to_string())
                }
            };
            if !(is_race_fixed && has_forces) {
                // The script says what the members of its forces are to each other.
                let team = if has_forces { player.0 } else { team };
                chosen.push(Side {
                    player,
                    name: String::new(),
                    race: race.to_string(),
                    team,
                    fate: Fate::Playing,
                    colour: None,
                });
            }
            seats.push(Seat { player, name, is_computer: matches!(occupant, Occupant::Computer(_)) });
        }
        seats.sort_by_key(|seat| seat.player);
        let frame_files = self.script.frame_files.clone();
        let teams = chosen.iter().filter(|_| !has_forces).map(|side| (side.player, side.team)).collect();
        let options = Options { seats: Some(seats), preloads, frame_files, caches, teams, ..Options::default() };
        let script = (self.compile()?, self.script.strings.clone());
        Ok(Match::scripted(Setup { seed, ..playable.into() }, script, &options, chosen, &levels))
    }
}
