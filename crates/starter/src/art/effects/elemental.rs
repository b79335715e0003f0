//! Spell art in every element: each form is one function, and `Gravefire\Spells\FrostNova.mdx` is one of its models.

use std::f32::consts::{PI, TAU};

use super::buffs::{lasting, ring, turning};
use super::missiles::{arrow_shape, missile};
use super::spells::{blessing, eruption};
use crate::art::elements::{ELEMENTS, Element};
use crate::art::{kit::*, props::*};
use gravefire_formats::GamePath;

const FOLDER: &str = r"Gravefire\Spells\";

pub struct Form {
    name: &'static str,
    build: fn(&Element) -> Figure,
    /// The sequence in which its element's hit is heard, and how far through it from 0 to 1.
    pub hit: Option<(&'static str, f32)>,
}

const fn form(name: &'static str, build: fn(&Element) -> Figure, hit: Option<(&'static str, f32)>) -> Form {
    Form { name, build, hit }
}

const FORMS: &[Form] = &[
    form("Burst", burst, Some(("Birth", 0.0))),
    form("Nova", nova, Some(("Birth", 0.0))),
    form("Column", column, None),
    form("Motes", |element| blessing(element.colours), None),
    form("Fall", |element| fall(element, 0.3, 1.0), Some(("Birth", 0.3))),
    form("Meteor", |element| fall(element, 1.0, 2.6), Some(("Birth", 0.58))),
    form("Strike", strike, Some(("Birth", 0.0))),
    form("Bolt", |element| shot(element, element.motif().scaled(1.5).pitch(90), 22), Some(("Death", 0.0))),
    form("Arrow", |element| shot(element, arrow_shape(), 11), Some(("Death", 0.0))),
    form("Wave", wave, Some(("Stand", 0.0))),
    form("Aura", aura, None),
    form("Glow", |element| turning(shell(element.beam, 12, &[[24, 6], [42, 8]]), 8.0), None),
    form("Shield", shield, None),
    form("Mark", mark, None),
    form("Orb", orb, None),
    form("Wreath", wreath, None),
    form("Bind", bind, None),
    form("Field", field, None),
    form("Funnel", funnel, None),
];

pub fn paths() -> impl Iterator<Item = GamePath> {
    let of = |element: &'static Element| FORMS.iter().map(|form| format!("{FOLDER}{}{}", element.name, form.name));
    ELEMENTS.iter().flat_map(of).map(|path| GamePath::model(&path))
}

/// What the model at this path is made from.
pub fn find(path: &GamePath) -> Option<(&'static Element, &'static Form)> {
    let (element, rest) = Element::split(path.key().strip_prefix(&FOLDER.to_lowercase())?.strip_suffix(".mdx")?)?;
    Some((element, FORMS.iter().find(|form| form.name.eq_ignore_ascii_case(rest))?))
}

pub fn build(path: &GamePath) -> Option<(String, Figure)> {
    find(path).map(|(element, form)| (format!("{}{}", element.name, form.name), (form.build)(element)))
}

/// Plays once: the shape spreads from the point at `height` and fades.
fn spreading(shape: Shape, height: i32, seconds: f32) -> Figure {
    let mut effect = Figure::default();
    effect.joint(Body, Origin, [0, 0, height]).put(Body, shape);
    let spread = |part: f32| rest().scale(Body, 1.0 - 0.85 * (1.0 - (part * 1.6).min(1.0)).powi(2));
    let fade = [(0.0, 1.0), (0.4, 1.0), (0.7, 0.0)];
    effect.clip(Clip::sampled("Birth", seconds, 12, spread).fading(PartGroup::Main, &fade));
    effect
}

/// A hit on one unit.
fn burst(element: &Element) -> Figure {
    let mut effect = spreading(element.motif().up(62).pitch(62).around(6), 50, 0.8);
    let flash = element.light(Sprite::Glow).rate(14, 0.35).radii([50, 90, 60]).opacities([220, 170, 0], 0.4);
    let spray = element.particles().rate(90, 0.5).thrown(130, 110, 120).radii([18, 24, 10]);
    for emitter in [flash, spray] {
        effect.emitter(emitter.on(Origin, [0, 0, 56]).during("Birth", 0.0, 0.25));
    }
    effect
}

/// A ring that runs out along the ground.
fn nova(element: &Element) -> Figure {
    const RADIUS: i32 = 230;
    let wall = shell(element.beam, 24, &[[RADIUS, 4], [RADIUS + 14, 60]]) + ring(element.beam, RADIUS, 90);
    let mut effect = spreading(wall + element.motif().scaled(1.7).pitch(25).at(RADIUS - 20, 0, 24).around(12), 0, 1.2);
    let wake = element.particles().rate(16, 0.6).thrown(50, 50, 0).radii([26, 36, 22]).across(70);
    for step in 0..10u8 {
        let at = Vec2::from_angle(TAU * f32::from(step) / 10.0) * RADIUS as f32;
        effect.emitter(wake.clone().on(Body, [at.x, at.y, 24.0]).during("Birth", 0.0, 0.45));
    }
    let flash = element.light(Sprite::Glow).rate(12, 0.4).radii([70, 150, 170]).opacities([200, 120, 0], 0.4).level();
    effect.emitter(flash.on(Origin, [0, 0, 14]).during("Birth", 0.0, 0.15));
    effect
}

/// Something comes, goes or changes.
fn column(element: &Element) -> Figure {
    let mut effect = eruption(element.beam, element.colours, Sprite::Star, 42, 210);
    effect.joint(Head, Origin, [0, 0, 30]).put(Head, element.motif().at(50, 0, 0).around(4));
    effect.layer("Birth", |part| rest().turn(Head, 0, 0, -330.0 * part).shift(Head, 0, 0, 170.0 * part));
    effect
}

/// The motif drops from the sky in `seconds`, and bursts.
fn fall(element: &Element, seconds: f32, size: f32) -> Figure {
    let (mut effect, length) = (Figure::default(), seconds + 0.7);
    let (lands, sized) = (seconds / length, |radii: [f32; 3]| radii.map(|radius| radius * size));
    effect.joint(Body, Origin, [0, 0, 16]).put(Body, element.motif().scaled(2.0 * size).roll(14));
    let drop = |part: f32| {
        let height = (420.0 + 300.0 * seconds) * (1.0 - part / lands).max(0.0);
        rest().shift(Body, 0, -height / 4.0, height)
    };
    let fade = [(0.0, 0.0), (0.05, 1.0), (lands + 0.1, 1.0), (lands + 0.3, 0.0)];
    effect.clip(Clip::sampled("Birth", length, 20, drop).fading(PartGroup::Main, &fade));
    let trail =
        element.light(Sprite::Glow).rate(160, 0.2).radii(sized([26.0, 20.0, 6.0])).opacities([150, 120, 0], 0.5);
    let splash = element.particles().rate(80, 0.5).thrown(110.0 * size, 80, 150).radii(sized([16.0, 24.0, 12.0]));
    let ripple = element.light(Sprite::Ring).rate(12, 0.45).radii(sized([16.0, 56.0, 76.0])).level();
    effect.emitter(trail.on(Body, [0, 0, 0]).during("Birth", 0.0, lands));
    for emitter in [splash, ripple] {
        effect.emitter(emitter.on(Origin, [0, 0, 12]).during("Birth", lands, lands + 0.13));
    }
    effect
}

/// A forked stroke from the sky.
fn strike(element: &Element) -> Figure {
    let path = [[0, 0, 0, 3], [10, 22, 90, 5], [-14, -12, 150, 6], [8, 26, 270, 6], [-8, -16, 340, 5], [0, 10, 520, 1]];
    let branch = [[-14, -12, 150, 3], [-20, -50, 110, 3], [6, -60, 40, 0]];
    let mut effect = Figure::default();
    effect.put(Origin, tube(element.paint, 4, &path) + tube(element.paint, 4, &branch));
    effect.put(Origin, shell(element.beam, 8, &[[26, 0], [34, 420]]));
    let flicker = [(0.0, 1.0), (0.15, 1.0), (0.22, 0.3), (0.3, 1.0), (0.55, 0.0)];
    effect.clip(Clip::sampled("Birth", 0.8, 1, |_| rest()).fading(PartGroup::Main, &flicker));
    let sparks = element.particles().rate(70, 0.45).thrown(170, 80, 300).radii([20, 18, 6]);
    effect.emitter(sparks.on(Origin, [0, 0, 20]).during("Birth", 0.0, 0.3));
    effect
}

fn shot(element: &Element, core: Shape, radius: i32) -> Figure {
    let burst = element.particles().rate(80, 0.4).thrown(radius * 6, 180, 0).radii([radius, radius, 5]);
    let glow =
        element.light(Sprite::Glow).rate(70, 0.22).radii([radius * 3 / 2, radius, 4]).opacities([150, 130, 0], 0.5);
    let shed = element.particles().rate(radius * 2, 0.4).thrown(30, 180, 0).radii([radius * 2 / 3, radius * 3 / 4, 4]);
    let mut shot = missile(core, 0.0, burst);
    shot.emitter(glow.during("Stand", 0.0, 1.0)).emitter(shed.during("Stand", 0.0, 1.0));
    shot
}

/// A missile with a broad, bowed front.
fn wave(element: &Element) -> Figure {
    let pane = plate(element.beam, 1, &[[-22, 0], [22, 0], [22, 120], [-22, 120]]).pitch(-25);
    let part = pane + element.motif().scaled(1.6).pitch(30).up(26);
    let turns = [-40, -20, 0, 20, 40];
    let front: Shape = turns.into_iter().map(|turn| part.clone().at(130, 0, 0).yaw(turn).at(-110, 0, 0)).sum();
    let mut wave =
        missile(front, 0.0, element.particles().rate(60, 0.4).thrown(90, 80, 0).radii([26, 30, 12]).across(120));
    for turn in turns {
        let at = Vec2::from_angle(turn as f32 * PI / 180.0) * 130.0;
        let wake = element.particles().rate(34, 0.45).thrown(60, 40, 0).radii([26, 34, 14]).across(30);
        wave.emitter(wake.on(Origin, [at.x - 120.0, at.y, 24.0]).during("Stand", 0.0, 1.0));
    }
    wave
}

/// Each element's has its own radius, so that several show at once.
fn aura(element: &Element) -> Figure {
    let radius = 62 + 3 * ELEMENTS.iter().take_while(|other| other.name != element.name).count() as i32;
    let runes = element.motif().scaled(0.9).pitch(-90).yaw(180).at(radius + 8, 0, 8).around(6);
    turning(ring(element.beam, radius, radius / 3) + runes, 9.0)
}

fn shield(element: &Element) -> Figure {
    let skirt = shell(element.beam, 12, &[[46, 4], [58, 34]]);
    let mut shield = turning(skirt + element.motif().at(62, 0, 62).around(3), 2.5);
    let bubble = element.light(Sprite::Ring).rate(3, 0.9).radii([78, 82, 86]).opacities([0, 140, 0], 0.4);
    shield.emitter(bubble.on(Origin, [0, 0, 60]).during("Stand", 0.0, 1.0));
    shield
}

/// It hangs over a head, and faces the camera.
fn mark(element: &Element) -> Figure {
    let mut mark = lasting(Shape::default(), 1.6, |part| rest().shift(Body, 0, 0, 5.0 * (part * TAU).sin()));
    mark.joint(Sign, Body, [0, 0, 12]).put(Sign, element.motif().scaled(1.3));
    let halo = element.light(Sprite::Ring).rate(3, 0.8).radii([26, 30, 34]).opacities([0, 190, 0], 0.4);
    mark.emitter(halo.on(Body, [0, 0, 12]).during("Stand", 0.0, 1.0));
    mark
}

/// It circles its bearer.
fn orb(element: &Element) -> Figure {
    let mut orb = turning(ball(element.paint, 6, [7, 7, 7]).at(46, 0, 72), 2.2);
    let trail = element.light(Sprite::Glow).rate(30, 0.4).radii([17, 12, 3]).opacities([170, 130, 0], 0.5);
    orb.emitter(trail.on(Body, [46, 0, 72]).during("Stand", 0.0, 1.0));
    orb
}

/// It rises from the whole body.
fn wreath(element: &Element) -> Figure {
    let mut art = turning(ring(element.beam, 48, 22), 4.0);
    let rising = element.particles().rate(26, 0.8).thrown(80, 12, -60).radii([17, 24, 9]).across(80);
    art.emitter(rising.on(Origin, [0, 0, 24]).during("Stand", 0.0, 1.0));
    art
}

/// A cage that holds the legs.
fn bind(element: &Element) -> Figure {
    let bars = horn(element.paint, 7, 70).yaw(180).at(38, 0, 0).around(7);
    let hoop = shell(element.paint, 7, &[[41, 22], [43, 25], [39, 28], [37, 25], [41, 22]]);
    lasting(bars + hoop + ring(element.beam, 52, 22), 1.2, |part| rest().turn(Body, 0, 0, 4.0 * (part * TAU).sin()))
}

/// It covers an area for as long as a spell works there.
fn field(element: &Element) -> Figure {
    const RADIUS: i32 = 210;
    let rim = shell(element.beam, 32, &[[RADIUS, 6], [RADIUS - 50, 8]]);
    let mut art = turning(rim + element.motif().scaled(1.2).at(RADIUS, 0, 18).around(10), 14.0);
    let rising = element.particles().rate(46, 1.0).thrown(50, 20, -50).radii([20, 34, 16]).across(RADIUS * 7 / 5);
    art.emitter(rising.on(Origin, [0, 0, 18]).during("Stand", 0.0, 1.0));
    art
}

/// A whirlwind, as tall as it lifts a unit.
fn funnel(element: &Element) -> Figure {
    let band = |step: i32| {
        let (radius, z) = (14 + step * step + step * 5, step * 40);
        shell(element.beam, 10, &[[radius, z], [radius + 14, z + 62]]).at(8, 0, 0).yaw(step * 100)
    };
    let mut art = turning((0..7).map(band).sum(), 0.7);
    for (out, z) in [(26, 20), (-44, 130), (72, 230)] {
        let dust = element.particles().rate(18, 0.6).thrown(60, 30, 0).radii([12, 20, 10]);
        art.emitter(dust.on(Body, [out, 0, z]).during("Stand", 0.0, 1.0));
    }
    art
}
