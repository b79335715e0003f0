//! A world as two blocks: what stays the same through the match, and the state.

use super::{Block, FormatError, Tag};
use crate::Match;
use gravefire_base::Millis;
use gravefire_data::fire::FireMode;
use gravefire_data::{Board, Tables};
use gravefire_natives::StoredScript;
use gravefire_sim::{Setup, World};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

/// The rules are held as the tables that they were read from, so that a later release can read more out of them.
#[derive(Serialize, Deserialize)]
pub struct StoredSetup<'a> {
    tables: Cow<'a, Tables>,
    fire: FireMode,
    board: Arc<Board>,
    seed: u64,
    fog: bool,
}

/// The setup is the larger part of a small save and never changes, so a match packs it once.
#[derive(Debug, Clone, Default)]
pub struct SetupCache(Arc<OnceLock<Block>>);

impl Match {
    /// The setup and the state.
    pub(crate) fn world_blocks(&self) -> Result<[Block; 2], FormatError> {
        let block = match self.stored_setup.0.get() {
            Some(block) => block,
            None => {
                let Setup { rules, board, seed, fog, .. } = self.world.setup().clone();
                let setup =
                    StoredSetup { tables: Cow::Borrowed(&rules.tables), fire: rules.fire_mode, board, seed, fog };
                let block = Block::pack(Tag::SETUP, Millis::ZERO, &setup)?;
                self.stored_setup.0.get_or_init(|| block)
            }
        };
        Ok([block.clone(), Block::pack(Tag::STATE, self.world.time(), self.world.saved_state())?])
    }

    pub(crate) fn script_block(&self) -> Result<Option<Block>, FormatError> {
        StoredScript::of(&self.world).map(|script| Block::pack(Tag::SCRIPT, self.world.time(), &script)).transpose()
    }
}

pub fn read_setup(block: &Block) -> Result<Setup, FormatError> {
    let StoredSetup { tables, fire, board, seed, fog } = block.unpack()?;
    let rules = gravefire_abilities::read_rules(tables.into_owned(), fire).map_err(FormatError::damaged)?;
    let spellbook = Arc::new(gravefire_abilities::spellbook(&rules));
    Ok(Setup { rules: Arc::new(rules), spellbook, board, mode: &gravefire_melee::Melee, seed, fog })
}

/// `rules_version` is that under which the state was saved.
pub fn read_world(
    setup: Setup,
    state: &Block,
    script: Option<&Block>,
    rules_version: u32,
) -> Result<World, FormatError> {
    let mut world = World::resume(setup, state.unpack()?, rules_version)
        .map_err(|cause| FormatError::Damaged(format!("its state is impossible: {cause}")))?;
    if let Some(script) = script {
        gravefire_natives::attach(&mut world, script.unpack()?);
    }
    Ok(world)
}
