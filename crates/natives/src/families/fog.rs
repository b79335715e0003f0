//! The fog of war, the black mask and fog modifiers.

use super::geometry::Rect;
use super::terrain::{circle, rectangle};
use crate::prelude::*;
use gravefire_protocol::Alliance;
use gravefire_sim::{Area, FogModifier, FogState};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Modifier {
    terms: FogModifier,
    /// The simulation's, while it is started.
    running: Option<u32>,
}

fn state_of(state: Enum) -> Option<FogState> {
    Some(match state.0 {
        1 => FogState::Masked,
        2 => FogState::Fogged,
        4 => FogState::Visible,
        _ => return None,
    })
}

fn create(cx: &mut Call<'_>, player: PlayerId, state: Enum, area: Area) -> Option<Id<Modifier>> {
    Some(cx.create(Modifier { terms: FogModifier { player, area, state: state_of(state)? }, running: None }))
}

fn stop(cx: &mut Call<'_>, running: u32) -> Later<()> {
    cx.write(running, |sim, running| {
        sim.remove_fog_modifier(running);
        Some(())
    })
}

/// What is made visible once is fogged again at the next survey, and so is only explored.
fn set_state(sim: &mut Sim, player: PlayerId, state: Enum, area: Area, is_shared: bool) -> Option<()> {
    let is_explored = state_of(state)? != FogState::Masked;
    if sim.time() == Millis::ZERO {
        sim.survey();
    }
    let is_told =
        |&other: &PlayerId| other == player || (is_shared && sim.alliance(player, other).contains(Alliance::VISION));
    let told: Vec<PlayerId> = PlayerId::all().filter(is_told).collect();
    told.into_iter().for_each(|player| sim.set_explored(player, area, is_explored));
    Some(())
}

fn state_at(world: &Store, player: PlayerId, at: Vec2) -> FogState {
    let corner = world.board().terrain.corner_index(at);
    if world.sees(player, at) {
        FogState::Visible
    } else if !world.has_mask() || world.knowledge(player).is_some_and(|(fog, _)| fog.explored.contains(corner)) {
        FogState::Fogged
    } else {
        FogState::Masked
    }
}

natives! {
    write FogEnable(sim, has_fog: bool) where partial = "without fog there is no black mask either" {
        sim.set_has_fog(has_fog)
    }
    lane IsFogEnabled(cx) -> bool { cx.world.has_fog() }
    write FogMaskEnable(sim, has_mask: bool) { sim.set_has_mask(has_mask) }
    lane IsFogMaskEnabled(cx) -> bool { cx.world.has_mask() }

    lane CreateFogModifierRect(cx, player: PlayerId, state: Enum, rect: Rect, _: bool, _: bool) -> Id<Modifier>
    where partial = "sight is always shared, and darkness always hides what units see" {
        create(cx, player, state, rectangle(rect))?
    }
    lane CreateFogModifierRadius(
        cx, player: PlayerId, state: Enum, x: f32, y: f32, radius: f32, _: bool, _: bool,
    ) -> Id<Modifier>
    where partial = "sight is always shared, and darkness always hides what units see" {
        create(cx, player, state, circle(Vec2::new(x, y), radius))?
    }
    lane CreateFogModifierRadiusLoc(
        cx, player: PlayerId, state: Enum, at: Vec2, radius: f32, _: bool, _: bool,
    ) -> Id<Modifier>
    where partial = "sight is always shared, and darkness always hides what units see" {
        create(cx, player, state, circle(at, radius))?
    }
    lane FogModifierStart(cx, id: Id<Modifier>) -> Later<()> {
        let terms = cx.get(id).filter(|modifier| modifier.running.is_none())?.terms;
        let note = move |cx: &mut Call<'_>, running| cx.get(id).map(|modifier| modifier.running = Some(running));
        cx.write_then(terms, |sim, terms| sim.create_fog_modifier(terms), note)
    }
    lane FogModifierStop(cx, id: Id<Modifier>) -> Later<()> {
        let running = cx.get(id)?.running.take()?;
        stop(cx, running)
    }
    lane DestroyFogModifier(cx, id: Id<Modifier>) -> Later<()> {
        let running = cx.get(id)?.running;
        cx.destroy(id);
        stop(cx, running?)
    }

    write SetFogStateRect(sim, player: PlayerId, state: Enum, rect: Rect, is_shared: bool) {
        set_state(sim, player, state, rectangle(rect), is_shared)?
    }
    write SetFogStateRadius(sim, player: PlayerId, state: Enum, x: f32, y: f32, radius: f32, is_shared: bool) {
        set_state(sim, player, state, circle(Vec2::new(x, y), radius), is_shared)?
    }
    write SetFogStateRadiusLoc(sim, player: PlayerId, state: Enum, at: Vec2, radius: f32, is_shared: bool) {
        set_state(sim, player, state, circle(at, radius), is_shared)?
    }

    lane IsVisibleToPlayer(cx, x: f32, y: f32, player: PlayerId) -> bool { cx.world.sees(player, Vec2::new(x, y)) }
    lane IsFoggedToPlayer(cx, x: f32, y: f32, player: PlayerId) -> bool {
        state_at(cx.world, player, Vec2::new(x, y)) == FogState::Fogged
    }
    lane IsMaskedToPlayer(cx, x: f32, y: f32, player: PlayerId) -> bool {
        state_at(cx.world, player, Vec2::new(x, y)) == FogState::Masked
    }
    lane IsLocationVisibleToPlayer(cx, at: Vec2, player: PlayerId) -> bool { cx.world.sees(player, at) }
    lane IsLocationFoggedToPlayer(cx, at: Vec2, player: PlayerId) -> bool {
        state_at(cx.world, player, at) == FogState::Fogged
    }
    lane IsLocationMaskedToPlayer(cx, at: Vec2, player: PlayerId) -> bool {
        state_at(cx.world, player, at) == FogState::Masked
    }
}
