//! A view told as what has changed since the last one, so that a unit to which nothing happens costs nothing.

use crate::{Animation, Gauge, Motion, UnitId, UnitView, View};
use gravefire_base::{Millis, Vec2};

/// The fields of a unit's view that change from tick to tick. They are the same for every viewer.
#[derive(Debug, Clone, PartialEq)]
pub struct HotFields {
    pub motion: Motion,
    pub facing: f32,
    pub animation: Animation,
    pub health: u8,
    pub life: Gauge,
    pub mana: Gauge,
}

impl HotFields {
    /// The same values, as those of this moment.
    #[must_use]
    #[inline]
    pub fn as_of(mut self, time: Millis) -> Self {
        (self.motion.since, self.life.since, self.mana.since) = (time, time, time);
        self
    }

    /// Whether a client would show the same at any later time.
    #[inline]
    pub fn is_still(&self) -> bool {
        self.motion.velocity == Vec2::ZERO && self.life.rate == 0.0 && self.mana.rate == 0.0
    }
}

impl UnitView {
    pub fn hot_fields(&self) -> HotFields {
        let Self { motion, facing, ref animation, health, life, mana, .. } = *self;
        HotFields { motion, facing, animation: animation.clone(), health, life, mana }
    }

    pub fn set_hot_fields(&mut self, HotFields { motion, facing, animation, health, life, mana }: HotFields) {
        (self.motion, self.facing, self.animation) = (motion, facing, animation);
        (self.health, self.life, self.mana) = (health, life, mana);
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum UnitUpdate {
    /// It has come into view, or any of its fields may have changed.
    Whole(Box<UnitView>),
    /// Its other fields are as they were.
    Hot(HotFields),
    Gone,
}

/// The commonest update, and a quarter of the size of the others: a unit's other fields are as they were.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct NewCourse {
    pub unit: UnitId,
    pub motion: Motion,
    pub facing: f32,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct ViewUpdate {
    /// All of the view but its units, and the parts that are kept.
    pub rest: View,
    /// A unit is at most once in these and the courses. One that is left out is as it was, and if any time has passed
    /// its hot fields [are still](HotFields::is_still).
    pub units: Vec<(UnitId, UnitUpdate)>,
    pub courses: Vec<NewCourse>,
    /// [`View::players`] is as it was.
    pub keeps_players: bool,
    /// [`View::destroyed_props`] is as it was.
    pub keeps_destroyed_props: bool,
}
