//! All that making a screen may ask of the world. The questions are noted with their answers, so that a screen can be
//! used again for as long as its lane shows the same and they come out the same.

use super::display::locate;
use super::timer_dialogs::TimerDialog;
use crate::handles::Handles;
use crate::prelude::*;
use gravefire_protocol::screen::Anchor;
use gravefire_sim::ItemPlace;
use std::cell::RefCell;

#[derive(Debug, Clone, Copy)]
enum Question {
    IsBefore(Millis),
    SeesUnit(UnitId),
    SeesPoint(Vec2),
    Sees(Anchor),
    SeesBearer(Item),
    Locate(Anchor),
    Countdown(Id<TimerDialog>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Answer {
    None,
    Holds(bool),
    Place(Vec2),
    Seconds(u32),
}

#[derive(Debug, Default)]
pub struct Answers(Vec<(Question, Answer)>);

pub struct Eyes<'a> {
    pub player: PlayerId,
    world: &'a Sim,
    handles: &'a Handles,
    answers: RefCell<Answers>,
}

impl<'a> Eyes<'a> {
    pub fn new(world: &'a Sim, handles: &'a Handles, player: PlayerId) -> Self {
        Self { player, world, handles, answers: RefCell::default() }
    }

    pub fn into_answers(self) -> Answers {
        self.answers.into_inner()
    }

    pub fn would_give(&self, answers: &Answers) -> bool {
        answers.0.iter().all(|&(question, answer)| self.answer(question) == answer)
    }

    fn answer(&self, question: Question) -> Answer {
        let Self { world, player, handles, .. } = *self;
        let is_carried = |id| world.item(id).is_some_and(|item| matches!(item.place, ItemPlace::Carried(_)));
        match question {
            Question::IsBefore(time) => Answer::Holds(world.time() < time),
            Question::SeesUnit(id) | Question::Sees(Anchor { unit: Some(id), .. }) => {
                Answer::Holds(world.unit(id).is_some_and(|unit| world.can_see(player, unit)))
            }
            Question::SeesPoint(at) => Answer::Holds(world.sees(player, at)),
            Question::Sees(anchor) => Answer::Holds(
                !anchor.item.is_some_and(is_carried) && locate(world, &anchor).is_some_and(|at| world.sees(player, at)),
            ),
            Question::SeesBearer(item) => {
                super::items::bearer(world, item).map_or(Answer::None, |unit| self.answer(Question::SeesUnit(unit)))
            }
            Question::Locate(anchor) => locate(world, &anchor).map_or(Answer::None, Answer::Place),
            Question::Countdown(id) => {
                handles.get(id).map_or(Answer::None, |dialog| Answer::Seconds(dialog.seconds(handles, world)))
            }
        }
    }

    fn ask(&self, question: Question) -> Answer {
        let answer = self.answer(question);
        self.answers.borrow_mut().0.push((question, answer));
        answer
    }

    fn holds(&self, question: Question) -> bool {
        self.ask(question) == Answer::Holds(true)
    }

    /// Whether that time has yet to come.
    pub fn is_before(&self, time: Millis) -> bool {
        self.holds(Question::IsBefore(time))
    }

    pub fn see_unit(&self, id: UnitId) -> bool {
        self.holds(Question::SeesUnit(id))
    }

    pub fn see_point(&self, at: Vec2) -> bool {
        self.holds(Question::SeesPoint(at))
    }

    pub fn see(&self, anchor: &Anchor) -> bool {
        self.holds(Question::Sees(*anchor))
    }

    /// `None` for an item that nobody carries.
    pub fn see_bearer(&self, item: Item) -> Option<bool> {
        if let Answer::Holds(is_seen) = self.ask(Question::SeesBearer(item)) { Some(is_seen) } else { None }
    }

    pub fn locate(&self, anchor: &Anchor) -> Option<Vec2> {
        if let Answer::Place(at) = self.ask(Question::Locate(*anchor)) { Some(at) } else { None }
    }

    /// The seconds that a timer window shows.
    pub fn countdown(&self, dialog: Id<TimerDialog>) -> Option<u32> {
        if let Answer::Seconds(seconds) = self.ask(Question::Countdown(dialog)) { Some(seconds) } else { None }
    }
}
