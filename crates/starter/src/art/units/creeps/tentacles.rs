//! What comes up out of the ground and sways.

use std::f32::consts::PI;

use super::row::*;
use crate::art::{kit::*, props::*, rigs::*};

const LINKS: u8 = 4;

/// Every link bent by the same angles.
fn bent(forward: f32, sideways: f32) -> Pose {
    (0..LINKS).fold(rest(), |pose, link| pose.turn(Part(link), forward, sideways, 0))
}

/// A chain of links that stands in a mound. Each is `taper` thinner than the one below, and `tip` goes on the last.
fn stalk(row: &Row, [skin, ridges]: [Paint; 2], [radius, taper]: [i32; 2], tip: Shape) -> Figure {
    let mut unit = Figure::default();
    unit.joint(Ground, Origin, [0, 0, 0]).put(Ground, cone(Earth, 8, radius * 2 + 4, 11).rough(1.5, 2));
    for link in 0..LINKS {
        let (parent, height) = link.checked_sub(1).map_or((Ground, 0), |below| (Part(below), 22));
        let [low, high] = [0, 1].map(|step| radius - taper * (i32::from(link) + step));
        let band = shell(if link == 1 { Team } else { ridges }, 6, &[[low + 1, 6], [low + 1, 12]]);
        unit.joint(Part(link), parent, [0, 0, height]).put(Part(link), lathe(skin, 6, &[[low, -4], [high, 25]]) + band);
    }
    unit.joint(Head, Part(LINKS - 1), [0, 0, 22]).put(Head, tip);
    let sway = |angle: f32| {
        let lag = |link| angle - f32::from(link);
        (0..LINKS).fold(bent(9.0, 0.0), |pose, link| {
            pose + rest().turn(Part(link), 9.0 * lag(link).sin(), 7.0 * lag(link).cos(), 0)
        })
    };
    let (still, back, lash) = (sway(0.0), bent(-14.0, 0.0), bent(30.0, 0.0));
    unit.clip(Clip::cycle("Stand", 2.4, sway)).clip(Clip::cycle("Walk", 0.8, sway).moving(row.speed));
    for (name, [to, after], blow) in [("Attack", row.attack, &lash), ("Spell", row.spell, &rest())] {
        unit.clip(Clip::keyed(name, &[(0.0, &still), (to * 0.65, &back), (to, blow), (to + after, &still)]));
    }
    unit.clip(Clip::keyed("Birth", &[(0.0, &rest().shift(Part(0), 0, 0, -120)), (0.6, &back), (1.0, &still)]));
    unit.clip(sleep(&bent(34.0, 0.0), Part(0)));
    digging(&mut unit);
    unit_points(&mut unit, Part(1), Head);
    let fallen = bent(2.0, 24.0).turn(Part(0), 84, 0, 0).shift(Part(0), -36, 0, radius / 2);
    let rings = shell(Bone, 6, &[[radius - 3, -2], [radius - 3, 2]]).pitch(80).row(5, [13, 3, 0]).at(10, 0, 0);
    let remains = rings + cone(Blood, 9, 24, 2).stretched(1.8, 1, 1).at(10, 0, 0);
    fall(unit, [&still, &back, &fallen], row.death, row.after_death, remains)
}

pub fn tentacle(row: &Row) -> Figure {
    stalk(row, [Shroud, Rose], [13, 2], horn(Bone, 6, 26))
}

pub fn worm(row: &Row) -> Figure {
    let maw = lathe(Hide, 6, &[[12, -2], [17, 10]]) + disc(Blood, 6, 14).up(10.3);
    stalk(row, [Hide, Rust], [16, 1], maw + horn(Bone, 3, 13).yaw(180).at(14, 0, 9).around(6))
}

/// A mound of flesh with one great eye, among its arms. It is a building.
pub fn buried_god(row: &Row) -> Figure {
    let mut site = Structure::new(125);
    let warts = ball(Witchlight, 5, [9, 9, 9]).at(78, 0, 42).yaw(25).around(7);
    let mound = lathe(Shroud, 10, &[[122, -4], [98, 28], [66, 54], [40, 62]]).rough(4, 2);
    let fangs = horn(Bone, 9, 48).yaw(180).pitch(18).at(58, 0, 50).around(9);
    site.piece([0, 0, 0], mound + warts + fangs + shell(Team, 10, &[[116, 10], [104, 26]]));
    let iris = (cone(Lamplight, 8, 25, 7) + ball(Soot, 4, [19, 7, 5]).up(5)).up(36).pitch(48);
    let lid = ball(Meat, 8, [47, 49, 44]).at(-10, 0, -5);
    site.piece([0, 0, 84], ball(Linen, 9, [42, 42, 42]) + iris + lid).bobbing();
    let arm = tube(Lilac, 6, &[[0, 0, -10, 19], [16, 0, 40, 15], [4, 0, 88, 10], [18, 0, 124, 6], [44, 0, 128, 0]]);
    let suckers = ball(Rose, 4, [6, 7, 7]).at(21, 0, 58).row(3, [-5, 0, 20]);
    for turn in [62.0_f32, 128.0, 180.0, 232.0, 298.0] {
        let foot = Vec2::from_angle(turn.to_radians()) * 94.0;
        site.piece([foot.x as i32, foot.y as i32, 16], (arm.clone() + suckers.clone()).yaw(turn)).waving();
    }
    site.burns_at([[70, 26], [-30, -70], [-34, 68], [66, -40], [-72, 14], [10, 84]]);
    let mut figure = site.finish(Site::Ritual(VioletBeam), row.death, [Shroud, Meat, Bone]);
    for (name, [to, after]) in [("Attack", row.attack), ("Spell", row.spell)] {
        let glare = |part: f32| {
            let swell = (part * PI).sin();
            (2..7).fold(rest().scale(Part(1), 1.0 + 0.25 * swell), |pose, arm| pose.pitch(Part(arm), 26.0 * swell))
        };
        figure.clip(Clip::sampled(name, to + after, 8, glare));
    }
    figure.clip(sleep(&rest().pitch(Part(1), 70).shift(Part(1), 0, 0, -22), Part(1)));
    figure
}
