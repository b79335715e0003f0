//! A question that stands between a key and what it would throw away.

use crate::{App, Next, Screen, widgets};
use anyhow::Result;
use egui::Ui;

pub struct Confirm {
    question: &'static str,
    verb: &'static str,
    then: Next,
}

impl Confirm {
    pub fn before(question: &'static str, verb: &'static str, then: Next) -> Next {
        Next::push(Self { question, verb, then })
    }
}

impl Screen for Confirm {
    fn update(&mut self, ui: &mut Ui, _: &mut App, _: f32) -> Result<Next> {
        Ok(match widgets::confirm(ui, self.question, self.verb) {
            None => Next::Stay,
            Some(false) => Next::Back,
            Some(true) => match std::mem::replace(&mut self.then, Next::Back) {
                // If that screen goes back, it must not be to the question.
                Next::Push(screen) => Next::Replace(screen),
                next => next,
            },
        })
    }
}
