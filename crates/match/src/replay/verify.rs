//! Simulating a replay again from its first state and its inputs, and comparing every tick's hash.

use super::Replay;
use crate::Input;
use crate::format::{FormatError, Tag, read_world};
use gravefire_base::{Millis, STEP};
use gravefire_formats::FileError;
use gravefire_sim::{RULES_VERSION, Sim, World};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// Every tick came out as it was recorded. The hash is that of the last.
    Same { ticks: u64, hash: u64 },
    /// The first tick that did not, counted from the start of the match.
    Differs { tick: u64, time: Millis },
    /// This build would not simulate it alike. That is no fault of the file, which can still be watched.
    OtherRules { recorded: u32, current: u32 },
}

/// A run of ticks. These are apart from the views, so that a change to commands cannot make a replay unwatchable.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Ticks {
    /// Each was given after the tick of its time.
    inputs: Vec<(Millis, Input)>,
    /// The [`tick_hash`] after each.
    hashes: Vec<u32>,
}

/// The low half of the world's hash, given that of its state.
pub(super) fn tick_hash(world: &Sim, state_hash: u64) -> u32 {
    world.hash_with_script(state_hash) as u32
}

impl Ticks {
    pub fn add(&mut self, inputs: Vec<(Millis, Input)>, hash: u32) {
        self.inputs.extend(inputs);
        self.hashes.push(hash);
    }

    /// Whether they all come out the same. If not, the world is left at the first that does not.
    fn hold_for(self, world: &mut World) -> bool {
        let mut inputs = self.inputs.into_iter().peekable();
        self.hashes.into_iter().all(|hash| {
            while let Some((_, input)) = inputs.next_if(|(time, _)| *time <= world.time()) {
                match input {
                    // Only spawns that worked are recorded, so one that fails now shows in the hash.
                    Input::Spawn(spawn) => _ = world.spawn(&spawn),
                    Input::Host(command) => world.host(&command),
                    Input::Player(player, command) => _ = world.command(player, &command),
                }
            }
            world.step();
            // The recorder went by marks, so the whole hash also checks those.
            tick_hash(world, world.state_hash()) == hash
        })
    }
}

impl Replay {
    /// It also reads every view, so an error means a damaged file. `progress` is told the game time reached.
    pub fn verify(mut self, progress: &mut dyn FnMut(Millis)) -> Result<Verdict, FileError> {
        self.seek(self.start())?;
        while self.step()? {}
        self.simulate(progress).map_err(|error| error.of(&self.name))
    }

    fn simulate(&mut self, progress: &mut dyn FnMut(Millis)) -> Result<Verdict, FormatError> {
        for entry in self.file.all(Tag::KEYFRAME).collect::<Vec<_>>() {
            self.go_to_keyframe(entry.head.time)?;
        }
        if self.summary.rules_version != RULES_VERSION {
            return Ok(Verdict::OtherRules { recorded: self.summary.rules_version, current: RULES_VERSION });
        }
        let [_, state] = self.file.document([Tag::SETUP, Tag::STATE])?;
        let script = self.file.optional(Tag::SCRIPT)?;
        let mut world = read_world(self.setup.clone(), &state, script.as_ref(), RULES_VERSION)?;
        for entry in self.file.all(Tag::TICKS).collect::<Vec<_>>() {
            let ticks: Ticks = self.file.read(entry)?.unpack()?;
            if !ticks.hold_for(&mut world) {
                return Ok(Verdict::Differs { tick: world.time().0 / STEP.0, time: world.time() });
            }
            progress(world.time());
        }
        if world.time() < self.end {
            return Err(FormatError::Damaged(format!("the hashes after {} s are missing", world.time().seconds())));
        }
        Ok(Verdict::Same { ticks: (world.time() - self.start()).0 / STEP.0, hash: world.hash() })
    }
}
