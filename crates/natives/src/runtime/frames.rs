//! What a lane is in the middle of. A native that runs callbacks pushes a frame and returns, so that a lane can stop at
//! any depth to wait for the others.

use crate::call::Continuation;
use crate::families::triggers::{Test, Trigger};
use crate::handles::{Handle, Id, WorldObject};
use crate::values::{Code, Text};
use gravefire_script::ThreadId;
use gravefire_sim::Event;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// An event, as the triggers that it fires can ask about it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Fired {
    /// The stock number, such as that of `EVENT_PLAYER_UNIT_DEATH`.
    pub id: i32,
    pub event: Event,
    /// The region, timer, button or frame that it is about.
    pub object: Option<Handle>,
    /// The state whose limit was met, or the handle of the dialog that was clicked.
    pub state: i32,
    /// The part of a chat line that matched.
    pub matched: Option<Text>,
    /// As it was when the event began, for a thread that has waited since.
    pub damage: f32,
}

impl Fired {
    pub fn new(id: i32, event: Event) -> Self {
        Self { id, event, object: None, state: 0, matched: None, damage: 0.0 }
    }
}

/// What a thread was started for. A callback inherits them.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Responses {
    pub fired: Option<Arc<Fired>>,
    pub trigger: Option<Id<Trigger>>,
    /// The player, the unit, the item and the destructable, by [`Self::slot`].
    pub enumerated: [Option<WorldObject>; 4],
    pub filtered: [Option<WorldObject>; 4],
}

impl Responses {
    pub fn slot(object: WorldObject) -> usize {
        match object {
            WorldObject::Player(_) => 0,
            WorldObject::Unit(_) | WorldObject::Ability(..) => 1,
            WorldObject::Item(_) | WorldObject::ItemAbility(..) => 2,
            WorldObject::Prop(_) => 3,
        }
    }
}

/// Only a sleeping thread, and a trigger that waits for one or for the next tick, is ever stored.
#[derive(Clone, Serialize, Deserialize)]
pub enum Frame {
    /// Where the handling of one event began.
    #[serde(skip)]
    Base,
    /// A function that is yet to be given a thread.
    #[serde(skip)]
    Start {
        function: Code,
        responses: Responses,
        may_sleep: bool,
    },
    Thread {
        id: ThreadId,
        responses: Responses,
        may_sleep: bool,
        fuel: i64,
    },
    #[serde(skip)]
    Test {
        test: Test,
        next: usize,
        responses: Responses,
    },
    #[serde(skip)]
    Each(Box<Each>),
    Trigger(Box<TriggerRun>),
    /// The thread below waits for a write. No save is made meanwhile.
    #[serde(skip)]
    Writing(Continuation),
    /// The same for the timer that will wake it, with this token.
    #[serde(skip)]
    FallingAsleep(u64),
    /// The thread below waits for a local native, which has these arguments.
    #[serde(skip)]
    Splitting(usize, Vec<u32>),
}

impl std::fmt::Debug for Frame {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::mem::discriminant(self).fmt(out)
    }
}

/// Goes through objects. Those that pass the filter join a group or a force, or have the action run on them.
#[derive(Debug, Clone, Default)]
pub struct Each {
    /// The next is the last.
    pub waiting: Vec<WorldObject>,
    pub filter: Option<Test>,
    pub action: Option<Code>,
    pub into: Option<Handle>,
    /// How many more may pass.
    pub limit: u32,
    pub responses: Responses,
    /// The one whose filter is running.
    pub tested: Option<WorldObject>,
}

impl Each {
    pub fn over(objects: impl IntoIterator<Item = WorldObject>, responses: &Responses) -> Self {
        let mut waiting: Vec<_> = objects.into_iter().collect();
        waiting.reverse();
        Self { waiting, limit: u32::MAX, responses: responses.clone(), ..Self::default() }
    }
}

/// A trigger's conditions and then its actions, as they were when it began.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct TriggerRun {
    pub responses: Responses,
    /// The event's own filter. It comes first, and the trigger is looked at only if it passes.
    #[serde(skip)]
    pub filter: Option<Test>,
    /// After the filter, the rest waits for the end of the tick.
    #[serde(skip)]
    pub is_deferred: bool,
    pub evaluates: bool,
    pub executes: bool,
    /// An event does not fire a trigger that is turned off, though a script can.
    pub needs_enabled: bool,
    pub stage: RunStage,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub enum RunStage {
    #[default]
    Starting,
    #[serde(skip)]
    Filtering,
    /// The next is the last, here and among the actions.
    #[serde(skip)]
    Conditions {
        waiting: Vec<Test>,
        all_hold: bool,
    },
    Actions {
        waiting: Vec<Code>,
    },
}

impl Frame {
    pub fn visit_functions(&self, visit: &mut dyn FnMut(u32)) {
        let (mut tests, mut functions): (Vec<&Test>, Vec<Code>) = Default::default();
        match self {
            Self::Start { function, .. } => functions.push(*function),
            Self::Test { test, .. } => tests.push(test),
            Self::Each(each) => (tests, functions) = (each.filter.iter().collect(), each.action.into_iter().collect()),
            Self::Trigger(run) => {
                tests.extend(&run.filter);
                match &run.stage {
                    RunStage::Conditions { waiting, .. } => tests.extend(waiting),
                    RunStage::Actions { waiting } => functions.extend(waiting),
                    RunStage::Starting | RunStage::Filtering => {}
                }
            }
            _ => {}
        }
        tests.into_iter().flat_map(Test::functions).chain(functions).for_each(|function| visit(function.0));
    }
}
