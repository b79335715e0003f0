//! Blizzard: waves of ice on an area, for as long as the caster channels.

use crate::prelude::*;
use gravefire_base::STEP;
use gravefire_protocol::ArtField;
use gravefire_sim::Channel;
use std::f32::consts::TAU;

pub const BLIZZARD: Registration = Registration::spell(&[b"AHbz"], ("blizzard", 852089), load);

/// The shards are only shown, so more would cost every client and add nothing.
const MAX_SHARDS: u32 = 32;

fn load(row: &mut Loader<'_>) -> Loaded {
    let (waves, damage, shards) = (row.count("DataA")?, row.amount("DataB")?, row.count("DataC")?.min(MAX_SHARDS));
    let (building_share, most_in_all) = (row.amount("DataD")?, row.amount("DataF")?);
    let shard_art = row.fields.record.ids(&row.fields.column("EfctID"))?.first().copied().unwrap_or(row.row);
    // This row's casting time is the time between waves.
    let period = std::mem::take(&mut row.numbers.casting_time).max(STEP);
    let channel = Channel { length: Millis(period.0.saturating_mul(waves.into())), ..Channel::default() };
    let wave = move |sim: &mut Sim, casting: &Casting<'_>, centre: Vec2| {
        for shard in 0..shards {
            let offset = Vec2::from_angle(sim.random().between(0.0, TAU)) * casting.numbers.area.unwrap_or(0.0);
            sim.show_art_at(
                shard_art,
                ArtField::Effect,
                centre + offset * ((shard as f32 + 0.5) / shards as f32).sqrt(),
            );
        }
        let targets = targets_in_area(sim, casting, centre);
        let each = if most_in_all > 0.0 { damage.min(most_in_all / targets.len() as f32) } else { damage };
        for id in targets {
            let share = if sim.unit(id).is_some_and(|unit| unit.unit_type().building) { building_share } else { 1.0 };
            sim.deal_damage(id, Damage::spell(casting.caster, (each * share).into()));
        }
    };
    Ok(Ability { aim: Aim::Point, channel: Some(channel), ..Ability::default() }.on_channel(
        move |sim, casting, tick| {
            let centre = target_point(sim, casting)?;
            (0..tick.periods(period)).for_each(|_| wave(sim, casting, centre));
            None
        },
    ))
}
