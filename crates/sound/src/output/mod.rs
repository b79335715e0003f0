//! Where the mix goes: to the speakers, or to whoever asks for it.

#[cfg(target_os = "linux")]
mod alsa;

use crate::limiter::Limiter;
use kira::backend::{Backend, Renderer};
use kira::track::{MainTrackBuilder, MainTrackHandle, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings};
use std::convert::Infallible;

#[cfg(target_os = "linux")]
use alsa::Alsa as Speakers;
#[cfg(not(target_os = "linux"))]
use kira::DefaultBackend as Speakers;

/// Of a [`Capture`], and of the speakers on Linux.
pub const SAMPLE_RATE: u32 = 48_000;
/// Sounds are started and stopped between blocks of this many frames, which is 10 ms.
const BLOCK: usize = 480;

#[derive(Debug, thiserror::Error)]
#[error("there will be no sound: {0}")]
pub struct NoDevice(String);

/// A kind of sound that has a volume of its own.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Channel {
    /// Its files may be longer than other sounds, and then start a moment late.
    Music,
    #[default]
    Effects,
    Voices,
    Interface,
}

pub struct Output {
    /// By [`Channel`].
    channels: [TrackHandle; 4],
    manager: Box<dyn Manager>,
}

impl Output {
    fn new<B: Backend + 'static>(mut manager: AudioManager<B>) -> Self {
        let channel = |()| manager.add_sub_track(TrackBuilder::new()).expect("a new manager has room for four tracks");
        Self { channels: [(); 4].map(channel), manager: Box::new(manager) }
    }

    /// The system's default device.
    pub fn speakers() -> Result<Self, NoDevice> {
        Ok(Self::new(open::<Speakers>().map_err(|error| NoDevice(error.to_string()))?))
    }

    /// An output on which time passes only as its `Capture` is read.
    pub fn capture() -> (Self, Capture) {
        let Ok(mut manager) = open::<CaptureBackend>();
        let renderer = manager.backend_mut().0.take().expect("a manager starts its backend");
        (Self::new(manager), Capture(renderer))
    }

    pub(crate) fn master(&mut self) -> &mut MainTrackHandle {
        self.manager.track()
    }

    pub(crate) fn channel(&mut self, channel: Channel) -> &mut TrackHandle {
        &mut self.channels[channel as usize]
    }
}

/// Reads the mix of an [`Output`] that has no device, for tests.
pub struct Capture(Renderer);

impl Capture {
    /// The next frames of the mix, each left and then right.
    pub fn read(&mut self, frames: &mut [[f32; 2]]) {
        for block in frames.chunks_mut(BLOCK) {
            self.0.on_start_processing();
            self.0.process(block.as_flattened_mut(), 2);
        }
    }
}

fn open<B: Backend<Settings: Default>>() -> Result<AudioManager<B>, B::Error> {
    let main_track_builder = MainTrackBuilder::new().with_built_effect(Box::new(Limiter::default()));
    AudioManager::new(AudioManagerSettings { main_track_builder, ..AudioManagerSettings::default() })
}

/// An [`AudioManager`], whatever its backend.
trait Manager {
    fn track(&mut self) -> &mut MainTrackHandle;
}

impl<B: Backend> Manager for AudioManager<B> {
    fn track(&mut self) -> &mut MainTrackHandle {
        self.main_track()
    }
}

struct CaptureBackend(Option<Renderer>);

impl Backend for CaptureBackend {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}
