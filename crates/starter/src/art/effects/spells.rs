//! Spell art that plays once, and so has only Birth.

use std::f32::consts::PI;

use super::{BLOOD, DREAD, GRAVE, HOLY, MOON};
use crate::art::ModelRecipe;
use crate::art::{kit::*, props::*};

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Abilities\Spells\Undead\RaiseSkeletonWarrior\RaiseSkeleton", || {
        eruption(WitchBeam, GRAVE, Sprite::Flame, 38, 120)
    }),
    (r"Abilities\Spells\Undead\AnimateDead\AnimateDeadTarget", || eruption(VioletBeam, DREAD, Sprite::Flame, 44, 220)),
    (r"Abilities\Spells\Orc\FeralSpirit\FeralSpiritDone", || eruption(MoonBeam, MOON, Sprite::Star, 34, 110)),
    (r"Abilities\Spells\Human\Resurrect\ResurrectTarget", || eruption(HolyBeam, HOLY, Sprite::Star, 36, 340)),
    (r"Abilities\Spells\Human\Resurrect\ResurrectCaster", sunrise),
    (r"Abilities\Spells\Human\Heal\HealTarget", || blessing(HOLY)),
    (r"Abilities\Spells\Items\AIhe\AIheTarget", || blessing(GRAVE)),
    (r"Abilities\Spells\Items\AIma\AImaTarget", || blessing(MOON)),
    (r"Abilities\Spells\Human\Defend\DefendCaster", glint),
    (r"Abilities\Spells\Human\HolyBolt\HolyBoltSpecialArt", holy_light),
    (r"Abilities\Spells\Undead\DeathCoil\DeathCoilSpecialArt", || reaping(WitchBeam, GRAVE, Witchlight)),
    (r"Abilities\Spells\Undead\DeathPact\DeathPactTarget", || reaping(BloodBeam, BLOOD, Ember)),
    (r"Abilities\Spells\Undead\DeathPact\DeathPactCaster", || eruption(BloodBeam, BLOOD, Sprite::Flame, 52, 150)),
    (r"Abilities\Spells\Other\Levelup\LevelupCaster", level_up),
    (r"Abilities\Spells\Human\ReviveHuman\ReviveHuman", || eruption(HolyBeam, HOLY, Sprite::Star, 70, 520)),
    (r"Abilities\Spells\Undead\ReviveUndead\ReviveUndead", || eruption(WitchBeam, GRAVE, Sprite::Flame, 70, 520)),
    (r"Abilities\Spells\Other\Awaken\Awaken", || eruption(MoonBeam, MOON, Sprite::Star, 70, 520)),
    (r"Objects\Spawnmodels\Undead\UndeadLargeDeathExplode\UndeadLargeDeathExplode", bursting_body),
];

/// A column of light that shoots up from a ring on the ground, and sheds `sprite`s.
pub fn eruption(light: Paint, colours: [u32; 3], sprite: Sprite, radius: i32, height: i32) -> Figure {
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
        Clip::sampled("Birth", 1.6, 12, swell)
            .fading(PartGroup::Main, &[(0.0, 0.0), (0.1, 0.55), (0.4, 0.4), (0.9, 0.0)]),
    );
    let ring = Emitter::additive(Sprite::Ring, colours)
        .rate(4, 0.8)
        .opacities([150, 170, 0], 0.5)
        .radii([radius / 2, radius * 3 / 2, radius * 2])
        .level();
    let shed = Emitter::additive(sprite, colours)
        .rate(26, 0.8)
        .opacities([90, 190, 0], 0.4)
        .thrown(height / 2, 10, -height)
        .radii([12, 17, 4])
        .across(radius * 2);
    effect
        .emitter(ring.on(Origin, [0, 0, 6]).during("Birth", 0.0, 0.4))
        .emitter(shed.on(Origin, [0, 0, 10]).during("Birth", 0.0, 0.5));
    effect
}

/// Wings of light open over the caster.
fn sunrise() -> Figure {
    let mut effect = eruption(HolyBeam, HOLY, Sprite::Star, 62, 260);
    let feather = |lean: i32| plate(HolyBeam, 1, &[[0, 0], [16, 110], [0, 190 - lean], [-16, 110]]).roll(-lean);
    effect.put(Body, [20, 40, 60, 80].into_iter().map(feather).sum::<Shape>().up(130).around(4));
    let wave =
        Emitter::additive(Sprite::Ring, HOLY).rate(3, 1.0).radii([40, 240, 380]).opacities([200, 110, 0], 0.5).level();
    effect.emitter(wave.on(Origin, [0, 0, 12]).during("Birth", 0.0, 0.25));
    effect
}

/// Motes that rise round a body. It is slight, as a healer casts it every second.
pub fn blessing(colours: [u32; 3]) -> Figure {
    let mut effect = Figure::default();
    let motes = Emitter::additive(Sprite::Star, colours).rate(30, 0.7).thrown(90, 6, -60).radii([9, 15, 4]).across(56);
    let glow = Emitter::additive(Sprite::Glow, colours).rate(6, 0.6).radii([40, 62, 50]).opacities([0, 130, 0], 0.3);
    effect.emitter(motes.on(Origin, [0, 0, 20]).during("Birth", 0.0, 0.4));
    effect.emitter(glow.on(Origin, [0, 0, 56]).during("Birth", 0.0, 0.3));
    effect.clip(Clip::sampled("Birth", 1.2, 1, |_| rest()));
    effect
}

/// A shot glances off a shield.
fn glint() -> Figure {
    let mut effect = Figure::default();
    let sparks = Emitter::additive(Sprite::Star, MOON).rate(50, 0.3).thrown(130, 90, 200).radii([20, 12, 3]);
    effect.emitter(sparks.on(Origin, [24, 0, 56]).during("Birth", 0.0, 0.3));
    effect.clip(Clip::sampled("Birth", 0.5, 1, |_| rest()));
    effect
}

/// A shaft of light with a star in it.
fn holy_light() -> Figure {
    let mut effect = eruption(HolyBeam, HOLY, Sprite::Star, 30, 460);
    let flare = Emitter::additive(Sprite::Star, HOLY).rate(8, 0.6).radii([50, 130, 70]).opacities([200, 220, 0], 0.3);
    effect.emitter(flare.on(Origin, [0, 0, 90]).during("Birth", 0.0, 0.25));
    effect
}

/// Skulls wheel up out of a body.
fn reaping(light: Paint, colours: [u32; 3], eyes: Paint) -> Figure {
    let mut effect = eruption(light, colours, Sprite::Flame, 36, 130);
    effect.joint(Head, Origin, [0, 0, 40]).put(Head, skull(eyes).scaled(1.3).pitch(-25).at(40, 0, 0).around(3));
    effect.layer("Birth", |part| rest().turn(Head, 0, 0, -330.0 * part).shift(Head, 0, 0, 150.0 * part));
    effect
}

/// Rings climb a column of light.
fn level_up() -> Figure {
    let mut effect = eruption(HolyBeam, HOLY, Sprite::Star, 54, 240);
    let rings = Emitter::additive(Sprite::Ring, MOON).rate(6, 0.8).thrown(260, 0, 0).radii([84, 66, 40]).level();
    effect.emitter(rings.during("Birth", 0.0, 0.5));
    effect
}

fn bursting_body() -> Figure {
    let mut burst = Figure::default();
    let scraps =
        |colour| Emitter::blended(Sprite::Chip, [colour; 3]).rate(110, 0.8).thrown(240, 50, 700).radii([7, 8, 5]);
    let fumes = Emitter::blended(Sprite::Smoke, [0x5c7830; 3])
        .rate(60, 0.9)
        .thrown(60, 90, 0)
        .radii([16, 32, 42])
        .opacities([200, 140, 0], 0.4);
    for emitter in [scraps(0xa02828), scraps(0xeee4c4), fumes] {
        burst.emitter(emitter.on(Origin, [0, 0, 40]).during("Birth", 0.0, 0.15));
    }
    burst.clip(Clip::sampled("Birth", 1.1, 1, |_| rest()));
    burst
}
