//! Anything that flies on wings, with or without a rider.
//!
//! It is built just above the ground, with its wings spread level. Its row's `moveHeight` lifts it, and the client
//! lets it down as it dies. Its head goes on `Neck` and its tail on `Tail`. A rider, or the trunk of something that
//! flies upright, is added with [`Frame::upper_body`](super::Frame::upper_body).

use std::ops::{Deref, DerefMut};

use super::corpse::Skeleton;
use super::gestures::breathing;
use super::{AfterDeath, Gesture, fall, unit_points};
use crate::art::kit::*;
use crate::art::props::{beast_skull, bone_heap};

pub struct Flyer {
    figure: Figure,
    /// Half the thickness of the body.
    girth: f32,
    /// The length of one wing.
    span: f32,
    /// The seconds of one wingbeat.
    beat: f32,
    /// The pose that every clip starts from.
    pub stance: Pose,
}

/// Both wings raised by `lift` degrees, and their outer halves by `curl` more.
fn spread(lift: f32, curl: f32, sweep: f32) -> Pose {
    let wing = |pose: Pose, side| pose.turn(Wing(side), 0, lift, sweep).turn(WingTip(side), 0, curl, sweep);
    [Left, Right].into_iter().fold(rest(), wing)
}

/// A level `[outward, forward]` outline, in hundredths of a wing's length.
fn vane(paint: Paint, span: f32, outline: &[[i32; 2]]) -> Shape {
    plate(paint, 5, outline).pitch(90).scaled(span / 100.0)
}

impl Flyer {
    /// The left `shoulder`, the `neck` and the `tail` are placed from the middle of the body. `span` is the length of
    /// one wing, and `beat` the seconds that a wingbeat takes.
    pub fn new(girth: i32, [shoulder, neck, tail]: [[i32; 3]; 3], span: i32, beat: f32) -> Self {
        let (girth, span, mut figure) = (girth as f32, span as f32, Figure::default());
        figure.joint(Ground, Origin, [0, 0, 0]).joint(Body, Ground, [0.0, 0.0, girth * 2.0]);
        figure.joint(Neck, Body, neck).joint(Tail, Body, tail);
        figure.joints(Wing, |_| Body, shoulder).joints(WingTip, Wing, [0.0, span * 0.42, 0.0]);
        Self { figure, girth, span, beat, stance: rest() }
    }

    /// A bird's wings: long `flights` behind short `coverts`.
    pub fn feathered_wings(&mut self, coverts: Paint, flights: Paint) -> &mut Self {
        let span = self.span;
        let inner = vane(flights, span, &[[0, 8], [44, 14], [44, -30], [32, -25], [24, -32], [14, -24], [0, -24]]);
        let fingers = [[-2, 14], [26, 14], [58, -2], [40, -7], [50, -19], [30, -17], [33, -31], [16, -23], [-2, -30]];
        let cover = |outline: &[[i32; 2]]| vane(coverts, span, outline).stretched(1, 1, 1.8).up(span * 0.015);
        self.pair(Wing, inner + cover(&[[-2, 11], [44, 18], [44, -8], [20, -13], [-2, -10]]));
        self.pair(WingTip, vane(flights, span, &fingers) + cover(&[[-2, 18], [22, 17], [36, 6], [16, -4], [-2, -8]]));
        self
    }

    /// A bat's or a dragon's wings: a `web` stretched between `bones`.
    pub fn webbed_wings(&mut self, bones: Paint, web: Paint) -> &mut Self {
        let span = self.span;
        let spar = |path: &[[i32; 4]]| tube(bones, 3, path).scaled(span / 100.0);
        let inner = vane(web, span, &[[0, 4], [43, 20], [43, -34], [30, -24], [16, -23], [0, -28]]);
        self.pair(Wing, inner + spar(&[[2, -2, 1, 7], [6, 20, 2, 4], [20, 42, 2, 5]]));
        let outer = vane(web, span, &[[-1, 20], [32, 16], [58, -6], [40, -8], [34, -29], [17, -21], [-1, -34]]);
        let leading = spar(&[[20, 0, 2, 4], [16, 32, 2, 3], [-8, 60, 1, 0]]);
        let fingers = spar(&[[20, 0, 2, 3], [-32, 36, 2, 0]]) + spar(&[[20, 0, 2, 3], [-38, 0, 2, 0]]);
        self.pair(WingTip, outer + leading + fingers + spar(&[[18, 0, 2, 4], [33, -3, 3, 0]]));
        self
    }

    /// The wings and the body at one point of a wingbeat.
    fn beating(&self, angle: f32) -> Pose {
        let wings = spread(10.0 + 30.0 * angle.sin(), -10.0 - 24.0 * angle.cos(), 0.0);
        let trunk = rest().shift(Body, 0, 0, -0.05 * self.span * angle.sin()).pitch(Neck, -4.0 * angle.sin());
        wings + trunk.pitch(Tail, 9.0 * angle.cos())
    }

    /// Stand, in which it hovers, and a Walk made for `speed`.
    pub fn flies(&mut self, speed: u16) -> &mut Self {
        let upright = self.stance.clone() + rest().pitch(Body, -12).pitch(Neck, 12).pitch(Chest, 10);
        let hover = Clip::cycle("Stand", self.beat, |angle| upright.clone() + self.beating(angle) + breathing(angle));
        let level = self.stance.clone() + spread(0.0, 0.0, 8.0).pitch(Body, 4).pitch(Chest, 12).pitch(Cape, 35);
        let flight = Clip::cycle("Walk", self.beat * 0.8, |angle| level.clone() + self.beating(angle)).moving(speed);
        self.clip(hover).clip(flight);
        self
    }

    /// It throws up its wings and darts its head as its rider, if it has one, strikes.
    pub fn attacks(&mut self, gesture: Gesture, point: f32, backswing: f32) -> &mut Self {
        let dart = spread(-42.0, -14.0, -8.0).pitch(Body, 16).shift(Body, self.girth, 0, 0).pitch(Neck, 22);
        let stance = self.stance.clone() + spread(18.0, -10.0, 0.0);
        self.clip(gesture.clip("Attack", &stance, &dart.pitch(Tail, 14), point, backswing));
        self
    }

    /// It rears, with its wings high.
    pub fn casts(&mut self, point: f32, backswing: f32) -> &mut Self {
        let rearing = spread(48.0, -20.0, 0.0).pitch(Body, -28).pitch(Chest, 22).pitch(Neck, 10).pitch(Tail, 16);
        let clip = Gesture::Invoke.clip("Spell", &self.stance, &rearing, point, backswing);
        self.clip(clip);
        self
    }

    /// Sleep: it hangs in the air on slow wings, with its head down.
    pub fn sleeps(&mut self) -> &mut Self {
        let drooping = self.stance.clone() + rest().pitch(Neck, 38).pitch(Head, 34).pitch(Tail, -22);
        let clip = Clip::cycle("Sleep", self.beat * 2.5, |angle| drooping.clone() + self.beating(angle).times(0.5));
        self.clip(clip);
        self
    }

    /// Birth: it unfolds out of nothing, in a second.
    pub fn appears(&mut self) -> &mut Self {
        let stance = self.stance.clone();
        let folded = stance.clone() + spread(75.0, -120.0, 0.0).scale(Body, 0.05);
        let open = stance.clone() + spread(45.0, 5.0, 0.0).pitch(Body, -25);
        self.clip(Clip::keyed("Birth", &[(0.0, &folded), (0.6, &open), (1.0, &stance)]));
        self
    }

    /// Crumples and lands on its belly, within the type's `death` time. This finishes the model.
    pub fn dies(mut self, seconds: f32, after_death: AfterDeath) -> Figure {
        let (girth, span) = (self.girth, self.span);
        let struck = self.stance.clone() + spread(62.0, 20.0, 10.0).turn(Body, -30, 24, 0).pitch(Neck, -30);
        let down = rest().shift(Body, 0, 0, -1.25 * girth).turn(Body, 0, 6, 18).turn(Neck, 24, 40, 38);
        // The wings slope from the shoulders to the ground, and lie along it.
        let shoulder = self.place(Wing(Left), &rest()).z - 1.25 * girth;
        let droop = ((shoulder - 5.0) / (span * 0.42)).clamp(0.0, 0.9).asin().to_degrees();
        let down = down.turn(Wing(Left), 0, -droop - 6.0, 14).turn(WingTip(Left), 0, droop, 42);
        let down = down.turn(Wing(Right), 0, 6.0 - droop, -10).turn(WingTip(Right), 0, droop, 20);
        let fallen = down.turn(Tail, 0, 0, 32).turn(Chest, -78, 20, 0).pitch(Hand(Right), -80).pitch(Hand(Left), -80);
        let wing = |side| {
            let tip = self.reach(WingTip(side), &fallen, Vec3::Y * span * if side == Left { 0.45 } else { -0.45 });
            [self.place(Wing(side), &fallen), self.place(WingTip(side), &fallen), tip]
        };
        let skeleton = Skeleton {
            limbs: [Left, Right].map(wing).to_vec(),
            spine: [self.place(Tail, &fallen), self.place(Neck, &fallen)],
            girth,
            skull: beast_skull().scaled(girth / 15.0).yaw(25),
        };
        let (mut remains, mut head) = (skeleton.shape(), Neck);
        if self.has(Head) {
            remains = remains + bone_heap().moved(self.place(Head, &fallen).with_z(0.0));
            head = Head;
        }
        unit_points(&mut self.figure, Body, head);
        fall(self.figure, [&self.stance, &struck, &fallen], seconds, after_death, remains)
    }
}

impl Deref for Flyer {
    type Target = Figure;

    fn deref(&self) -> &Figure {
        &self.figure
    }
}

impl DerefMut for Flyer {
    fn deref_mut(&mut self) -> &mut Figure {
        &mut self.figure
    }
}
