//! What spells have done to a unit's height, size and colour, eased from one view to the next.

use glam::{Vec3, Vec4};
use gravefire_base::Millis;
use gravefire_data::rules::UnitType;
use gravefire_protocol::{Stage, UnitFlags, UnitView};

/// How fast a unit rises and falls when no cue says, in world units a second.
const USUAL_CLIMB: f32 = 400.0;
/// Shares of its size a second.
const GROWTH_RATE: f32 = 1.0;
const SHADES: [(UnitFlags, Vec4); 4] = [
    (UnitFlags::REANIMATED, Vec4::new(0.42, 0.32, 0.5, 1.0)),
    (UnitFlags::ILLUSION, Vec4::new(0.4, 0.6, 1.7, 1.0)),
    (UnitFlags::ETHEREAL, Vec4::new(0.6, 1.7, 0.9, 0.6)),
    (UnitFlags::INVISIBLE, Vec4::new(1.0, 1.0, 1.0, 0.4)),
];

#[derive(Clone, Copy)]
pub struct Appearance {
    /// Above the ground.
    pub height: f32,
    /// It multiplies the type's scale.
    pub size: f32,
    goal: f32,
    climb_speed: f32,
    /// How long the next change of height takes.
    next_climb: Option<Millis>,
}

impl Appearance {
    pub fn new(unit: &UnitView, kind: &UnitType) -> Self {
        let height = height(unit, kind);
        Self { height, size: size(unit), goal: height, climb_speed: USUAL_CLIMB, next_climb: None }
    }

    pub fn expect_climb(&mut self, length: Millis) {
        self.next_climb = Some(length);
    }

    pub fn advance(&mut self, unit: &UnitView, kind: &UnitType, seconds: f32) {
        let goal = height(unit, kind);
        if goal != std::mem::replace(&mut self.goal, goal) {
            let over = |length: Millis| (goal - self.height).abs() / length.seconds_f32().max(0.001);
            self.climb_speed = self.next_climb.take().map_or(USUAL_CLIMB, over);
        }
        let towards = |from: f32, to: f32, most: f32| from + (to - from).max(-most).min(most);
        self.height = towards(self.height, goal, self.climb_speed * seconds);
        self.size = towards(self.size, size(unit), GROWTH_RATE * seconds);
    }
}

/// Above the ground, once it has stopped rising or falling.
pub fn height(unit: &UnitView, kind: &UnitType) -> f32 {
    if unit.stage == Stage::Alive { unit.stats.look.height.unwrap_or(kind.art.fly_height) } else { 0.0 }
}

fn size(unit: &UnitView) -> f32 {
    (1.0 + unit.stats.look.growth).clamp(0.1, 10.0)
}

/// `model` is the type whose model it wears.
pub fn tint(unit: &UnitView, model: &UnitType) -> Vec4 {
    let own = (Vec3::from_array(model.art.tint.map(f32::from)) / 255.0).extend(1.0);
    SHADES.iter().filter(|(flag, _)| unit.flags.contains(*flag)).fold(own, |tint, (_, shade)| tint * *shade)
}
