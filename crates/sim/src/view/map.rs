//! How effects and changes to the map show.

use crate::store::{Attachment, Effect, Store};
use gravefire_protocol::{EffectView, MadePropView, MapChanges, Viewer};
use std::sync::Arc;

impl Store {
    pub(super) fn effect_views(&self, viewer: Viewer) -> impl Iterator<Item = (u32, EffectView)> {
        let view = move |effect: &Effect| {
            let (at, on) = match &effect.attachment {
                Attachment::Ground(at) => (Some(*at).filter(|&at| self.shows_point(viewer, at)), None),
                Attachment::Unit(id, point) => {
                    self.unit(*id).filter(|unit| self.shows_unit(viewer, unit))?;
                    // It moves with the unit, so its own place is left out and never has to be sent again.
                    (Some(Default::default()), Some((*id, point.clone())))
                }
            };
            let (model, scale, facing) = (effect.model.clone(), effect.scale, effect.facing);
            Some(EffectView { model, at: at?, on, scale, facing, height: 0.0 })
        };
        let of_spells = self.state.follow_ups.iter().filter_map(move |(&(_, id), follow_up)| {
            let row = follow_up.art.or_else(|| follow_up.height.and(follow_up.source.data()?.numbers.effect))?;
            let art = self.rules.row_art(row).filter(|_| self.shows_point(viewer, follow_up.at))?;
            let model = art.effect.first().or(art.target.first())?.model.as_str().to_owned();
            let height = follow_up.height.unwrap_or(0.0);
            Some((id, EffectView { model, at: follow_up.at, on: None, scale: 1.0, facing: 0.0, height }))
        });
        self.state.map.effects.iter().filter_map(move |(&id, effect)| Some((id, view(effect)?))).chain(of_spells)
    }

    pub(super) fn map_changes(&self) -> Arc<MapChanges> {
        let map = &self.state.map;
        let made = map.made_props.iter().map(|made| MadePropView {
            kind: made.kind,
            at: made.at,
            facing: made.facing,
            scale: made.scale,
            variation: made.variation,
        });
        let hidden = self.state.terms.props.iter().filter(|(_, terms)| terms.is_hidden).map(|(id, _)| id);
        let changes = self.index.map_changes.get_or_init(|| {
            Arc::new(MapChanges {
                made_props: made.collect(),
                removed_props: map.removed_props.iter().chain(hidden).copied().collect(),
                pathing: map.pathing.iter().map(|(&cell, pathing)| (cell, pathing.bits())).collect(),
                tiles: map.tiles.clone(),
            })
        });
        changes.clone()
    }
}
