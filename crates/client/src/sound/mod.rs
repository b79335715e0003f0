//! The sounds of a match. Every sound is found by a label that the tables give; `docs/sound.md` lists them.

mod battlefield;
mod interface;
mod script;
#[cfg(test)]
mod tests;

use crate::Client;
use crate::preferences::{Preferences, Volumes};
use crate::world::World;
use gravefire_base::{ObjectId, Vec2};
use gravefire_data::{FileStack, ObjectKind};
use gravefire_protocol::Fate;
use gravefire_render::Camera;
use gravefire_sound::{Bearing, Catalogue, Channel, Mixer, Output};
use std::sync::Arc;

pub struct Soundscape {
    mixer: Mixer,
    catalogue: Arc<Catalogue>,
    /// The game time up to which weapon hits and casts have been played.
    heard_to: Option<f64>,
    /// The type of unit that answered last, and the real seconds until it has finished.
    speaker: Option<(ObjectId, f32)>,
    fate: Option<Fate>,
    playlist: script::Playlist,
}

impl Soundscape {
    pub fn new(files: &FileStack, output: Output) -> Self {
        let catalogue = Arc::new(Catalogue::load(files.layers()));
        let mixer = Mixer::new(catalogue.clone(), Arc::new(files.clone()), output);
        Self { mixer, catalogue, heard_to: None, speaker: None, fate: None, playlist: Default::default() }
    }

    /// Plays the frame that the client has just presented, which took `seconds`.
    pub fn follow(&mut self, client: &Client, preferences: &Preferences, seconds: f32) {
        let field = &client.field;
        self.set_volumes(preferences);
        self.play_feedback(&field.world, client.feedback(), seconds);
        self.play_script(&field.world, &field.camera);
        if client.pace.paused || client.is_held_by_script() {
            self.stop_loops();
        } else {
            self.play_battlefield(&field.world, &field.camera, &field.actors);
        }
    }

    /// What has been found missing or broken since the last call. Each comes once.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.mixer.take_warnings()
    }

    /// A frame under a menu. The music goes on, so that its volume can be set by ear.
    pub fn wait(&mut self, preferences: &Preferences) {
        self.set_volumes(preferences);
        self.stop_loops();
    }

    fn set_volumes(&mut self, preferences: &Preferences) {
        let Volumes { music, effects, voices, interface } = preferences.volumes;
        self.mixer.set_volume(preferences.volume);
        self.mixer.set_channel_volume(Channel::Music, music);
        self.mixer.set_channel_volume(Channel::Effects, effects);
        self.mixer.set_channel_volume(Channel::Voices, voices);
        self.mixer.set_channel_volume(Channel::Interface, interface);
    }

    /// Fades the looping sounds out, for a pause.
    fn stop_loops(&mut self) {
        self.mixer.set_loops([]);
    }
}

/// The player listens from the middle of the screen, and from higher up as the camera draws back.
struct Listener {
    place: Vec2,
    height: f32,
    /// Takes a step on the ground to a share of the way to the screen's right edge.
    rightward: Vec2,
}

impl Listener {
    /// Nothing further away than this is looked at. Stock effects carry about 3,000.
    const RANGE: f32 = 3500.0;

    fn of(camera: &Camera) -> Self {
        Self {
            place: crate::world::flat(camera.target),
            height: (camera.distance - crate::framing::usual_camera().distance).max(0.0) * 0.45,
            rightward: -Vec2::from_angle(camera.yaw).left() * (1.0 / (camera.distance * 0.65)),
        }
    }

    fn bearing(&self, place: Vec2) -> Bearing {
        /// Even what is off the screen is heard a little in the far ear.
        const WIDEST_PAN: f32 = 0.8;
        let offset = place - self.place;
        Bearing {
            distance: (offset.length_squared() + self.height * self.height).sqrt(),
            pan: offset.dot(self.rightward).clamp(-1.0, 1.0) * WIDEST_PAN,
        }
    }
}

/// A field that only sound reads, and that therefore has no place in the typed rules.
fn table_word<'a>(world: &'a World, kind: ObjectKind, id: ObjectId, field: &str) -> Option<&'a str> {
    world.rules.tables.get(kind, id)?.word(field)
}
