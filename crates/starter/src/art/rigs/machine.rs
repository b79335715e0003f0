//! Anything without limbs, whether it rolls, floats or stands still: a siege engine, an airship, a boat, a ward.

use std::ops::{Deref, DerefMut};

use super::{AfterDeath, digging, fall, unit_points};
use crate::art::kit::*;

/// Its hull goes on `Body` and its weapon on `Head`. Wheels and rotors take `Part`s from 100 up.
pub struct Machine {
    figure: Figure,
    /// How high the middle of the hull is.
    height: f32,
    axles: Vec<Joint>,
    /// Each with the pitch, roll and yaw of one full turn.
    rotors: Vec<(Joint, Vec3)>,
    /// The pose that every clip starts from.
    pub stance: Pose,
    /// Added to the pose that it dies in.
    pub broken: Pose,
}

/// What a rotor turns about.
#[derive(Clone, Copy)]
pub enum Axis {
    Forward,
    Sideways,
    Upright,
}

/// With fewer keys than four to a turn, a rotor would seem to go backward.
const KEYS_PER_SECOND: f32 = 16.0;

impl Machine {
    /// `weapon` is the pivot of `Head`, placed from the middle of the hull.
    pub fn new(height: i32, weapon: [i32; 3]) -> Self {
        let mut figure = Figure::default();
        figure.joint(Ground, Origin, [0, 0, 0]).joint(Body, Ground, [0, 0, height]).joint(Head, Body, weapon);
        Self { figure, height: height as f32, axles: Vec::new(), rotors: Vec::new(), stance: rest(), broken: rest() }
    }

    fn next_part(&self) -> Joint {
        Part(100 + (self.axles.len() + self.rotors.len()) as u8)
    }

    /// A pair of wheels that turn in Walk. `place` is the middle of the left one, from the origin.
    pub fn axle(&mut self, place: [i32; 3], wheel: Shape) -> &mut Self {
        let ([x, y, z], axle) = (place, self.next_part());
        self.joint(axle, Ground, [x, 0, z]).put(axle, wheel.at(0, y, 0).mirrored());
        self.axles.push(axle);
        self
    }

    /// Something that turns about twice a second for as long as the machine lives: a propeller, a saw, a paddle wheel.
    pub fn rotor(&mut self, parent: Joint, offset: [i32; 3], axis: Axis, shape: Shape) -> &mut Self {
        let rotor = self.next_part();
        self.joint(rotor, parent, offset).put(rotor, shape);
        let turn = match axis {
            Axis::Sideways => Vec3::X,
            Axis::Forward => Vec3::Y,
            Axis::Upright => Vec3::Z,
        };
        self.rotors.push((rotor, turn * 360.0));
        self
    }

    /// A clip in which the rotors make whole turns. `pose` gets the fraction played, and is added to the stance.
    pub fn running(&self, name: &'static str, seconds: f32, pose: impl Fn(f32) -> Pose) -> Clip {
        let turns = (2.0 * seconds).round().max(1.0);
        let steps = (seconds * KEYS_PER_SECOND).clamp(8.0, 64.0) as u8;
        Clip::sampled(name, seconds, steps, |part| {
            self.rotors.iter().fold(self.stance.clone() + pose(part), |pose, &(rotor, turn)| {
                let [pitch, roll, yaw] = (turn * turns * part).to_array();
                pose.turn(rotor, pitch, roll, yaw)
            })
        })
    }

    /// Stand and Walk. Each pose gets an angle that goes once round, in radians.
    pub fn moves(&mut self, speed: u16, idle: impl Fn(f32) -> Pose, travel: impl Fn(f32) -> Pose) -> &mut Self {
        let stand = self.running("Stand", 3.0, |part| idle(part * std::f32::consts::TAU));
        let walk = self.running("Walk", 1.0, |part| travel(part * std::f32::consts::TAU));
        self.clip(stand.looped()).clip(walk.looped().moving(speed));
        self
    }

    /// Stand, and a jolting Walk on its wheels.
    pub fn rolls(&mut self, speed: u16) -> &mut Self {
        let axles = self.axles.clone();
        let rolling = |angle: f32| {
            let hull = rest().turn(Body, (3.0 * angle).sin(), 1.8 * (2.0 * angle).sin(), 0);
            axles.iter().fold(hull, |pose, &axle| pose.pitch(axle, angle.to_degrees()))
        };
        self.moves(speed, |angle| rest().pitch(Head, 1.5 * angle.sin()), rolling)
    }

    /// Stand and Walk in the air or on water. It rises and sinks by `swell`, and dips its nose by `lean` degrees to go.
    pub fn floats(&mut self, speed: u16, swell: f32, lean: f32) -> &mut Self {
        let riding = move |angle: f32, swell: f32| {
            rest().shift(Body, 0, 0, swell * angle.sin()).turn(Body, 1.5 * angle.cos(), 2.5 * angle.sin(), 0)
        };
        self.moves(speed, |angle| riding(angle, swell), |angle| riding(angle, swell / 3.0) + rest().pitch(Body, lean))
    }

    /// Stand and Walk for something fixed to its spot. Only its head moves.
    pub fn stays(&mut self, speed: u16) -> &mut Self {
        let nodding = |angle: f32| rest().turn(Head, 0, 0, 10.0 * angle.cos()).shift(Head, 0, 0, 1.5 * angle.sin());
        self.moves(speed, nodding, nodding)
    }

    /// A clip that goes through `ready`, is at `blow` after `point` seconds, and takes `recovery` to settle.
    pub fn acts(&mut self, name: &'static str, [ready, blow]: [Pose; 2], point: f32, recovery: f32) -> &mut Self {
        let clip = self.running(name, point + recovery, |part| match part * (point + recovery) {
            time if time < point * 0.7 => ready.clone().times(ease(time / (point * 0.7))),
            time if time < point => ready.towards(&blow, ease((time / point - 0.7) / 0.3)),
            time => blow.clone().times(1.0 - ease((time - point) / recovery)),
        });
        self.clip(clip);
        self
    }

    /// Attack for a gun, which kicks back. The times are the type's damage point and backswing.
    pub fn shoots(&mut self, point: f32, backswing: f32) -> &mut Self {
        let kick = rest().shift(Head, -9, 0, 0).pitch(Head, -6).shift(Body, -4, 0, 1).pitch(Body, -4);
        self.acts("Attack", [rest(), kick], point, backswing)
    }

    /// Attack for a throwing arm, which is drawn back and then swung forward by so many degrees.
    pub fn throws(&mut self, [back, forward]: [i32; 2], point: f32, backswing: f32) -> &mut Self {
        let drawn = rest().pitch(Head, -back).pitch(Body, -3);
        self.acts("Attack", [drawn, rest().pitch(Head, forward).pitch(Body, 5).shift(Body, 3, 0, 3)], point, backswing)
    }

    /// Spell: it squats, and then starts up. The times are the type's cast point and backswing.
    pub fn casts(&mut self, point: f32, backswing: f32) -> &mut Self {
        let poses = [rest().stretch(Body, 1.04, 1.04, 0.92), rest().stretch(Body, 1, 1, 1.08).shift(Head, 0, 0, 6)];
        self.acts("Spell", poses, point, backswing)
    }

    /// Birth: it screws up out of the ground in one second.
    pub fn rises(&mut self) -> &mut Self {
        let buried = rest().shift(Ground, 0, 0, -self.bounds().1.z).turn(Body, 0, 0, -80);
        let clip = self.running("Birth", 1.0, |part| buried.clone().times(1.0 - ease(part)));
        self.clip(clip);
        digging(self);
        self
    }

    /// Keels over within the type's `death` time, and leaves a wreck of these paints. This finishes the model.
    pub fn dies(mut self, seconds: f32, after_death: AfterDeath, debris: [Paint; 2]) -> Figure {
        let (low, high) = self.bounds();
        let reach = ((high.x - low.x) / 2.0).max(20.0);
        let jolt = rest().turn(Body, -9, 10, 0).shift(Body, 0, 0, 12).pitch(Head, -20);
        let down = rest().turn(Body, 9, -32, 10).shift(Body, 0, 0, -0.7 * self.height).turn(Head, 30, 24, 20);
        let fallen = self
            .axles
            .iter()
            .zip([1, -1].into_iter().cycle())
            .fold(down, |pose, (&axle, way)| pose.turn(axle, 0, 16 * way, 24 * way).shift(axle, 10 * way, 0, -8));
        let [struck, fallen] = [jolt, fallen + self.broken].map(|pose| self.stance.clone() + pose);
        unit_points(&mut self.figure, Body, Head);
        let mut figure =
            fall(self.figure, [&self.stance, &struck, &fallen], seconds, after_death, wreck(reach, debris));
        let smoke = Emitter::blended(Sprite::Smoke, [0x68605c; 3]).rate(16, 0.9).thrown(60, 50, 0).across(reach);
        let smoke = smoke.opacities([0, 150, 0], 0.2).radii([0.2, 0.4, 0.5].map(|size| size * reach));
        figure.emitter(smoke.on(Body, [0, 0, 0]).during("Death", 0.0, 0.5));
        figure
    }
}

/// Spars and plates on scorched ground.
fn wreck(reach: f32, [spar, sheet]: [Paint; 2]) -> Shape {
    let strewn = |index: i32| {
        let piece = match index % 2 {
            0 => block(spar, reach * 0.9, reach * 0.12, 5).pitch(-7),
            _ => block(sheet, reach * 0.42, reach * 0.34, 4).roll(16),
        };
        piece.yaw(index * 47).at(reach * 0.07 * (index + 1) as f32, 0, 4).yaw(index * 137)
    };
    cone(Ash, 8, reach * 0.75, 3).rough(1, 2) + (0..9).map(strewn).sum()
}

impl Deref for Machine {
    type Target = Figure;

    fn deref(&self) -> &Figure {
        &self.figure
    }
}

impl DerefMut for Machine {
    fn deref_mut(&mut self) -> &mut Figure {
        &mut self.figure
    }
}
