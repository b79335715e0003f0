//! Anything that walks on four legs, with or without a rider.

use std::f32::consts::PI;
use std::ops::{Deref, DerefMut};

use super::corpse::Skeleton;
use super::gestures::breathing;
use super::{AfterDeath, Gesture, fall, unit_points};
use crate::art::kit::*;
use crate::art::props::{beast_skull, bone_heap};

pub struct Beast {
    figure: Figure,
    /// From the middle of the body to the left shoulder, which is as high as the legs are long.
    shoulder: Vec3,
    /// The pose that every clip starts from.
    pub stance: Pose,
}

/// Each side of the fore and hind pairs.
const LEGS: [(Side, u8); 4] = [(Left, 0), (Right, 0), (Left, 1), (Right, 1)];

impl Beast {
    /// `neck` is placed from the middle of the body.
    pub fn new(shoulder: [i32; 3], neck: [i32; 3]) -> Self {
        let (shoulder, mut figure) = (point(shoulder), Figure::default());
        figure.joint(Ground, Origin, [0, 0, 0]).joint(Body, Ground, [0.0, 0.0, shoulder.z]).joint(Neck, Body, neck);
        for (pair, x) in [(0, shoulder.x), (1, -shoulder.x)] {
            figure.joints(|side| Thigh(side, pair), |_| Body, [x, shoulder.y, 0.0]);
            figure.joints(|side| Shin(side, pair), |side| Thigh(side, pair), [0.0, 0.0, -shoulder.z / 2.0]);
        }
        Self { figure, shoulder, stance: rest() }
    }

    pub fn legs(&mut self, coat: Paint, hoof: Paint, girth: f32) -> &mut Self {
        let half = self.shoulder.z / 2.0;
        for pair in 0..2 {
            self.pair(|side| Thigh(side, pair), shell(coat, 5, &[[girth * 0.9, -half - 2.0], [girth * 1.7, 2.0]]));
            let shank = shell(coat, 5, &[[girth * 0.7, girth - half], [girth, 1.0]]);
            self.pair(
                |side| Shin(side, pair),
                shank + lathe(hoof, 5, &[[girth * 1.35, -half], [girth * 0.9, girth * 1.5 - half]]),
            );
        }
        self
    }

    /// Stand, and a Walk made for `speed`. Left and right are `lag` of a stride apart: a half trots, less gallops.
    pub fn walks(&mut self, speed: u16, seconds: f32, lag: f32) -> &mut Self {
        let (stance, height) = (self.stance.clone(), self.shoulder.z);
        let stride = |angle: f32| {
            let legs = LEGS.into_iter().fold(rest(), |pose, (side, pair)| {
                let angle = angle + PI * f32::from(pair) + if side == Left { 0.0 } else { 2.0 * PI * lag };
                pose.pitch(Thigh(side, pair), -6.0 - 38.0 * angle.sin())
                    .pitch(Shin(side, pair), 70.0 * (angle + 0.3).cos().max(0.0))
            });
            let rock = angle.sin() * (0.6 - lag) * 12.0;
            let trunk =
                rest().pitch(Body, -rock).shift(Body, 0, 0, height * 0.05 * angle.cos()).pitch(Neck, 8.0 + 1.5 * rock);
            stance.clone() + legs + trunk.pitch(Chest, 8.0 + rock).pitch(Cape, 28.0 + 2.0 * rock)
        };
        let idle = |angle: f32| breathing(angle).turn(Neck, 6.0 + 7.0 * angle.cos(), 0, 9.0 * angle.sin());
        self.clip(Clip::cycle("Stand", 2.8, |angle| stance.clone() + idle(angle)));
        self.clip(Clip::cycle("Walk", seconds, stride).moving(speed));
        self
    }

    /// The beast lunges and butts as its rider, if it has one, strikes.
    pub fn attacks(&mut self, gesture: Gesture, point: f32, backswing: f32) -> &mut Self {
        let lunge = LEGS.into_iter().fold(rest(), |pose, (side, pair)| pose.pitch(Thigh(side, pair), 14));
        let clip =
            gesture.clip("Attack", &self.stance, &lunge.shift(Body, 12, 0, -1).pitch(Neck, 24), point, backswing);
        self.clip(clip);
        self
    }

    /// It rears up.
    pub fn casts(&mut self, point: f32, backswing: f32) -> &mut Self {
        let lift = rest().pitch(Body, -26).shift(Body, -4, 0, self.shoulder.x * 0.44).pitch(Chest, 24).pitch(Neck, 14);
        let rearing = LEGS.into_iter().fold(lift, |pose, (side, pair)| match pair {
            0 => pose.pitch(Thigh(side, 0), if side == Left { -55 } else { -30 }).pitch(Shin(side, 0), 85),
            _ => pose.pitch(Thigh(side, 1), 26),
        });
        let clip = Gesture::Invoke.clip("Spell", &self.stance, &rearing, point, backswing);
        self.clip(clip);
        self
    }

    /// Falls on its side, within the type's `death` time. This finishes the model.
    pub fn dies(mut self, seconds: f32, after_death: AfterDeath) -> Figure {
        let Vec3 { x: reach, y: width, z: height } = self.shoulder;
        let struck =
            self.stance.clone().pitch(Body, -16).shift(Body, 0, 0, reach * 0.3).pitch(Neck, -22).pitch(Chest, -20);
        let down = rest().turn(Body, 0, -86, 0).shift(Body, 0, 0, width * 1.25 - height).turn(Neck, 22, -10, 0);
        let down =
            down.turn(Chest, -28, -6, 0).pitch(Arm(Right), -70).pitch(Hand(Right), 55).turn(Hand(Left), 0, 0, -90);
        let fallen = LEGS.into_iter().zip([-38, -8, 4, 34]).fold(down, |pose, ((side, pair), splay)| {
            pose.turn(Thigh(side, pair), splay, if side == Left { 0 } else { -16 }, 0).pitch(Shin(side, pair), 24)
        });
        let limb = |(side, pair)| {
            let hoof = self.reach(Shin(side, pair), &fallen, Vec3::NEG_Z * height / 2.0);
            [self.place(Thigh(side, pair), &fallen), self.place(Shin(side, pair), &fallen), hoof]
        };
        let girth = width * 0.8 + reach * 0.4;
        let skeleton = Skeleton {
            limbs: LEGS.map(limb).to_vec(),
            spine: [Vec3::new(-reach, girth * 0.5, 0.0), Vec3::new(reach + 10.0, girth * 0.7, 0.0)],
            girth,
            skull: beast_skull().scaled(girth / 15.0).yaw(-25),
        };
        let (mut remains, mut head) = (skeleton.shape(), Neck);
        if self.has(Head) {
            let rider = self.place(Chest, &fallen).with_z(0.0);
            remains = remains + bone_heap().scaled(1.15).moved(rider + Vec3::Y * 26.0);
            head = Head;
        }
        unit_points(&mut self.figure, Body, head);
        fall(self.figure, [&self.stance, &struck, &fallen], seconds, after_death, remains)
    }
}

impl Deref for Beast {
    type Target = Figure;

    fn deref(&self) -> &Figure {
        &self.figure
    }
}

impl DerefMut for Beast {
    fn deref_mut(&mut self) -> &mut Figure {
        &mut self.figure
    }
}
