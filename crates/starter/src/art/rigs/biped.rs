//! Anything that walks on two legs, or drifts as if it did.

use std::f32::consts::PI;
use std::ops::{Deref, DerefMut};

use super::corpse::Skeleton;
use super::gestures::breathing;
use super::{AfterDeath, Gesture, fall, unit_points};
use crate::art::kit::*;
use crate::art::props::{bone_heap, skull};

/// Lengths; the widths are measured from the middle.
#[derive(Clone, Copy)]
pub struct Frame {
    pub leg: f32,
    pub hips: f32,
    pub torso: f32,
    pub shoulders: f32,
    pub arm: f32,
}

impl Frame {
    pub const SOLDIER: Self = Self { leg: 36.0, hips: 9.0, torso: 32.0, shoulders: 21.0, arm: 32.0 };

    /// Adds everything from the waist up. Arms are built hanging, and what the hands hold is built upright.
    pub fn upper_body(self, figure: &mut Figure, waist: [impl Number; 3]) {
        figure.joint(Chest, Body, waist).joint(Head, Chest, [2.0, 0.0, self.torso]);
        figure.joint(Cape, Chest, [-self.shoulders / 2.0, 0.0, self.torso - 2.0]);
        figure.joints(Arm, |_| Chest, [0.0, self.shoulders, self.torso - 7.0]);
        figure.joints(Forearm, Arm, [0.0, 0.0, -self.arm / 2.0]).joints(Hand, Forearm, [0.0, 0.0, -self.arm / 2.0]);
    }

    pub fn arms(self, figure: &mut Figure, sleeve: Paint, glove: Paint, girth: f32) {
        let half = self.arm / 2.0;
        figure.pair(Arm, shell(sleeve, 5, &[[girth * 0.85, -half - 2.0], [girth * 1.1, 0.0], [0.0, girth * 0.8]]));
        let fist = [[0.0, -half - girth], [girth * 1.2, -half - 1.0], [girth * 0.85, -half * 0.6], [girth * 1.15, 0.0]];
        figure.pair(Forearm, lathe(glove, 5, &fist));
    }

    /// Weapon and shield at the ready. The weapon is held low, so that it never points straight at the camera.
    pub fn guard() -> Pose {
        let right = rest().turn(Arm(Right), 5, 22, 0).pitch(Forearm(Right), -75).turn(Hand(Right), 52, -14, 0);
        right.turn(Arm(Left), -8, 18, 0).pitch(Forearm(Left), -75).turn(Hand(Left), -16, 0, 28)
    }
}

pub struct Biped {
    figure: Figure,
    pub(super) frame: Frame,
    /// The pose that every clip starts from.
    pub stance: Pose,
    /// Added to the pose that it dies in, for a body that comes apart.
    pub broken: Pose,
}

pub(super) fn thigh(side: Side) -> Joint {
    Thigh(side, 0)
}

pub(super) fn shin(side: Side) -> Joint {
    Shin(side, 0)
}

/// Standing in a stance, and walking in it.
pub(super) fn gait([stand, walk]: [&'static str; 2], stance: &Pose, speed: u16, seconds: f32) -> [Clip; 2] {
    let leg = |side, angle: f32| {
        let knee = 8.0 + 62.0 * (angle + 0.5).cos().max(0.0);
        rest()
            .pitch(thigh(side), -8.0 - 40.0 * angle.sin())
            .pitch(shin(side), knee)
            .pitch(Arm(side), 22.0 * angle.sin())
    };
    let stride = |angle: f32| {
        let (swing, bounce) = (angle.sin(), (2.0 * angle).cos());
        let trunk = rest().shift(Body, 0, 0, 2.0 * bounce - 1.0).turn(Body, 5, 3.0 * angle.cos(), 0);
        let trunk = trunk.turn(Chest, 4, 0, 11.0 * swing).turn(Head, -7, 0, -9.0 * swing);
        let trailing = rest().pitch(Cape, 20.0 - 7.0 * bounce).pitch(Hand(Right), 7.0 * swing);
        stance.clone() + trunk + trailing + leg(Left, angle) + leg(Right, angle + PI)
    };
    [
        Clip::cycle(stand, 2.2, |angle| stance.clone() + breathing(angle)),
        Clip::cycle(walk, seconds, stride).moving(speed),
    ]
}

impl Biped {
    pub fn new(frame: Frame) -> Self {
        let mut figure = Figure::default();
        figure.joint(Ground, Origin, [0, 0, 0]).joint(Body, Ground, [0.0, 0.0, frame.leg]);
        figure.joints(thigh, |_| Body, [0.0, frame.hips, 0.0]).joints(shin, thigh, [0.0, 0.0, -frame.leg * 0.45]);
        frame.upper_body(&mut figure, [0, 0, 4]);
        let stance = Frame::guard().turn(thigh(Left), -8, 7, 10).pitch(shin(Left), 8).turn(thigh(Right), 4, 7, 16);
        Self { figure, frame, stance, broken: rest() }
    }

    pub fn arms(&mut self, sleeve: Paint, glove: Paint, girth: f32) -> &mut Self {
        self.frame.arms(&mut self.figure, sleeve, glove, girth);
        self
    }

    pub fn legs(&mut self, hose: Paint, boot: Paint, girth: f32) -> &mut Self {
        let (upper, lower, toe) = (self.frame.leg * 0.45, self.frame.leg * 0.55, girth * 0.5 + 1.0);
        self.pair(thigh, shell(hose, 5, &[[girth * 0.85, -upper - 3.0], [girth * 1.15, 3.0]]));
        let sole = [-lower, girth + toe, girth * 1.05, toe];
        let instep = [5.0 - lower, girth + toe * 0.8, girth, toe * 0.8];
        self.pair(
            shin,
            loft(
                boot,
                5,
                &[sole, instep, [9.0 - lower, girth * 0.8, girth * 0.8, 0.0], [1.0, girth * 1.1, girth * 1.1, 0.0]],
            ),
        );
        self
    }

    /// Stand, and a Walk made for `speed` whose two steps take `seconds`.
    pub fn walks(&mut self, speed: u16, seconds: f32) -> &mut Self {
        let [stand, walk] = gait(["Stand", "Walk"], &self.stance, speed, seconds);
        self.clip(stand).clip(walk);
        self
    }

    /// Stand and Walk for something with no feet.
    pub fn drifts(&mut self, speed: u16) -> &mut Self {
        let stance = self.stance.clone();
        let hover = |angle: f32| stance.clone() + breathing(angle).shift(Body, 0, 0, 4.0 * angle.sin());
        self.clip(Clip::cycle("Stand", 2.2, hover));
        let lean = rest().pitch(Body, 22).pitch(Head, -18).pitch(Cape, 14);
        self.clip(Clip::cycle("Walk", 1.2, |angle| hover(angle) + lean.clone()).moving(speed));
        self
    }

    /// The times are the type's damage point and backswing.
    pub fn attacks(&mut self, gesture: Gesture, point: f32, backswing: f32) -> &mut Self {
        let step = rest().pitch(thigh(Left), -28).pitch(shin(Left), 30).pitch(thigh(Right), 24);
        let clip = gesture.clip("Attack", &self.stance, &step.shift(Body, 11, 0, -3).pitch(Cape, 12), point, backswing);
        self.clip(clip);
        self
    }

    /// The times are the type's cast point and backswing.
    pub fn casts(&mut self, point: f32, backswing: f32) -> &mut Self {
        let clip =
            Gesture::Invoke.clip("Spell", &self.stance, &rest().shift(Body, 0, 0, 3).pitch(Cape, 26), point, backswing);
        self.clip(clip);
        self
    }

    /// Falls on its back, within the type's `death` time. This finishes the model.
    pub fn dies(self, seconds: f32, after_death: AfterDeath) -> Figure {
        self.dies_leaving(seconds, after_death, None)
    }

    /// The same for a body with no bones, which leaves `remains` in their place.
    pub fn dies_leaving(mut self, seconds: f32, after_death: AfterDeath, remains: Option<Shape>) -> Figure {
        let Frame { leg, shoulders, torso, .. } = self.frame;
        let flung =
            self.stance.clone().turn(Arm(Left), -70, 55, 0).turn(Arm(Right), -100, 50, 0).pitch(Hand(Right), -30);
        let reeling = flung.shift(Body, -4, 0, 1).pitch(Body, -10).turn(Chest, -22, 0, 14).pitch(Head, -24);
        let sprawl = rest().pitch(Body, -90).shift(Body, torso * 0.4, 0, shoulders * 0.45 - leg).turn(Head, 0, 10, 35);
        let sprawl = sprawl.turn(Arm(Left), 6, 48, 0).turn(Forearm(Left), 0, -22, 0).turn(Hand(Left), 0, 24, 0);
        let sprawl = sprawl.turn(Arm(Right), 6, 84, 0).turn(Forearm(Right), 0, 48, 0).turn(Hand(Right), 14, 0, 72);
        let fallen = sprawl.turn(thigh(Left), 0, 30, 0).turn(shin(Left), 0, -34, 40).turn(thigh(Right), 3, 12, 0);
        let limbs = [Left, Right].into_iter().flat_map(|side| {
            let place = |joint| self.place(joint, &fallen);
            let foot = self.reach(shin(side), &fallen, Vec3::NEG_Z * leg * 0.55);
            [[place(Arm(side)), place(Forearm(side)), place(Hand(side))], [place(thigh(side)), place(shin(side)), foot]]
        });
        let size = (shoulders / 19.0).clamp(0.85, 1.5);
        let skeleton = Skeleton {
            limbs: limbs.collect(),
            spine: [self.place(Body, &fallen), self.place(Head, &fallen)],
            girth: shoulders * 0.8,
            skull: skull(Soot).pitch(-68).yaw(160).at(11, 0, 8).scaled(size),
        };
        let weapon = self.posed(&fallen, |joint| joint == Hand(Right)).dulled().stretched(1, 1, 0.5);
        let bones = if after_death == AfterDeath::Crumbles { bone_heap() } else { skeleton.shape() + weapon };
        let remains = remains.unwrap_or(bones);
        unit_points(&mut self.figure, Chest, Head);
        fall(self.figure, [&self.stance, &reeling, &(fallen + self.broken)], seconds, after_death, remains)
    }
}

impl Deref for Biped {
    type Target = Figure;

    fn deref(&self) -> &Figure {
        &self.figure
    }
}

impl DerefMut for Biped {
    fn deref_mut(&mut self) -> &mut Figure {
        &mut self.figure
    }
}
