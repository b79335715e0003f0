//! The light at each hour.

use crate::world::World;
use glam::Vec3;
use gravefire_render::Lighting;

/// The hours over which day and night change places.
const TWILIGHT: f32 = 1.4;

/// 1 by day and 0 by night.
pub fn share(world: &World) -> f32 {
    let constants = &world.rules.constants;
    let hour = constants.hour_at(world.view().day_time()) as f32;
    ((hour - constants.dawn).min(constants.dusk - hour) / TWILIGHT + 0.5).clamp(0.0, 1.0)
}

/// Night is blue and still bright enough to fight by. The sun is red while it rises and sets.
pub fn lighting(world: &World) -> Lighting {
    let (day, share) = (Lighting::default(), share(world));
    let glow = 4.0 * share * (1.0 - share);
    Lighting {
        sun: Vec3::new(0.3, 0.36, 0.5).lerp(day.sun, share) + Vec3::new(0.3, 0.02, -0.2) * glow,
        sky: Vec3::new(0.44, 0.5, 0.72).lerp(day.sky, share),
        bounce: Vec3::new(0.36, 0.39, 0.54).lerp(day.bounce, share),
        ..day
    }
}
