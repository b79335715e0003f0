//! What a native is given: the world to read, its lane to change, and ways to go on after it has returned.

use crate::families::State;
use crate::handles::{Id, Kind, WorldObject};
use crate::runtime::{Frame, Responses, Shared};
use crate::values::Returned;
use gravefire_base::PlayerId;
use gravefire_formats::text;
use gravefire_script::{MAX_STRING, Strings};
use gravefire_sim::{Sim, TraceEvent};
use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

/// The most bytes of one string that a person is shown.
pub const MAX_WORDS: usize = 16 << 10;

pub struct Call<'a> {
    pub world: &'a Sim,
    pub shared: &'a Shared,
    pub lane: &'a mut State,
    pub strings: &'a mut Strings,
    /// What the thread was started for.
    pub responses: &'a Responses,
    pub step: &'a mut Option<Step>,
}

/// What the lane does before the thread goes on.
pub enum Step {
    Write(Box<dyn Write>, Continuation),
    /// Runs more of the script. The frame's result is the native's.
    Run(Frame),
    /// Starts a function by its name, if there is one.
    Execute(crate::values::Text),
    Sleep(f32),
    Watch(crate::values::Text, Box<crate::families::events::Registration>),
    /// The lane serves several people, and must be copied before this native can answer.
    Split(usize, Vec<u32>),
    Fail(String),
}

/// The result of a native that has asked for a [`Step`].
pub struct Later<T>(PhantomData<T>);

/// Turns a write's result into the native's, in one lane.
pub type Continuation = Arc<dyn Fn(&mut Call<'_>, &dyn Any) -> u32 + Send + Sync>;

pub trait Write: Any {
    fn is_same(&self, other: &dyn Write) -> bool;
    fn run(self: Box<Self>, sim: &mut Sim) -> Box<dyn Any>;
}

impl<A, R, F> Write for (A, F)
where
    A: PartialEq + 'static,
    R: 'static,
    F: FnOnce(&mut Sim, A) -> Option<R> + 'static,
{
    /// Every function has a type of its own, so the cast also tells whether it is the same one.
    fn is_same(&self, other: &dyn Write) -> bool {
        (other as &dyn Any).downcast_ref::<Self>().is_some_and(|other| other.0 == self.0)
    }

    fn run(self: Box<Self>, sim: &mut Sim) -> Box<dyn Any> {
        Box::new((self.1)(sim, self.0))
    }
}

impl Call<'_> {
    /// Changes the world once for all lanes. `act` must capture nothing: only `arguments` are compared.
    pub fn write<A: PartialEq + 'static, R: Returned + Clone + 'static>(
        &mut self,
        arguments: A,
        act: impl FnOnce(&mut Sim, A) -> Option<R> + 'static,
    ) -> Later<R> {
        self.write_then(arguments, act, |_, result| Some(result))
    }

    /// The same, after which each lane makes its own result of the world's. `then` may capture what is the lane's own,
    /// and asks for no further step.
    pub fn write_then<A: PartialEq + 'static, R: Clone + 'static, T: Returned>(
        &mut self,
        arguments: A,
        act: impl FnOnce(&mut Sim, A) -> Option<R> + 'static,
        then: impl Fn(&mut Call<'_>, R) -> Option<T> + Send + Sync + 'static,
    ) -> Later<T> {
        let continuation = move |call: &mut Call<'_>, result: &dyn Any| {
            let result = result.downcast_ref::<Option<R>>().cloned().flatten();
            result.and_then(|result| then(call, result)).map_or(0, |value| value.bits(call))
        };
        self.later(Step::Write(Box::new((arguments, act)), Arc::new(continuation)))
    }

    pub fn later<T>(&mut self, step: Step) -> Later<T> {
        self.step.get_or_insert(step);
        Later(PhantomData)
    }

    /// Ends the thread with an error, once the native has returned. Use it as `cx.fail("...")?`.
    pub fn fail<T>(&mut self, message: impl Into<String>) -> Option<T> {
        *self.step = Some(Step::Fail(message.into()));
        None
    }

    /// Counts work that grows with the native's input against the tick's limit. One unit is about one turn of a loop.
    pub fn spend(&mut self, work: usize) {
        self.lane.fuel = self.lane.fuel.saturating_sub(work as i64);
    }

    pub fn create<T: Kind>(&mut self, object: T) -> Id<T> {
        self.lane.handles.create(object)
    }

    /// Unlike [`Self::get`], it does not mark the object as changed.
    #[inline]
    pub fn read<T: Kind>(&self, id: Id<T>) -> Option<&T> {
        self.lane.handles.get(id)
    }

    #[inline]
    pub fn get<T: Kind>(&mut self, id: Id<T>) -> Option<&mut T> {
        self.lane.handles.get_mut(id)
    }

    pub fn destroy<T: Kind>(&mut self, id: Id<T>) {
        self.lane.handles.destroy(id);
    }

    pub fn handle_of(&mut self, object: WorldObject) -> u32 {
        self.lane.handles.handle_of(object).0
    }

    pub fn intern(&mut self, bytes: &[u8]) -> u32 {
        self.spend(bytes.len() / 64);
        self.strings.intern(&bytes[..bytes.len().min(MAX_STRING)])
    }

    /// A string as people read it: decoded, and with a `TRIGSTR_` reference looked up.
    pub fn words(&self, string: u32) -> String {
        let bytes = self.strings.bytes(string);
        self.shared.strings.resolve(&text::decode(&bytes[..bytes.len().min(MAX_WORDS)])).to_owned()
    }

    /// The people whose screen this lane is.
    pub fn people(&self) -> impl Iterator<Item = PlayerId> + use<> {
        let people = self.lane.people;
        PlayerId::all().filter(move |player| people >> player.0 & 1 == 1)
    }

    /// In a `local` native, whose lane it is.
    pub fn local_player(&self) -> PlayerId {
        self.people().next().unwrap_or_default()
    }

    /// For a native whose answer turns out to differ among the lane's people. It is called again in a lane for each.
    pub fn split<T>(&mut self) -> Option<T> {
        *self.step = Some(Step::Split(0, Vec::new()));
        None
    }

    /// Adds to the trace. What is about a person should come only from the lane that has that person.
    pub fn report(&mut self, event: TraceEvent) {
        self.lane.reports.push(event);
    }
}
