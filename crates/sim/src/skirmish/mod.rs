//! A melee match: its set-up, its teams and its end.

use crate::{Setup, Spawn, World};
use gravefire_data::{Skirmish, SkirmishError};

impl World {
    /// The start of a melee match.
    pub fn skirmish(setup: Setup, skirmish: &Skirmish) -> Result<Self, SkirmishError> {
        skirmish.check(&setup.rules, &setup.board)?;
        let mut world = Self::new(setup.clone());
        for contestant in &skirmish.players {
            let at = setup.board.starts[usize::from(contestant.start)].1;
            let race = setup.rules.constants.economy.race(&contestant.race);
            for &kind in race.into_iter().flat_map(|race| [&race.hall].into_iter().chain(&race.units)) {
                world.spawn(&Spawn::new(kind, contestant.player, at)).map_err(|_| SkirmishError::TooManyUnits)?;
            }
        }
        Ok(world)
    }
}
