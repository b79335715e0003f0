//! Art that stays while a buff, an aura or a mark does. It has Birth, Stand and Death.

use std::f32::consts::TAU;

use super::{BLOOD, DREAD, HOLY};
use crate::art::ModelRecipe;
use crate::art::{kit::*, props::*, rigs::digging};

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Abilities\Spells\Undead\Graveyard\GraveMarker", grave_marker),
    (r"Abilities\Spells\Human\Thunderclap\ThunderclapTarget", daze),
    (r"Abilities\Spells\Human\DivineShield\DivineShieldTarget", divine_shield),
    (r"Abilities\Spells\Human\DevotionAura\DevotionAura", || circle(MoonBeam, &shield_rune(), 74)),
    (r"Abilities\Spells\Undead\UnholyAura\UnholyAura", || circle(WitchBeam, &fang_rune(), 82)),
    (r"Abilities\Spells\Undead\UndeadMine\UndeadMineCircle", || circle(WitchBeam, &[[-4, 0], [4, 0], [0, 9]], 26)),
    (r"Abilities\Spells\Other\GeneralAuraTarget\GeneralAuraTarget", || {
        turning(shell(MoonBeam, 12, &[[0, 6], [44, 8]]), 8.0)
    }),
    (r"Abilities\Spells\Undead\Cripple\CrippleTarget", shackles),
    (r"Abilities\Spells\Undead\UnholyFrenzy\UnholyFrenzyTarget", frenzy),
    (r"Abilities\Spells\Undead\Sleep\SleepTarget", snores),
    (r"Abilities\Spells\Other\CreepSleep\CreepSleepTarget", snores),
    (r"UI\Feedback\RallyPoint\RallyPoint", rally_flag),
    (r"Objects\InventoryItems\TreasureChest\TreasureChest", treasure_chest),
];

/// Swells from nothing, moves as `idle` says at each fraction of its loop, and shrinks away.
pub fn lasting(shape: Shape, seconds: f32, idle: impl Fn(f32) -> Pose) -> Figure {
    let mut art = Figure::default();
    art.joint(Body, Origin, [0, 0, 0]).put(Body, shape);
    art.clip(Clip::sampled("Birth", 0.25, 4, |part| idle(0.0).scale(Body, part)));
    art.clip(Clip::cycle("Stand", seconds, |angle| idle(angle / TAU)));
    art.clip(Clip::sampled("Death", 0.25, 4, |part| idle(0.0).scale(Body, 1.0 - part)));
    art
}

pub fn turning(shape: Shape, seconds: f32) -> Figure {
    lasting(shape, seconds, |part| rest().turn(Body, 0, 0, 360.0 * part))
}

/// Light on the ground, which fades inward.
pub fn ring(light: Paint, radius: i32, width: i32) -> Shape {
    shell(light, 16, &[[radius, 6], [radius - width, 8]])
}

fn shield_rune() -> [[i32; 2]; 5] {
    [[-11, 0], [11, 0], [11, 18], [0, 36], [-11, 18]]
}

fn fang_rune() -> [[i32; 2]; 3] {
    [[-10, 0], [10, 0], [16, 48]]
}

/// A ring with runes that point outward from it.
fn circle(light: Paint, rune: &[[i32; 2]], radius: i32) -> Figure {
    let runes = decal(light, rune).pitch(86).at(radius + 2, 0, 6).around(8);
    turning(ring(light, radius, radius / 3) + runes, 9.0)
}

/// Stars that circle a stunned head.
fn daze() -> Figure {
    let stars = star(Lamplight).pitch(-70).at(24, 0, 0).around(3) + shell(HolyBeam, 12, &[[25, -3], [20, 3]]);
    lasting(stars, 1.0, |part| rest().turn(Body, 10, 0, 360.0 * part))
}

fn divine_shield() -> Figure {
    let skirt = shell(HolyBeam, 12, &[[56, 4], [68, 34]]);
    let mut shield = turning(skirt + star(Lamplight).scaled(1.5).at(80, 0, 70).around(4), 3.0);
    let glow = Emitter::additive(Sprite::Ring, HOLY).rate(3, 0.9).radii([100, 104, 108]).opacities([0, 170, 0], 0.4);
    shield.emitter(glow.on(Origin, [0, 0, 76]).during("Stand", 0.0, 1.0));
    shield
}

/// Barbs that close round the legs.
fn shackles() -> Figure {
    let barbs = horn(Dreadlight, 5, 46).yaw(180).at(36, 0, 0).around(6);
    let mut art = turning(barbs + ring(VioletBeam, 48, 22), 4.0);
    let drips = Emitter::additive(Sprite::Glow, DREAD).rate(9, 0.8).thrown(0, 0, 150).radii([8, 12, 6]).across(44);
    art.emitter(drips.on(Origin, [0, 0, 80]).during("Stand", 0.0, 1.0));
    art
}

/// A burning, horned crown.
fn frenzy() -> Figure {
    let mut art = turning(horn(Ember, 4, 22).at(15, 0, 0).around(5) + shell(BloodBeam, 8, &[[18, -4], [24, 30]]), 0.8);
    let flames =
        Emitter::additive(Sprite::Flame, BLOOD).rate(14, 0.5).thrown(40, 12, -40).radii([13, 15, 4]).across(16);
    art.emitter(flames.during("Stand", 0.0, 1.0));
    art
}

/// Letters that rise from a sleeper.
fn snores() -> Figure {
    let strokes = [([0, -7, 9], [0, 7, 9]), ([0, 7, 9], [0, -7, -9]), ([0, -7, -9], [0, 7, -9])];
    let letter: Shape = strokes.into_iter().map(|(from, to)| beam(Moonlight, from, to, 3.5)).sum();
    let size = |part: f32| ease(part * 8.0) * ease(8.0 - part * 8.0);
    let mut art = lasting(Shape::default(), 2.2, |part| rest().shift(Body, 0, 0, 26.0 * part).scale(Sign, size(part)));
    art.joint(Sign, Body, [0, 0, -30]).put(Sign, letter.clone() + letter.scaled(1.5).at(0, 20, 26));
    art
}

fn rally_flag() -> Figure {
    let cloth = plate(Team, 7, &[[0, 0], [30, 3], [58, -2], [44, 17], [60, 34], [30, 38], [0, 36]]).pitch(-20);
    let pole = haft(Wood, 4, 120) + star(Gold).up(126) + cone(Stone, 6, 13, 9).faceted();
    lasting(pole + cloth.at(12, 0, 80), 2.0, |part| rest().turn(Body, 0, 0, 14.0 * (part * TAU).sin()))
}

/// What every item looks like on the ground. It glitters, so that it is noticed among corpses.
fn treasure_chest() -> Figure {
    let vault =
        |paint, length| prism(paint, length, &[[-16, 0], [16, 0], [17, 22], [9, 33], [-9, 33], [-17, 22]]).yaw(90);
    let straps = vault(Gold, 6).scaled(1.07).row(3, [0, 21, 0]) + block(Lamplight, 6, 9, 11).at(18, 0, 14);
    let mut chest = lasting(vault(Leather, 46) + straps + ring(HolyBeam, 44, 16), 1.0, |_| rest());
    let glitter = Emitter::additive(Sprite::Star, HOLY).rate(4, 0.9).thrown(30, 30, 0).across(40);
    chest.emitter(glitter.radii([4, 15, 3]).on(Origin, [0, 0, 34]).during("Stand", 0.0, 1.0));
    chest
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
