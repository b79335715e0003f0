//! A world as two blocks: what stays the same through the match, and the state.

use super::{Block, FormatError, Tag};
use crate::Match;
use gravefire_base::{Millis, ObjectId};
use gravefire_data::fire::FireMode;
use gravefire_data::{Board, Rules, Tables};
use gravefire_sim::{Setup, Spellbook, World};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

/// The rules are held as the tables that they were read from, so that a later release can read more out of them.
#[derive(Serialize, Deserialize)]
pub struct StoredSetup<'a> {
    tables: Cow<'a, Tables>,
    fire: FireMode,
    /// The state names a unit's type by its place in this list.
    unit_types: Vec<ObjectId>,
    board: Arc<Board>,
    seed: u64,
    fog: bool,
}

/// The setup is the larger part of a small save and never changes, so a match packs it once.
#[derive(Debug, Clone, Default)]
pub struct SetupCache(Arc<OnceLock<Block>>);

fn unit_types(rules: &Rules) -> Vec<ObjectId> {
    rules.units.all().iter().map(|unit_type| unit_type.id).collect()
}

impl Match {
    /// The setup and the state.
    pub(crate) fn world_blocks(&self) -> Result<[Block; 2], FormatError> {
        let block = match self.stored_setup.0.get() {
            Some(block) => block,
            None => {
                let Setup { rules, spellbook: _, board, seed, fog } = self.world.setup().clone();
                let (tables, unit_types) = (Cow::Borrowed(&rules.tables), unit_types(&rules));
                let setup = StoredSetup { tables, fire: rules.fire_mode, unit_types, board, seed, fog };
                let block = Block::pack(Tag::SETUP, Millis::ZERO, &setup)?;
                self.stored_setup.0.get_or_init(|| block)
            }
        };
        Ok([block.clone(), Block::pack(Tag::STATE, self.world.time(), self.world.saved_state())?])
    }
}

pub fn read_setup(block: &Block) -> Result<Setup, FormatError> {
    let StoredSetup { tables, fire, unit_types: stored_types, board, seed, fog } = block.unpack()?;
    let rules = Rules::new(tables.into_owned(), fire).map_err(FormatError::damaged)?;
    if unit_types(&rules) != stored_types {
        let problem = stored_types.iter().find_map(|&id| rules.units.problem(id));
        let cause = problem.map_or("they do not give the unit types that it lists".into(), ToString::to_string);
        return Err(FormatError::Damaged(format!("its rules cannot be used: {cause}")));
    }
    Ok(Setup { spellbook: Arc::new(Spellbook::new(&rules)), rules: Arc::new(rules), board, seed, fog })
}

pub fn read_world(setup: Setup, state: &Block) -> Result<World, FormatError> {
    let state = state.unpack()?;
    guarded(|| World::resume(setup, state))?.map_err(|broken| {
        // The audit goes on to print the whole unit.
        FormatError::Damaged(format!("its state is impossible: {}", broken.split(": ").next().unwrap_or_default()))
    })
}

/// The last line of defence against a state that was made up, given a valid checksum, and passes every check.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, FormatError> {
    catch_unwind(AssertUnwindSafe(work))
        .map_err(|_| FormatError::damaged("its state is one that no match can go on from"))
}
