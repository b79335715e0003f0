//! Triggers, their conditions and actions, and waiting.

use super::events;
use crate::call::Step;
use crate::prelude::*;
use crate::runtime::{Frame, Responses, TriggerRun};
use crate::values::{Argument, Typed};
use std::sync::Arc;

/// How many functions and operators one `boolexpr` may have.
const MAX_TEST_LENGTH: usize = 4096;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Term {
    Call(Code),
    Not,
    /// If the answer so far is this, so many terms are passed over.
    Skip(bool, u32),
}

/// A `boolexpr`. It is flat, since maps chain hundreds of them, and a trigger keeps its own copy.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Test(Arc<[Term]>);

pub enum TestStep {
    /// With the term to go on from.
    Call(Code, usize),
    Done(bool),
}

impl Test {
    /// `holds` is what the last function answered.
    pub fn step(&self, mut next: usize, mut holds: bool) -> TestStep {
        while let Some(&term) = self.0.get(next) {
            next += 1;
            match term {
                Term::Call(function) => return TestStep::Call(function, next),
                Term::Not => holds = !holds,
                Term::Skip(answer, count) => next += if holds == answer { count as usize } else { 0 },
            }
        }
        TestStep::Done(holds)
    }

    pub fn functions(&self) -> impl Iterator<Item = Code> {
        self.0.iter().filter_map(|&term| if let Term::Call(function) = term { Some(function) } else { None })
    }
}

impl Typed for Test {
    const TYPES: &str = "boolexpr";
}

impl Argument for Test {
    fn read(call: &mut Call<'_>, bits: u32) -> Option<Self> {
        call.lane.handles.get(Id::new(bits)).cloned()
    }
}

/// The handle that `Condition` has given for each function, since it gives the same one every time.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Conditions(HashedMap<Code, Id<Test>>);

fn condition(cx: &mut Call<'_>, function: Code) -> Id<Test> {
    let test = Test([Term::Call(function)].into());
    let known = cx.lane.conditions.0.get(&function).copied();
    known.filter(|&id| cx.read(id).is_some_and(|own| own.0 == test.0)).unwrap_or_else(|| {
        let id = cx.create(test);
        cx.lane.conditions.0.insert(function, id);
        id
    })
}

/// A null operand is left out. `settles` is the answer of the first that makes the second needless.
fn combine(cx: &mut Call<'_>, first: Option<Test>, second: Option<Test>, settles: bool) -> Option<Id<Test>> {
    match (first, second) {
        (Some(Test(first)), Some(Test(second))) => make_test(cx, [&first[..], &[Term::Skip(settles, second.len() as u32)], &second].concat()),
        (first, second) => Some(cx.create(first.or(second)?)),
    }
}

fn make_test(cx: &mut Call<'_>, terms: Vec<Term>) -> Option<Id<Test>> {
    if terms.len() > MAX_TEST_LENGTH {
        return cx.fail(format!("a `boolexpr` has more than {MAX_TEST_LENGTH} parts"));
    }
    cx.lane.bytes += size_of_val(&terms[..]);
    Some(cx.create(Test(terms.into())))
}

fn destroy_test(cx: &mut Call<'_>, test: Id<Test>) -> Option<()> {
    // That of a lone function is shared by all who asked for it.
    let terms = Some(cx.get(test)?.0.clone()).filter(|terms| terms.len() > 1)?;
    cx.lane.bytes = cx.lane.bytes.saturating_sub(size_of_val(&terms[..]));
    cx.destroy(test);
    Some(())
}

/// The handle of an action, a condition or an event.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TriggerPart;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Trigger {
    pub is_enabled: bool,
    conditions: Vec<(Id<TriggerPart>, Test)>,
    actions: Vec<(Id<TriggerPart>, Code)>,
    /// Each event, and its token if the simulation knows of it.
    pub events: Vec<(Id<TriggerPart>, Option<u64>)>,
    evaluations: i32,
    executions: i32,
    waits_on_sleeps: bool,
}

impl Trigger {
    /// Its conditions, the first last.
    pub fn evaluate(&mut self) -> Vec<Test> {
        self.evaluations = self.evaluations.wrapping_add(1);
        self.conditions.iter().rev().map(|(_, test)| test.clone()).collect()
    }

    /// Its actions, the first last.
    pub fn execute(&mut self) -> Vec<Code> {
        self.executions = self.executions.wrapping_add(1);
        self.actions.iter().rev().map(|&(_, function)| function).collect()
    }

    pub fn functions(&self) -> impl Iterator<Item = Code> {
        self.conditions.iter().flat_map(|(_, test)| test.functions()).chain(self.actions.iter().map(|&(_, function)| function))
    }
}

fn run<T>(cx: &mut Call<'_>, trigger: Id<Trigger>, evaluates: bool) -> Later<T> {
    let responses = Responses { trigger: Some(trigger), ..cx.responses.clone() };
    cx.later(Step::Run(Frame::Trigger(Box::new(TriggerRun { responses, evaluates, executes: !evaluates, ..TriggerRun::default() }))))
}

fn destroy_parts<T>(cx: &mut Call<'_>, parts: Vec<(Id<TriggerPart>, T)>) {
    parts.into_iter().for_each(|(part, _)| cx.destroy(part));
}

natives! {
    lane Condition(cx, function: Code) -> Id<Test> { condition(cx, function) }
    lane Filter(cx, function: Code) -> Id<Test> { condition(cx, function) }
    lane And(cx, first: Option<Test>, second: Option<Test>) -> Id<Test> { combine(cx, first, second, false)? }
    lane Or(cx, first: Option<Test>, second: Option<Test>) -> Id<Test> { combine(cx, first, second, true)? }
    lane Not(cx, test: Test) -> Id<Test> { make_test(cx, [&test.0[..], &[Term::Not]].concat())? }
    lane DestroyBoolExpr(cx, test: Id<Test>) { destroy_test(cx, test)? }
    lane DestroyCondition(cx, test: Id<Test>) { destroy_test(cx, test)? }
    lane DestroyFilter(cx, test: Id<Test>) { destroy_test(cx, test)? }

    lane CreateTrigger(cx) -> Id<Trigger> { cx.create(Trigger { is_enabled: true, ..Trigger::default() }) }
    lane DestroyTrigger(cx, trigger: Id<Trigger>) -> Later<()> {
        let Trigger { conditions, actions, events, .. } = std::mem::take(cx.get(trigger)?);
        let tokens: Vec<Option<u64>> = events.iter().map(|&(_, token)| token).collect();
        destroy_parts(cx, conditions);
        destroy_parts(cx, actions);
        destroy_parts(cx, events);
        cx.destroy(trigger);
        events::forget_trigger(cx, trigger, &tokens)?
    }
    lane ResetTrigger(cx, trigger: Id<Trigger>) { cx.get(trigger).map(|it| (it.evaluations, it.executions) = (0, 0))? }
    lane EnableTrigger(cx, trigger: Id<Trigger>) { cx.get(trigger)?.is_enabled = true }
    lane DisableTrigger(cx, trigger: Id<Trigger>) { cx.get(trigger)?.is_enabled = false }
    lane IsTriggerEnabled(cx, trigger: Id<Trigger>) -> bool { cx.read(trigger)?.is_enabled }
    lane GetTriggerEvalCount(cx, trigger: Id<Trigger>) -> i32 { cx.read(trigger)?.evaluations }
    lane GetTriggerExecCount(cx, trigger: Id<Trigger>) -> i32 { cx.read(trigger)?.executions }
    lane TriggerWaitOnSleeps(cx, trigger: Id<Trigger>, waits: bool) where partial = "the flag is only kept" {
        cx.get(trigger)?.waits_on_sleeps = waits
    }
    lane IsTriggerWaitOnSleeps(cx, trigger: Id<Trigger>) -> bool { cx.read(trigger)?.waits_on_sleeps }

    lane TriggerAddCondition(cx, trigger: Id<Trigger>, test: Test) -> Id<TriggerPart> {
        let part = cx.create(TriggerPart);
        cx.get(trigger).map(|trigger| trigger.conditions.push((part, test))).map(|()| part)?
    }
    lane TriggerAddAction(cx, trigger: Id<Trigger>, function: Code) -> Id<TriggerPart> {
        let part = cx.create(TriggerPart);
        cx.get(trigger).map(|trigger| trigger.actions.push((part, function))).map(|()| part)?
    }
    lane TriggerRemoveCondition(cx, trigger: Id<Trigger>, part: Id<TriggerPart>) {
        let removed = cx.get(trigger)?.conditions.extract_if(.., |(own, _)| *own == part).collect();
        destroy_parts(cx, removed)
    }
    lane TriggerRemoveAction(cx, trigger: Id<Trigger>, part: Id<TriggerPart>) {
        let removed = cx.get(trigger)?.actions.extract_if(.., |(own, _)| *own == part).collect();
        destroy_parts(cx, removed)
    }
    lane TriggerClearConditions(cx, trigger: Id<Trigger>) {
        cx.get(trigger).map(|it| std::mem::take(&mut it.conditions)).map(|parts| destroy_parts(cx, parts))?
    }
    lane TriggerClearActions(cx, trigger: Id<Trigger>) {
        cx.get(trigger).map(|it| std::mem::take(&mut it.actions)).map(|parts| destroy_parts(cx, parts))?
    }

    lane TriggerEvaluate(cx, trigger: Id<Trigger>) -> Later<bool> { run(cx, trigger, true) }
    lane TriggerExecute(cx, trigger: Id<Trigger>) -> Later<()> { run(cx, trigger, false) }
    lane TriggerExecuteWait(cx, trigger: Id<Trigger>) -> Later<()>
    where partial = "the caller does not wait for the trigger's own waits" {
        run(cx, trigger, false)
    }
    lane ExecuteFunc(cx, name: Text) -> Later<()> { cx.later(Step::Execute(name)) }
    lane TriggerSleepAction(cx, seconds: f32) -> Later<()> { cx.later(Step::Sleep(seconds)) }
}
