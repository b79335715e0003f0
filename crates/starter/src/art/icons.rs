//! Icons for orders, abilities, buffs and unit types.

use gravefire_formats::texture::RgbaImage;

use super::{MODELS, kit::*, props::*};

macro_rules! buttons {
    ($($name:literal => $icon:expr,)*) => {
        &[$((concat!(r"ReplaceableTextures\CommandButtons\BTN", $name, ".blp"), || $icon),)*]
    };
}

pub const BUTTONS: &[Painting] = buttons! {
    "Move" => glyph(arrow(Leaf).roll(-45).scaled(1.2), SLATE),
    "Stop" => glyph(gauntlet(), GORE),
    "Attack" => glyph(sword(Steel, Gold, 58).yaw(-55).stretched(1, 1.3, 1.25).up(-28).roll(45).mirrored(), GORE),
    "HoldPosition" => glyph(kite_shield().scaled(1.15).up(3), SLATE),
    "Patrol" => glyph(arrow(Gold).scaled(0.75).roll(-90).at(0, 6, 13) + arrow(Gold).scaled(0.75).roll(90).at(0, -6, -13), SLATE),
    "Cannibalize" => glyph(gnawed_joint(), DUSK),
    "RaiseDead" => glyph(rising_hand(), GRAVE),
    "RaiseDeadOn" => glyph(rising_hand() + corners(Lamplight), GRAVE),
    "RaiseDeadOff" => glyph(rising_hand() + corners(Iron), GRAVE),
    "UndeadLoadOn" => glyph(cart(Leaf, 180) + corners(Lamplight), DUSK),
    "UndeadLoadOff" => glyph(cart(Leaf, 180) + corners(Iron), DUSK),
    "UndeadUnLoad" => glyph(cart(Ginger, 0), DUSK),
    "Resurrection" => glyph(winged_sun(), SKY),
    "AnimateDead" => glyph(horned_skull(), DUSK),
    "CarrionScarabs" => glyph(beetle(), SAND),
    "CarrionScarabsOn" => glyph(beetle() + corners(Lamplight), SAND),
    "CarrionScarabsOff" => glyph(beetle() + corners(Iron), SAND),
    "AvengingWatcher" => glyph(ghost(), NIGHT),
    "AvengingWatcherOn" => glyph(ghost() + corners(Lamplight), NIGHT),
    "AvengingWatcherOff" => glyph(ghost() + corners(Iron), NIGHT),
    "Stun" => glyph(star(Lamplight).scaled(1.3).pitch(-90).at(0, 15, 0).around(3).pitch(90), NIGHT),
    "Footman" => bust("Footman", 30, SKY),
    "Peasant" => bust("Peasant", 28, SKY),
    "Rifleman" => bust("Rifleman", 30, SKY),
    "Knight" => whole("Knight", SKY),
    "HeroPaladin" => bust("HeroPaladin", 36, SKY),
    "Ghoul" => bust("Ghoul", 29, DUSK),
    "Necromancer" => bust("Necromancer", 34, GRAVE),
    "SkeletonWarrior" => bust("Skeleton", 26, DUSK),
    "SkeletonMage" => bust("SkeletonMage", 32, GRAVE),
    "MeatWagon" => whole("MeatWagon", DUSK),
    "Abomination" => whole("Abomination", DUSK),
    "HeroDeathKnight" => bust("HeroDeathKnight", 36, GRAVE),
    "HeroCryptLord" => whole("HeroCryptLord", SAND),
    "SpiritOfVengeance" => bust("SpiritOfVengeance", 52, NIGHT),
    "Sheep" => whole("Sheep", GRAVE),
    "Farm" => whole("Farm", SKY),
    "TownHall" => whole("TownHall", SKY),
    "HumanBarracks" => whole("HumanBarracks", SKY),
    "GuardTower" => whole("HumanTower", SKY),
    "Ziggurat" => whole("Ziggurat", DUSK),
    "Graveyard" => whole("Graveyard", DUSK),
    "Necropolis" => whole("Necropolis", DUSK),
    "GreatHall" => whole("GreatHall", SAND),
    "MoonWell" => whole("MoonWell", NIGHT),
    "GoldMine" => whole("GoldMine", SKY),
};

pub const PASSIVES: &[Painting] =
    &[(r"ReplaceableTextures\PassiveButtons\PASBTNExhumeCorpses.blp", || glyph(spade_and_stone(), GRAVE))];

const SKY: u32 = 0x5c94c8;
const SLATE: u32 = 0x485468;
const GORE: u32 = 0x782420;
const GRAVE: u32 = 0x3c8830;
const DUSK: u32 = 0x7848a0;
const NIGHT: u32 = 0x344490;
const SAND: u32 = 0xc09850;

/// An icon cannot know its owner's colour, so the living wear blue and the rest red.
fn livery(backdrop: u32) -> u32 {
    if [SKY, SLATE, NIGHT].contains(&backdrop) { 0x2058e8 } else { 0xd82820 }
}

/// Glyphs are drawn within 32 of the X axis.
fn glyph(shape: Shape, backdrop: u32) -> RgbaImage {
    portrait(&shape, 32.0, backdrop, livery(backdrop))
}

fn model(name: &str) -> Figure {
    let design = MODELS.iter().copied().flatten().find(|(path, _)| path.rsplit('\\').next() == Some(name));
    design.unwrap_or_else(|| panic!("no model {name}")).1()
}

fn bust(name: &str, reach: u16, backdrop: u32) -> RgbaImage {
    let figure = model(name);
    let face = figure.place(Head, figure.standing()) + Vec3::new(6.0, 0.0, f32::from(reach) * 0.4);
    let shape = figure.posed(figure.standing(), |_| true).moved(-face).yaw(-22).pitch(8);
    portrait(&shape, reach.into(), backdrop, livery(backdrop))
}

fn whole(name: &str, backdrop: u32) -> RgbaImage {
    let figure = model(name);
    let shape = figure.posed(figure.standing(), |_| true).yaw(-32).pitch(22);
    let (low, high) = shape.bounds();
    let size = high - low;
    portrait(&shape.moved(-(low + high) / 2.0), size.y.max(size.z) * 0.5, backdrop, livery(backdrop))
}

/// Marks an ability that can cast itself.
fn corners(paint: Paint) -> Shape {
    decal(paint, &[[32, 32], [16, 32], [32, 16]]).at(99, 0, 0).pitch(-90).around(4).pitch(90)
}

/// Points up.
fn arrow(paint: Paint) -> Shape {
    plate(paint, 12, &[[0, 26], [19, 3], [7, 5], [7, -24], [-7, -24], [-7, 5], [-19, 3]])
}

fn gauntlet() -> Shape {
    let finger =
        |(y, length): (i32, i32)| lathe(Steel, 5, &[[4, 0], [4, length - 3], [2, length]]).roll(-y / 2).at(0, y, 0);
    let fingers: Shape = [(-11, 22), (-4, 27), (4, 25), (11, 19)].into_iter().map(finger).sum();
    let palm = tiers(Steel, &[[-18, 9, 20], [2, 10, 31]]) + lathe(Gold, 6, &[[17, -30], [12, -17]]);
    fingers + palm + finger((0, 22)).roll(48).at(0, -9, -15)
}

fn gnawed_joint() -> Shape {
    let knuckle = ball(Bone, 6, [6, 6, 6]).at(0, 4, -31).mirrored();
    let meat = lathe(Meat, 8, &[[5, -14], [16, 2], [18, 15], [11, 25]]) + haft(Bone, 30, 32).stretched(2, 2, 1);
    let fangs = cone(Linen, 3, 5, 17).roll(180).at(30, 0, 33).row(5, [0, 12, 0]);
    (meat + knuckle).roll(-55).at(0, 2, -6) + fangs
}

fn rising_hand() -> Shape {
    let finger = |(lean, length): (i32, i32)| {
        tube(Bone, 5, &[[0, 0, 2, 3], [0, 0, length / 2, 2], [2, 0, length * 3 / 5, 4], [9, 0, length, 2]]).roll(lean)
    };
    let fingers: Shape = [(70, 21), (28, 28), (3, 30), (-21, 28), (-48, 24)].into_iter().map(finger).sum();
    let wrist = tube(Bone, 4, &[[0, 4, -28, 3], [0, 3, -6, 4]]).mirrored() + ball(Bone, 6, [5, 10, 9]);
    (fingers + wrist).up(-3) + ball(Earth, 9, [14, 36, 13]).rough(2, 4).up(-31)
}

fn cart(paint: Paint, heading: i32) -> Shape {
    let wheels = wheel(13).yaw(-90).scaled(0.7).at(14, 15, -21).mirrored();
    let load = skull(Soot).scaled(1.15).at(-4, -12, 6);
    block(Wood, 20, 52, 14).up(-20) + wheels + load + arrow(paint).scaled(0.7).roll(heading).at(20, 13, 10)
}

fn winged_sun() -> Shape {
    let feather = |lean: i32| plate(Linen, 4, &[[0, 0], [5, 26], [0, 46 - lean / 6], [-5, 26]]).roll(-lean);
    let wing: Shape = [24, 42, 60, 80].into_iter().map(feather).sum();
    wing.at(0, 2, -16).mirrored() + star(Lamplight).stretched(2, 1.6, 2.4).at(8, 0, -2)
}

fn horned_skull() -> Shape {
    let helm =
        lathe(Iron, 6, &[[12, 5], [10, 12], [0, 16]]) + horn(Bone, 3, 12).yaw(-90).roll(-65).at(0, 9, 8).mirrored();
    (skull(Witchlight) + helm).scaled(1.6).yaw(-12).up(-4)
}

fn beetle() -> Shape {
    model("Scarab").posed(&rest(), |_| true).at(-8, 0, -16).yaw(150).pitch(80).scaled(0.72)
}

fn ghost() -> Shape {
    (hood(Marble, Moonlight) + lathe(Lilac, 8, &[[24, -14], [10, 2]])).yaw(-14).scaled(1.3).up(-18)
}

fn spade_and_stone() -> Shape {
    let spade = haft(Wood, 6, 26) + beam(Wood, [0, -7, 26], [0, 7, 26], 4);
    let scoop = plate(Steel, 6, &[[-9, -4], [9, -4], [9, -18], [0, -28], [-9, -18]]);
    headstone().scaled(1.2).pitch(10).at(0, -9, -23) + (spade + scoop).roll(-18).at(50, 13, 0)
}
