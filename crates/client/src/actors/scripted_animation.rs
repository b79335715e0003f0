//! The animations that a map's script plays on a unit. They last until the unit next does something of its own.

use gravefire_animation::{Actor, Playback};
use gravefire_protocol::screen::Animation;

/// Seconds. An older one is taken to have been cut short, unless the unit is idle.
const RECENT: f64 = 0.5;

#[derive(Default)]
pub struct ScriptedAnimation {
    /// The first of the script's list.
    first: Option<Animation>,
    /// The place in that list of the one that shows.
    playing: Option<usize>,
}

impl ScriptedAnimation {
    pub fn interrupt(&mut self) {
        self.playing = None;
    }

    pub fn advance(&mut self, actor: &mut Actor, list: &[Animation], is_idle: bool, now: f64) {
        let Some(first) = list.first() else { return };
        if self.first.as_ref() != Some(first) {
            self.first = Some(first.clone());
            let age = (now - first.since.seconds()).max(0.0);
            self.playing = ((is_idle || age < RECENT) && start(actor, first, age as f32)).then_some(0);
        } else if let Some(place) = self.playing.filter(|_| actor.has_finished()) {
            let has_died = actor.sequence().is_some_and(|it| actor.rig().sequences_for("death").contains(&it));
            match list.get(place + 1) {
                Some(next) => {
                    start(actor, next, 0.0);
                    self.playing = Some(place + 1);
                }
                // A unit that plays dead stays down.
                None if has_died || !is_idle => {}
                None => self.playing = self.playing.filter(|_| !actor.play("stand", Playback::Loop, 0.0)),
            }
        }
    }
}

/// Returns whether the model has it.
fn start(actor: &mut Actor, animation: &Animation, age: f32) -> bool {
    let named = |actor: &mut Actor| actor.play(&animation.name, Playback::Once, age).then(|| actor.sequence())?;
    let Some(index) = animation.index.map(|index| index as usize).or_else(|| named(actor)) else { return false };
    let Some(sequence) = actor.rig().model().sequences.get(index) else { return false };
    let playback = if sequence.non_looping { Playback::Once } else { Playback::Loop };
    actor.play_sequence(index, playback, age);
    true
}
