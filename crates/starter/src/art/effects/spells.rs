//! Spell and buff art. What plays once has only Birth; what lasts has Birth, Stand and Death.

use std::f32::consts::PI;

use crate::art::Design;
use crate::art::{kit::*, props::*, rigs::digging};

const HOLY: [u32; 3] = [0xfff0c0, 0xffd870, 0xc07010];
const GRAVE: [u32; 3] = [0xc0ff80, 0x50d820, 0x106020];
const DREAD: [u32; 3] = [0xe0b0ff, 0x9040f0, 0x401080];
const MOON: [u32; 3] = [0xd0f0ff, 0x50a0ff, 0x2030a0];

pub const DESIGNS: &[Design] = &[
    (r"Abilities\Spells\Undead\RaiseSkeletonWarrior\RaiseSkeleton", || {
        eruption(WitchBeam, GRAVE, Sprite::Flame, 38, 120)
    }),
    (r"Abilities\Spells\Undead\AnimateDead\AnimateDeadTarget", || eruption(VioletBeam, DREAD, Sprite::Flame, 44, 220)),
    (r"Abilities\Spells\Orc\FeralSpirit\FeralSpiritDone", || eruption(MoonBeam, MOON, Sprite::Star, 34, 110)),
    (r"Abilities\Spells\Human\Resurrect\ResurrectTarget", || eruption(HolyBeam, HOLY, Sprite::Star, 36, 340)),
    (r"Abilities\Spells\Human\Resurrect\ResurrectCaster", sunrise),
    (r"Abilities\Spells\Undead\Graveyard\GraveMarker", grave_marker),
    (r"Abilities\Spells\Human\Thunderclap\ThunderclapTarget", daze),
    (r"Objects\Spawnmodels\Undead\UndeadLargeDeathExplode\UndeadLargeDeathExplode", bursting_body),
];

/// A column of light that shoots up from a ring on the ground, and sheds `sprite`s.
fn eruption(light: Paint, colours: [u32; 3], sprite: Sprite, radius: i32, height: i32) -> Figure {
    let mut effect = Figure::default();
    let rays = plate(light, 1, &[[-5, 0], [5, 0], [9, height], [-9, height]]).pitch(5).at(radius, 0, 0).around(7);
    effect
        .joint(Body, Origin, [0, 0, 3])
        .put(Body, shell(light, 10, &[[radius, 0], [radius + 6, height * 2 / 3]]) + rays);
    let swell = |part: f32| {
        let width = 0.7 + 0.4 * (part * PI).sin();
        rest().turn(Body, 0, 0, 120.0 * part).stretch(Body, width, width, ease(part * 4.0))
    };
    effect.clip(
        Clip::sampled("Birth", 1.6, 12, swell).fading(Stage::Whole, &[(0.0, 0.0), (0.1, 0.55), (0.4, 0.4), (0.9, 0.0)]),
    );
    let ring = Spray::light(Sprite::Ring, colours)
        .flow(4, 0.8)
        .opacities([150, 170, 0], 0.5)
        .radii([radius / 2, radius * 3 / 2, radius * 2])
        .level();
    let shed = Spray::light(sprite, colours)
        .flow(26, 0.8)
        .opacities([90, 190, 0], 0.4)
        .thrown(height / 2, 10, -height)
        .radii([12, 17, 4])
        .across(radius * 2);
    effect
        .spray(ring.on(Origin, [0, 0, 6]).during("Birth", 0.0, 0.4))
        .spray(shed.on(Origin, [0, 0, 10]).during("Birth", 0.0, 0.5));
    effect
}

/// Wings of light open over the caster.
fn sunrise() -> Figure {
    let mut effect = eruption(HolyBeam, HOLY, Sprite::Star, 62, 260);
    let feather = |lean: i32| plate(HolyBeam, 1, &[[0, 0], [16, 110], [0, 190 - lean], [-16, 110]]).roll(-lean);
    effect.put(Body, [20, 40, 60, 80].into_iter().map(feather).sum::<Shape>().up(130).around(4));
    let wave =
        Spray::light(Sprite::Ring, HOLY).flow(3, 1.0).radii([40, 240, 380]).opacities([200, 110, 0], 0.5).level();
    effect.spray(wave.on(Origin, [0, 0, 12]).during("Birth", 0.0, 0.25));
    effect
}

fn grave_marker() -> Figure {
    let mut marker = Figure::default();
    // Beside the corpse, which has to stay in sight, and clear of the graveyard behind it.
    marker.joint(Body, Origin, [-14, 50, 0]).put(Body, headstone().stretched(0.8, 1.1, 1.2).yaw(-50));
    let buried = rest().shift(Body, 0, 0, -50).turn(Body, 0, 20, 0);
    marker.clip(Clip::keyed("Birth", &[(0.0, &buried), (0.6, &rest().turn(Body, 0, -6, 0)), (1.0, &rest())]));
    marker.clip(Clip::still("Stand", 1.0, &rest())).clip(Clip::keyed("Death", &[(0.0, &rest()), (1.0, &buried)]));
    digging(&mut marker);
    marker
}

/// Stars that circle a stunned head.
fn daze() -> Figure {
    let mut daze = Figure::default();

    daze.joint(Body, Origin, [0, 0, 0])
        .put(Body, star(Lamplight).pitch(-70).at(24, 0, 0).around(3) + shell(HolyBeam, 12, &[[25, -3], [20, 3]]));
    let circling = |turns: f32| rest().turn(Body, 10, 0, 360.0 * turns);
    daze.clip(Clip::sampled("Birth", 0.25, 4, |part| circling((part - 1.0) / 4.0).scale(Body, part)));
    daze.clip(Clip::cycle("Stand", 1.0, |angle| circling(angle / (2.0 * PI))));
    daze.clip(Clip::sampled("Death", 0.25, 4, |part| circling(part / 4.0).scale(Body, 1.0 - part)));
    daze
}

fn bursting_body() -> Figure {
    let mut burst = Figure::default();
    let scraps = |colour| Spray::matter(Sprite::Chip, [colour; 3]).flow(110, 0.8).thrown(240, 50, 700).radii([7, 8, 5]);
    let fumes = Spray::matter(Sprite::Smoke, [0x5c7830; 3])
        .flow(60, 0.9)
        .thrown(60, 90, 0)
        .radii([16, 32, 42])
        .opacities([200, 140, 0], 0.4);
    for spray in [scraps(0xa02828), scraps(0xeee4c4), fumes] {
        burst.spray(spray.on(Origin, [0, 0, 40]).during("Birth", 0.0, 0.15));
    }
    burst.clip(Clip::sampled("Birth", 1.1, 1, |_| rest()));
    burst
}
