//! Starting and running what spells go on to do by themselves.

use super::{Casting, MAX_OBJECTS, Sim};
use crate::store::FollowUp;
use gravefire_base::{Millis, ObjectId, STEP, Vec2};

/// How often art that lasts as long as a channel looks whether that has ended.
const CHANNEL_CHECK: Millis = Millis(250);

impl Casting<'_> {
    pub fn follow_up(&self, at: Vec2) -> FollowUp {
        let (source, caster, units) = (self.source.clone(), self.caster, Vec::new());
        FollowUp { source, caster, art: None, at, height: None, heading: Vec2::ZERO, step: 0, amount: 0.0, units }
    }
}

impl Sim {
    /// Has the ability's follow-up hook called after a delay, in a tick at the soonest. Past [`MAX_OBJECTS`] at once,
    /// it is dropped with a warning.
    pub fn schedule(&mut self, follow_up: FollowUp, delay: Millis) {
        if self.state.follow_ups.len() >= MAX_OBJECTS {
            self.warn(format!("spells had more than {MAX_OBJECTS} effects under way, at {}", follow_up.source.row));
        } else if let Some(id) = self.next_map_id().filter(|_| follow_up.is_valid()) {
            let state = &mut self.store.state;
            state.follow_ups.insert((state.time + delay.max(STEP), id), follow_up);
        }
    }

    /// Calls off all that the rows with one code have scheduled, and gives it, soonest first.
    pub fn cancel_follow_ups(&mut self, code: ObjectId) -> Vec<FollowUp> {
        let (rules, state) = (&self.store.rules, &mut self.store.state);
        let has_code = |it: &FollowUp| rules.abilities.get(it.source.row).is_some_and(|row| row.code == code);
        state.follow_ups.extract_if(.., |_, it| has_code(it)).map(|(_, follow_up)| follow_up).collect()
    }

    /// Shows the art of the row's `EfctID` on the ground, for `length` and for as long as the caster channels the row.
    pub fn mark_ground(&mut self, casting: &Casting<'_>, at: Vec2, length: Millis) {
        let has_art = |&row: &ObjectId| self.rules.row_art(row).is_some();
        if let Some(art) = casting.numbers.effect.filter(has_art) {
            self.schedule(FollowUp { art: Some(art), ..casting.follow_up(at) }, length);
        }
    }

    /// False if none was due.
    pub(crate) fn run_due_follow_up(&mut self) -> bool {
        let state = &mut self.store.state;
        let Some(first) = state.follow_ups.first_entry().filter(|first| first.key().0 <= state.time) else {
            return false;
        };
        let ((due, id), mut follow_up) = first.remove_entry();
        let (source, caster) = (follow_up.source.clone(), follow_up.caster);
        let again = if follow_up.art.is_some() {
            self.living(caster).filter(|caster| caster.channelling() == Some(source.row)).map(|_| CHANNEL_CHECK)
        } else {
            source
                .with_hooks(caster, None, |hooks, casting| hooks.on_follow_up.as_ref()?(self, &casting, &mut follow_up))
        };
        if let Some(delay) = again.filter(|_| follow_up.is_valid()) {
            follow_up.step = follow_up.step.saturating_add(1);
            self.store.state.follow_ups.insert((due + delay.max(STEP), id), follow_up);
        }
        true
    }
}
