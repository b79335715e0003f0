//! What the code takes for granted of any state. None of it depends on the rules' numbers or on a game mode, so a
//! script cannot break it, and newer rules cannot refuse an older save for it.

use crate::store::{ItemPlace, Phase, Place, Post, State, Store, Unit};
use gravefire_base::{STEP, Vec2};
use gravefire_protocol::{Stage, UnitId};
use std::collections::BTreeSet;

type Checked = Result<(), &'static str>;

fn require(holds: bool, otherwise: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// What a store must have before it can even be made.
pub(super) fn check_players(state: &State) -> Checked {
    require(state.time.0.is_multiple_of(STEP.0) && state.time.0 < 1 << 43, "the time is not that of any tick")?;
    require(state.units.is_valid(), "the units' ids and slots disagree")?;
    require(state.units.iter().all(|unit| unit.owner().is_valid()), "a unit's owner does not exist")?;
    let mines = state.economy.mines.values().filter_map(|mine| Some(mine.beneath?.owner));
    let lasting = state.units.iter().flat_map(|unit| {
        unit.buffs.iter().filter_map(|buff| buff.source.as_ref()).chain(unit.reincarnation.as_deref())
    });
    let flying = state.missiles.iter().flat_map(|missile| missile.spell.iter().chain(&missile.on_hit));
    let mut players = (state.contest.sides.iter().map(|side| side.player))
        .chain(state.economy.accounts.keys().chain(state.knowledge.keys()).copied())
        .chain(state.research.keys().map(|&(player, _)| player))
        .chain(state.glimpses.keys().map(|&(player, _)| player))
        .chain(state.alliances.keys().flat_map(|&(from, to)| [from, to]))
        .chain(state.missiles.iter().map(|missile| missile.owner))
        .chain(state.map.reveals.values().map(|reveal| reveal.player))
        .chain(lasting.chain(flying).map(|source| source.player))
        .chain(mines);
    require(players.all(|player| player.is_valid()), "it names a player who does not exist")
}

/// Numbers that could put a look-up out of bounds, or keep a loop from ending.
pub(super) fn check_values(store: &Store) -> Checked {
    let (state, terrain) = (&store.state, &store.board.terrain);
    let is_on_map = |at: Vec2| terrain.contains(at);
    for unit in store.units() {
        let is_placed = match unit.place() {
            Place::Ground(at) | Place::Inside { entrance: Some(at), .. } => is_on_map(at),
            Place::Inside { .. } => true,
        };
        require(is_placed && unit.facing.is_finite(), "a unit is off the map")?;
        require(unit.life() >= 0.0 && unit.is_alive() == (unit.life() > 0.0), "life and stage disagree")?;
        require(unit.journey.as_ref().is_none_or(|journey| journey.is_valid()), "a walker's counters are impossible")?;
        require(
            unit.type_ref().overrides.values().all(|value| value.is_finite()),
            "a unit's own number is not finite",
        )?;
        require(unit.hero.is_some() == unit.unit_type().hero, "a unit is a hero and its type is not, or the reverse")?;
        require(
            unit.hero_level().is_none_or(|level| (1..=u16::MAX.into()).contains(&level)),
            "a hero's level is impossible",
        )?;
        require(unit.buffs.iter().all(|it| it.faded.is_finite() && it.amount.is_finite()), "a buff is impossible")?;
        require(!unit.is_reincarnating() || unit.stage() == Stage::Dying, "a unit waits for a life that it has")?;
        // A timer that starts again from when it was due would have to catch up on all the time since.
        let is_timely = |(timer, _): (crate::store::Timer, _)| timer.due().is_some_and(|due| due + STEP >= state.time);
        require(super::timers_of(unit).all(is_timely), "a timer is overdue")?;
    }
    let on_ground = |item: &crate::store::Item| !matches!(item.place, ItemPlace::Ground(at) if !is_on_map(at));
    require(state.items.all.values().all(on_ground), "an item is off the map")?;
    require(state.items.all.keys().all(|&id| id <= state.items.last_id), "an item's id is yet to be given")?;
    let mut props = state.prop_life.keys().chain(&state.map.removed_props);
    require(props.all(|&prop| prop < store.prop_count()), "a hurt prop does not exist")?;
    let corners = state.glimpses.keys().map(|&(_, corner)| corner).chain(state.map.tiles.keys().copied());
    let cells = state.map.pathing.keys();
    let is_within = corners.into_iter().all(|corner| (corner as usize) < terrain.corners.len())
        && cells.into_iter().all(|&cell| (cell as usize) < terrain.pathing.len());
    require(is_within, "something is lit or changed off the map")?;
    let is_sound =
        state.map.effects.values().all(|it| it.is_valid()) && state.map.fog_modifiers.values().all(|it| it.is_valid());
    require(is_sound, "an effect or a fog modifier is impossible")?;
    let is_sound = state.follow_ups.iter().all(|(&(due, _), it)| it.is_valid() && due + STEP >= state.time);
    require(is_sound, "what a spell is yet to do is impossible or overdue")?;
    let terms = &state.terms;
    let is_sound = terms.players.values().all(|it| it.is_valid()) && terms.props.values().all(|it| it.is_valid());
    require(is_sound, "a handicap or a destructable's own life is impossible")?;
    require(state.formations.all.values().all(|it| it.is_valid()), "a formation is impossible")?;
    let mut searches = state.path_queue.waiting.iter();
    require(searches.all(|(key, it)| key.walker.is_valid() && it.goal.is_finite()), "a path search is impossible")
}

/// Links that both ends keep must agree.
pub(crate) fn check_links(store: &Store) -> Checked {
    for unit in store.units() {
        check_containment(store, unit)?;
        check_channel(store, unit)?;
        check_summons(store, unit)?;
        let orders = unit.order.iter().chain(unit.queue.iter().filter_map(|queued| queued.order.as_ref()));
        let mut formations = orders.filter_map(|order| order.formation).filter(|_| unit.is_alive());
        require(formations.all(|key| store.state.formations.all.contains_key(&key)), "a unit's formation is gone")?;
        let is_carried = |(_, id)| store.item(id).is_some_and(|item| item.place == ItemPlace::Carried(unit.id));
        require(unit.items().all(is_carried), "a unit lists an item that is elsewhere")?;
    }
    for (id, item) in store.items() {
        if let ItemPlace::Carried(bearer) = item.place {
            let copies = store.unit(bearer).map(|bearer| bearer.items().filter(|&(_, held)| held == id).count());
            require(copies == Some(1), "a carried item is not in its bearer's slots, once")?;
        }
    }
    check_economy(store)
}

fn check_containment(store: &Store, unit: &Unit) -> Checked {
    let holder_of = |id: &UnitId| store.unit(*id)?.holder();
    let mut seen = BTreeSet::new();
    require(std::iter::successors(unit.holder(), holder_of).all(|id| seen.insert(id)), "a unit is inside itself")?;
    if let Some(holder) = unit.holder() {
        let copies = store.living(holder).map(|holder| holder.cargo.iter().filter(|&&id| id == unit.id).count());
        require(copies == Some(1) && unit.stage() != Stage::Revivable, "a carried unit is not in a living hold, once")?;
    }
    require(unit.cargo.iter().all(|id| holder_of(id) == Some(unit.id)), "a hold lists a stranger")?;
    let is_in_mine = matches!(unit.place(), Place::Inside { entrance: Some(_), .. });
    let mine = if let Post::Shaft { mine, until: Some(_) } = store.post_of(unit.id) { Some(mine) } else { None };
    require(mine == unit.holder().filter(|_| is_in_mine), "a worker's post and its place disagree")
}

fn check_channel(store: &Store, unit: &Unit) -> Checked {
    let channelled = |caster: &Unit| caster.cast().filter(|it| matches!(it.phase, Phase::Channel { .. }))?.order.corpse;
    if let Some(reservation) = unit.reservation {
        let is_held = store.living(reservation.by).and_then(channelled) == Some(unit.id) && !unit.is_alive();
        require(is_held, "a reservation outlives its channel")?;
    }
    let reserver = |corpse| Some(store.unit(corpse)?.reservation?.by);
    require(
        channelled(unit).is_none_or(|corpse| reserver(corpse) == Some(unit.id)),
        "a channel does not hold its corpse",
    )
}

fn check_summons(store: &Store, unit: &Unit) -> Checked {
    let knows = |caster| store.unit(caster).is_some_and(|caster| caster.minions.contains(&unit.id));
    require(unit.summon().and_then(|summon| summon.caster).is_none_or(knows), "a summon's caster does not know it")?;
    let serves = |&minion| store.living(minion).and_then(|minion| minion.summon()?.caster) == Some(unit.id);
    require(unit.minions.iter().all(serves), "a caster lists a summon that is not its own")
}

fn check_economy(store: &Store) -> Checked {
    let (state, economy) = (&store.state, &store.state.economy);
    let mut ids = (economy.workers.keys().chain(economy.sites.keys()).chain(economy.mines.keys()))
        .chain(economy.queues.keys().chain(economy.rallies.keys()).chain(state.items.loot.keys()))
        .chain(state.busy.iter().chain(&state.regenerating));
    require(ids.all(|&id| store.living(id).is_some()), "a list of the living holds a dead or removed unit")?;
    require(economy.queues.values().all(|queue| !queue.is_empty()), "a queue is empty")?;
    let miners = economy.mines.iter().map(|(&id, mine)| (id, &mine.miners));
    for (id, list) in miners.chain(economy.sites.iter().map(|(&id, site)| (id, &site.crew))) {
        require(
            list.iter().all(|&one| store.post_of(one).building() == Some(id)),
            "a mine or a site lists a stranger",
        )?;
    }
    Ok(())
}
