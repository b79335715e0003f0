//! The windows that count a timer down.

use super::display::{Words, ask, audience_bits, bit, create, from_seconds, rgba, set_bits};
use super::timers::Timer;
use crate::handles::Handles;
use crate::prelude::*;
use gravefire_protocol::screen;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TimerDialog {
    face: screen::TimerDialog,
    pub timer: Option<Id<Timer>>,
    /// When it reaches zero, once it has been cut loose from its timer.
    ends: Option<Millis>,
    speed: f32,
    /// A bit for each person.
    pub shown_to: u32,
}

impl TimerDialog {
    pub fn seconds(&self, handles: &Handles, world: &Sim) -> u32 {
        let of_timer = || handles.get(self.timer?)?.remaining(world);
        let left = self.ends.map(|end| (end - world.time()).seconds_f32()).or_else(of_timer).unwrap_or(0.0);
        (left * self.speed) as u32
    }

    pub fn shown(&self, seconds: u32) -> screen::TimerDialog {
        screen::TimerDialog { seconds, ..self.face.clone() }
    }
}

natives! {
    lane CreateTimerDialog(cx, timer: Option<Id<Timer>>) -> Id<TimerDialog> {
        create(cx, TimerDialog { face: screen::TimerDialog::default(), timer, ends: None, speed: 1.0, shown_to: 0 })
    }
    lane DestroyTimerDialog(cx, dialog: Id<TimerDialog>) { cx.destroy(dialog) }
    lane TimerDialogSetTitle(cx, dialog: Id<TimerDialog>, text: Words) { cx.get(dialog)?.face.title = text.0 }
    lane TimerDialogSetTitleColor(cx, dialog: Id<TimerDialog>, r: i32, g: i32, b: i32, a: i32) {
        cx.get(dialog)?.face.title_colour = Some(rgba(r, g, b, a))
    }
    lane TimerDialogSetTimeColor(cx, dialog: Id<TimerDialog>, r: i32, g: i32, b: i32, a: i32) {
        cx.get(dialog)?.face.time_colour = Some(rgba(r, g, b, a))
    }
    lane TimerDialogSetSpeed(cx, dialog: Id<TimerDialog>, factor: f32) { cx.get(dialog)?.speed = factor }
    lane TimerDialogSetRealTimeRemaining(cx, dialog: Id<TimerDialog>, seconds: f32) {
        cx.get(dialog)?.ends = Some(cx.world.time() + from_seconds(seconds))
    }
    lane TimerDialogDisplay(cx, dialog: Id<TimerDialog>, is_shown: bool) {
        let people = audience_bits(cx);
        set_bits(&mut cx.get(dialog)?.shown_to, people, is_shown)
    }
    lane IsTimerDialogDisplayed(cx, dialog: Id<TimerDialog>) -> bool {
        let people = cx.get(dialog)?.shown_to;
        ask(cx, |_, player| people & bit(player) != 0)?
    }
}
