//! The melee game mode: each player's first town, the figures for the end screen, and victory and defeat.

pub mod scripted;
mod start;
mod victory;

use gravefire_base::{Millis, PlayerId};
use gravefire_data::{Skirmish, SkirmishError};
use gravefire_protocol::Fate;
use gravefire_sim::{GameMode, HostCommand, PlayerInput, Sim, World};
use std::sync::Arc;

/// How often each player's figures are noted for the end screen, at first.
const SAMPLE_PERIOD: Millis = Millis(15_000);
/// Past this many for each player, every other one is dropped and the period doubles.
const MAX_SAMPLES: u64 = 240;

pub struct Melee;

impl GameMode for Melee {
    fn begin(&self, world: &mut World, skirmish: &Skirmish) -> Result<(), SkirmishError> {
        start::begin(world, skirmish)
    }

    fn update(&self, world: &mut World) {
        if world.sides().is_empty() || world.outcome().is_some() {
            return;
        }
        let now = world.time();
        let period = SAMPLE_PERIOD.0 * now.0.div_ceil(SAMPLE_PERIOD.0 * MAX_SAMPLES).next_power_of_two();
        if now.0.is_multiple_of(period) {
            Arc::make_mut(&mut world.contest_mut().history).retain(|(_, time), _| time.0.is_multiple_of(period));
            sample_statistics(world);
        }
        scripted::reveal_exposed(world);
        if !world.contest().is_scripted {
            victory::reveal_teams_without_hall(world);
            victory::judge(world, None);
        }
    }

    fn surrender(&self, world: &mut World, player: PlayerId) {
        if world.side(player).is_none_or(|side| side.fate != Fate::Playing) {
            return;
        }
        if world.contest().is_scripted {
            scripted::declare(world, player, Fate::Surrendered);
            world.host(&HostCommand::Input(player, PlayerInput::Leave));
        } else {
            victory::judge(world, Some(player));
        }
    }
}

fn sample_statistics(world: &mut Sim) {
    let samples: Vec<_> =
        world.sides().iter().map(|side| ((side.player, world.time()), world.statistics(side.player))).collect();
    Arc::make_mut(&mut world.contest_mut().history).extend(samples);
}
