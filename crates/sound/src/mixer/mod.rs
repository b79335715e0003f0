//! Which sounds get a voice, and how loud each is in which ear.

mod tracks;

pub use tracks::Track;

use crate::cache::SoundCache;
use crate::catalogue::SoundInfo;
use crate::{Catalogue, Channel, Output};
use gravefire_base::Random;
use gravefire_formats::{FileError, FileSource, text};
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::{Decibels, Tween};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

/// The most one-off sounds that play at once.
pub const MAX_VOICES: usize = 24;
const MAX_LOOPS: usize = 8;
/// The most voices that one label has.
const MAX_COPIES: usize = 3;
/// A label does not start again within this many seconds: two copies so close are only one louder one.
const SHORTEST_GAP: f64 = 0.06;
const FAINTEST: f32 = 0.01;
/// Leaves room for several sounds at once before the limiter is needed.
const HEADROOM: f32 = 0.6;
/// Interface sounds and units' answers have no position, and take a voice before any sound that has one.
const UNPLACED_RANK: f32 = 2.0;

/// Where a sound is, to the listener.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bearing {
    /// In world units.
    pub distance: f32,
    /// From -1, all on the left, to 1.
    pub pan: f32,
}

impl Bearing {
    /// Sound falls off with distance, and fades to nothing over the last third of the way to its cutoff.
    fn gain(self, info: &SoundInfo) -> f32 {
        (info.min_distance / self.distance.max(info.min_distance))
            * (3.0 * (1.0 - self.distance / info.cutoff)).clamp(0.0, 1.0)
    }
}

struct Voice {
    info: Arc<SoundInfo>,
    handle: StaticSoundHandle,
    rank: f32,
}

/// A label that no table has is silent, since most units lack some of theirs. A label whose row or file cannot be used
/// is silent too, and is reported once.
pub struct Mixer {
    catalogue: Arc<Catalogue>,
    output: Output,
    cache: SoundCache,
    voices: Vec<Voice>,
    loops: BTreeMap<String, StaticSoundHandle>,
    tracks: BTreeMap<(u64, u64), tracks::Playing>,
    /// The file that each label played last, so that it is not drawn twice running.
    last_files: BTreeMap<String, usize>,
    random: Random,
    reported: BTreeSet<String>,
    warnings: Vec<String>,
}

impl Mixer {
    pub fn new(catalogue: Arc<Catalogue>, files: Arc<dyn FileSource>, output: Output) -> Self {
        let mut mixer = Self {
            catalogue: catalogue.clone(),
            output,
            cache: SoundCache::new(files),
            voices: Vec::new(),
            loops: BTreeMap::new(),
            tracks: BTreeMap::new(),
            last_files: BTreeMap::new(),
            random: Random::new(0),
            reported: BTreeSet::new(),
            warnings: Vec::new(),
        };
        catalogue.unreadable.iter().for_each(|error| mixer.report(error));
        mixer
    }

    /// From 0 to 1, as a slider has it: half is a quarter of the amplitude.
    pub fn set_volume(&mut self, volume: f32) {
        self.output.master().set_volume(slider_decibels(volume), Tween::default());
    }

    /// As [`Self::set_volume`], which it multiplies.
    pub fn set_channel_volume(&mut self, channel: Channel, volume: f32) {
        self.output.channel(channel).set_volume(slider_decibels(volume), Tween::default());
    }

    /// Plays a sound once, as an effect in the world or, with no bearing, as part of the interface. Returns how many
    /// seconds it lasts if it got a voice.
    pub fn play(&mut self, label: &str, bearing: Option<Bearing>) -> Option<f32> {
        self.start(label, bearing, if bearing.is_some() { Channel::Effects } else { Channel::Interface })
    }

    /// As [`Self::play`], for what is said straight to the player.
    pub fn speak(&mut self, label: &str) -> Option<f32> {
        self.start(label, None, Channel::Voices)
    }

    fn start(&mut self, label: &str, bearing: Option<Bearing>, channel: Channel) -> Option<f32> {
        let info = self.info(label)?;
        let gain = info.volume * bearing.map_or(1.0, |bearing| bearing.gain(&info));
        let rank = if bearing.is_some() { gain } else { UNPLACED_RANK };
        self.voices.retain(|voice| voice.handle.state() != PlaybackState::Stopped);
        let copies = || self.voices.iter().enumerate().filter(|(_, voice)| Arc::ptr_eq(&voice.info, &info));
        let just_begun = |voice: &Voice| voice.handle.position() < SHORTEST_GAP && voice.rank * 2.0 > rank;
        if gain < FAINTEST || copies().any(|(_, voice)| info.no_duplicates || just_begun(voice)) {
            return None;
        }
        // Most sounds are loudest at their start, so an old voice gives way to a new one of the same volume.
        let claim = |voice: &Voice| voice.rank / (1.0 + voice.handle.position() as f32);
        let weaker = |a: &(usize, &Voice), b: &(usize, &Voice)| claim(a.1).total_cmp(&claim(b.1));
        let displaced = match copies().count() {
            MAX_COPIES.. => copies().min_by(weaker),
            _ => self.voices.iter().enumerate().min_by(weaker).filter(|_| self.voices.len() >= MAX_VOICES),
        };
        if displaced.is_some_and(|(_, voice)| claim(voice) >= rank) {
            return None;
        }
        let displaced = displaced.map(|(index, _)| index);
        let pitch = info.pitch * (1.0 + self.random.between(-info.pitch_variance, info.pitch_variance));
        let sound = self.pick_file(label, &info)?.volume(decibels(gain * HEADROOM)).playback_rate(f64::from(pitch));
        let seconds = sound.duration().as_secs_f32() / pitch;
        let handle =
            self.output.channel(channel).play(sound.panning(bearing.map_or(0.0, |bearing| bearing.pan))).ok()?;
        if let Some(index) = displaced {
            self.voices.swap_remove(index).handle.stop(fade(30));
        }
        self.voices.push(Voice { info, handle, rank });
        Some(seconds)
    }

    /// Makes these the sounds that loop. New ones fade in, and those left out fade away. All the sources of one label
    /// share a voice, so a burning town costs no more than a burning farm.
    pub fn set_loops<'a>(&mut self, sources: impl IntoIterator<Item = (&'a str, Bearing)>) {
        let mut bearings = BTreeMap::<&str, Vec<Bearing>>::new();
        sources.into_iter().for_each(|(label, bearing)| bearings.entry(label).or_default().push(bearing));
        let mut wanted = Vec::new();
        for (label, bearings) in bearings {
            let Some(info) = self.info(label) else { continue };
            let powers = || bearings.iter().map(|bearing| (bearing.gain(&info).powi(2), bearing.pan));
            let power: f32 = powers().map(|(power, _)| power).sum();
            let pan = powers().map(|(power, pan)| power * pan).sum::<f32>() / power;
            wanted.push((info.volume * power.sqrt().min(1.4), pan, label, info));
        }
        wanted.retain(|(gain, ..)| *gain >= FAINTEST);
        wanted.sort_by(|a, b| b.0.total_cmp(&a.0));
        wanted.truncate(MAX_LOOPS);
        for (_, mut ended) in self.loops.extract_if(.., |playing, _| wanted.iter().all(|wanted| wanted.2 != playing)) {
            ended.stop(fade(600));
        }
        for (gain, pan, label, info) in wanted {
            let volume = decibels(gain * HEADROOM);
            if let Some(handle) = self.loops.get_mut(label) {
                handle.set_volume(volume, fade(80));
                handle.set_panning(pan, fade(80));
            } else if let Some(sound) = self.pick_file(label, &info) {
                let sound = sound.loop_region(..).playback_rate(f64::from(info.pitch)).fade_in_tween(fade(250));
                let handle = self.output.channel(Channel::Effects).play(sound.volume(volume).panning(pan));
                self.loops.extend(handle.ok().map(|handle| (label.to_owned(), handle)));
            }
        }
    }

    /// What has been found missing or broken since the last call. Each comes once.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn info(&mut self, label: &str) -> Option<Arc<SoundInfo>> {
        self.catalogue.info(label)?.clone().map_err(|error| self.report(&error)).ok()
    }

    fn pick_file(&mut self, label: &str, info: &SoundInfo) -> Option<StaticSoundData> {
        let others = info.files.len().checked_sub(1)?;
        let choice = self.last_files.entry(label.to_ascii_lowercase()).or_insert(others);
        *choice = (*choice + 1 + self.random.below(others.max(1) as u32) as usize) % info.files.len();
        self.cache.get(&info.files[*choice]).map_err(|error| self.report(&error)).ok()
    }

    fn report(&mut self, error: &FileError) {
        let warning = text::printable(&error.to_string());
        if self.reported.insert(warning.clone()) {
            self.warnings.push(warning);
        }
    }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}

fn slider_decibels(volume: f32) -> Decibels {
    decibels(volume.clamp(0.0, 1.0).powi(2))
}

fn fade(milliseconds: u64) -> Tween {
    Tween { duration: Duration::from_millis(milliseconds), ..Tween::default() }
}
