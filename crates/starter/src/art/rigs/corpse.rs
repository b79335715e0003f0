//! Death, and what comes after it.

use crate::art::kit::*;

/// What becomes of a body.
#[derive(Clone, Copy, PartialEq)]
pub enum AfterDeath {
    /// Decay Flesh bares its remains, and they lie through Decay Bone.
    Rots,
    /// A hero's Dissipate, in motes of this colour.
    Dissipates(u32),
    /// It is gone by the end of Death, when the engine removes it. Its remains show only if a map makes it decay.
    Crumbles,
}

const DEAD: Vec3 = Vec3::new(0.74, 0.72, 0.74);
const ROTTEN: Vec3 = Vec3::new(0.36, 0.33, 0.2);

/// Adds Death, which lasts `seconds` and goes through the poses standing, struck and fallen, and then what follows it.
pub fn fall(mut figure: Figure, poses: [&Pose; 3], seconds: f32, after_death: AfterDeath, remains: Shape) -> Figure {
    let [standing, struck, fallen] = poses;
    let fallen = &fallen.clone().scale(Halo, 0);
    let sunk = |part: f32| rest().stretch(Ground, 1, 1, 1.0 - 0.85 * part).shift(Ground, 0, 0, -6.0 * part * part);
    let (bounce, gone) = (fallen.towards(struck, 0.08), fallen.clone() + sunk(1.0));
    let pace = (seconds / 1.4).min(1.0);
    let keys = [(0.0, standing), (0.25, struck), (0.68, fallen), (0.8, &bounce), (0.95, fallen)];
    let mut keys = keys.map(|(time, pose)| (time * pace, pose)).to_vec();
    let (last, flesh) = if after_death == AfterDeath::Crumbles { (&gone, 0.0) } else { (fallen, 1.0) };
    keys.extend([(seconds * 0.75, fallen), (seconds, last)]);
    let death = Clip::keyed("Death", &keys).tinted(Vec3::ONE, DEAD);
    figure.clip(death.fading(PartGroup::Main, &[(0.0, 1.0), (0.85, 1.0), (1.0, flesh)]));
    if let AfterDeath::Dissipates(colour) = after_death {
        return dissipate(figure, fallen, colour);
    }

    let buried = rest().shift(Remains, 0, 0, -remains.bounds().1.z - 2.0);
    figure.joint(Remains, Origin, [0, 0, 0]).put_in(PartGroup::Remains, Remains, remains);
    let rotting = |part: f32| fallen.clone() + sunk(part).stretch(Remains, 1, 1, (0.2 + part).min(1.0));
    let rotting = Clip::sampled("Decay Flesh", 2.0, 6, rotting).tinted(DEAD, ROTTEN);
    let rotting = rotting.fading(PartGroup::Remains, &[(0.0, 0.0), (0.15, 1.0)]);
    figure.clip(rotting.fading(PartGroup::Main, &[(0.0, flesh), (0.85, flesh), (1.0, 0.0)]));
    let keys = [(0.0, &gone), (55.0, &gone), (60.0, &(buried + gone.clone()))];
    figure.clip(Clip::keyed("Decay Bone", &keys).only(PartGroup::Remains));
    figure
}

fn dissipate(mut figure: Figure, fallen: &Pose, colour: u32) -> Figure {
    let rising =
        |part: f32| fallen.clone().shift(Ground, 0, 0, 150.0 * part * part).scale(Ground, 1.0 - 0.5 * part * part);
    let clip = Clip::sampled("Dissipate", 3.0, 8, rising).tinted(DEAD, rgb(colour));
    figure.clip(clip.fading(PartGroup::Main, &[(0.0, 1.0), (0.3, 1.0), (0.95, 0.0)]));
    let motes = Emitter::additive(Sprite::Star, [0xffffff, colour, colour]).rate(30, 1.0).thrown(70, 15, -60);
    figure.emitter(motes.radii([6, 14, 4]).across(70).on(Ground, [0, 0, 12]).during("Dissipate", 0.0, 0.7));
    let reach = figure.bounds().1.y;
    figure.joint(Halo, Origin, [0.0, 0.0, reach * 0.1]).put(Halo, disc(Aura, 8, reach * 2.0));
    figure
}

/// Bones that lie where a body fell.
pub struct Skeleton {
    /// Where the hips and the neck come to lie.
    pub spine: [Vec3; 2],
    /// Where the three joints of each limb come to lie.
    pub limbs: Vec<[Vec3; 3]>,
    /// Half the width of the ribs.
    pub girth: f32,
    /// Lies at the origin, with the spine behind it.
    pub skull: Shape,
}

impl Skeleton {
    pub fn shape(self) -> Shape {
        let [hips, neck] = self.spine.map(|place| place.with_z(0.0));
        let (length, girth) = (hips.distance(neck), self.girth);
        let thick = 1.3 + girth * 0.08;
        let rib = |(along, size): (f32, f32)| {
            let (width, arch) = (size * girth, size * girth * 0.6);
            let (end, top) = (|y| [-5.0, y, 2.0, thick * 0.6], |y| [0.0, y, arch, thick]);
            tube(Bone, 3, &[end(-width), top(-arch), top(arch), end(width)]).at(length * along, 0, 0)
        };
        let ribs: Shape = [(0.42, 0.75), (0.64, 1.0), (0.86, 0.9)].into_iter().map(rib).sum();
        let pelvis = ball(Bone, 4, [girth * 0.42, girth * 0.48, 4.0]).yaw(45).at(1, girth * 0.3, 4).mirrored();
        let spine = beam(Bone, [0.0, 0.0, 4.0], [length, 0.0, 4.0], thick * 1.8);
        // The stain sets the bones off from any ground.
        let stain =
            cone(Blood, 9, 10, 2.5).rough(1, 3).stretched(length * 0.09, girth * 0.16, 1).at(length * 0.5, 0, 0);
        let trunk = stain + spine + ribs + pelvis + self.skull.at(length, 0, 0);
        let long_bone = |ends: &[Vec3]| {
            let at = |part: f32, radius: f32| ends[0].lerp(ends[1], part).with_z(3.5).extend(radius * thick).to_array();
            tube(Bone, 3, &[at(0.06, 1.6), at(0.5, 0.9), at(0.94, 1.6)])
        };
        let limbs = self.limbs.iter().flat_map(|limb| limb.windows(2).map(long_bone)).sum();
        trunk.yaw((neck - hips).truncate().to_angle().to_degrees()).moved(hips) + limbs
    }
}
