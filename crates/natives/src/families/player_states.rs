//! What a player has: resources, food, handicaps and scores.

use super::players::{Players, slot};
use crate::prelude::*;
use gravefire_data::economy::Price;
use gravefire_protocol::Fate;
use gravefire_sim::PlayerTerms;

const GAME_RESULT: i32 = 0;
const GOLD: i32 = 1;
const LUMBER: i32 = 2;
const HERO_TOKENS: i32 = 3;
const FOOD_CAP: i32 = 4;
const FOOD_USED: i32 = 5;
const FOOD_CEILING: i32 = 6;
const GIVES_BOUNTY: i32 = 7;
const ALLIED_VICTORY: i32 = 8;
const OBSERVER: i32 = 11;
const GOLD_UPKEEP_RATE: i32 = 13;
const GOLD_GATHERED: i32 = 15;
const LUMBER_GATHERED: i32 = 16;
const NO_CREEP_SLEEP: i32 = 25;

/// The game's own.
pub const MAX_RESOURCE: i32 = 1_000_000;

/// The part of a state that the simulation keeps. The lane's part is added to it.
fn world_state(world: &Store, player: PlayerId, state: i32) -> i32 {
    let value = match state {
        GAME_RESULT => match world.side(player).map(|side| side.fate) {
            Some(Fate::Won) => 0,
            Some(Fate::Defeated) => 1,
            _ => 3,
        },
        GOLD => world.spendable(player).gold,
        LUMBER => world.spendable(player).lumber,
        HERO_TOKENS => world.player_view(player).free_heroes,
        FOOD_CAP => world.food(player).1,
        FOOD_USED => world.food(player).0,
        FOOD_CEILING => world.food_ceiling(player),
        GIVES_BOUNTY => world.gives_bounty(player).into(),
        ALLIED_VICTORY => (world.side(player).is_some() && world.player_terms(player).shares_victory).into(),
        GOLD_UPKEEP_RATE => world.rules().constants.economy.upkeep_at(world.food(player).0),
        GOLD_GATHERED => world.statistics(player).gold_mined,
        LUMBER_GATHERED => world.statistics(player).lumber_cut,
        NO_CREEP_SLEEP => (!world.player_terms(player).creeps_sleep).into(),
        _ => 0,
    };
    value.try_into().unwrap_or(i32::MAX)
}

pub fn state(world: &Store, players: &Players, player: PlayerId, state: i32) -> i32 {
    let own = players.slots.get(&player).and_then(|slot| slot.states.get(&state));
    world_state(world, player, state).wrapping_add(own.copied().unwrap_or(0))
}

/// Whether the simulation tells of each change to it.
pub fn is_announced(state: i32) -> bool {
    matches!(state, GOLD | LUMBER | FOOD_CAP | FOOD_USED)
}

/// Its place in a player's taxes.
fn taxed(resource: Enum) -> Option<usize> {
    [GOLD, LUMBER].iter().position(|&state| state == resource.0)
}

/// It moves by the difference, so that what is promised to buildings stays promised.
pub fn set_resources(sim: &mut Sim, player: PlayerId, gold: Option<u32>, lumber: Option<u32>) {
    let has = sim.spendable(player);
    let (gold, lumber) = (gold.unwrap_or(has.gold), lumber.unwrap_or(has.lumber));
    sim.atomically(|sim| {
        sim.pay(
            player,
            Price { gold: has.gold.saturating_sub(gold), lumber: has.lumber.saturating_sub(lumber), food: 0 },
        );
        sim.grant(player, gold.saturating_sub(has.gold), lumber.saturating_sub(has.lumber));
    });
}

fn write_state(sim: &mut Sim, (player, state, value): (PlayerId, i32, i32)) -> Option<()> {
    let amount = value.clamp(0, MAX_RESOURCE);
    let beyond = |own: u32| amount.saturating_sub_unsigned(own);
    match state {
        GOLD => set_resources(sim, player, Some(amount as u32), None),
        LUMBER => set_resources(sim, player, None, Some(amount as u32)),
        HERO_TOKENS => sim.set_free_heroes(player, amount as u32),
        _ => {
            let (used, made) = sim.food_of_units(player);
            sim.edit_player_terms(player, |terms| match state {
                FOOD_CAP => terms.food_made = beyond(made),
                FOOD_USED => terms.food_used = beyond(used),
                FOOD_CEILING => terms.food_ceiling = Some(amount as u32),
                GIVES_BOUNTY => terms.gives_bounty = Some(value != 0),
                ALLIED_VICTORY => terms.shares_victory = value != 0,
                _ => terms.creeps_sleep = value == 0,
            });
        }
    }
    Some(())
}

fn set_factor(sim: &mut Sim, player: PlayerId, factor: f32, pick: fn(&mut PlayerTerms) -> &mut f32) {
    sim.edit_player_terms(player, |terms| *pick(terms) = factor.max(0.0));
}

natives! {
    lane GetPlayerState(cx, player: PlayerId, which: Enum) -> i32 { state(cx.world, &cx.lane.players, player, which.0) }
    lane IsPlayerObserver(cx, player: PlayerId) -> bool { state(cx.world, &cx.lane.players, player, OBSERVER) != 0 }
    lane SetPlayerState(cx, player: PlayerId, which: Enum, value: i32) -> Later<()>
    where partial = "observing and the rates of upkeep are only remembered" {
        slot(cx, player).has_set_allied_victory |= which.0 == ALLIED_VICTORY;
        if !matches!(which.0, GOLD..=ALLIED_VICTORY | NO_CREEP_SLEEP) {
            let rest = value.wrapping_sub(world_state(cx.world, player, which.0));
            slot(cx, player).states.extend((0..NO_CREEP_SLEEP).contains(&which.0).then_some((which.0, rest)));
            return None;
        }
        cx.write((player, which.0, value), write_state)
    }

    write SetPlayerHandicap(sim, player: PlayerId, factor: f32) {
        set_factor(sim, player, factor, |terms| &mut terms.life)
    }
    write SetPlayerHandicapXP(sim, player: PlayerId, factor: f32) {
        set_factor(sim, player, factor, |terms| &mut terms.experience)
    }
    write SetPlayerHandicapDamage(sim, player: PlayerId, factor: f32) {
        set_factor(sim, player, factor, |terms| &mut terms.damage)
    }
    write SetPlayerHandicapReviveTime(sim, player: PlayerId, factor: f32) {
        set_factor(sim, player, factor, |terms| &mut terms.revival_time)
    }
    lane GetPlayerHandicap(cx, player: PlayerId) -> f32 { cx.world.player_terms(player).life }
    lane GetPlayerHandicapXP(cx, player: PlayerId) -> f32 { cx.world.player_terms(player).experience }
    lane GetPlayerHandicapDamage(cx, player: PlayerId) -> f32 { cx.world.player_terms(player).damage }
    lane GetPlayerHandicapReviveTime(cx, player: PlayerId) -> f32 { cx.world.player_terms(player).revival_time }

    lane GetPlayerScore(cx, player: PlayerId, score: Enum) -> i32
    where partial = "only units, buildings, mining, upkeep and lumber are counted" {
        let figures = cx.world.statistics(player);
        let figure = match score.0 {
            0 => figures.units_trained,
            1 => figures.units_killed,
            2 => figures.buildings_built,
            3 => figures.buildings_razed,
            10 => figures.gold_mined,
            11 => figures.gold_mined.saturating_sub(figures.gold_lost_to_upkeep),
            12 => figures.gold_lost_to_upkeep,
            16 => figures.lumber_cut,
            _ => 0,
        };
        figure.try_into().unwrap_or(i32::MAX)
    }
    write SetPlayerTaxRate(sim, from: PlayerId, to: PlayerId, resource: Enum, percent: i32) {
        let place = taxed(resource).filter(|_| from != to)?;
        sim.edit_player_terms(from, |terms| terms.taxes[to.index()][place] = percent.clamp(0, 100) as u8)
    }
    lane GetPlayerTaxRate(cx, from: PlayerId, to: PlayerId, resource: Enum) -> i32 {
        cx.world.player_terms(from).taxes[to.index()][taxed(resource)?].into()
    }
}
