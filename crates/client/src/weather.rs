//! A script's weather and haze. Weather keeps no state: each mote's place follows from its cell of the map and the time.

use crate::controls::USUAL_DISTANCE;
use crate::fog_of_war::FogOfWar;
use crate::framing::usual_camera;
use crate::world::World;
use glam::{IVec2, Vec2, Vec3, Vec4};
use gravefire_base::ObjectId;
use gravefire_render::{Camera, Haze, Mote, View};

const CELL: f32 = 256.0;
/// The most that are tried in one picture, and the most of a script's areas that are looked at.
const MAX_TRIED: usize = 12_000;
const MAX_AREAS: usize = 256;
/// Mist is large and slow to draw, so the motes may cover only so many times the ground that is looked at.
const MAX_COVERAGE: f32 = 4.0;

#[derive(Clone, Copy)]
struct Style {
    per_cell: u32,
    /// Seconds from a mote's start to its end, which is at `height` over its spot.
    life: f32,
    velocity: Vec3,
    height: f32,
    /// How far it wanders to each side.
    sway: f32,
    radius: f32,
    stretch: Vec3,
    color: Vec4,
    is_additive: bool,
    /// The share of its life over which it fades in, and out.
    fade: f32,
}

impl Style {
    /// Our own look for each of the game's kinds. The last letters tell heavy from light, and a mist's colour.
    fn of(kind: ObjectId) -> Option<Self> {
        let rain = Self {
            per_cell: 8,
            life: 0.6,
            velocity: Vec3::new(260.0, 0.0, -1400.0),
            height: 0.0,
            sway: 0.0,
            radius: 2.6,
            stretch: Vec3::new(11.0, 0.0, -60.0),
            color: Vec4::new(0.78, 0.86, 1.0, 0.6),
            is_additive: false,
            fade: 0.1,
        };
        let (velocity, color) = (Vec3::new(40.0, 0.0, -170.0), Vec4::ONE);
        let snow = Self { life: 4.0, velocity, sway: 24.0, radius: 6.5, stretch: Vec3::ZERO, color, ..rain };
        let velocity = Vec3::new(14.0, 6.0, 0.0);
        let mist = Self { per_cell: 1, life: 9.0, velocity, height: 170.0, radius: 250.0, fade: 0.5, ..snow };
        let (velocity, stretch) = (Vec3::new(900.0, 120.0, 0.0), Vec3::new(150.0, 20.0, 0.0));
        let wind = Self { life: 1.4, velocity, stretch, radius: 16.0, height: 120.0, ..mist };
        let (velocity, stretch) = (Vec3::ZERO, Vec3::new(-170.0, 0.0, 380.0));
        let rays = Self { velocity, stretch, radius: 46.0, height: 400.0, sway: 8.0, is_additive: true, ..mist };
        Some(match kind.0 {
            [b'R', b'A' | b'L', b'l', b'r'] => rain,
            [b'R', b'A' | b'L', b'h', b'r'] => Self { per_cell: 22, ..rain },
            [b'S', b'N', b'l', b's'] => snow,
            [b'S', b'N', b'h', b's'] => Self { per_cell: 22, ..snow },
            [b'S', b'N', b'b', b's'] => {
                Self { per_cell: 30, life: 1.6, velocity: Vec3::new(520.0, 60.0, -360.0), ..snow }
            }
            [b'F', b'D', hue, weight] => {
                let color = match hue {
                    b'b' => Vec3::new(0.4, 0.55, 1.0),
                    b'g' => Vec3::new(0.4, 0.85, 0.35),
                    b'r' => Vec3::new(0.95, 0.3, 0.25),
                    _ => Vec3::splat(0.9),
                };
                Self { color: color.extend(if weight == b'h' { 0.55 } else { 0.3 }), ..mist }
            }
            [b'W', b'O', b'l', b'w'] => Self { color: Vec4::new(0.9, 0.6, 0.4, 0.25), ..wind },
            [b'W', b'O', b'c', b'w'] => Self { per_cell: 3, color: Vec4::new(0.9, 0.6, 0.4, 0.3), ..wind },
            [b'W', b'N', b'c', b'w'] => Self { per_cell: 3, color: Vec4::new(0.9, 0.95, 1.0, 0.3), ..wind },
            [b'L', b'R', b'a', b'a'] => Self { color: Vec4::new(1.0, 0.9, 0.55, 0.25), ..rays },
            [b'L', b'R', b'm', b'a'] => Self { color: Vec4::new(0.55, 0.7, 1.0, 0.25), ..rays },
            [b'M', b'E', b'd', b's'] => {
                let (velocity, color) = (Vec3::new(0.0, 0.0, 70.0), Vec4::new(0.75, 0.5, 1.0, 0.8));
                Self { per_cell: 3, velocity, height: 320.0, radius: 11.0, color, is_additive: true, fade: 0.4, ..snow }
            }
            _ => return None,
        })
    }
}

/// From 0 to 1, and the same for the same numbers.
fn scatter(numbers: [u32; 4]) -> f32 {
    let mix = |sum: u32, number: u32| {
        let spread = (sum ^ number).wrapping_mul(0x9e37_79b1);
        (spread ^ spread >> 15).wrapping_mul(0x85eb_ca6b).rotate_left(13)
    };
    (mix(numbers.into_iter().fold(1, mix), 0) >> 8) as f32 / (1 << 24) as f32
}

pub fn motes(world: &World, fog_of_war: &FogOfWar, view: &View) -> Vec<Mote> {
    let (focus, reach) = (view.camera.target.truncate(), (view.camera.distance * 1.3).clamp(1200.0, 4000.0));
    let (mut motes, mut tried, mut room) = (Vec::new(), 0, MAX_COVERAGE * reach * reach);
    for weather in world.screen().weather.iter().take(MAX_AREAS) {
        let Some(style) = weather.kind.and_then(Style::of) else { continue };
        let [low, high] = [weather.low, weather.high].map(|corner| Vec2::new(corner.x, corner.y));
        let (near, far) = (low.max(focus - reach), high.min(focus + reach));
        if !near.cmplt(far).all() {
            continue;
        }
        let [first, last] = [near, far].map(|corner| (corner / CELL).floor().as_ivec2());
        for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y))) {
            // An area that is smaller than a cell has a whole cell's motes.
            let (start, end) = ((cell.as_vec2() * CELL).max(low), ((cell.as_vec2() + 1.0) * CELL).min(high));
            let size = (high - low).min(Vec2::splat(CELL));
            let share = ((end - start) / size).element_product();
            if !view.sees(((start + end) / 2.0).extend(view.camera.target.z), 1000.0) {
                continue;
            }
            for number in 0..style.per_cell {
                if tried >= MAX_TRIED || room <= 0.0 {
                    return motes;
                }
                tried += 1;
                let chance = |salt: u32| scatter([cell.x as u32, cell.y as u32, number ^ weather.id << 8, salt]);
                let lives = world.seconds() / f64::from(style.life) + f64::from(chance(0));
                let (turn, age) = ((lives as u32).wrapping_mul(4), lives.fract() as f32);
                let spot = start + (end - start) * Vec2::new(chance(turn | 1), chance(turn | 2));
                let ground = world.ground(gravefire_base::Vec2::new(spot.x, spot.y));
                let sway = Vec2::from_angle(age * style.life * 1.3 + chance(0) * 40.0).extend(0.0) * style.sway;
                let centre = ground + Vec3::Z * style.height - style.velocity * style.life * (1.0 - age) + sway;
                if chance(turn | 3) < share && view.sees(centre, style.radius + style.stretch.length()) {
                    let opacity = (age.min(1.0 - age) / style.fade).min(1.0) * fog_of_war.light_at(spot);
                    let (Style { radius, stretch, is_additive, .. }, color) =
                        (style, style.color.with_w(style.color.w * opacity));
                    room -= 2.0 * radius * (radius + stretch.length());
                    motes.push(Mote { centre, radius, stretch, color, is_additive });
                }
            }
        }
    }
    motes
}

pub fn haze(world: &World, camera: &Camera) -> Option<Haze> {
    let (screen, usual) = (world.screen(), usual_camera().distance);
    let haze = screen.scenery.haze?;
    // The game's camera cannot be drawn back, so haze keeps its look when the player does that here.
    let is_scripted = screen.camera.fields[0].is_some_and(|distance| distance.to != USUAL_DISTANCE);
    let scale = if is_scripted { usual } else { camera.distance.max(usual) } / USUAL_DISTANCE;
    let color = Vec3::from(haze.colour).clamp(Vec3::ZERO, Vec3::ONE);
    let [start, end] = [haze.start, haze.end].map(|depth| depth.clamp(-1e6, 1e6) * scale);
    (start <= end && end > 0.0).then_some(Haze { color, start, end })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;
    use gravefire_protocol::screen::{self, Weather};
    use std::sync::Arc;

    fn shown(fixture: &mut Fixture, kind: &str, half_side: f32, areas: u32) -> Vec<Mote> {
        let [low, high] = [-half_side, half_side].map(|side| gravefire_base::Vec2::new(side, side));
        let area = |id| Weather { id, kind: kind.parse().ok(), low, high };
        Arc::make_mut(&mut fixture.view.screen).weather = (0..areas).map(area).collect();
        fixture.tick();
        motes(&fixture.world, &FogOfWar::new(&fixture.world.board.terrain), &usual_camera().view([1280, 720].into()))
    }

    #[test]
    fn snow_falls_over_its_area_alone_and_a_flood_of_weather_is_bounded() {
        let mut fixture = Fixture::new();
        let [before, after] = [(); 2].map(|()| shown(&mut fixture, "SNls", 256.0, 1));
        assert_eq!((before.len(), after.len()), (32, 32));
        assert!(before.iter().all(|it| it.centre.truncate().abs().max_element() < 256.0 + 190.0 && it.centre.z >= 0.0));
        assert!(before.iter().zip(&after).filter(|(before, after)| after.centre.z < before.centre.z).count() >= 30);
        assert!(shown(&mut fixture, "RAhr", 1e30, 1).len() > 2 * shown(&mut fixture, "RAlr", 1e30, 1).len());
        assert!((100..=MAX_TRIED).contains(&shown(&mut fixture, "RAhr", 1e30, 1024).len()));
        assert!((50..250).contains(&shown(&mut fixture, "FDwh", 1e30, 1024).len()));
        assert_eq!(shown(&mut fixture, "none", 256.0, 1), []);
    }

    #[test]
    fn haze_draws_back_with_the_players_camera() {
        let mut fixture = Fixture::new();
        let set = screen::Haze { start: 1650.0, end: 3300.0, colour: [2.0, 0.5, 0.0], ..Default::default() };
        Arc::make_mut(&mut fixture.view.screen).scenery.haze = Some(set);
        fixture.tick();
        let at = |distance| haze(&fixture.world, &Camera { distance, ..usual_camera() }).unwrap();
        assert_eq!([600.0, 1900.0, 4000.0].map(|distance| at(distance).start.round()), [1900.0, 1900.0, 4000.0]);
        assert_eq!(at(1900.0).color, Vec3::new(1.0, 0.5, 0.0));
    }
}
