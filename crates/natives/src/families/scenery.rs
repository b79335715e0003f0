//! Weather, the sky, light, water, doodads' animations, and ground that is drawn out of shape.

use super::display::{Name, from_millis, from_seconds, on_screens, push_latest, rgba};
use super::geometry::Rect;
use super::pool::{Key, pooled};
use crate::prelude::*;
use crate::values::finite;
use gravefire_protocol::screen::{Deformation, DoodadAnimation, Haze, Scenery, Weather};

const MAX_DOODAD_ANIMATIONS: usize = 512;

pooled!(Weather, "weathereffect", weather, 1024);
pooled!(Deformation, "terraindeformation", deformations, 2048);

fn set(cx: &mut Call<'_>, change: impl Fn(&mut Scenery)) {
    on_screens(cx, |screen, _| change(&mut screen.scenery));
}

fn shaped(shape: &str, at: Vec2, radius: f32, depth: f32, length: Millis, details: &[f32]) -> Deformation {
    Deformation { shape: shape.into(), at, radius, depth, length, details: details.to_vec(), ..Deformation::default() }
}

fn deform(cx: &mut Call<'_>, shape: Deformation) -> Option<Key<Deformation>> {
    Key::create(cx, Deformation { since: cx.world.time(), ..shape }, true)
}

/// It takes the place of an earlier one for the same doodads.
fn animate_doodads(cx: &mut Call<'_>, new: &DoodadAnimation) {
    let which = |it: &DoodadAnimation| (it.kind, it.low, it.high, it.is_round, it.is_nearest_only);
    let mut work = 0;
    on_screens(cx, |screen, since| {
        work += screen.doodad_animations.len();
        screen.doodad_animations.retain(|old| which(old) != which(new));
        push_latest(&mut screen.doodad_animations, MAX_DOODAD_ANIMATIONS, DoodadAnimation { since, ..new.clone() });
    });
    cx.spend(work / 4);
}

natives! {
    lane AddWeatherEffect(cx, area: Rect, kind: ObjectId) -> Key<Weather>
    where partial = "the game's kinds have our own looks and no sound, and a map's own kinds are not drawn" {
        Key::create(cx, Weather { id: 0, kind: Some(kind), low: area.low, high: area.high }, false)?
    }
    lane EnableWeatherEffect(cx, weather: Key<Weather>, flag: bool) { weather.slot(cx)?.is_drawn = flag }
    lane RemoveWeatherEffect(cx, weather: Key<Weather>) { weather.destroy(cx)? }

    lane SetSkyModel(cx, model: Name) { set(cx, |it| it.sky = Some(model.0.clone())) }
    lane BlzShowSkyBox(cx, is_shown: bool) { set(cx, |it| it.hides_sky = !is_shown) }
    lane BlzShowTerrain(cx, is_shown: bool) { set(cx, |it| it.hides_terrain = !is_shown) }
    lane SetDayNightModels(cx, terrain: Name, units: Name) {
        set(cx, |it| (it.terrain_light, it.unit_light) = (Some(terrain.0.clone()), Some(units.0.clone())))
    }
    lane SetPortraitLight(cx, model: Name) { set(cx, |it| it.portrait_light = Some(model.0.clone())) }
    lane SetTerrainFogEx(cx, style: i32, start: f32, end: f32, density: f32, r: f32, g: f32, b: f32)
    where partial = "every style is drawn as the linear one" {
        set(cx, |it| it.haze = Some(Haze { style, start, end, density, colour: [r, g, b] }))
    }
    lane ResetTerrainFog(cx) { set(cx, |it| it.haze = None) }
    lane SetWaterBaseColor(cx, r: i32, g: i32, b: i32, a: i32) { set(cx, |it| it.water_tint = Some(rgba(r, g, b, a))) }
    lane SetWaterDeforms(cx, flag: bool) { set(cx, |it| it.water_deforms = flag) }
    lane EnableOcclusion(cx, flag: bool) { set(cx, |it| it.ignores_occlusion = !flag) }
    lane EnableWorldFogBoundary(cx, flag: bool) { set(cx, |it| it.hides_boundary_fog = !flag) }

    lane SetDoodadAnimation(
        cx, x: f32, y: f32, radius: f32, kind: ObjectId, is_nearest_only: bool, name: Name, is_random: bool,
    ) {
        let [low, high] = [-radius, radius].map(|step| Vec2::new(finite(x + step), finite(y + step)));
        animate_doodads(
            cx,
            &DoodadAnimation {
                kind: Some(kind),
                low,
                high,
                is_round: true,
                is_nearest_only,
                name: name.0,
                is_random,
                since: Millis(0),
            },
        )
    }
    lane SetDoodadAnimationRect(cx, area: Rect, kind: ObjectId, name: Name, is_random: bool) {
        animate_doodads(
            cx,
            &DoodadAnimation {
                kind: Some(kind),
                low: area.low,
                high: area.high,
                name: name.0,
                is_random,
                ..DoodadAnimation::default()
            },
        )
    }

    lane TerrainDeformCrater(
        cx, x: f32, y: f32, radius: f32, depth: f32, length: i32, is_permanent: bool,
    ) -> Key<Deformation> {
        deform(
            cx,
            Deformation { is_permanent, ..shaped("crater", Vec2::new(x, y), radius, depth, from_millis(length), &[]) },
        )?
    }
    lane TerrainDeformRipple(
        cx, x: f32, y: f32, radius: f32, depth: f32, length: i32, count: i32, in_space: f32, in_time: f32,
        start: f32, only_down: bool,
    ) -> Key<Deformation> {
        deform(
            cx,
            shaped(
                "ripple",
                Vec2::new(x, y),
                radius,
                depth,
                from_millis(length),
                &[count as f32, in_space, in_time, start, only_down.into()],
            ),
        )?
    }
    lane TerrainDeformWave(
        cx, x: f32, y: f32, east: f32, north: f32, distance: f32, speed: f32, radius: f32, depth: f32, trail: i32,
        count: i32,
    ) -> Key<Deformation> {
        let length = from_seconds(finite(distance / speed) * count.max(1) as f32) + from_millis(trail);
        deform(
            cx,
            shaped(
                "wave",
                Vec2::new(x, y),
                radius,
                depth,
                length,
                &[east, north, distance, speed, trail as f32, count as f32],
            ),
        )?
    }
    lane TerrainDeformRandom(
        cx, x: f32, y: f32, radius: f32, least: f32, most: f32, length: i32, interval: i32,
    ) -> Key<Deformation> {
        deform(cx, shaped("random", Vec2::new(x, y), radius, most, from_millis(length), &[least, interval as f32]))?
    }
    lane TerrainDeformStop(cx, which: Key<Deformation>, length: i32) {
        which.get(cx)?.stopped = Some((cx.world.time(), cx.world.time() + from_millis(length)))
    }
    lane TerrainDeformStopAll(cx) { cx.lane.display.deformations = Default::default() }
}
