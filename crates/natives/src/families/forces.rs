//! Forces, which are sets of players.

use super::triggers::Test;
use crate::call::Step;
use crate::handles::WorldObject;
use crate::prelude::*;
use crate::runtime::{Each, Frame};

/// A bit for each player.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Force(pub u32);

impl Force {
    pub fn has(self, player: PlayerId) -> bool {
        self.0.checked_shr(player.0.into()).is_some_and(|bits| bits & 1 == 1)
    }
}

/// Fills a force from the players who have a seat.
fn fill(cx: &mut Call<'_>, force: Id<Force>, filter: Option<Test>, limit: u32, wants: impl Fn(PlayerId) -> bool) -> Option<Later<()>> {
    cx.get(force)?.0 = 0;
    let players = PlayerId::all().filter(|&player| cx.lane.players.is_seated(player) && wants(player));
    let each = Each { filter, limit, into: Some(force.handle), ..Each::over(players.map(WorldObject::Player), cx.responses) };
    Some(cx.later(Step::Run(Frame::Each(Box::new(each)))))
}

natives! {
    lane CreateForce(cx) -> Id<Force> { cx.create(Force::default()) }
    lane DestroyForce(cx, force: Id<Force>) { cx.destroy(force) }
    lane ForceAddPlayer(cx, force: Id<Force>, player: PlayerId) { cx.get(force)?.0 |= 1 << player.0 }
    lane ForceRemovePlayer(cx, force: Id<Force>, player: PlayerId) { cx.get(force)?.0 &= !(1 << player.0) }
    lane ForceClear(cx, force: Id<Force>) { cx.get(force)?.0 = 0 }
    lane BlzForceHasPlayer(cx, force: Id<Force>, player: PlayerId) -> bool { cx.get(force)?.has(player) }
    lane IsPlayerInForce(cx, player: PlayerId, force: Id<Force>) -> bool { cx.get(force)?.has(player) }
    lane IsUnitInForce(cx, unit: UnitId, force: Id<Force>) -> bool {
        cx.world.owner(unit).zip(cx.get(force)).map(|(owner, force)| force.has(owner))?
    }

    lane ForceEnumPlayers(cx, force: Id<Force>, filter: Option<Test>) -> Later<()> {
        fill(cx, force, filter, u32::MAX, |_| true)?
    }
    lane ForceEnumPlayersCounted(cx, force: Id<Force>, filter: Option<Test>, limit: i32) -> Later<()> {
        fill(cx, force, filter, limit.max(0) as u32, |_| true)?
    }
    lane ForceEnumAllies(cx, force: Id<Force>, player: PlayerId, filter: Option<Test>) -> Later<()> {
        let world = cx.world;
        fill(cx, force, filter, u32::MAX, |other| !world.are_enemies(player, other))?
    }
    lane ForceEnumEnemies(cx, force: Id<Force>, player: PlayerId, filter: Option<Test>) -> Later<()> {
        let world = cx.world;
        fill(cx, force, filter, u32::MAX, |other| world.are_enemies(player, other))?
    }
    lane ForForce(cx, force: Id<Force>, action: Code) -> Later<()> {
        let force = *cx.get(force)?;
        let players = PlayerId::all().filter(|&player| force.has(player)).map(WorldObject::Player);
        let each = Each { action: Some(action), ..Each::over(players, cx.responses) };
        cx.later(Step::Run(Frame::Each(Box::new(each))))
    }
}
