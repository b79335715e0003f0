//! Sounds that are asked for by their file and play for as long as they are listed: a script's, and music.

use super::{Bearing, FAINTEST, HEADROOM, Mixer, decibels, fade};
use crate::Channel;
use crate::catalogue::SoundInfo;
use gravefire_formats::GamePath;
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use std::task::Poll;

/// The most that play at once. One that starts past this is not heard.
const MAX_TRACKS: usize = 16;
/// The most files that are decoded in one call. The others start in the next.
const MAX_STARTS: usize = 4;

/// What is not given comes from the label's row.
#[derive(Debug, Clone, Default)]
pub struct Track<'a> {
    /// Another key starts it again.
    pub key: (u64, u64),
    /// If this is blank or missing, one of the label's is played.
    pub file: &'a str,
    pub label: &'a str,
    pub is_looping: bool,
    pub channel: Channel,
    /// Once it is no longer listed, it goes on to its end.
    pub plays_out: bool,
    /// Seconds into the file at which it starts.
    pub offset: f64,
    /// From 0 to 1.
    pub volume: Option<f32>,
    pub pitch: Option<f32>,
    pub bearing: Option<Bearing>,
    /// The distances at which it starts to fade, and is gone.
    pub near: Option<f32>,
    pub cutoff: Option<f32>,
}

pub(super) struct Playing {
    /// `None` if it could not be played.
    handle: Option<StaticSoundHandle>,
    plays_out: bool,
}

impl Playing {
    fn is_heard(&self) -> bool {
        self.handle.as_ref().is_some_and(|handle| handle.state() != PlaybackState::Stopped)
    }
}

impl Mixer {
    /// Makes these the tracks that play. New ones start, and those left out fade away.
    pub fn set_tracks<'a>(&mut self, tracks: impl IntoIterator<Item = Track<'a>>) {
        let (mut earlier, mut starts) = (std::mem::take(&mut self.tracks), 0);
        let heard = earlier.values().filter(|playing| playing.is_heard()).count();
        for track in tracks {
            let row = self.catalogue.info(track.label).and_then(|info| info.clone().ok());
            let positive = |own: Option<f32>, usual| own.filter(|&number| number > 0.0).unwrap_or(usual);
            let info = SoundInfo {
                files: Vec::new(),
                volume: track.volume.or(row.as_ref().map(|row| row.volume)).unwrap_or(1.0),
                pitch: positive(track.pitch, row.as_ref().map_or(1.0, |row| row.pitch)).clamp(0.25, 4.0),
                pitch_variance: 0.0,
                no_duplicates: false,
                min_distance: positive(track.near, row.as_ref().map_or(600.0, |row| row.min_distance)),
                cutoff: positive(track.cutoff, row.as_ref().map_or(3000.0, |row| row.cutoff)),
            };
            let gain = info.volume * track.bearing.map_or(1.0, |bearing| bearing.gain(&info));
            let (volume, pan) = (decibels(gain * HEADROOM), track.bearing.map_or(0.0, |bearing| bearing.pan));
            let has_voice = gain >= FAINTEST && heard + starts < MAX_TRACKS;
            let handle = match earlier.remove(&track.key) {
                Some(Playing { handle: Some(mut handle), .. }) if track.is_looping && gain < FAINTEST => {
                    handle.stop(fade(300));
                    continue;
                }
                Some(Playing { mut handle, .. }) => {
                    if let Some(handle) = &mut handle {
                        handle.set_volume(volume, fade(80));
                        handle.set_panning(pan, fade(80));
                    }
                    handle
                }
                // A loop waits until it can be heard.
                None if starts == MAX_STARTS || (track.is_looping && !has_voice) => continue,
                None if !has_voice => None,
                None => {
                    starts += 1;
                    let Poll::Ready(sound) = self.read(&track, row.as_deref()) else { continue };
                    sound.filter(|sound| track.offset < sound.duration().as_secs_f64()).and_then(|sound| {
                        let sound = if track.is_looping { sound.loop_region(..) } else { sound };
                        let sound = sound.start_position(track.offset).playback_rate(f64::from(info.pitch));
                        self.output.channel(track.channel).play(sound.volume(volume).panning(pan)).ok()
                    })
                }
            };
            self.tracks.insert(track.key, Playing { handle, plays_out: track.plays_out });
        }
        for (key, mut playing) in earlier.into_iter().filter(|(_, playing)| playing.is_heard()) {
            match &mut playing.handle {
                Some(handle) if !playing.plays_out => handle.stop(fade(300)),
                _ => _ = self.tracks.insert(key, playing),
            }
        }
    }

    /// Once a listed track is over: whether it was heard at all.
    pub fn how_track_ended(&self, key: (u64, u64)) -> Option<bool> {
        self.tracks.get(&key).filter(|playing| !playing.is_heard()).map(|playing| playing.handle.is_some())
    }

    /// A file that is missing is passed over in silence, since most that scripts name come with an install.
    fn read(&mut self, track: &Track, row: Option<&SoundInfo>) -> Poll<Option<StaticSoundData>> {
        let path = GamePath::new(track.file);
        if track.channel == Channel::Music {
            return self.cache.music(&path).map(|sound| sound?.map_err(|error| self.report(&error)).ok());
        }
        Poll::Ready(match row {
            _ if self.cache.has(&path) => self.cache.get(&path).map_err(|error| self.report(&error)).ok(),
            Some(row) => self.pick_file(track.label, row),
            None => None,
        })
    }
}
