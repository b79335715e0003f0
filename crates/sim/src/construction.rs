//! How a site's life and progress rise together. `economy::founding` has who starts it and who works on it.

use crate::World;
use crate::trace::Event;
use crate::unit::Unit;
use gravefire_base::Millis;
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};

/// The share of its life that a building has when construction starts.
const FOUNDATION_LIFE: f64 = 0.1;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Construction {
    pub remaining: Millis,
}

impl World {
    /// Turns a building that was just made into a site that is `progress` of the way to completion.
    pub(crate) fn begin_construction(&mut self, id: UnitId, progress: f64) {
        let unit_type = self.type_of(&self.state.units[id]);
        let max_life = f64::from(self.state.units[id].stats.max_life);
        let remaining = Millis::from_seconds(unit_type.build_time.seconds() * (1.0 - progress));
        if remaining > Millis::ZERO {
            let built = 1.0 - remaining.seconds() / unit_type.build_time.seconds();
            self.set_construction(id, Some(Construction { remaining }));
            self.set_life(id, max_life * (FOUNDATION_LIFE + (1.0 - FOUNDATION_LIFE) * built));
            self.state.growing.insert(id);
        }
    }

    pub(crate) fn life_per_second_built(&self, site: &Unit) -> f64 {
        (1.0 - FOUNDATION_LIFE) * f64::from(site.stats.max_life) / self.type_of(site).build_time.seconds()
    }

    /// The share of its life that a site would have by now if it had never been hurt.
    pub(crate) fn built_life(&self, site: &Unit) -> f64 {
        let remaining = site.construction.map_or(0.0, |construction| construction.remaining.seconds());
        1.0 - self.life_per_second_built(site) * remaining / f64::from(site.stats.max_life)
    }

    /// Does `work` of a site's build time. Damage taken meanwhile is still there at the end.
    pub(crate) fn build(&mut self, id: UnitId, work: Millis) {
        let Some(unit) = self.state.units.living(id) else { return };
        let Some(Construction { remaining }) = unit.construction else { return };
        self.set_life(id, unit.life + self.life_per_second_built(unit) * work.min(remaining).seconds());
        if work < remaining {
            self.state.units[id].construction = Some(Construction { remaining: remaining - work });
        } else {
            self.record(|| Event::Completed { unit: id });
            self.set_construction(id, None);
            self.announce_building(id);
        }
    }

    fn set_construction(&mut self, id: UnitId, construction: Option<Construction>) {
        self.set_mana(id, self.mana(&self.state.units[id]));
        self.unindex(id);
        self.state.units[id].construction = construction;
        self.index(id);
        self.refresh_fire(id);
        self.refresh_watch(id);
        self.refresh_passives(id);
        self.census_changed(id);
    }
}
