//! Spiders, scorpions, mantises and crabs.

use super::{anatomy::*, row::Row};
use crate::art::units::undead::crawler;
use crate::art::{kit::*, props::*};

/// A leg whose knee is `knee` above its hip.
fn leg(upper: Paint, lower: Paint, knee: i32, reach: i32) -> Shape {
    tube(upper, 4, &[[0, 0, 0, 3], [0, reach / 2, knee, 2]])
        + tube(lower, 3, &[[0, reach / 2, knee + 1, 3], [0, reach * 5 / 6, knee / 3 - 2, 2], [0, reach, -14, 0]])
}

/// For the left arm.
fn pincer(paint: Paint, size: f32) -> Shape {
    let palm = ball(paint, 5, [9, 6, 5]).at(6, 0, 0);
    let fingers = tube(paint, 4, &[[9, 3, 0, 4], [18, 4, 0, 3], [25, 0, 0, 0]])
        + tube(Bone, 3, &[[10, -3, 0, 3], [21, -4, 0, 0]]);
    tube(paint, 4, &[[-10, 2, 0, 3], [-4, 12, 2, 3], [2, 12, 2, 3]])
        + (palm + fingers).scaled(size).yaw(-16).at(0, 12, 2)
}

pub fn spider(row: &Row, [shell, bands, eye]: [Paint; 3]) -> Figure {
    let leg = leg(shell, bands, 14, 32);
    let mut unit = crawler(&leg);
    unit.pair(|side| Thigh(side, 1), leg.yaw(-20).at(3, 0, 0));
    let spots = ball(bands, 4, [4, 4, 3]).at(0, 10, 10).row(2, [12, 0, 0]).mirrored();
    let belly = ball(shell, 8, [20, 17, 15]) + spots + marking(12, 6).up(13);
    unit.put(Body, ball(shell, 6, [17, 12, 8]).at(4, 0, 0) + belly.pitch(14).at(-25, 0, 8));
    unit.put(Head, ball(shell, 6, [10, 9, 7]).at(4, 0, 0) + gaze(eye, 2.4, [11, 3, 4]) + gaze(eye, 1.7, [7, 6, 5]));
    unit.pair(Arm, tube(Bone, 4, &[[0, -1, 1, 3], [7, 0, -1, 2], [9, -3, -9, 0]]));
    row.crawler(unit)
}

/// It can burrow, and then only its sting shows.
pub fn scorpion(row: &Row, [shell, venom]: [Paint; 2]) -> Figure {
    let mut unit = crawler(&leg(shell, Timber, 7, 25));
    let plates = ball(shell, 6, [9, 14, 8]).faceted().up(1).row(4, [10, 0, 0]);
    unit.put(Body, plates + marking(15, 7).up(8));
    let tail =
        tube(shell, 5, &[[0, 0, 0, 7], [-13, 0, 8, 6], [-16, 0, 23, 5], [-7, 0, 35, 4], [4, 0, 37, 4]]).faceted();
    let sting = ball(venom, 5, [6, 5, 5]).at(7, 0, 36) + horn(Soot, 3, 13).pitch(100).at(10, 0, 36);
    unit.joint(Tail, Body, [-19, 0, 1]).put(Tail, tail + sting);
    unit.put(Head, ball(shell, 6, [10, 10, 6]).at(4, 0, 0) + gaze(venom, 2.2, [10, 4, 4]))
        .pair(Arm, pincer(shell, 0.9));
    let mound = cone(Earth, 8, 30, 9).rough(1.5, 2);
    unit.put_in(PartGroup::Site, Origin, mound);
    let mut figure = row.crawler(unit);
    let strike = row.attack[0] / (row.attack[0] + row.attack[1]);
    figure.layer("Attack", |part| rest().pitch(Tail, 42.0 * ease(1.0 - 4.0 * (part - strike).abs())));
    let (up, down) = (rest(), rest().shift(Body, 16, 0, -32));
    let digging = |name, from, to, fade: [f32; 2]| {
        Clip::keyed(name, &[(0.0, from), (1.0, to)]).fading(PartGroup::Site, &[(0.0, fade[0]), (1.0, fade[1])])
    };
    figure.clip(digging("Morph", &up, &down, [0.0, 1.0])).clip(digging("Morph Alternate", &down, &up, [1.0, 0.0]));
    figure.clip(Clip::still("Stand Alternate", 2.0, &down).with(PartGroup::Site));
    figure
}

/// A mantis of the tombs. Its betters wear a fan of this paint behind the head.
pub fn mantis(row: &Row, [shell, wings]: [Paint; 2], fan: Option<Paint>) -> Figure {
    let mut unit = crawler(&leg(shell, Bone, 11, 26));
    let cases = ball(wings, 6, [21, 7, 5]).roll(-22).yaw(-7).at(-14, 6, 9).mirrored();
    unit.put(Body, ball(shell, 7, [30, 11, 9]).at(-8, 0, 1) + cases + marking(10, 7).at(6, 0, 9));
    let thorax = tube(shell, 5, &[[-4, 0, -3, 7], [0, 0, 12, 5], [2, 0, 21, 7], [4, 0, 27, 3]]);
    let feelers = tube(Bone, 3, &[[6, 2, 33, 1], [7, 6, 42, 1], [14, 11, 46, 0]]).mirrored();
    let head =
        plate(Bone, 11, &[[0, -10], [10, 4], [-10, 4]]).pitch(-35).at(8, 0, 30) + gaze(Witchlight, 3.2, [8, 7, 33]);
    unit.put(Head, thorax + head + feelers);
    if let Some(paint) = fan {
        let outline = [[0, -6], [15, 5], [9, 8], [11, 18], [4, 13], [0, 23], [-4, 13], [-11, 18], [-9, 8], [-15, 5]];
        unit.put(Head, plate(paint, 4, &outline).pitch(-28).at(0, 0, 29));
    }
    let scythe = blade(Bone, &[[-2, 3], [9, 2], [17, -15], [6, -4]]).at(5, 12, 23);
    unit.pair(Arm, tube(shell, 4, &[[-9, 1, 22, 3], [-3, 10, 12, 2], [5, 12, 23, 2]]) + scythe);
    row.crawler(unit)
}

fn stalk_eyes(paint: Paint) -> Shape {
    let stalk = beam(paint, [3, 4, 2], [5, 5, 12], 2) + ball(Linen, 4, [3, 3, 3]).at(5, 5, 13);
    stalk.mirrored() + gaze(Soot, 1.8, [7, 5, 14])
}

fn crab_body(shell: Paint, reach: i32) -> Figure {
    let mut unit = crawler(&leg(shell, Plaster, reach / 4, reach));
    unit.put(Head, stalk_eyes(shell)).put(Arm(Left), pincer(shell, 0.8)).put(Arm(Right), pincer(shell, 1.2).flipped());
    unit
}

/// `reach` is that of its legs.
pub fn crab(row: &Row, shell: Paint, reach: i32) -> Figure {
    let mut unit = crab_body(shell, reach);
    let thorns = cone(Bone, 3, 3, 10).roll(-55).at(3, 18, 5).row(3, [9, 0, 0]).mirrored();
    unit.put(Body, ball(shell, 8, [22, 23, 10]).faceted().at(3, 0, 2) + thorns + marking(10, 10).at(2, 0, 10));
    row.crawler(unit)
}

pub fn hermit_crab(row: &Row) -> Figure {
    let mut unit = crab_body(Ginger, 20);
    let whorls = lathe(Plaster, 7, &[[10, -10], [19, 2], [13, 12], [14, 17], [7, 24], [8, 28], [0, 40]]);
    unit.put(
        Body,
        ball(Ginger, 6, [20, 12, 7]).at(4, 0, 0) + (whorls + shell(Team, 7, &[[16, 9], [15, 15]])).pitch(-42).up(8),
    );
    row.crawler(unit)
}

/// It rears up to hold its claws high.
pub fn lobster(row: &Row, [shell, claws, light]: [Paint; 3]) -> Figure {
    let mut unit = crawler(&leg(shell, Plaster, 4, 19));
    unit.put(Body, ball(shell, 6, [20, 13, 10]).at(2, 0, 1) + marking(10, 8).at(-2, 0, 10));
    let fan = plate(Plaster, 4, &[[4, 0], [14, -13], [0, -17], [-14, -13], [-4, 0]]).pitch(90).at(-22, 0, -7);
    unit.joint(Tail, Body, [-15, 0, 0])
        .put(Tail, ball(shell, 6, [7, 10, 7]).faceted().at(-9, 0, -3).row(3, [8, 0, 2]) + fan);
    let thorax = tube(shell, 6, &[[-6, 0, -2, 11], [-1, 0, 14, 12], [6, 0, 26, 8], [18, 0, 30, 0]]);
    let feelers = tube(Plaster, 3, &[[10, 3, 29, 1], [8, 11, 43, 1], [-14, 19, 46, 0]]).mirrored();
    unit.put(
        Head,
        thorax + feelers + gaze(light, 3, [10, 6, 29]) + spines(Bone, 3, 9, [4, 0, 8]).pitch(-30).at(-10, 0, 17),
    );
    unit.pair(Arm, pincer(claws, 1.3).pitch(-24).yaw(24).at(-2, 6, 10));
    row.crawler(unit)
}
