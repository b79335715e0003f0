//! Cannibalize (K1 to K6): eat the nearest corpse to regain life.

use crate::prelude::*;
use gravefire_sim::{CorpseNeed, Ranking, Sharing, Take};

pub const ALL: &[Registration] =
    &[Registration::spell("Acan", "Cannibalize", "cannibalize", load).does("Eats the nearest corpse to regain life.")];

fn load(row: &mut Loader<'_>) -> Loaded {
    let (life_per_second, radius) = (f64::from(row.amount("DataA")?), row.amount("DataB")?);
    let ability = Ability {
        corpses: Some(CorpseNeed::new(radius, Ranking::Nearest, Take::One)),
        sharing: Sharing::MostInjuredFirst,
        channel: Some(Channel {
            length: row.numbers.duration,
            outlasts_group_orders: true,
            consumes_corpse: true,
            holds_target: false,
        }),
        ..Ability::default()
    };
    let ability = ability.check_caster(|caster| caster.check_hurt()).on_effect(|sim, casting| {
        if let Some(player) = sim.owner(casting.caster) {
            sim.tally(player, |figures| &mut figures.cannibalizes);
            sim.tally(player, |figures| &mut figures.corpses_used);
        }
        casting.corpses.to_vec()
    });
    Ok(ability.on_channel(move |sim, casting, tick| {
        sim.heal(casting.caster, life_per_second * (tick.to - tick.from).seconds());
        (sim.living(casting.caster)?.life_fraction() >= 1.0).then_some(EndReason::FullLife)
    }))
}
