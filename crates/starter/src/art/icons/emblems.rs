//! Icons put together from an element, an emblem and a state, such as `Gravefire\Icons\FrostRainOff.blp`.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use gravefire_formats::GamePath;

use super::abilities::{flames, halo};
use super::items::{GOODS, band, potion, winged_boot};
use super::orders::{coins, hammer};
use super::upgrades::studs;
use super::*;
use crate::art::elements::{Element, droplet, zigzag};
use crate::art::props::*;

const FOLDER: &str = r"Gravefire\Icons\";

pub type Emblem = (&'static str, fn(&Element) -> Shape);

const EMBLEMS: &[Emblem] = &[
    ("Anvil", |it| anvil().scaled(1.1).pitch(12).at(0, -5, -24) + it.motif().scaled(1.1).at(10, 0, 17)),
    ("Arrow", |it| (plate(it.paint, 8, &[[0, 38], [11, 14], [0, 18], [-11, 14]]) + shaft(it.paint)).roll(-45)),
    ("Aura", |it| it.motif().scaled(1.6).at(0, 0, 8) + halo(it.paint, 29).pitch(-62).at(6, 0, -14)),
    ("Bell", |_| (lathe(Gold, 10, &[[24, -16], [16, -8], [13, 14], [4, 24]]) + ball(Iron, 6, [6; 3]).up(-20)).roll(15)),
    ("Bolt", |it| flames(it.paint).scaled(0.9).roll(50).at(0, -5, 4) + it.motif().scaled(1.3).at(20, 13, -12)),
    ("Bomb", |it| bomb().scaled(1.9).roll(-30).at(0, -4, -7) + star(it.paint).scaled(1.2).at(20, 15, 20)),
    ("Book", |it| {
        let cover = block(Leather, 10, 42, 52) + block(Linen, 6, 40, 48).at(0, 5, 2);
        (cover.up(-26) + it.motif().scaled(1.2).at(14, 0, 0)).yaw(-18).roll(8)
    }),
    ("Boot", |it| winged_boot() + it.motif().scaled(0.7).at(30, 19, 19)),
    ("Bubble", |it| figure(Linen) + halo(it.paint, 29)),
    ("Burst", |it| spokes(plate(it.paint, 4, &[[-5, 14], [5, 14], [0, 33]]), 10) + it.motif().at(8, 0, 0)),
    ("Chain", |it| halo(it.paint, 13).stretched(1, 0.8, 1.15).row(3, [2, 0, 21]).roll(-45)),
    ("Claw", |it| plate(it.paint, 6, &[[-4, -28], [5, -2], [4, 28], [-3, 2]]).row(3, [0, 16, 0]).roll(-25)),
    ("Cloud", |it| {
        let puffs = [(-15, 4, 12), (0, 13, 15), (16, 5, 12)].map(|(y, z, size)| ball(Stone, 8, [size; 3]).at(0, y, z));
        puffs.into_iter().sum::<Shape>() + it.motif().scaled(0.75).at(20, 0, -18).row(3, [0, 18, 0])
    }),
    ("Cog", |it| cog(Steel, 22) + it.motif().at(20, 0, 0)),
    ("Coins", |_| coins()),
    ("Crown", |it| (band(24, 9) + cone(it.paint, 4, 7, 24).at(22, 0, 7).around(6)).pitch(20).up(-14)),
    ("Down", |it| arrow(it.paint).roll(180).scaled(1.1)),
    ("Drop", |it| droplet(it.paint).scaled(1.8).at(0, -7, -3) + droplet(it.paint).scaled(0.8).at(0, 18, 12)),
    ("Eye", |it| {
        let white = plate(Linen, 4, &[[-30, 0], [-14, 14], [14, 14], [30, 0], [14, -14], [-14, -14]]);
        white + ball(it.paint, 10, [6, 13, 13]).at(4, 0, 0) + ball(Soot, 8, [4, 4, 8]).at(10, 0, 0)
    }),
    ("Fangs", |it| {
        let jaw = block(it.paint, 8, 52, 8).up(19) + cone(Linen, 4, 6, 24).roll(180).at(6, 17, 20).mirrored();
        let teeth = cone(Linen, 4, 5, 12).roll(180).at(6, 6, 20).mirrored();
        (jaw.clone() + teeth.clone()) + (jaw + teeth).stretched(1, 0.7, 0.9).roll(180)
    }),
    ("Flag", |it| {
        let cloth = plate(it.paint, 8, &[[0, 0], [42, -2], [32, 13], [43, 26], [0, 27]]);
        (haft(Wood, 28, 28) + cloth.up(-2)).at(0, -18, 0)
    }),
    ("Flames", |it| flames(it.paint) + flames(Linen).scaled(0.45).at(10, 0, -12)),
    ("Fork", |it| {
        zigzag(it.paint).scaled(1.2).up(20).roll(32).mirrored().up(-22) + zigzag(Linen).scaled(1.6).at(9, 0, 4)
    }),
    ("Ghost", |it| (hood(Marble, it.paint) + lathe(it.paint, 8, &[[24, -14], [10, 2]])).yaw(-14).scaled(1.3).up(-18)),
    ("Hammer", |it| hammer().roll(-38).at(0, -3, 0) + it.motif().at(20, -16, 16)),
    ("Heal", |it| spokes(plate(it.paint, 10, &[[0, 0], [10, 17], [0, 29], [-10, 17]]), 4) + star(Linen).at(10, 0, 0)),
    ("Heart", |it| {
        let lobes = ball(it.paint, 8, [10, 14, 14]).at(0, 11, 9).mirrored();
        lobes + plate(it.paint, 20, &[[-23, 2], [0, 9], [23, 2], [0, -25]])
    }),
    ("Horn", |it| {
        let horn = lathe(Gold, 10, &[[3, -30], [3, -14], [7, 0], [17, 10]]);
        let blare = |turn: i32| plate(it.paint, 3, &[[0, 14], [4, 30], [-4, 30]]).roll(turn);
        (horn + [-36, 0, 36].into_iter().map(blare).sum()).roll(-55).scaled(1.1)
    }),
    ("Knives", |it| {
        spokes(plate(Steel, 5, &[[-3, 10], [5, 16], [0, 32], [-5, 18]]), 6) + halo(it.paint, 12).at(6, 0, 0)
    }),
    ("Moon", |it| crescent(it.paint).scaled(2.6).roll(-60) + star(Linen).at(10, 13, 10)),
    ("Net", |it| spokes(block(it.paint, 3, 3, 31), 8) + halo(it.paint, 26) + halo(it.paint, 14)),
    ("Orb", |it| ball(it.paint, 12, [19; 3]).up(6) + horn(Gold, 5, 22).yaw(180).at(17, 0, -26).around(4)),
    ("Paw", |it| {
        let toe = |turn: i32| ball(it.paint, 8, [5, 6, 9]).up(26).roll(turn).up(-10);
        [-48, -16, 16, 48].into_iter().map(toe).sum::<Shape>() + ball(it.paint, 10, [6, 16, 13]).up(-12)
    }),
    ("Portal", |it| {
        halo(it.paint, 29).stretched(1, 0.75, 1) + figure(Linen).scaled(0.8) + star(it.paint).at(9, 20, 19)
    }),
    ("Potion", |it| potion(it.paint)),
    ("Rain", |it| {
        let falling = it.motif() + plate(Linen, 2, &[[-2, 12], [2, 12], [0, 32]]).at(-9, 0, 0);
        [(-18, -2), (0, -16), (18, 0)].into_iter().map(|(y, z)| falling.clone().roll(-18).at(0, y, z)).sum()
    }),
    ("Ring", |it| {
        (halo(it.paint, 31) + halo(it.paint, 19)).pitch(-52).up(-9) + arrow(Linen).scaled(0.65).roll(180).at(30, 0, 9)
    }),
    ("Scroll", |it| {
        let rolls = lathe(Straw, 8, &[[5, -23], [5, 23]]).roll(90).row(2, [0, 0, 44]);
        (block(Plaster, 2, 38, 44).up(-22) + rolls + it.motif().scaled(1.1).at(12, 0, 0)).roll(12)
    }),
    ("Sheep", |_| model("Sheep").posed(&rest(), |_| true).yaw(50).pitch(10).scaled(0.8).up(-22)),
    ("Shield", |it| {
        let outline = [[0, -29], [17, -10], [22, 17], [0, 26], [-22, 17], [-17, -10]];
        plate(Steel, 5, &outline) + plate(Iron, 6, &outline).scaled(0.8).at(3, 0, 0) + it.motif().at(14, 0, 2)
    }),
    ("Skull", |it| skull(it.paint).scaled(1.9).yaw(-10).up(1)),
    ("Spark", |it| zigzag(it.paint).scaled(1.9).stretched(1, 1.3, 1).roll(-12)),
    ("Spikes", |it| {
        let spike = |(y, height): (i32, i32)| cone(it.paint, 4, 10, height).faceted().roll(-y).at(0, y, -26);
        [(-15, 38), (0, 55), (15, 42)].into_iter().map(spike).sum::<Shape>() + ball(Soot, 8, [14, 32, 8]).up(-28)
    }),
    ("Stars", |it| spokes(star(it.paint).scaled(1.3).up(16), 3)),
    ("Swirl", |it| {
        let point = |step: u8| {
            let at = Vec2::from_angle(f32::from(step) * 0.5) * (2.0 + f32::from(step));
            [0.0, at.x, at.y, 1.5 + f32::from(step) / 10.0]
        };
        tube(it.paint, 5, &(0..27).map(point).collect::<Vec<_>>())
    }),
    ("Sword", |it| sword(it.paint, Gold, 58).yaw(-55).stretched(1, 1.4, 1.15).up(-26).roll(-45)),
    ("Totem", |it| {
        haft(Wood, 30, 4).stretched(2, 2, 1) + block(Wood, 6, 34, 5).up(-8) + it.motif().scaled(1.3).at(6, 0, 13)
    }),
    ("Tree", |it| {
        haft(Wood, 28, 0).stretched(2, 2, 1) + cone(it.paint, 7, 24, 28).up(-14) + cone(it.paint, 7, 17, 26).up(3)
    }),
    ("Twins", |it| figure(it.paint).scaled(1.15).at(-20, 12, 4) + figure(Linen).scaled(1.15).at(0, -10, -3)),
    ("Up", |it| arrow(it.paint).scaled(1.1)),
    ("Wave", |it| {
        let crest = |(y, size): (i32, f32)| crescent(it.paint).stretched(1, size, 1.2).roll(90).at(0, y, 0);
        [(-19, 1.3), (-2, 2.1), (16, 2.9)].into_iter().map(crest).sum()
    }),
    ("Wing", |it| {
        let feather = |lean: i32| plate(it.paint, 4, &[[0, 0], [6, 36], [0, 60 - lean / 6], [-6, 36]]).roll(-lean);
        [12, 30, 48, 66, 84].into_iter().map(feather).sum::<Shape>().at(0, -22, -24)
    }),
];

/// What ends an icon's name, what is added to its emblem, and whether it is dim and framed as a passive's is.
type State = (&'static str, fn() -> Shape, bool);

const STATES: [State; 8] = [
    ("", Shape::default, false),
    ("On", || corners(Lamplight), false),
    ("Off", || corners(Iron), false),
    ("Stop", slash, false),
    ("Passive", || spokes(block(Soot, 2, 64, 5).at(99, 0, 27), 4), true),
    ("One", || studs(1), false),
    ("Two", || studs(2), false),
    ("Three", || studs(3), false),
];

/// Of the thousands that could be made, the set holds those that its rules name.
static NAMED: LazyLock<BTreeSet<GamePath>> = LazyLock::new(|| {
    let values = crate::rules::texts().flat_map(str::lines).filter_map(|line| Some(line.split_once('=')?.1));
    values.flat_map(|value| value.split(',')).filter(|value| value.starts_with(FOLDER)).map(GamePath::new).collect()
});

pub fn paths() -> impl Iterator<Item = GamePath> {
    NAMED.iter().cloned()
}

pub fn paint(path: &GamePath) -> Option<RgbaImage> {
    let name = path.key().strip_prefix(&FOLDER.to_lowercase())?.strip_suffix(".blp")?;
    let (element, rest) = Element::split(name).filter(|_| NAMED.contains(path))?;
    let mut pairs = EMBLEMS.iter().chain(GOODS).flat_map(|emblem| STATES.map(|state| (emblem, state)));
    let (&(_, emblem), (_, added, is_passive)) =
        pairs.find(|(emblem, state)| format!("{}{}", emblem.0, state.0).eq_ignore_ascii_case(rest))?;
    let (size, backdrop) = if is_passive { (0.85, element.backdrop >> 1 & 0x7f7f7f) } else { (1.0, element.backdrop) };
    Some(glyph(emblem(element).scaled(size) + added(), backdrop))
}

/// Copies of an upright shape round the middle of the icon.
fn spokes(shape: Shape, count: u16) -> Shape {
    shape.pitch(-90).around(count).pitch(90)
}

fn figure(paint: Paint) -> Shape {
    ball(paint, 8, [7, 7, 8]).up(12) + loft(paint, 6, &[[-19, 8, 12, 0], [-6, 5, 6, 0], [3, 7, 13, 0]])
}

fn shaft(fletching: Paint) -> Shape {
    haft(Wood, 32, 18) + plate(fletching, 2, &[[0, -30], [8, -36], [8, -24], [0, -16]]).mirrored()
}
