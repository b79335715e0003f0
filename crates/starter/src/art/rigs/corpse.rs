//! Death, and what comes after it.

use crate::art::kit::*;
use crate::art::props::skull;

/// What becomes of a body.
pub enum Ending {
    /// Decay Flesh and Decay Bone. The shape is what lies beside the bones, such as a dropped sword.
    Bones(Shape),
    /// Decay Flesh and Decay Bone, down to just this shape: a wreck, or an empty shell.
    Husk(Shape),
    /// A hero's Dissipate, in motes of this colour.
    Spirit(u32),
    /// It is gone by the end of Death, as the engine then removes it. If it is made to decay, this shape is left.
    Dust(Shape),
}

pub struct Fall {
    /// Standing, struck and fallen.
    pub poses: [Pose; 3],
    /// Where the hips and the neck come to lie.
    pub spine: [Vec3; 2],
    /// Where the three joints of each limb come to lie.
    pub limbs: Vec<[Vec3; 3]>,
    /// Half the width of the ribs.
    pub girth: f32,
}

const DEAD: Vec3 = Vec3::new(0.74, 0.72, 0.74);
const ROTTEN: Vec3 = Vec3::new(0.3, 0.27, 0.18);

impl Fall {
    /// A fall that leaves no skeleton.
    pub fn boneless(poses: [Pose; 3]) -> Self {
        Self { poses, spine: [Vec3::ZERO; 2], limbs: Vec::new(), girth: 0.0 }
    }

    pub fn finish(self, mut figure: Figure, seconds: f32, ending: Ending) -> Figure {
        let [standing, struck, fallen] = &self.poses;
        let pace = (seconds / 1.4).min(1.0);
        let bounce = fallen.towards(struck, 0.08);
        let sunk =
            |part: f32| fallen.clone().stretch(Ground, 1, 1, 1.0 - 0.85 * part).shift(Ground, 0, 0, -6.0 * part * part);
        let gone = sunk(1.0);
        let mut keys = vec![(0.0, standing), (0.25, struck), (0.68, fallen), (0.8, &bounce), (0.95, fallen)];
        keys.iter_mut().for_each(|(time, _)| *time *= pace);
        let death = match ending {
            Ending::Dust(_) => {
                keys.extend([(seconds * 0.75, fallen), (seconds, &gone)]);
                Clip::keyed("Death", &keys).fading(Stage::Whole, &[(0.0, 1.0), (0.85, 1.0), (1.0, 0.0)])
            }
            _ => Clip::keyed("Death", &[&keys[..], &[(seconds, fallen)]].concat()),
        };
        figure.clip(death.tinted(Vec3::ONE, DEAD));
        let flesh = if let Ending::Dust(_) = ending { 0.0 } else { 1.0 };
        let remains = match ending {
            Ending::Spirit(colour) => return dissipate(figure, fallen, colour),
            Ending::Bones(relics) => self.skeleton() + relics,
            Ending::Husk(remains) | Ending::Dust(remains) => remains,
        };
        figure.joint(Remains, Origin, [0, 0, 0]);
        let depth = remains.bounds().1.z + 2.0;
        figure.put_in(Stage::Remains, Remains, remains);
        let rotting = |part: f32| sunk(part).stretch(Remains, 1, 1, (0.3 + part).min(1.0));
        let rotting = Clip::sampled("Decay Flesh", 2.0, 6, rotting).only(Stage::Remains).tinted(DEAD, ROTTEN);
        figure.clip(rotting.fading(Stage::Whole, &[(0.0, flesh), (0.85, flesh), (1.0, 0.0)]));
        let buried = gone.clone().shift(Remains, 0, 0, -depth);
        figure.clip(Clip::keyed("Decay Bone", &[(0.0, &gone), (55.0, &gone), (60.0, &buried)]).only(Stage::Remains));
        figure
    }

    /// Bones that lie where the body fell, on a dark stain that sets them off from any ground.
    fn skeleton(&self) -> Shape {
        let [hips, neck] = self.spine.map(|place| place.with_z(0.0));
        let (length, girth) = (hips.distance(neck), self.girth);
        let thick = 1.3 + girth * 0.08;
        let rib = |along: f32, width: f32| {
            let x = length * along;
            tube(
                Bone,
                3,
                &[
                    [x - 5.0, -width, 2.0, thick * 0.6],
                    [x, -width * 0.6, width * 0.6, thick],
                    [x, width * 0.6, width * 0.6, thick],
                    [x - 5.0, width, 2.0, thick * 0.6],
                ],
            )
        };
        let ribs: Shape =
            [(0.42, 0.75), (0.64, 1.0), (0.86, 0.9)].into_iter().map(|(at, size)| rib(at, size * girth)).sum();
        let pelvis = ball(Bone, 4, [girth * 0.5, girth * 0.55, 4.0]).yaw(45).at(1.0, girth * 0.35, 4.0).mirrored();
        let size = (girth / 15.0).clamp(0.75, 1.3);
        let head = skull(Soot).scaled(size).pitch(-68).yaw(160).at(length + 11.0 * size, 0.0, 8.0 * size);
        let stain =
            cone(Blood, 9, 10, 2.5).rough(0.9, 3).stretched(length * 0.1, girth * 0.16, 1).at(length * 0.45, 0, 0);
        let trunk = stain + beam(Bone, [0.0, 0.0, 4.0], [length, 0.0, 4.0], thick * 1.8) + ribs + pelvis + head;
        let trunk = trunk.yaw((neck - hips).truncate().to_angle().to_degrees()).moved(hips);
        let long_bone = |ends: &[Vec3]| {
            let at = |part: f32, radius: f32| ends[0].lerp(ends[1], part).with_z(3.5).extend(radius * thick).to_array();
            tube(Bone, 3, &[at(0.04, 1.7), at(0.5, 0.9), at(0.96, 1.7)])
        };
        trunk + self.limbs.iter().flat_map(|limb| limb.windows(2).map(long_bone)).sum()
    }
}

fn dissipate(mut figure: Figure, fallen: &Pose, colour: u32) -> Figure {
    let rising =
        |part: f32| fallen.clone().shift(Ground, 0, 0, 150.0 * part * part).scale(Ground, 1.0 - 0.5 * part * part);
    let clip = Clip::sampled("Dissipate", 3.0, 8, rising).tinted(DEAD, rgb(colour));
    let motes =
        Spray::light(Sprite::Star, [0xffffff, colour, colour]).flow(30, 1.0).thrown(70, 15, -60).radii([6, 14, 4]);
    figure.clip(clip.fading(Stage::Whole, &[(0.0, 1.0), (0.3, 1.0), (0.95, 0.0)]));
    figure.spray(motes.across(70).on(Ground, [0, 0, 12]).during("Dissipate", 0.0, 0.7));
    let reach = figure.bounds().1.y;
    figure.put(Origin, disc(Aura, 8, reach * 2.0).up(reach * 0.1));
    figure
}
