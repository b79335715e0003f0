//! Art that plays once, on a unit or on the ground.

use super::{FrameContext, UnitActor};
use gravefire_animation::{Actor, Playback, placement};
use gravefire_protocol::{Cue, CueKind, UnitId};
use std::f32::consts::FRAC_PI_2;

/// No one-off art lasts more seconds than this, however long its sequence.
pub const LONGEST: f64 = 10.0;

pub struct OneShotEffect {
    actor: Actor,
    /// The unit and the attachment point that it follows.
    on: Option<(UnitId, String)>,
    ends: f64,
}

impl OneShotEffect {
    /// Adds a cue's models, as if they had started `age` seconds before this frame did.
    pub fn start(cue: &Cue, age: f32, frame: &FrameContext, effects: &mut Vec<Self>) {
        let CueKind::Art { art, at, on } = cue.kind else { return };
        let host = on.and_then(|id| frame.world.unit(id));
        for art in frame.world.art(art) {
            let Some(rig) = frame.library.model(art.model.as_str()) else { continue };
            let mut actor = Actor::new(rig, cue.sequence);
            if !["birth", "stand", "death"].into_iter().any(|words| actor.play(words, Playback::Once, age)) {
                actor.play_sequence(0, Playback::Once, age);
            }
            actor.transform = placement(frame.world.ground(at), host.map_or(-FRAC_PI_2, |unit| unit.facing), 1.0);
            if let Some(host) = host {
                actor.team_color = frame.world.color_of(host.owner);
            }
            let on = on.map(|id| (id, art.attachment.clone()));
            effects.push(Self { actor, on, ends: frame.world.seconds() + LONGEST });
        }
    }

    /// Returns whether there is anything left of it.
    pub fn advance(&mut self, frame: &FrameContext, unit_actors: &[UnitActor]) -> bool {
        let followed = self.on.as_ref().and_then(|(id, point)| {
            let unit_actor = UnitActor::find(unit_actors, *id)?;
            unit_actor.point(point).or_else(|| unit_actor.origin())
        });
        if let Some(position) = followed {
            self.actor.transform.translation = position.into();
        }
        frame.advance(&mut self.actor);
        if self.actor.has_finished() || frame.world.seconds() > self.ends {
            let death = self.actor.rig().sequences_for("death");
            self.actor.retire(self.actor.sequence().is_some_and(|sequence| !death.contains(&sequence)));
        }
        !self.actor.is_spent()
    }

    pub fn actor(&self) -> &Actor {
        &self.actor
    }
}
