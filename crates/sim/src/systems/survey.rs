//! What is looked over a few times a second: what each player knows, who is detected, and who is rescued.

use crate::ops::Sim;
use crate::store::{Economy, FogState, HookPoints, Knowledge, Store, Unit};
use gravefire_base::{Millis, PlayerId};
use gravefire_protocol::{Alliance, Corners, Fog, UnitId};

pub(crate) const SURVEY_PERIOD: Millis = Millis(250);
/// How near a rescuer's centre must come.
const RESCUE_RANGE: f32 = 256.0;

pub(super) fn update(sim: &mut Sim) {
    if sim.time().0.is_multiple_of(SURVEY_PERIOD.0) {
        sim.end_glimpses();
        show_shops(sim);
        survey(sim);
        detect(sim);
        rescue(sim);
    } else if sim.state.knowledge.is_empty() && sim.has_fog() {
        survey(sim);
    }
}

/// A shop is in sight of each player whom it would serve. Maps sell their heroes to patrons that are all but blind.
fn show_shops(sim: &mut Sim) {
    if !sim.has_fog() {
        return;
    }
    let buildings = sim.index.buildings.keys().filter_map(|&id| sim.living(id));
    let mut unseen = Vec::new();
    for shop in buildings.filter(|it| it.stats().hook_points.contains(HookPoints::OFFERS) && it.can_be_remembered()) {
        let is_missed =
            |&player: &PlayerId| !sim.sees(player, sim.position(shop)) && sim.shop_view(shop, player).is_some();
        unseen.extend(sim.players().filter(is_missed).map(|player| (player, shop.id)));
    }
    unseen.into_iter().for_each(|(player, shop)| sim.glimpse(player, shop));
}

/// Brings every player's knowledge up to date.
pub(crate) fn survey(sim: &mut Sim) {
    sim.update_empty_camps();
    if sim.has_fog() {
        for player in sim.players().collect::<Vec<_>>() {
            sim.update_knowledge(player, |sim, known| learn(sim, player, known));
        }
    }
}

fn learn(store: &Store, player: PlayerId, known: Option<Knowledge>) -> Knowledge {
    let terrain = &store.board.terrain;
    let mut known = known.unwrap_or_else(|| Knowledge { blight: Economy::new(terrain).blight, ..Knowledge::default() });
    let visible = store.visible_corners(player);
    if visible != known.fog.visible {
        let lost = known.fog.visible.merge(&visible, |before, now| before & !now);
        let hidden = store.index.buildings.iter().filter(|&(_, &corner)| lost.contains(corner as usize));
        let hidden = hidden.filter_map(|(&id, _)| store.unit(id)).filter(|unit| unit.can_be_remembered());
        known.buildings.extend(hidden.map(|unit| (unit.id, store.memory_of(player, unit))));
        let explored = known.fog.explored.merge(&visible, |explored, visible| explored | visible);
        known.fog = Fog { visible, explored };
    }
    for modifier in
        store.state.map.fog_modifiers.values().filter(|it| it.player == player && it.state != FogState::Visible)
    {
        let (area, is_masked): (Corners, _) =
            (modifier.area.corners(terrain).collect(), modifier.state == FogState::Masked);
        known.fog.explored =
            known.fog.explored.merge(&area, |known, area| if is_masked { known & !area } else { known | area });
    }
    let visible = &known.fog.visible;
    known.buildings.retain(|_, memory| !visible.contains(terrain.corner_index(memory.motion.start)));
    let news = known.blight.merge(&store.state.economy.blight, |known, real| known ^ real);
    let news = news.merge(visible, |news, visible| news & visible);
    if !news.words().is_empty() {
        known.blight = known.blight.merge(&news, |known, news| known ^ news);
    }
    let destroyed = store.state.prop_life.iter().filter(|&(_, &life)| life == 0.0).map(|(&id, _)| id);
    known
        .destroyed_props
        .extend(destroyed.filter(|&id| store.prop(id).is_some_and(|it| store.sees(player, it.position))));
    store.learn_of_camps(player, &mut known.empty_camps);
    known
}

impl Unit {
    fn can_be_remembered(&self) -> bool {
        !self.has(crate::store::Statuses::HIDDEN | crate::store::Statuses::INVISIBLE)
    }
}

/// Lets a player know of a building wherever it is.
pub(crate) fn reveal(sim: &mut Sim, player: PlayerId, id: UnitId) {
    if let Some(unit) = sim.unit(id).filter(|unit| unit.can_be_remembered() && sim.known_unit(player, id).is_none()) {
        sim.remember(player, id, sim.memory_of(player, unit));
    }
}

fn detect(sim: &mut Sim) {
    for id in sim.index.invisible.iter().copied().collect::<Vec<_>>() {
        let Some(unit) = sim.living(id) else { continue };
        let detects = |&player: &PlayerId| sim.are_enemies(player, unit.owner()) && sim.can_target(player, unit);
        sim.set_detected_by(id, sim.players().filter(detects).fold(0, |mask, player| mask | 1 << player.0));
    }
}

fn rescue(sim: &mut Sim) {
    let pairs = sim.state.alliances.iter().filter(|(_, flags)| flags.contains(Alliance::RESCUABLE));
    let owners = pairs.fold(0u32, |mask, (&(from, _), _)| mask | 1 << from.0);
    if owners == 0 && !sim.has_script() {
        return;
    }
    let is_captive = |unit: &&Unit| owners >> unit.owner().0 & 1 == 1 || unit.settings().rescuers != 0;
    for id in sim.units().filter(is_captive).map(|unit| unit.id).collect::<Vec<_>>() {
        let Some(unit) = sim.living(id).filter(|unit| unit.holder().is_none()) else { continue };
        let may_rescue = |other: &&Unit| {
            let is_named = unit.settings().rescuers >> other.owner().0 & 1 == 1 && other.owner() != unit.owner();
            is_named || sim.alliance(unit.owner(), other.owner()).contains(Alliance::RESCUABLE)
        };
        let range = unit.settings().rescue_range.unwrap_or(RESCUE_RANGE);
        if let Some(rescuer) = sim.living_within(sim.position(unit), range).into_iter().find(may_rescue) {
            sim.rescue(id, rescuer.id);
        }
    }
}
