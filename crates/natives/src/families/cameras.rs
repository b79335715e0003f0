//! The camera and its setups. Players do not report their scrolling, so a script reads back only what it has set.

use super::display::{Name, ask, audience, create, glide, on_screens};
use crate::prelude::*;
use crate::values::finite;
use gravefire_protocol::screen::{Camera, Following, Noise, Orbit};

/// By `camerafield`.
const USUAL: [f32; 11] = [1650.0, 5000.0, 304.0, 70.0, 0.0, 90.0, 0.0, 100.0, 0.0, 0.0, 0.0];
const DISTANCE: usize = 0;
const ANGLE_OF_ATTACK: usize = 2;
const ROTATION: usize = 5;
const HEIGHT: usize = 6;
/// How far inside the playable area the bounds usually lie.
const MARGIN: Vec2 = Vec2 { x: 512.0, y: 256.0 };
/// For a pan that is given no length.
const PAN_SECONDS: f32 = 0.5;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Setup {
    /// Each with the seconds that it takes to reach.
    fields: [(f32, f32); 11],
    target: (Vec2, f32),
    label: String,
}

fn set(cx: &mut Call<'_>, change: impl Fn(&mut Camera, Millis)) {
    on_screens(cx, |screen, now| change(&mut screen.camera, now));
}

fn field(camera: &Camera, which: usize, now: Millis) -> f32 {
    camera.fields[which].map_or(USUAL[which], |it| it.at(now))
}

fn set_field(camera: &mut Camera, which: usize, value: f32, now: Millis, seconds: f32) {
    camera.fields[which] = Some(glide(field(camera, which, now), value, now, seconds));
}

fn index(field: Enum) -> Option<usize> {
    Some(field.0 as usize).filter(|&index| index < USUAL.len())
}

fn target(world: &Store, camera: &Camera, player: PlayerId) -> Vec2 {
    let followed = camera.follows.filter(|it| !it.only_turns).and_then(|it| Some(world.position(world.unit(it.unit)?) + it.offset));
    let start = || world.board().starts.iter().find(|start| start.0 == player).map(|start| start.1);
    let at = followed.or(camera.target.map(|[x, y]| Vec2::new(x.at(world.time()), y.at(world.time())))).or_else(start).unwrap_or_default();
    let (low, high) = bounds(world, camera);
    Vec2::new(at.x.max(low.x).min(high.x), at.y.max(low.y).min(high.y))
}

fn bounds(world: &Store, camera: &Camera) -> (Vec2, Vec2) {
    let terrain = &world.board().terrain;
    camera.bounds.unwrap_or((terrain.origin + MARGIN, terrain.far_corner() - MARGIN))
}

/// With no point, it stops where it is.
fn pan(cx: &mut Call<'_>, to: Option<Vec2>, seconds: f32) {
    let now = cx.world.time();
    for player in audience(cx) {
        let camera = &mut cx.lane.display.seats.entry(player).or_default().camera;
        let from = target(cx.world, camera, player);
        let to = to.unwrap_or(from);
        camera.target = Some([glide(from.x, to.x, now, seconds), glide(from.y, to.y, now, seconds)]);
        (camera.moves, camera.orbit) = (camera.moves.wrapping_add(1), None);
    }
}

fn pan_high(cx: &mut Call<'_>, to: Vec2, height: f32, seconds: f32) {
    pan(cx, Some(to), seconds);
    set(cx, |it, now| set_field(it, HEIGHT, height, now, seconds));
}

/// With no length, each part takes the time that the setup gives it.
fn apply(cx: &mut Call<'_>, setup: Id<Setup>, pans: bool, height: Option<f32>, seconds: Option<f32>) -> Option<()> {
    let &mut Setup { mut fields, target: (to, own), .. } = cx.get(setup)?;
    fields[HEIGHT].0 = height.unwrap_or(fields[HEIGHT].0);
    set(cx, |it, now| (0..).zip(fields).for_each(|(which, (value, own))| set_field(it, which, value, now, seconds.unwrap_or(own))));
    pans.then(|| pan(cx, Some(to), seconds.unwrap_or(own)))
}

fn looked_at(cx: &mut Call<'_>) -> Option<(Vec2, f32)> {
    let world = cx.world;
    ask(cx, |screen, player| looked_at_by(world, &screen.camera, player))
}

fn looked_at_by(world: &Store, camera: &Camera, player: PlayerId) -> (Vec2, f32) {
    let at = target(world, camera, player);
    (at, world.board().terrain.height_at(at) + field(camera, HEIGHT, world.time()))
}

fn eye(cx: &mut Call<'_>) -> Option<(Vec2, f32)> {
    let world = cx.world;
    ask(cx, |screen, player| {
        let [distance, pitch, rotation] = [DISTANCE, ANGLE_OF_ATTACK, ROTATION].map(|which| field(&screen.camera, which, world.time()));
        let ((at, height), (rise, run)) = (looked_at_by(world, &screen.camera, player), libm::sincosf(pitch.to_radians()));
        let eye = at - Vec2::from_angle(rotation.to_radians()) * (distance * run);
        (Vec2::new(finite(eye.x), finite(eye.y)), finite(height - distance * rise))
    })
}

fn read_bounds(cx: &mut Call<'_>) -> Option<(Vec2, Vec2)> {
    let world = cx.world;
    ask(cx, |screen, _| bounds(world, &screen.camera))
}

fn follow(cx: &mut Call<'_>, unit: Option<UnitId>, offset: Vec2, takes_facing: bool, only_turns: bool) {
    set(cx, |it, _| it.follows = unit.map(|unit| Following { unit, offset, takes_facing, only_turns }));
}

natives! {
    lane SetCameraPosition(cx, x: f32, y: f32) { pan(cx, Some(Vec2::new(x, y)), 0.0) }
    lane PanCameraTo(cx, x: f32, y: f32) { pan(cx, Some(Vec2::new(x, y)), PAN_SECONDS) }
    lane PanCameraToTimed(cx, x: f32, y: f32, seconds: f32) { pan(cx, Some(Vec2::new(x, y)), seconds) }
    lane PanCameraToWithZ(cx, x: f32, y: f32, height: f32) { pan_high(cx, Vec2::new(x, y), height, PAN_SECONDS) }
    lane PanCameraToTimedWithZ(cx, x: f32, y: f32, height: f32, seconds: f32) {
        pan_high(cx, Vec2::new(x, y), height, seconds)
    }
    lane SetCameraQuickPosition(cx, x: f32, y: f32) { set(cx, |it, _| it.quick_position = Some(Vec2::new(x, y))) }
    lane StopCamera(cx) {
        pan(cx, None, 0.0);
        set(cx, |it, now| {
            it.fields.iter_mut().flatten().for_each(|own| *own = glide(own.at(now), own.at(now), now, 0.0))
        })
    }
    lane ResetToGameCamera(cx, seconds: f32) {
        set(cx, |it, now| {
            (it.follows, it.orbit, it.model) = (None, None, None);
            (0..).zip(USUAL).for_each(|(which, value)| set_field(it, which, value, now, seconds));
        })
    }
    lane SetCameraField(cx, which: Enum, value: f32, seconds: f32) {
        index(which).map(|which| set(cx, |it, now| set_field(it, which, value, now, seconds)))?
    }
    lane AdjustCameraField(cx, which: Enum, step: f32, seconds: f32) {
        index(which)
            .map(|which| set(cx, |it, now| set_field(it, which, finite(field(it, which, now) + step), now, seconds)))?
    }
    lane SetCameraTargetController(cx, unit: Option<UnitId>, x: f32, y: f32, takes_facing: bool) {
        follow(cx, unit, Vec2::new(x, y), takes_facing, false)
    }
    lane SetCameraOrientController(cx, unit: Option<UnitId>, x: f32, y: f32) {
        follow(cx, unit, Vec2::new(x, y), false, true)
    }
    lane SetCameraRotateMode(cx, x: f32, y: f32, radians: f32, seconds: f32) {
        set(cx, |it, now| {
            it.orbit = Some(Orbit { centre: Vec2::new(x, y), radians: glide(0.0, radians, now, seconds) })
        })
    }
    lane SetCinematicCamera(cx, model: Name) { set(cx, |it, now| it.model = Some((model.0.clone(), now))) }
    lane CameraSetSourceNoise(cx, magnitude: f32, velocity: f32) {
        set(cx, |it, _| it.source_noise = Noise { magnitude, velocity, is_vertical: false })
    }
    lane CameraSetTargetNoise(cx, magnitude: f32, velocity: f32) {
        set(cx, |it, _| it.target_noise = Noise { magnitude, velocity, is_vertical: false })
    }
    lane CameraSetSourceNoiseEx(cx, magnitude: f32, velocity: f32, is_vertical: bool) {
        set(cx, |it, _| it.source_noise = Noise { magnitude, velocity, is_vertical })
    }
    lane CameraSetTargetNoiseEx(cx, magnitude: f32, velocity: f32, is_vertical: bool) {
        set(cx, |it, _| it.target_noise = Noise { magnitude, velocity, is_vertical })
    }
    lane CameraSetSmoothingFactor(cx, factor: f32) { set(cx, |it, _| it.smoothing = factor) }
    lane CameraSetFocalDistance(cx, distance: f32) { set(cx, |it, _| it.focal_distance = distance) }
    lane CameraSetDepthOfFieldScale(cx, scale: f32) { set(cx, |it, _| it.depth_of_field = scale) }

    /// It keeps the box around the four corners.
    lane SetCameraBounds(cx, x1: f32, y1: f32, x2: f32, y2: f32, x3: f32, y3: f32, x4: f32, y4: f32) {
        let corner =
            |pick: fn(f32, f32) -> f32| Vec2::new(pick(pick(x1, x2), pick(x3, x4)), pick(pick(y1, y2), pick(y3, y4)));
        set(cx, |it, _| it.bounds = Some((corner(f32::min), corner(f32::max))))
    }
    lane GetCameraMargin(_, side: i32) -> f32 { *[MARGIN.x, MARGIN.x, MARGIN.y, MARGIN.y].get(side as usize)? }
    lane GetCameraBoundMinX(cx) -> f32 { read_bounds(cx)?.0.x }
    lane GetCameraBoundMinY(cx) -> f32 { read_bounds(cx)?.0.y }
    lane GetCameraBoundMaxX(cx) -> f32 { read_bounds(cx)?.1.x }
    lane GetCameraBoundMaxY(cx) -> f32 { read_bounds(cx)?.1.y }

    /// As in the game, an angle is set in degrees and read in radians.
    lane GetCameraField(cx, which: Enum) -> f32 where partial = "the player's own moves are not known" {
        let (which, now) = (index(which)?, cx.world.time());
        let value = ask(cx, |screen, _| field(&screen.camera, which, now))?;
        if matches!(which, 2..=5 | 8..) { value.to_radians() } else { value }
    }
    lane GetCameraTargetPositionX(cx) -> f32 where partial = "the player's own moves are not known" {
        looked_at(cx)?.0.x
    }
    lane GetCameraTargetPositionY(cx) -> f32 where partial = "the player's own moves are not known" {
        looked_at(cx)?.0.y
    }
    lane GetCameraTargetPositionZ(cx) -> f32 where partial = "the player's own moves are not known" { looked_at(cx)?.1 }
    lane GetCameraTargetPositionLoc(cx) -> Vec2 where partial = "the player's own moves are not known" {
        looked_at(cx)?.0
    }
    lane GetCameraEyePositionX(cx) -> f32 where partial = "the player's own moves are not known" { eye(cx)?.0.x }
    lane GetCameraEyePositionY(cx) -> f32 where partial = "the player's own moves are not known" { eye(cx)?.0.y }
    lane GetCameraEyePositionZ(cx) -> f32 where partial = "the player's own moves are not known" { eye(cx)?.1 }
    lane GetCameraEyePositionLoc(cx) -> Vec2 where partial = "the player's own moves are not known" { eye(cx)?.0 }

    lane CreateCameraSetup(cx) -> Id<Setup> {
        create(cx, Setup { fields: USUAL.map(|value| (value, 0.0)), ..Setup::default() })
    }
    lane CameraSetupSetField(cx, setup: Id<Setup>, which: Enum, value: f32, seconds: f32) {
        cx.get(setup)?.fields[index(which)?] = (value, seconds)
    }
    lane CameraSetupGetField(cx, setup: Id<Setup>, which: Enum) -> f32 { cx.get(setup)?.fields[index(which)?].0 }
    lane CameraSetupSetDestPosition(cx, setup: Id<Setup>, x: f32, y: f32, seconds: f32) {
        cx.get(setup)?.target = (Vec2::new(x, y), seconds)
    }
    lane CameraSetupGetDestPositionLoc(cx, setup: Id<Setup>) -> Vec2 { cx.get(setup)?.target.0 }
    lane CameraSetupGetDestPositionX(cx, setup: Id<Setup>) -> f32 { cx.get(setup)?.target.0.x }
    lane CameraSetupGetDestPositionY(cx, setup: Id<Setup>) -> f32 { cx.get(setup)?.target.0.y }
    lane BlzCameraSetupSetLabel(cx, setup: Id<Setup>, label: Name) { cx.get(setup)?.label = label.0 }
    lane BlzCameraSetupGetLabel(cx, setup: Id<Setup>) -> String { cx.get(setup)?.label.clone() }
    lane CameraSetupApply(cx, setup: Id<Setup>, pans: bool, is_timed: bool) {
        apply(cx, setup, pans, None, (!is_timed).then_some(0.0))?
    }
    lane CameraSetupApplyWithZ(cx, setup: Id<Setup>, height: f32) { apply(cx, setup, true, Some(height), None)? }
    lane CameraSetupApplyForceDuration(cx, setup: Id<Setup>, pans: bool, seconds: f32) {
        apply(cx, setup, pans, None, Some(seconds))?
    }
    lane CameraSetupApplyForceDurationWithZ(cx, setup: Id<Setup>, height: f32, seconds: f32) {
        apply(cx, setup, true, Some(height), Some(seconds))?
    }
    lane BlzCameraSetupApplyForceDurationSmooth(cx, setup: Id<Setup>, pans: bool, seconds: f32, _: f32, _: f32, _: f32)
    where partial = "it moves evenly" { apply(cx, setup, pans, None, Some(seconds))? }
}
