//! The moves of an upper body, on foot or in the saddle.

use crate::art::kit::*;

#[derive(Clone, Copy)]
pub enum Gesture {
    /// Overhead, with the right hand.
    Chop,
    /// Level and forward, with the right hand.
    Thrust,
    /// With both hands.
    Rake,
    /// The right hand's staff is pushed at the target.
    Hurl,
    /// The stance takes aim, and the blow is the recoil.
    Shoot,
    /// Both arms to the sky.
    Invoke,
}

impl Gesture {
    /// The wind-up and the blow.
    fn poses(self, stance: &Pose) -> [Pose; 2] {
        let arm = |side, [pitch, roll]: [i32; 2], elbow: i32, grip: i32| {
            move |pose: Pose| pose.turn(Arm(side), pitch, roll, 0).pitch(Forearm(side), elbow).pitch(Hand(side), grip)
        };
        let both = |swing, elbow, grip, pose| arm(Left, swing, elbow, grip)(arm(Right, swing, elbow, grip)(pose));
        let twist = |lean: i32, yaw: i32| {
            stance.clone() + rest().turn(Chest, lean, 0, yaw).turn(Head, -lean / 2, 0, -yaw * 2 / 3)
        };
        match self {
            Self::Chop => {
                [arm(Right, [-145, 28], -50, -80)(twist(-12, -32)), arm(Right, [-72, -8], -8, 98)(twist(20, 28))]
            }
            Self::Thrust => {
                [arm(Right, [35, 25], -100, 84)(twist(-8, -35)), arm(Right, [-85, 5], -8, 102)(twist(16, 25))]
            }
            Self::Rake => [both([-150, 40], -45, -105, twist(-32, 0)), both([-85, -5], -10, -45, twist(16, 0))],
            Self::Hurl => {
                [arm(Right, [-50, 35], -85, -28)(twist(-12, -30)), arm(Right, [-92, 0], -12, 48)(twist(16, 22))]
            }
            Self::Shoot => {
                let aim = |lean, grip| {
                    let shouldered = twist(lean, -25).turn(Arm(Right), -35, 20, 0).turn(Forearm(Right), -95, 0, -12);
                    shouldered.turn(Arm(Left), -85, -18, 0).pitch(Forearm(Left), -12).pitch(Hand(Right), grip)
                };
                [aim(2, 90), aim(-14, 70)]
            }
            Self::Invoke => [both([-45, 5], -75, 12, twist(16, 0)), both([-150, 32], -12, -6, twist(-16, 0))],
        }
    }

    /// A clip whose blow lands at `point` seconds. `lunge` is what the rest of the body adds to the blow.
    pub fn clip(self, name: &'static str, stance: &Pose, lunge: &Pose, point: f32, recovery: f32) -> Clip {
        let [ready, blow] = self.poses(stance);
        let end = point + recovery;
        if let Self::Shoot = self {
            let keys = [(0.0, stance), (point * 0.8, &ready), (point, &ready), (point + 0.08, &blow)];
            return Clip::keyed(name, &[&keys[..], &[(point + recovery / 2.0, &ready), (end, stance)]].concat());
        }
        let (ready, blow) = (ready + lunge.clone().times(-0.3), blow + lunge.clone());
        let held = point + recovery * if let Self::Invoke = self { 0.55 } else { 0.25 };
        Clip::keyed(name, &[(0.0, stance), (point * 0.65, &ready), (point, &blow), (held, &blow), (end, stance)])
    }
}

pub fn breathing(angle: f32) -> Pose {
    let (swell, lag) = (angle.sin(), (angle - 0.8).sin());
    let pose =
        rest().pitch(Chest, 2.0 * swell).shift(Chest, 0, 0, -0.8 * swell).turn(Head, -2.0 * lag, 0, 6.0 * angle.cos());
    let arms = [Left, Right].into_iter().fold(pose, |pose, side| pose.turn(Arm(side), 3.0 * lag, 2.0 * swell, 0));
    arms.pitch(Hand(Right), 3.0 * lag).pitch(Cape, 3.0 + 3.0 * lag)
}
