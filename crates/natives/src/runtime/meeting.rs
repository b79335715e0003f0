//! Runs the lanes in step. They meet at each write, which happens once, and which may raise events that run them again.

use super::Runtime;
use super::frames::Frame;
use super::lane::{Halt, Lane, Surroundings};
use crate::call::Write;
use crate::families::eyes::Eyes;
use gravefire_sim::{Sim, TraceEvent};

/// `begin` gives the frames that a lane is to run, the first first.
pub fn run(sim: &mut Sim, begin: impl Fn(&mut Lane, &Sim) -> Vec<Frame>) {
    let mut write = with_runtime(sim, |runtime, world| {
        let mut has_work = false;
        for lane in &mut runtime.lanes {
            let frames = begin(lane, world);
            has_work |= !frames.is_empty();
            lane.stack.push(Frame::Base);
            lane.stack.extend(frames.into_iter().rev());
        }
        if has_work {
            return runtime.meet(world);
        }
        runtime.lanes.iter_mut().for_each(|lane| _ = lane.stack.pop());
        None
    });
    while let Some(agreed) = write {
        let effort_before = sim.placing_effort();
        let result = agreed.run(sim);
        let effort = (sim.placing_effort() - effort_before) as i64;
        write = with_runtime(sim, |runtime, world| {
            let (shared, memory) = (runtime.shared.clone(), runtime.memory());
            for lane in &mut runtime.lanes {
                lane.state.fuel = lane.state.fuel.saturating_sub(effort);
                lane.deliver(Surroundings { world, shared: &shared, memory }, &*result);
            }
            runtime.meet(world)
        });
    }
}

/// The runtime is out of the world only while nothing can write to the world, so no event can miss it.
pub fn with_runtime<T>(sim: &mut Sim, work: impl FnOnce(&mut Runtime, &Sim) -> Option<T>) -> Option<T> {
    let mut runtime: Box<Runtime> = sim.take_script()?;
    let result = work(&mut runtime, sim);
    runtime.take_reports(sim);
    sim.set_script(runtime);
    result
}

fn agree(one: &Option<Box<dyn Write>>, other: &Option<Box<dyn Write>>) -> bool {
    match (one, other) {
        (Some(one), Some(other)) => one.is_same(&**other),
        _ => one.is_none() && other.is_none(),
    }
}

impl Runtime {
    fn memory(&self) -> usize {
        self.shared.memory(self.lanes.len())
    }

    /// Runs each lane as far as it can go. Gives the write that they wait for, or `None` once the event is done with.
    fn meet(&mut self, world: &Sim) -> Option<Box<dyn Write>> {
        let (shared, mut wishes) = (self.shared.clone(), Vec::with_capacity(self.lanes.len()));
        while wishes.len() < self.lanes.len() {
            let around = Surroundings { world, shared: &shared, memory: self.memory() };
            match self.lanes[wishes.len()].advance(around) {
                Halt::Done => wishes.push(None),
                Halt::Write(write) => wishes.push(Some(write)),
                Halt::Split => self.split(wishes.len()),
            }
        }
        if !wishes.iter().skip(1).all(|wish| agree(wish, &wishes[0])) {
            self.stop_odd_lanes(world, &mut wishes);
        }
        wishes.into_iter().next()?
    }

    /// Gives each of a lane's people a copy.
    pub(super) fn split(&mut self, place: usize) {
        let lane = self.lanes.remove(place);
        let mut reports = lane.state.reports.clone();
        let copies = lane.people().map(|player| {
            let mut copy = lane.clone();
            (copy.state.people, copy.state.reports) = (1 << player.0, std::mem::take(&mut reports));
            copy
        });
        self.lanes.splice(place..place, copies.collect::<Vec<_>>());
    }

    /// The game would drop their players. Here the majority goes on, and of two as large, that with the lowest seat.
    fn stop_odd_lanes(&mut self, world: &Sim, wishes: &mut Vec<Option<Box<dyn Write>>>) {
        let votes = |wish| wishes.iter().filter(|other| agree(wish, other)).count();
        let Some(winner) = wishes.iter().rev().max_by_key(|wish| votes(wish)) else { return };
        let verdicts: Vec<bool> = wishes.iter().map(|wish| agree(wish, winner)).collect();
        let mut reports = Vec::new();
        for (lane, _) in self.lanes.iter_mut().zip(&verdicts).filter(|&(_, &agrees)| !agrees) {
            let thread = lane
                .stack
                .iter()
                .rev()
                .find_map(|frame| if let Frame::Thread { id, .. } = frame { Some(*id) } else { None });
            let place = thread.and_then(|thread| lane.machine.abort(thread, "").stack.first().map(ToString::to_string));
            reports.append(&mut lane.state.reports);
            reports.push(TraceEvent::Desync { player: lane.first_person(), place });
            let screen = |player| lane.state.screen(&Eyes::new(world, &lane.state.handles, player));
            self.stopped.extend(lane.people().map(|player| (player, screen(player))));
        }
        let (mut for_lanes, mut for_wishes) = (verdicts.iter(), verdicts.iter());
        self.lanes.retain(|_| for_lanes.next() == Some(&true));
        wishes.retain(|_| for_wishes.next() == Some(&true));
        self.lanes[0].state.reports.append(&mut reports);
    }
}
