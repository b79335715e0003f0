//! The animation that a map's script has picked for a special effect, and the moment in it.

use gravefire_animation::{Actor, Playback};
use gravefire_base::Millis;
use gravefire_protocol::screen::SpecialEffect;

/// The words of `animtype`, and then of `subanimtype`, by their numbers.
const WORDS: &str = "birth death decay dissipate stand walk attack morph sleep spell portrait rooted alternate looping \
    slam throw spiked fast spin ready channel defend victory turn left right fire flesh hit wounded light moderate severe \
    critical complete gold lumber work talk first second third fourth fifth one two three four five small medium large \
    upgrade drain fill chainlightning eattree puke flail off swim entangle berserk";

/// What has been obeyed.
#[derive(Default)]
pub struct EffectAnimation {
    animation: Option<(i32, Millis)>,
    seek: Option<(f32, Millis)>,
}

impl EffectAnimation {
    pub fn follow(&mut self, actor: &mut Actor, effect: &SpecialEffect, now: f64) {
        let since = |then: Millis| (now - then.seconds()).max(0.0) as f32 * effect.time_scale.max(0.0);
        if std::mem::replace(&mut self.animation, effect.animation) != effect.animation
            && let Some((kind, then)) = effect.animation
        {
            let numbers = [kind].into_iter().chain(effect.animation_tags.iter().copied());
            let words: Vec<_> = numbers.filter_map(|it| WORDS.split(' ').nth(it.try_into().ok()?)).collect();
            if actor.play(&words.join(" "), Playback::Once, 0.0) {
                restart(actor, since(then));
            }
        }
        if std::mem::replace(&mut self.seek, effect.seek) != effect.seek
            && let Some((seconds, then)) = effect.seek
            && effect.animation.is_none_or(|(_, began)| began <= then)
        {
            restart(actor, seconds.max(0.0) + since(then));
        }
    }
}

/// A sequence that does not loop is followed by the model's stand, unless it leaves the model dead.
fn restart(actor: &mut Actor, elapsed: f32) {
    let Some(index) = actor.sequence() else { return };
    let loops = !actor.rig().model().sequences[index].non_looping;
    actor.play_sequence(index, if loops { Playback::Loop } else { Playback::Once }, elapsed.min(3600.0));
    let is_last = ["death", "decay", "dissipate"].iter().any(|words| actor.rig().sequences_for(words).contains(&index));
    if !loops && !is_last {
        actor.then_loop("stand");
    }
}
