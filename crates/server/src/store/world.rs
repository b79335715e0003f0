//! A world as two blocks: what stays the same through the match, and the state.

use super::{Block, Fault, Tag};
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
pub(super) struct StoredVenue<'a> {
    tables: Cow<'a, Tables>,
    fire: FireMode,
    /// The state names a unit's type by its place in this list.
    unit_types: Vec<ObjectId>,
    board: Arc<Board>,
    seed: u64,
    fog: bool,
}

/// The venue is the larger part of a small save and never changes, so a match packs it once.
#[derive(Debug, Clone, Default)]
pub struct VenueCache(Arc<OnceLock<Block>>);

fn unit_types(rules: &Rules) -> Vec<ObjectId> {
    rules.units.all().iter().map(|unit_type| unit_type.id).collect()
}

impl Match {
    /// The venue and the state.
    pub(crate) fn world_blocks(&self) -> Result<[Block; 2], Fault> {
        let venue = match self.stored_venue.0.get() {
            Some(block) => block,
            None => {
                let Setup { rules, spellbook: _, board, seed, fog } = self.world.setup().clone();
                let (tables, unit_types) = (Cow::Borrowed(&rules.tables), unit_types(&rules));
                let venue = StoredVenue { tables, fire: rules.fire_mode, unit_types, board, seed, fog };
                let block = Block::pack(Tag::VENUE, Millis::ZERO, &venue)?;
                self.stored_venue.0.get_or_init(|| block)
            }
        };
        Ok([venue.clone(), Block::pack(Tag::STATE, self.world.time(), self.world.saved_state())?])
    }
}

pub fn read_setup(venue: &Block) -> Result<Setup, Fault> {
    let StoredVenue { tables, fire, unit_types: stored_types, board, seed, fog } = venue.unpack()?;
    let rules = Rules::new(tables.into_owned(), fire).map_err(Fault::damaged)?;
    if unit_types(&rules) != stored_types {
        let problem = stored_types.iter().find_map(|&id| rules.units.problem(id));
        let cause = problem.map_or("they do not give the unit types that it lists".into(), ToString::to_string);
        return Err(Fault::Damaged(format!("its rules cannot be used: {cause}")));
    }
    Ok(Setup { spellbook: Arc::new(Spellbook::new(&rules)), rules: Arc::new(rules), board, seed, fog })
}

pub fn read_world(setup: Setup, state: &Block) -> Result<World, Fault> {
    let state = state.unpack()?;
    guarded(|| World::resume(setup, state))?.map_err(|broken| {
        // The audit goes on to print the whole unit.
        Fault::Damaged(format!("its state is impossible: {}", broken.split(": ").next().unwrap_or_default()))
    })
}

/// The last line of defence against a state that was made up, given a valid checksum, and passes every check.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| Fault::damaged("its state is one that no match can go on from"))
}
