//! One copy of the script, run until it must write to the world.

use super::Shared;
use super::frames::{Each, Frame, Responses, RunStage, TriggerRun};
use super::profile::Profiler;
use super::screens::{LastScreens, MadeScreen};
use crate::call::{Call, Step, Write};
use crate::families::triggers::TestStep;
use crate::families::{State, display, events, groups, messages, timers};
use crate::handles::MAX_HANDLES;
use crate::table::{self, BINDINGS};
use crate::values::Code;
use gravefire_base::{Nanos, PlayerId};
use gravefire_formats::text;
use gravefire_script::{Budget, Host, Machine, Native, Reply, ScriptError, Stop, Strings, ThreadId};
use gravefire_sim::{Event, Sim, TraceEvent};
use serde::{Deserialize, Serialize};
use std::any::Any;

/// What one JASS thread may do between two waits. The game counts more for the same code, so this is never stricter.
const JASS_THREAD_FUEL: i64 = 3_000_000;
/// The game has no limit for Lua.
pub const LUA_THREAD_FUEL: i64 = 30_000_000;
/// What all of a lane's threads may do in a tick, and while the map starts.
pub const TICK_FUEL: i64 = 40_000_000;
pub const START_FUEL: i64 = 400_000_000;
const WRITE_COST: i64 = 100;
const THREAD_COST: i64 = 10;
const ERROR_COST: i64 = 1000;
/// The bytes that all lanes may hold together, and that one may.
const TOTAL_MEMORY: usize = 768 << 20;
const LANE_MEMORY: usize = 256 << 20;
/// How deep callbacks, triggers and events may be inside each other.
const MAX_FRAMES: usize = 3000;
/// The game's waits are never shorter.
const SHORTEST_SLEEP: f32 = 0.1;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Lane {
    pub machine: Machine,
    pub state: State,
    /// Empty between events.
    #[serde(skip)]
    pub stack: Vec<Frame>,
    /// The result of the frame that has just ended.
    #[serde(skip)]
    value: u32,
    #[serde(skip)]
    pub profiler: Option<Box<Profiler>>,
    #[serde(skip)]
    pub screens: LastScreens<MadeScreen>,
}

pub enum Halt {
    Done,
    Write(Box<dyn Write>),
    Split,
}

#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub world: &'a Sim,
    pub shared: &'a Shared,
    /// The bytes that each lane may hold.
    pub memory: usize,
}

impl Shared {
    /// The bytes that each of so many lanes may hold.
    pub fn memory(&self, lanes: usize) -> usize {
        if self.is_unlimited { usize::MAX } else { LANE_MEMORY.min(TOTAL_MEMORY / lanes.max(1)) }
    }
}

fn held(state: &State) -> usize {
    state.bytes + state.handles.size()
}

/// A lane as the thread that runs in it sees it.
struct Natives<'a> {
    around: Surroundings<'a>,
    state: &'a mut State,
    stack: &'a [Frame],
    responses: &'a Responses,
    step: Option<Step>,
}

impl Natives<'_> {
    fn call<'a>(&'a mut self, strings: &'a mut Strings) -> Call<'a> {
        let Surroundings { world, shared, .. } = self.around;
        Call { world, shared, lane: self.state, strings, responses: self.responses, step: &mut self.step }
    }
}

impl Host for Natives<'_> {
    fn call(&mut self, native: &Native, arguments: &[u32], strings: &mut Strings) -> Reply {
        let place = *native.link.get_or_init(|| table::find(&native.name).unwrap_or(usize::MAX));
        let Some(binding) = BINDINGS.get(place) else {
            self.state.report_missing(&native.name);
            return Reply::Value(0);
        };
        if binding.is_local && self.state.people.count_ones() > 1 {
            self.step = Some(Step::Split(place, arguments.to_vec()));
            return Reply::Suspend;
        }
        let value = (binding.run)(&mut self.call(strings), arguments).unwrap_or(0);
        if let Some(Step::Split(native, given)) = &mut self.step {
            (*native, *given) = (place, arguments.to_vec());
        }
        if self.state.fuel < 0 {
            self.step = Some(Step::Fail("it ran past the limit on work".into()));
        } else if self.state.handles.count() > MAX_HANDLES || held(self.state) > self.around.memory {
            self.step = Some(Step::Fail("the script ran past the limit on handles or on what they hold".into()));
        }
        if self.step.is_some() { Reply::Suspend } else { Reply::Value(value) }
    }

    fn print(&mut self, words: &[u8]) {
        let mut strings = Strings::default();
        let (id, mut call) = (strings.intern(words), self.call(&mut strings));
        messages::show_to_all(&mut call, id);
    }

    fn visit_functions(&self, visit: &mut dyn FnMut(u32)) {
        self.state.visit_functions(visit);
        self.stack.iter().for_each(|frame| frame.visit_functions(visit));
    }

    fn seconds(&self) -> f32 {
        self.around.world.time().seconds() as f32
    }

    fn type_of_handle(&self, handle: u32) -> &'static str {
        self.state.handles.type_name(handle).unwrap_or("handle")
    }
}

impl Lane {
    pub fn new(machine: Machine, state: State) -> Self {
        Self { machine, state, stack: Vec::new(), value: 0, profiler: None, screens: LastScreens::default() }
    }

    pub fn people(&self) -> impl Iterator<Item = PlayerId> + use<> {
        let people = self.state.people;
        PlayerId::all().filter(move |&player| people & display::bit(player) != 0)
    }

    pub fn first_person(&self) -> PlayerId {
        self.people().next().unwrap_or_default()
    }

    /// The frames that an event sets going, the first first.
    pub fn hear(&mut self, world: &Sim, token: u64, event: &Event) -> Vec<Frame> {
        if token == events::TICK {
            self.state.fuel = TICK_FUEL;
            display::begin_tick(&mut self.state, world);
            if self.state.handles.is_due_for_collection() {
                let (machine, state) = (&self.machine, &mut self.state);
                state.handles.collect(world, |handles, visit| {
                    machine.visit_handles(visit);
                    handles.objects().for_each(|object| object.visit_handles(visit));
                });
                state.forget_removed(world);
            }
        }
        events::hear(&mut self.state, world, token, event)
    }

    /// Runs until the event that it is handling is done with, or it has to wait for the other lanes.
    pub fn advance(&mut self, around: Surroundings<'_>) -> Halt {
        while let Some(frame) = self.stack.pop() {
            match frame {
                Frame::Base => break,
                Frame::Start { function, responses, may_sleep } => self.start(function, responses, may_sleep),
                Frame::Thread { id, responses, may_sleep, fuel } => {
                    let (before, halt) = (self.state.fuel, self.resume(around, id, responses, may_sleep, fuel));
                    self.profiler.iter_mut().for_each(|it| it.charge(id, before.saturating_sub(self.state.fuel)));
                    if let Some(halt) = halt {
                        return halt;
                    }
                }
                Frame::Test { test, next, responses } => match test.step(next, self.value != 0) {
                    TestStep::Call(function, next) => {
                        self.stack.push(Frame::Test { test, next, responses: responses.clone() });
                        self.start(function, responses, false);
                    }
                    TestStep::Done(holds) => self.value = holds.into(),
                },
                Frame::Each(each) => self.go_through(each),
                Frame::Trigger(run) => self.run_trigger(run),
                Frame::Splitting(native, arguments) => {
                    self.value = self.with_call(around, |call| (BINDINGS[native].run)(call, &arguments).unwrap_or(0));
                }
                Frame::Writing(_) | Frame::FallingAsleep(_) => unreachable!("the write's result takes it off"),
            }
        }
        Halt::Done
    }

    /// Hands the waiting thread what the world has answered.
    pub fn deliver(&mut self, around: Surroundings<'_>, result: &dyn Any) {
        match self.stack.pop() {
            Some(Frame::Writing(then)) => self.value = self.with_call(around, |call| then(call, result)),
            Some(Frame::FallingAsleep(token)) => {
                // A trigger's later actions wait with the one that sleeps. Whatever ran the trigger goes on.
                let is_action = matches!(self.stack.iter().nth_back(1), Some(Frame::Trigger(run)) if matches!(run.stage, RunStage::Actions { .. }));
                let frames = self.stack.split_off(self.stack.len().saturating_sub(1 + usize::from(is_action)));
                self.state.events.sleepers.insert(token, frames);
                self.value = 0;
            }
            _ => unreachable!("a lane that asks for a write waits for it"),
        }
    }

    fn with_call(&mut self, around: Surroundings<'_>, work: impl FnOnce(&mut Call<'_>) -> u32) -> u32 {
        let Some(Frame::Thread { responses, .. }) = self.stack.last() else { return 0 };
        let mut natives = Natives { around, state: &mut self.state, stack: &self.stack, responses, step: None };
        work(&mut natives.call(self.machine.strings()))
    }

    fn thread_fuel(&self) -> i64 {
        match self.machine {
            _ if self.state.fuel > TICK_FUEL => START_FUEL.max(self.state.fuel),
            Machine::Jass(_) => JASS_THREAD_FUEL,
            Machine::Lua(_) => LUA_THREAD_FUEL,
        }
    }

    fn start(&mut self, function: Code, responses: Responses, may_sleep: bool) {
        self.value = 0;
        // The thread that spent the last of the tick's fuel has had the one message.
        if self.state.fuel > 0
            && let Some(id) = self.machine.start(function.0)
        {
            self.state.fuel -= THREAD_COST;
            self.profiler.iter_mut().for_each(|profiler| profiler.start(id, function.0, &self.machine));
            self.stack.push(Frame::Thread { id, responses, may_sleep, fuel: self.thread_fuel() });
        }
    }

    fn resume(
        &mut self,
        around: Surroundings<'_>,
        id: ThreadId,
        responses: Responses,
        may_sleep: bool,
        fuel: i64,
    ) -> Option<Halt> {
        let given = fuel.min(self.state.fuel);
        let mut budget = Budget { fuel: given, memory: around.memory.saturating_sub(held(&self.state)) };
        let mut natives =
            Natives { around, state: &mut self.state, stack: &self.stack, responses: &responses, step: None };
        let stop = self.machine.resume(id, std::mem::take(&mut self.value), &mut natives, &mut budget);
        let (step, spent) = (natives.step, given.saturating_sub(budget.fuel));
        self.state.fuel = self.state.fuel.saturating_sub(spent);
        let step = match stop {
            Stop::Finished(result) => {
                self.value = result.into();
                return None;
            }
            Stop::Failed(error) => return self.fail(*error),
            Stop::Changed { global, value } => {
                self.stack.push(Frame::Thread { id, responses, may_sleep, fuel: fuel - spent });
                self.stack.extend(events::variable_changed(&self.state, global, value).into_iter().rev());
                return None;
            }
            Stop::Suspended => step?,
        };
        let refusal = match &step {
            Step::Fail(message) => Some(message.clone()),
            Step::Sleep(_) if !may_sleep => {
                Some("only a trigger's action, or what `ExecuteFunc` starts, can wait".into())
            }
            Step::Run(_) | Step::Execute(_) if self.stack.len() > MAX_FRAMES => {
                Some(format!("callbacks and triggers are nested more than {MAX_FRAMES} deep"))
            }
            Step::Split(..)
                if self.machine.size() + held(&self.state)
                    > around.shared.memory(self.state.people.count_ones() as usize) =>
            {
                Some("the script holds too much memory for each person to have a copy".into())
            }
            _ => None,
        };
        if let Some(message) = refusal {
            let error = self.machine.abort(id, &message);
            return self.fail(error);
        }
        let fuel = if let Step::Sleep(_) = step { self.thread_fuel().min(LUA_THREAD_FUEL) } else { fuel - spent };
        let inherited = matches!(step, Step::Execute(_)).then(|| responses.clone());
        self.stack.push(Frame::Thread { id, responses, may_sleep, fuel });
        self.take_step(step, inherited)
    }

    fn take_step(&mut self, step: Step, inherited: Option<Responses>) -> Option<Halt> {
        match step {
            Step::Write(write, then) => {
                self.state.fuel = self.state.fuel.saturating_sub(WRITE_COST);
                self.stack.push(Frame::Writing(then));
                return Some(Halt::Write(write));
            }
            Step::Sleep(seconds) => {
                let (token, length) = (
                    self.state.events.new_token(true),
                    Nanos::from_seconds(timers::exact(seconds.max(SHORTEST_SLEEP))),
                );
                self.stack.push(Frame::FallingAsleep(token));
                return Some(Halt::Write(Box::new(((token, length, false), events::start_timer))));
            }
            Step::Split(native, arguments) => {
                self.stack.push(Frame::Splitting(native, arguments));
                return Some(Halt::Split);
            }
            Step::Run(frame) => self.stack.push(frame),
            Step::Execute(name) => match self.machine.function_named(&name) {
                Some(function) => self.start(Code(function), inherited.unwrap_or_default(), true),
                None => {
                    let message =
                        format!("`ExecuteFunc` finds no function `{}` without parameters", text::decode(&name));
                    _ = self.fail(ScriptError { message, stack: Vec::new() });
                }
            },
            Step::Watch(name, registration) => {
                let global = self.machine.watch(&name);
                self.value = global.map_or(0, |global| events::watch_variable(&mut self.state, global, *registration));
            }
            Step::Fail(_) => {}
        }
        None
    }

    fn fail(&mut self, ScriptError { message, stack }: ScriptError) -> Option<Halt> {
        let (place, callers) = (stack.first(), stack.iter().skip(1).map(ToString::to_string).collect());
        self.state.reports.push(TraceEvent::ScriptError {
            message,
            function: place.and_then(|place| place.function.clone()),
            file: place.map(|place| place.file.clone()),
            line: place.map(|place| place.line),
            callers,
        });
        self.state.fuel = self.state.fuel.saturating_sub(ERROR_COST);
        self.value = 0;
        None
    }

    fn go_through(&mut self, mut each: Box<Each>) {
        let mut passed = each.tested.take().filter(|_| self.value != 0);
        loop {
            if let Some(object) = passed.take() {
                each.limit = each.limit.saturating_sub(1);
                each.into.into_iter().for_each(|collection| groups::add_to(&mut self.state, collection, object));
                if let Some(function) = each.action {
                    let mut responses = each.responses.clone();
                    responses.enumerated[Responses::slot(object)] = Some(object);
                    self.stack.push(Frame::Each(each));
                    return self.start(function, responses, false);
                }
            }
            self.state.fuel = self.state.fuel.saturating_sub(1);
            let Some(object) = each.waiting.pop().filter(|_| each.limit > 0) else { return self.value = 0 };
            let Some(test) = each.filter.clone() else {
                passed = Some(object);
                continue;
            };
            let mut responses = each.responses.clone();
            responses.filtered[Responses::slot(object)] = Some(object);
            each.tested = Some(object);
            return self.stack.extend([Frame::Each(each), Frame::Test { test, next: 0, responses }]);
        }
    }

    fn run_trigger(&mut self, mut run: Box<TriggerRun>) {
        let (held, responses) = (std::mem::take(&mut self.value) != 0, run.responses.clone());
        let trigger = responses.trigger.and_then(|trigger| self.state.handles.get_mut(trigger));
        match (std::mem::take(&mut run.stage), trigger) {
            (RunStage::Starting, _) if run.filter.is_some() => {
                let test = run.filter.take().map(|test| Frame::Test { test, next: 0, responses });
                run.stage = RunStage::Filtering;
                self.stack.extend([Frame::Trigger(run)].into_iter().chain(test));
            }
            (RunStage::Filtering, _) if !held => {}
            (RunStage::Starting | RunStage::Filtering, _) if run.is_deferred => {
                self.state.events.deferred.push(Frame::Trigger(Box::new(TriggerRun { is_deferred: false, ..*run })));
            }
            (RunStage::Starting | RunStage::Filtering, Some(trigger)) if trigger.is_enabled || !run.needs_enabled => {
                run.stage = RunStage::Conditions {
                    waiting: if run.evaluates { trigger.evaluate() } else { Vec::new() },
                    all_hold: true,
                };
                self.stack.push(Frame::Trigger(run));
                self.value = 1;
            }
            (RunStage::Starting | RunStage::Filtering, _) => {}
            // Every condition runs, even after one has failed.
            (RunStage::Conditions { mut waiting, all_hold }, trigger) => match (waiting.pop(), trigger) {
                (Some(test), _) => {
                    run.stage = RunStage::Conditions { waiting, all_hold: all_hold && held };
                    self.stack.extend([Frame::Trigger(run), Frame::Test { test, next: 0, responses }]);
                }
                (None, Some(trigger)) if all_hold && held && run.executes => {
                    run.stage = RunStage::Actions { waiting: trigger.execute() };
                    self.stack.push(Frame::Trigger(run));
                }
                (None, _) => self.value = (all_hold && held).into(),
            },
            (RunStage::Actions { mut waiting }, _) => {
                if let Some(function) = waiting.pop() {
                    run.stage = RunStage::Actions { waiting };
                    self.stack.push(Frame::Trigger(run));
                    self.start(function, responses, true);
                }
            }
        }
    }
}
