//! The sounds and the music that a map's script plays.

use super::{Listener, Soundscape};
use crate::world::{World, flat};
use gravefire_base::Vec2;
use gravefire_protocol::screen::{Music, Sound};
use gravefire_render::Camera;
use gravefire_sound::{Catalogue, Channel, Mixer, Track};
use std::hash::{BuildHasher, RandomState};

/// A script takes a sound of unknown length to end after five seconds. One that it drops about then plays out.
const PLAYS_OUT_AFTER: f64 = 4.5;
/// Music is kept under speech and battle.
const MUSIC_LEVEL: f32 = 0.6;
/// Of `volumegroup`.
const MUSIC_GROUP: usize = 5;
/// Of one list.
const MAX_PIECES: usize = 32;

/// How far the music has got.
#[derive(Default)]
pub(super) struct Playlist {
    list: Option<Music>,
    /// Its files, in the order in which they are played.
    files: Vec<String>,
    /// The last list of the script's of which nothing could be played. The map's music goes on in its place.
    unplayable: Option<Music>,
    /// How many pieces of it have ended or failed.
    played: u32,
    /// How many in a row could not be played.
    failed: usize,
    /// The last theme that has ended.
    finished_theme: Option<Music>,
    /// It counts the lists that have been begun.
    lists: u64,
}

impl Soundscape {
    pub(super) fn play_script(&mut self, world: &World, camera: &Camera) {
        let (audio, listener) = (&world.screen().audio, Listener::of(camera));
        let sounds = audio.sounds.iter().filter(|sound| sound.stopped.is_none() && !sound.is_midi);
        let music = self.playlist.choose(world, &self.mixer, &self.catalogue);
        let tracks = music.into_iter().chain(sounds.filter_map(|sound| track(sound, world, &listener)));
        self.mixer.set_tracks(tracks);
    }
}

impl Playlist {
    fn begin(&mut self, list: &Music, world: &World, catalogue: &Catalogue) {
        let race = world.view().side(world.player).map_or("human", |side| &side.race);
        let files = catalogue.music_list(race, list.list.trim()).unwrap_or(&list.list).split(';');
        let files = files.map(|file| file.trim().trim_matches('"')).filter(|file| !file.is_empty());
        self.files = files.take(MAX_PIECES).map(String::from).collect();
        if list.is_shuffled {
            let order = RandomState::new();
            self.files.sort_by_cached_key(|file| order.hash_one(file));
        } else if !self.files.is_empty() {
            let first = list.first as usize % self.files.len();
            self.files.rotate_left(first);
        }
        (self.list, self.played, self.failed, self.lists) = (Some(list.clone()), 0, 0, self.lists + 1);
    }

    fn choose<'a>(&'a mut self, world: &'a World, mixer: &Mixer, catalogue: &Catalogue) -> Option<Track<'a>> {
        // No handle has these ids.
        const THEME: u64 = 1 << 62;
        const LIST: u64 = 1 << 63;
        let audio = &world.screen().audio;
        let piece = |key, file: &'a str, offset: f64, volume: Option<u8>| Track {
            key,
            file: file.trim(),
            offset,
            channel: Channel::Music,
            volume: Some(level(volume.unwrap_or(127)) * audio.group_volumes[MUSIC_GROUP].unwrap_or(1.0) * MUSIC_LEVEL),
            ..Track::default()
        };
        if let Some(theme) = audio.theme.as_ref().filter(|&theme| self.finished_theme.as_ref() != Some(theme)) {
            let key = (THEME, theme.since.0);
            if mixer.how_track_ended(key).is_none() {
                return Some(piece(key, &theme.list, theme.offset.seconds(), audio.theme_volume));
            }
            self.finished_theme = Some(theme.clone());
        }
        let own = audio.music.as_ref().filter(|&music| self.unplayable.as_ref() != Some(music));
        let list = own.or(audio.map_music.as_ref()).filter(|_| audio.music_stopped.is_none())?;
        if self.list.as_ref() != Some(list) {
            self.begin(list, world, catalogue);
        }
        let lists = self.lists;
        let key = |played: u32| (LIST | u64::from(played), lists);
        if let Some(was_heard) = mixer.how_track_ended(key(self.played)) {
            (self.played, self.failed) = (self.played + 1, if was_heard { 0 } else { self.failed + 1 });
        }
        if self.failed >= self.files.len() {
            self.unplayable = own.cloned().or(self.unplayable.take());
            return None;
        }
        let offset = if self.played == 0 { list.offset.seconds() } else { 0.0 };
        Some(piece(key(self.played), &self.files[self.played as usize % self.files.len()], offset, audio.music_volume))
    }
}

fn level(volume: u8) -> f32 {
    f32::from(volume) / 127.0
}

/// A script does not say what a sound is for, so that goes by the folder that the game keeps such sounds in.
fn channel(file: &str) -> Channel {
    let is_in = |folder: &str| file.split(['\\', '/']).any(|part| part.eq_ignore_ascii_case(folder));
    let folders = [("Dialogue", Channel::Voices), ("Interface", Channel::Interface)];
    folders.into_iter().find(|(folder, _)| is_in(folder)).map_or(Channel::Effects, |(_, channel)| channel)
}

fn track<'a>(sound: &'a Sound, world: &World, listener: &Listener) -> Option<Track<'a>> {
    // One that fills areas is heard from their nearest point.
    let within = |&(centre, size): &(Vec2, Vec2)| {
        let (offset, reach) = (listener.place - centre, size * 0.5);
        centre + Vec2::new(offset.x.max(-reach.x).min(reach.x), offset.y.max(-reach.y).min(reach.y))
    };
    let places = sound.areas.iter().map(within);
    let nearest = places.min_by(|one, other| one.distance(listener.place).total_cmp(&other.distance(listener.place)));
    let place = match &sound.place {
        Some(anchor) => Some(flat(world.locate(anchor)?)),
        None => nearest,
    };
    let age = (world.view().time - sound.since).seconds();
    Some(Track {
        key: (sound.id.into(), sound.since.0),
        file: &sound.file,
        label: &sound.label,
        is_looping: sound.is_looping,
        channel: channel(&sound.file),
        plays_out: !sound.is_looping && age >= PLAYS_OUT_AFTER,
        // A short delay is only a slow frame, and must not cut the start off.
        offset: sound.offset.seconds() + if age > 1.0 && !sound.is_looping { age } else { 0.0 },
        volume: sound.volume.map(level),
        pitch: sound.pitch,
        bearing: place.map(|place| listener.bearing(place)),
        near: sound.distances.map(|(near, _)| near),
        cutoff: sound.cutoff,
    })
}
