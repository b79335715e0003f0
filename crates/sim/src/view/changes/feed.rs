//! One viewer's series of views, each told as what has changed since the one before.

use super::surroundings::Stamp;
use super::tracked::Tracked;
use super::{Changes, merge};
use crate::store::Digest;
use gravefire_base::PlayerId;
use gravefire_protocol::{Camp, CorpseChoice, Motion, NewCourse, UnitId, UnitUpdate, UnitView, ViewUpdate, Viewer};
use std::collections::BTreeMap;

/// Who is shown a unit, as in [`Sightings`](crate::Sightings).
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct UnitSighting {
    pub seen_by: u32,
    pub shared_with: u32,
}

/// What one viewer has been told so far. It belongs to one world, and a copy of it to a copy of that world.
#[derive(Clone)]
pub struct ViewFeed {
    viewer: Viewer,
    /// The casters whose choice of corpses it is shown.
    pub previewed: Vec<UnitId>,
    last_cue: u64,
    /// Zero if every slot must be looked at.
    round: u64,
    /// By slot: the unit in view, and the version of it that was told.
    shown: Vec<Option<(UnitId, u64)>>,
    remembered: BTreeMap<UnitId, UnitView>,
    choices: BTreeMap<UnitId, Vec<CorpseChoice>>,
    destroyed_props: Stamp,
    camps: (Stamp, Vec<Camp>),
    /// The last round of [`Changes::follow_sightings`], its players, and what it told of each slot.
    sighted: (u64, u32, Vec<Option<(UnitId, UnitSighting)>>),
}

impl ViewFeed {
    /// Its first update is the whole of the present.
    pub fn new(viewer: Viewer) -> Self {
        let (previewed, last_cue, round, shown, remembered, choices, destroyed_props, camps, sighted) =
            Default::default();
        Self { viewer, previewed, last_cue, round, shown, remembered, choices, destroyed_props, camps, sighted }
    }

    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The sequence number of the last cue that it was given.
    pub fn last_cue(&self) -> u64 {
        self.last_cue
    }

    /// The next update leads from the last viewer's view to this one's.
    pub fn set_viewer(&mut self, viewer: Viewer) {
        if std::mem::replace(&mut self.viewer, viewer) != viewer {
            (self.round, self.destroyed_props, self.choices) = Default::default();
            self.shown.iter_mut().flatten().for_each(|(_, version)| *version = 0);
        }
    }
}

impl Tracked {
    #[inline]
    fn is_shown_to(&self, viewer: Viewer) -> bool {
        viewer.player().is_none_or(|player| self.seen_by.checked_shr(player.0.into()).is_some_and(|it| it & 1 == 1))
    }
}

impl Changes<'_> {
    /// The feed's viewer must be one that was given to [`World::changes`](crate::World::changes). Cues are missed
    /// unless this is called after every step.
    pub fn follow(&self, feed: &mut ViewFeed) -> ViewUpdate {
        let (tracker, viewer, player) = (self.tracker, feed.viewer, feed.viewer.player());
        let rest = self.view_without_units(viewer, feed.last_cue);
        let (units, courses) = Default::default();
        let mut update = ViewUpdate { rest, units, courses, keeps_players: false, keeps_destroyed_props: false };
        let known = player.map(|player| (player, self.has_fog(), self.state.knowledge.digest()));
        if feed.camps.0.moves_to(Digest::of(&(known, &self.state.empty_camps))) {
            feed.camps.1 = self.camps_known_to(player);
        }
        update.rest.camps.clone_from(&feed.camps.1);
        feed.last_cue = update.rest.cues.last().map_or(feed.last_cue, |cue| cue.sequence);
        if let Some(script) = self.any_script() {
            update.rest.screen = script.screen(self, viewer);
        }
        update.keeps_players = feed.round != 0 && tracker.players_version <= feed.round;
        if !update.keeps_players {
            update.rest.players = self.player_views(player);
        }
        let props = Digest::of(&(self.state.prop_life.digest(), player.map(|_| tracker.sight_version)));
        update.keeps_destroyed_props = !feed.destroyed_props.moves_to(props);
        if !update.keeps_destroyed_props {
            update.rest.destroyed_props = self.props_known_destroyed(player);
        }
        if feed.round == 0 || tracker.sight_version > feed.round {
            self.follow_memories(feed, &mut update.units);
        }
        self.follow_units(feed, &mut update);
        feed.round = tracker.round;
        update
    }

    fn is_in_view(&self, viewer: Viewer, id: UnitId) -> bool {
        let kept = self.tracker.units.get(id.slot as usize).and_then(Option::as_ref);
        kept.is_some_and(|kept| kept.id == id && kept.is_shown_to(viewer))
    }

    fn follow_memories(&self, feed: &mut ViewFeed, updates: &mut Vec<(UnitId, UnitUpdate)>) {
        let (viewer, mut count) = (feed.viewer, 0);
        let memories = viewer.player().into_iter().flat_map(|player| self.memories(player));
        for (id, memory) in memories.filter(|&(id, _)| !self.is_in_view(viewer, id)) {
            count += 1;
            if feed.remembered.get(&id) != Some(memory) {
                feed.remembered.insert(id, memory.clone());
                updates.push((id, UnitUpdate::Whole(Box::new(memory.clone()))));
            }
        }
        if feed.remembered.len() > count {
            feed.remembered.retain(|&id, _| {
                let is_in_view = self.is_in_view(viewer, id);
                let stays = !is_in_view && viewer.player().is_some_and(|player| self.memory(player, id).is_some());
                updates.extend((!stays && !is_in_view).then_some((id, UnitUpdate::Gone)));
                stays
            });
        }
    }

    /// The slots of the units whose views hold something of the viewer's own, which no round tracks.
    fn personal_slots(&self, feed: &mut ViewFeed, player: PlayerId) -> Vec<u32> {
        let mut slots: Vec<u32> = self.tracker.shops.iter().copied().collect();
        slots.extend(std::mem::take(&mut feed.choices).keys().map(|caster| caster.slot));
        for (caster, choice) in self.corpse_choices(player, &feed.previewed) {
            if self.is_in_view(feed.viewer, choice.corpse) || feed.remembered.contains_key(&choice.corpse) {
                feed.choices.entry(caster).or_default().push(choice);
                slots.push(caster.slot);
            }
        }
        slots
    }

    fn follow_units(&self, feed: &mut ViewFeed, ViewUpdate { units: updates, courses, .. }: &mut ViewUpdate) {
        let (tracker, viewer, now) = (self.tracker, feed.viewer, self.time());
        feed.shown.resize(tracker.units.len(), None);
        let mut slots = tracker.changed_since(feed.round);
        if let Some(player) = viewer.player() {
            let personal = self.personal_slots(feed, player);
            for &slot in &personal {
                feed.shown[slot as usize].iter_mut().for_each(|(_, version)| *version = 0);
            }
            merge(&mut slots, personal);
        }
        updates.reserve(slots.len());
        courses.reserve(slots.len());
        for slot in slots {
            let kept = tracker.units[slot as usize].as_ref().filter(|kept| kept.is_shown_to(viewer));
            let before = std::mem::replace(&mut feed.shown[slot as usize], kept.map(|kept| (kept.id, kept.version)));
            if let Some((id, _)) = before
                && kept.is_none_or(|kept| kept.id != id)
                && !feed.remembered.contains_key(&id)
            {
                updates.push((id, UnitUpdate::Gone));
            }
            let Some(kept) = kept else { continue };
            let is_known = before == Some((kept.id, kept.version));
            if is_known && kept.hot_version <= feed.round {
                courses.push(NewCourse {
                    unit: kept.id,
                    motion: Motion { since: now, ..kept.hot.motion },
                    facing: kept.hot.facing,
                });
            } else if is_known {
                updates.push((kept.id, UnitUpdate::Hot(kept.hot.clone().as_of(now))));
            } else if let Some(unit) = self.unit(kept.id) {
                let mut view = Box::new(self.unit_view_with(unit, viewer, kept.hot.clone().as_of(now)));
                if let Some((private, choices)) = view.private.as_mut().zip(feed.choices.get(&kept.id)) {
                    private.corpse_choices.clone_from(choices);
                }
                updates.push((kept.id, UnitUpdate::Whole(view)));
            }
        }
    }

    /// Each unit whose sighting by the match's players has changed since the last call. One that is gone has an empty one.
    pub fn follow_sightings(&self, feed: &mut ViewFeed) -> Vec<(UnitId, UnitSighting)> {
        let (tracker, (round, known_players, told)) = (self.tracker, &mut feed.sighted);
        let players = self.players().fold(0, |mask, player| mask | 1 << player.0);
        let since = if std::mem::replace(known_players, players) == players { *round } else { 0 };
        *round = tracker.round;
        told.resize(tracker.units.len(), None);
        let mut changes = Vec::new();
        for slot in tracker.changed_since(since) {
            let now = tracker.units[slot as usize].as_ref().map(|kept| {
                (kept.id, UnitSighting { seen_by: kept.seen_by & players, shared_with: kept.shared_with & players })
            });
            let before = std::mem::replace(&mut told[slot as usize], now);
            if before != now {
                let gone = before.filter(|before| now.is_none_or(|now| now.0 != before.0));
                changes.extend(gone.map(|(id, _)| (id, UnitSighting::default())).into_iter().chain(now));
            }
        }
        changes
    }
}
