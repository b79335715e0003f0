//! A dragon's skeleton, with a heart of ice in its ribs.

use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Flyer::new(24, [[20, 12, 16], [40, 0, 14], [-44, 0, 12]], 140, 1.3);
    unit.webbed_wings(Bone, Team);
    let rib = tube(Bone, 3, &[[0, 0, 20, 4], [0, 22, 10, 4], [0, 24, -10, 3], [0, 8, -24, 0]]);
    let spines = |count| cone(Ice, 4, 6, 20).pitch(-26).row(count, [19, 0, 0]);
    let leg = tube(Bone, 4, &[[-38, 6, 12, 8], [-28, 22, -12, 5], [-52, 22, -28, 4], [-44, 22, -42, 0]]);
    let spine = tube(Bone, 4, &[[44, 0, 14, 7], [0, 0, 22, 7], [-46, 0, 12, 7]]) + spines(4).up(22);
    unit.put(Body, spine + (rib.at(6, 0, 0).row(4, [15, 0, 0]) + leg).mirrored() + ball(Moonlight, 6, [27, 17, 16]));
    let horns =
        horn(Ice, 3, 24).yaw(180).pitch(-48).roll(-24).at(5, 5, 11) + ball(Moonlight, 4, [3, 3, 3]).at(12, 5, 12);
    let jaw = tube(Bone, 4, &[[4, 0, 0, 5], [24, 0, -8, 2]]);
    let neck = tube(Bone, 4, &[[0, 0, 0, 7], [18, 0, 16, 6], [36, 0, 18, 6]]);
    unit.put(Neck, neck + (beast_skull() + horns.mirrored() + jaw).scaled(1.7).at(32, 0, 8));
    let tail = tube(Bone, 4, &[[0, 0, 0, 7], [-36, 0, -6, 5], [-70, 8, -4, 4], [-96, 0, 4, 2]]);
    unit.put(Tail, tail + spines(3).at(-36, 1, -4) + ball(Ice, 4, [18, 10, 6]).at(-100, 0, 5));
    unit.flies(200).attacks(Gesture::Rake, 0.5, 0.55).casts(0.5, 0.4);
    unit.dies(2.0, AfterDeath::Crumbles)
}
