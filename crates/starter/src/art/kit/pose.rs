//! Joints, poses, and the clips that are made of them.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::ops::Add;

use glam::{EulerRot, Quat, Vec3};

use super::{Number, ease, point};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Left,
    Right,
}

/// Clips name joints that a model may lack, so that one clip serves many models.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Joint {
    /// Never moves, and every model has it.
    Origin,
    /// Never turns, so it can flatten and sink a fallen body.
    Ground,
    Body,
    Chest,
    Head,
    Cape,
    Arm(Side),
    Forearm(Side),
    /// Turns relative to `Body`, not to its arm, so a pose says plainly where a weapon points.
    Hand(Side),
    /// The number counts pairs of legs from the front.
    Thigh(Side, u8),
    Shin(Side, u8),
    /// A beast's own head, where `Head` may be its rider's.
    Neck,
    Tail,
    Wing(Side),
    /// The outer half of a wing.
    WingTip(Side),
    Part(u8),
    Remains,
    /// The pool of light under a hero.
    Halo,
    /// Turns its front to the camera.
    Sign,
}

impl Joint {
    fn is_right(self) -> bool {
        use Side::Right;
        matches!(
            self,
            Self::Arm(Right) | Self::Forearm(Right) | Self::Hand(Right) | Self::Thigh(Right, _) | Self::Shin(Right, _)
        ) || matches!(self, Self::Wing(Right) | Self::WingTip(Right))
    }
}

/// How far one joint is from rest. All zeroes is no change, so that placements add and blend.
#[derive(Debug, Clone, Copy, Default)]
struct Placement {
    /// Pitch, roll and yaw.
    angles: Vec3,
    shift: Vec3,
    growth: Vec3,
}

#[derive(Debug, Clone, Default)]
pub struct Pose(BTreeMap<Joint, Placement>);

/// The pose that a model is built in.
pub fn rest() -> Pose {
    Pose::default()
}

impl Pose {
    /// Angles as for a [`Shape`](super::Shape), mirrored on the right: a hanging limb swings back with `pitch`, and
    /// outward with `roll`, on either side.
    pub fn turn(mut self, joint: Joint, pitch: impl Number, roll: impl Number, yaw: impl Number) -> Self {
        let outward = if joint.is_right() { -1.0 } else { 1.0 };
        self.0.entry(joint).or_default().angles = Vec3::new(pitch.real(), roll.real() * outward, yaw.real() * outward);
        self
    }

    pub fn pitch(self, joint: Joint, degrees: impl Number) -> Self {
        self.turn(joint, degrees, 0, 0)
    }

    pub fn shift(mut self, joint: Joint, x: impl Number, y: impl Number, z: impl Number) -> Self {
        self.0.entry(joint).or_default().shift = point([x.real(), y.real(), z.real()]);
        self
    }

    pub fn stretch(mut self, joint: Joint, x: impl Number, y: impl Number, z: impl Number) -> Self {
        // Nothing shrinks quite to zero, where its normals would have no direction.
        self.0.entry(joint).or_default().growth = point([x.real(), y.real(), z.real()]).max(Vec3::splat(0.001)) - 1.0;
        self
    }

    pub fn scale(self, joint: Joint, factor: impl Number) -> Self {
        self.stretch(joint, factor, factor, factor)
    }

    /// The same pose, weaker or stronger.
    pub fn times(mut self, factor: f32) -> Self {
        for Placement { angles, shift, growth } in self.0.values_mut() {
            [angles, shift, growth].into_iter().for_each(|part| *part *= factor);
        }
        self
    }

    pub fn towards(&self, other: &Self, amount: f32) -> Self {
        self.clone().times(1.0 - amount) + other.clone().times(amount)
    }

    pub(super) fn scale_shifts(&mut self, factor: f32) {
        self.0.values_mut().for_each(|placement| placement.shift *= factor);
    }

    /// Scale, rotation and translation.
    pub(super) fn of(&self, joint: Joint) -> (Vec3, Quat, Vec3) {
        let Placement { angles, shift, growth } = self.0.get(&joint).copied().unwrap_or_default();
        let [pitch, roll, yaw] = angles.to_array().map(f32::to_radians);
        (growth + 1.0, Quat::from_euler(EulerRot::ZYX, yaw, pitch, roll), shift)
    }
}

impl Add for Pose {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        for (joint, added) in other.0 {
            let Placement { angles, shift, growth } = self.0.entry(joint).or_default();
            (*angles, *shift, *growth) = (*angles + added.angles, *shift + added.shift, *growth + added.growth);
        }
        self
    }
}

/// Parts of a model that show and hide together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PartGroup {
    /// Shown unless a clip says otherwise. The others are hidden unless it does.
    Main,
    /// Bones or rubble.
    Remains,
    /// What surrounds a building while it goes up.
    Site,
    /// What a worker carries.
    Gold,
    Lumber,
}

/// One sequence.
#[derive(Debug, Clone)]
pub struct Clip {
    pub(super) name: &'static str,
    pub(super) poses: Vec<(f32, Pose)>,
    pub(super) looping: bool,
    pub(super) speed: f32,
    /// Opacity over fractions of the clip.
    pub(super) fades: BTreeMap<PartGroup, Vec<(f32, f32)>>,
    /// The colour that multiplies the main part group, at the start and the end.
    pub(super) tint: [Vec3; 2],
}

impl Clip {
    /// Plays once, easing from pose to pose. Times are in seconds, and the first is 0.
    pub fn keyed(name: &'static str, keys: &[(f32, &Pose)]) -> Self {
        const STEPS: u8 = 4;
        let between = keys.windows(2).flat_map(|pair| {
            let ((start, from), (end, to)) = (pair[0], pair[1]);
            let steps = (0..STEPS).map(|step| f32::from(step) / f32::from(STEPS));
            steps.map(move |part| (start + (end - start) * part, from.towards(to, ease(part))))
        });
        Self::new(name, between.chain(keys.last().map(|&(time, pose)| (time, pose.clone()))).collect())
    }

    /// Plays once. `pose` gets the fraction played, at `steps` even steps.
    pub fn sampled(name: &'static str, seconds: f32, steps: u8, pose: impl Fn(f32) -> Pose) -> Self {
        let parts = (0..=steps).map(|step| f32::from(step) / f32::from(steps));
        Self::new(name, parts.map(|part| (part * seconds, pose(part))).collect())
    }

    /// Loops. `pose` gets an angle that goes once round, in radians.
    pub fn cycle(name: &'static str, seconds: f32, pose: impl Fn(f32) -> Pose) -> Self {
        Self { looping: true, ..Self::sampled(name, seconds, 16, |part| pose(part * TAU)) }
    }

    /// Loops on one pose.
    pub fn still(name: &'static str, seconds: f32, pose: &Pose) -> Self {
        Self { looping: true, ..Self::sampled(name, seconds, 1, |_| pose.clone()) }
    }

    fn new(name: &'static str, poses: Vec<(f32, Pose)>) -> Self {
        Self { name, poses, looping: false, speed: 0.0, fades: BTreeMap::new(), tint: [Vec3::ONE; 2] }
    }

    pub fn looped(self) -> Self {
        Self { looping: true, ..self }
    }

    /// The ground speed that the feet match.
    pub fn moving(self, speed: impl Number) -> Self {
        Self { speed: speed.real(), ..self }
    }

    /// Keys of `(fraction of the clip, opacity)`.
    pub fn fading(mut self, part_group: PartGroup, keys: &[(f32, f32)]) -> Self {
        self.fades.insert(part_group, keys.to_vec());
        self
    }

    /// Shows this part group as well as the main one.
    pub fn with(self, part_group: PartGroup) -> Self {
        self.fading(part_group, &[(0.0, 1.0)])
    }

    /// Shows this part group in place of the main one.
    pub fn only(self, part_group: PartGroup) -> Self {
        self.fading(PartGroup::Main, &[(0.0, 0.0)]).with(part_group)
    }

    pub fn tinted(self, from: Vec3, to: Vec3) -> Self {
        Self { tint: [from, to], ..self }
    }

    pub(super) fn seconds(&self) -> f32 {
        self.poses.last().map_or(0.0, |(time, _)| *time)
    }
}
