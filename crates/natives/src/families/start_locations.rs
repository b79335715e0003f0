//! A map's start locations, and dealing them to the players.

use super::State;
use super::players::slot;
use crate::prelude::*;
use crate::runtime::first_lane;
use std::collections::{BTreeMap, BTreeSet};

const FIXED: Enum = Enum(1);
const TEAMS_TOGETHER: Enum = Enum(3);
const LOW: Enum = Enum(0);
const HIGH: Enum = Enum(1);

/// By start location and place in its list: another start location, and how much it is preferred.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
struct Priorities(BTreeMap<(i32, i32), (i32, Enum)>);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Starts {
    places: BTreeMap<i32, Vec2>,
    /// With none, the map has said nothing, and everyone stays.
    placement: Option<Enum>,
    forced: BTreeSet<PlayerId>,
    for_allies: Priorities,
    for_enemies: Priorities,
}

fn is_start(number: i32) -> bool {
    (0..PlayerId::COUNT as i32).contains(&number)
}

impl Priorities {
    fn set(&mut self, start: i32, place: i32, other: i32, priority: Enum) {
        self.0.extend((is_start(start) && is_start(place)).then_some(((start, place), (other, priority))));
    }

    fn truncate(&mut self, start: i32, count: i32) {
        self.0.retain(|&(own, place), _| own != start || place < count);
    }

    /// How much whoever is at `start` wants `other` to be taken.
    fn weight(&self, start: i32, other: i32) -> u32 {
        match self.0.range((start, 0)..(start + 1, 0)).find(|(_, it)| it.0 == other) {
            Some((_, &(_, HIGH))) => 2,
            Some((_, &(_, LOW))) => 1,
            _ => 0,
        }
    }
}

/// After `config`: the start location of each player who may be moved. Each seated player draws among the free ones
/// that its allies placed so far want most, or with no such ally, that its enemies do. Empty slots get the rest.
pub fn deal(sim: &mut Sim) -> Vec<(PlayerId, i32)> {
    let Some((starts, players)) = first_lane(sim).map(|lane| (lane.starts.clone(), lane.players.clone())) else {
        return Vec::new();
    };
    let Some(placement) = starts.placement.filter(|&placement| placement != FIXED) else { return Vec::new() };
    let given = players.slots.iter().filter_map(|(&player, slot)| Some((player, slot.start?)));
    let (mut placed, mut waiting): (Vec<_>, Vec<_>) =
        given.filter(|(_, start)| starts.places.contains_key(start)).partition(|it| starts.forced.contains(&it.0));
    let mut free: Vec<i32> = waiting.iter().map(|&(_, start)| start).collect();
    waiting.sort_by_key(|&(player, _)| sim.side(player).map_or(u8::MAX, |side| side.team));
    for (player, _) in waiting {
        let team = |player| sim.side(player).map(|side| side.team);
        let seated = placed.iter().filter(|&&(other, _)| placement == TEAMS_TOGETHER && team(other).is_some());
        let (allies, enemies): (Vec<&(PlayerId, i32)>, Vec<_>) = seated.partition(|it| team(it.0) == team(player));
        let (judges, priorities) =
            if allies.is_empty() { (enemies, &starts.for_enemies) } else { (allies, &starts.for_allies) };
        let weight = |start| judges.iter().map(|judge| priorities.weight(judge.1, start)).sum::<u32>();
        let most = free.iter().map(|&start| weight(start)).max();
        let best: Vec<usize> = (0..free.len()).filter(|&place| Some(weight(free[place])) == most).collect();
        let choice = if sim.side(player).is_some() { sim.random().below(best.len() as u32) } else { 0 };
        placed.push((player, free.remove(best[choice as usize])));
    }
    placed
}

/// In each lane, with what [`deal`] gave.
pub fn take_places(lane: &mut State, places: &[(PlayerId, i32)]) {
    places.iter().for_each(|&(player, start)| lane.players.slots.entry(player).or_default().start = Some(start));
}

fn define(cx: &mut Call<'_>, number: i32, at: Vec2) {
    cx.lane.starts.places.extend(is_start(number).then_some((number, at)));
}

fn place(cx: &Call<'_>, number: i32) -> Vec2 {
    cx.lane.starts.places.get(&number).copied().unwrap_or_default()
}

natives! {
    lane DefineStartLocation(cx, number: i32, x: f32, y: f32) { define(cx, number, Vec2::new(x, y)) }
    lane DefineStartLocationLoc(cx, number: i32, at: Vec2) { define(cx, number, at) }
    lane GetStartLocationX(cx, number: i32) -> f32 { place(cx, number).x }
    lane GetStartLocationY(cx, number: i32) -> f32 { place(cx, number).y }
    lane GetStartLocationLoc(cx, number: i32) -> Vec2 { place(cx, number) }
    lane SetGamePlacement(cx, placement: Enum) { cx.lane.starts.placement = Some(placement) }
    lane GetGamePlacement(cx) -> Enum { cx.lane.starts.placement? }

    lane SetPlayerStartLocation(cx, player: PlayerId, start: i32) { slot(cx, player).start = Some(start) }
    lane ForcePlayerStartLocation(cx, player: PlayerId, start: i32) {
        cx.lane.starts.forced.insert(player);
        slot(cx, player).start = Some(start)
    }
    lane GetPlayerStartLocation(cx, player: PlayerId) -> i32 { slot(cx, player).start.unwrap_or(-1) }

    lane SetStartLocPrioCount(cx, start: i32, count: i32) { cx.lane.starts.for_allies.truncate(start, count) }
    lane SetStartLocPrio(cx, start: i32, place: i32, other: i32, priority: Enum) {
        cx.lane.starts.for_allies.set(start, place, other, priority)
    }
    lane SetEnemyStartLocPrioCount(cx, start: i32, count: i32) { cx.lane.starts.for_enemies.truncate(start, count) }
    lane SetEnemyStartLocPrio(cx, start: i32, place: i32, other: i32, priority: Enum) {
        cx.lane.starts.for_enemies.set(start, place, other, priority)
    }
    lane GetStartLocPrioSlot(cx, start: i32, place: i32) -> i32 { cx.lane.starts.for_allies.0.get(&(start, place))?.0 }
    lane GetStartLocPrio(cx, start: i32, place: i32) -> Enum { cx.lane.starts.for_allies.0.get(&(start, place))?.1 }
}
