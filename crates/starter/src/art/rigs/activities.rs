//! What only some bipeds do: work, carry, defend, sleep, eat and rise from the ground.

use std::f32::consts::PI;

use super::biped::{gait, shin, thigh};
use super::gestures::breathing;
use super::{Biped, Gesture, digging};
use crate::art::kit::*;

impl Biped {
    /// Stand and Walk under a load of gold or lumber, which goes on the chest.
    pub fn carries(&mut self, load: PartGroup, shape: Shape, speed: u16, seconds: f32) -> &mut Self {
        let names = if load == PartGroup::Gold { ["Stand Gold", "Walk Gold"] } else { ["Stand Lumber", "Walk Lumber"] };
        let [stand, walk] =
            gait(names, &(self.stance.clone() + rest().pitch(Chest, 8).pitch(Head, -8)), speed, seconds);
        self.put_in(load, Chest, shape).clip(stand.with(load)).clip(walk.with(load));
        self
    }

    /// Stand, Walk and Attack from behind its shield. The numbers are as for `walks` and `attacks`.
    pub fn defends(&mut self, (speed, seconds): (u16, f32), [point, backswing]: [f32; 2]) -> &mut Self {
        let braced =
            self.stance.clone().turn(Arm(Left), -62, -22, 0).pitch(Forearm(Left), -50).turn(Hand(Left), -12, 0, 0);
        let braced =
            braced.scale(Hand(Left), 1.35).pitch(Hand(Right), 84).turn(Chest, 14, 0, -12).shift(Body, 0, 0, -6);
        let bent = |pose: Pose, side| pose + rest().pitch(thigh(side), -24).pitch(shin(side), 44);
        let braced = [Left, Right].into_iter().fold(braced, bent);
        let [stand, walk] = gait(["Stand Defend", "Walk Defend"], &braced, speed, seconds);
        let jab = Gesture::Thrust.clip("Attack Defend", &braced, &rest().shift(Body, 8, 0, 0), point, backswing);
        self.clip(stand).clip(walk).clip(jab);
        self
    }

    /// A blow that is struck over and over.
    pub fn work_loop(&mut self, name: &'static str, gesture: Gesture, seconds: f32) -> &mut Self {
        let clip = gesture.clip(name, &self.stance, &rest().shift(Body, 5, 0, -3), seconds * 0.55, seconds * 0.45);
        self.clip(clip.looped());
        self
    }

    /// Sleep: it sits with its head on its chest.
    pub fn sleeps(&mut self) -> &mut Self {
        let seated = rest().shift(Body, -6, 0, 8.0 - self.frame.leg).pitch(Chest, 22).turn(Head, 34, 14, 0);
        let slumped = [Left, Right].into_iter().fold(seated.turn(Hand(Right), 90, 0, 50), |pose, side| {
            pose.turn(thigh(side), -86, 0, 24).turn(Arm(side), -34, 22, 0).pitch(Forearm(side), -40)
        });
        self.clip(Clip::cycle("Sleep", 3.4, |angle| slumped.clone() + breathing(angle).times(2.0)));
        self
    }

    /// Stand Channel: down on its haunches, tearing at something on the ground.
    pub fn eats(&mut self) -> &mut Self {
        let crouch = rest().shift(Body, 0, 0, -0.36 * self.frame.leg);
        let limbs = |side, angle: f32| {
            let arm = rest()
                .turn(Arm(side), -72.0 + 20.0 * angle.sin(), 14, 0)
                .pitch(Forearm(side), -45.0 - 42.0 * angle.sin());
            arm.pitch(Hand(side), -35.0 - 45.0 * angle.sin()).turn(thigh(side), -58, 0, 28).pitch(shin(side), 100)
        };
        let meal = |angle: f32| {
            let bite = (2.0 * angle).sin();
            let trunk = rest().turn(Chest, 62.0 + 9.0 * bite, 0, 9.0 * angle.cos()).turn(
                Head,
                -22.0 + 18.0 * bite,
                12.0 * angle.sin(),
                0,
            );
            crouch.clone() + trunk + limbs(Left, angle) + limbs(Right, angle + PI)
        };
        self.clip(Clip::cycle("Stand Channel", 1.1, meal));
        let scraps = Emitter::blended(Sprite::Chip, [0xd04040, 0xa02828, 0x601818]).rate(22, 0.65).thrown(190, 40, 560);
        let mouth = [self.frame.torso + 18.0, 0.0, 14.0];
        self.emitter(scraps.radii([6, 7, 4]).on(Origin, mouth).during("Stand Channel", 0.0, 1.0));
        self
    }

    /// Birth: it claws its way out of the ground.
    pub fn rises(&mut self) -> &mut Self {
        let (stance, height) = (self.stance.clone(), self.frame.leg + self.frame.torso + 45.0);
        let arms = |pitch| stance.clone().turn(Arm(Left), pitch, 25, 0).turn(Arm(Right), pitch, 25, 0);
        let buried = arms(-150).shift(Body, 0, 0, -height);
        let heaving = arms(-95).shift(Body, 0, 0, -0.42 * height).turn(Chest, 22, 0, 20).pitch(Head, -30);
        let stooped =
            arms(-25).shift(Body, 0, 0, -10).turn(Chest, 35, 0, -14).pitch(thigh(Left), -65).pitch(shin(Left), 85);
        self.clip(Clip::keyed("Birth", &[(0.0, &buried), (0.35, &heaving), (0.72, &stooped), (1.0, &stance)]));
        digging(self);
        self
    }
}
