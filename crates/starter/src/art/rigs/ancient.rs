//! Trees that are buildings. They walk and fight, and their sequences with `Alternate` are the rooted ones.

use std::ops::{Deref, DerefMut};

use super::biped::{gait, shin, thigh};
use super::collapse::collapse;
use super::gestures::breathing;
use super::structure::SLOTS;
use super::{Biped, Frame, Gesture};
use crate::art::kit::*;

/// The trunk, the crown and all that they bear go on `Chest`, so that fires stay on them as the tree moves.
pub struct Ancient {
    figure: Figure,
    frame: Frame,
    /// Half the width of the ground that it covers.
    reach: f32,
    /// Its size as Birth begins. An upgrade starts nearly grown.
    pub seedling: f32,
}

const ROOTS: Joint = Part(0);
/// The Root ability's duration and the types' cast point.
const MORPH_SECONDS: f32 = 3.0;

impl Ancient {
    /// Its limbs and roots are of `bark`, and `girth` is the radius of an arm.
    pub fn new(frame: Frame, reach: u16, bark: Paint, girth: f32) -> Self {
        let (mut body, reach) = (Biped::new(frame), f32::from(reach));
        body.legs(bark, bark, girth * 1.3).arms(bark, bark, girth);
        let finger = [[0.0, 0.0, 0.6, 0.6], [0.9, 0.0, -1.2, 0.45], [0.3, 0.0, -2.8, 0.0]];
        body.pair(Hand, tube(bark, 4, &finger).scaled(girth).around(3));
        let root =
            [[0.14, 0.0, 0.3, 0.15], [0.44, 0.04, 0.14, 0.11], [0.72, -0.05, 0.08, 0.07], [1.0, 0.03, -0.04, 0.02]];
        let roots = tube(bark, 5, &root).yaw(25).around(7) + cone(Earth, 11, 0.86, 0.1).rough(0.015, 1);
        body.joint(ROOTS, Ground, [0, 0, 0]).put(ROOTS, roots.scaled(reach));
        Self { figure: body.deref().clone(), frame, reach, seedling: 0.1 }
    }

    /// The spots over which it burns, from `Sprite First` to `Sprite Sixth`. Each fire sits on the top of the tree there.
    pub fn burns_at(&mut self, slots: [[i32; 2]; 6]) -> &mut Self {
        let (tree, waist) = (self.posed(&rest(), |joint| joint == Chest), self.place(Chest, &rest()).z);
        for (name, [x, y]) in SLOTS.into_iter().zip(slots) {
            let spot = Vec2::new(x as f32, y as f32);
            let height = tree.top(spot).unwrap_or_else(|| panic!("nothing is under Sprite {name}"));
            self.point(&format!("Sprite {name}"), Chest, [spot.x, spot.y, height + 1.0 - waist]);
        }
        self
    }

    /// Adds the sequences, from the type's `walk`, its damage point and backswing, and its `death`. `motes` rise from it
    /// while it works.
    pub fn finish(self, speed: u16, [point, backswing]: [f32; 2], death: f32, leaves: Paint, motes: Emitter) -> Figure {
        let Self { mut figure, frame, reach, seedling } = self;
        let height = figure.bounds().1.z;
        figure.point("Origin", Origin, [0, 0, 0]).point("Overhead", Origin, [0.0, 0.0, height + 10.0]);
        let both = |limb: &dyn Fn(Pose, Side) -> Pose| [Left, Right].into_iter().fold(rest(), limb);
        let arms = |swing: i32, out: i32, elbow: i32| {
            both(&|pose, side| {
                pose.turn(Arm(side), swing, out, 0).pitch(Forearm(side), elbow).pitch(Hand(side), swing + elbow)
            })
        };
        let walking = arms(-8, 24, -36) + both(&|pose, side| pose.turn(thigh(side), 0, 8, 14)).scale(ROOTS, 0);
        let rooted = arms(-14, 42, -92) + both(&|pose, side| pose.scale(thigh(side), 0.2));
        let rooted = rooted.shift(Body, 0, 0, -0.8 * frame.leg);

        let [stand, walk] = gait(["Stand", "Walk"], &walking, speed, 1.7);
        figure.clip(stand).clip(walk).copy_clip("Stand", "Stand Work");
        figure.clip(Clip::cycle("Stand Alternate", 5.0, |angle| rooted.clone() + breathing(angle).times(0.6)));
        figure.clip(Clip::cycle("Stand Work Alternate", 2.0, |angle| {
            let beckoning = arms(-16, 0, -14).times(1.0 + angle.sin());
            rooted.clone() + beckoning + rest().turn(Chest, 0, 2.5 * angle.cos(), 0)
        }));
        figure.emitter(motes.during("Stand Work Alternate", 0.0, 1.0));
        for ([attack, spell], stance) in
            [(["Attack", "Spell"], &walking), (["Attack Alternate", "Spell Alternate"], &rooted)]
        {
            figure.clip(Gesture::Chop.clip(attack, stance, &rest(), point, backswing));
            figure.clip(Gesture::Rake.clip(spell, stance, &rest(), 0.5, 0.51));
        }

        let heaving = |side, lean: i32| {
            let lifted = rest().pitch(thigh(side), -55).pitch(shin(side), 70).turn(Chest, 8, lean, 0);
            walking.towards(&rooted, if side == Left { 0.55 } else { 0.2 }) + lifted
        };
        let mut steps = [&rooted, &heaving(Left, 9), &heaving(Right, -9), &walking];
        let clods = Emitter::blended(Sprite::Chip, [0x54402c; 3]).rate(30, 0.7).thrown(190, 35, 560).radii([8, 9, 5]);
        let mut clods = clods.across(reach);
        for name in ["Morph Alternate", "Morph"] {
            let keys: Vec<_> = [0.0, 0.35, 0.7, 1.0].map(|part| part * MORPH_SECONDS).into_iter().zip(steps).collect();
            figure.clip(Clip::keyed(name, &keys));
            clods = clods.during(name, 0.1, 0.8);
            steps.reverse();
        }
        figure.emitter(clods);

        let shoot = cone(leaves, 4, 11, 40).up(8) + cone(Moonlight, 4, 5, 14).up(46) + cone(Team, 5, 18, 16);
        let bed =
            cone(Earth, 10, reach, 5).rough(1, 1) + shell(MoonBeam, 12, &[[reach * 0.8, 2.0], [reach * 0.9, 90.0]]);
        figure.put_in(PartGroup::Site, Origin, shoot.at(reach * 0.9, 0, 0).around(7) + bed);
        let growing = |part: f32| rooted.clone().scale(Ground, seedling + (1.0 - seedling) * part);
        figure.clip(Clip::sampled("Birth", 60.0, 1, growing).with(PartGroup::Site));

        collapse(&mut figure, 0, reach, death, [Timber, leaves, Leather]);
        figure.copy_clip("Death", "Death Alternate");
        for (name, stance, drop) in [("Death", &walking, 0.8 * frame.leg), ("Death Alternate", &rooted, 0.0)] {
            figure.layer(name, |part| stance.clone() + toppling(part, drop, reach));
        }
        figure
    }
}

/// It falls on its back, and then moulders into the ground. Its hips have `drop` to fall.
fn toppling(part: f32, drop: f32, reach: f32) -> Pose {
    let (fallen, sunk) = ((part / 0.42).min(1.0).powi(2), ease((part - 0.5) / 0.45));
    let down =
        rest().turn(Body, -76, 14, 0).shift(Body, reach * 0.5, 0, -drop).pitch(Arm(Left), -50).pitch(Arm(Right), -20);
    let width = 1.0 - 0.4 * sunk;
    down.times(fallen).stretch(Ground, width, width, 1.0 - 0.9 * sunk).shift(Ground, 0, 0, -14.0 * sunk)
}

impl Deref for Ancient {
    type Target = Figure;

    fn deref(&self) -> &Figure {
        &self.figure
    }
}

impl DerefMut for Ancient {
    fn deref_mut(&mut self) -> &mut Figure {
        &mut self.figure
    }
}
