//! Spells, and the buffs that they leave.

use super::*;
use crate::art::props::*;

pub const ABILITIES: &[Painting] = buttons! {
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
    "ExhumeCorpses" => glyph(spade_and_stone(), GRAVE),
    "Defend" => glyph(shield_wall(), SAND),
    "DefendStop" => glyph(shield_wall() + slash(), SLATE),
    "Heal" => glyph(healing(), SKY),
    "HealOn" => glyph(healing() + corners(Lamplight), SKY),
    "HealOff" => glyph(healing() + corners(Iron), SKY),
    "Cripple" => glyph(snapped_bone(), DUSK),
    "UnholyFrenzy" => glyph(flames(Ember) + skull(Ember).scaled(1.5).at(20, 0, -6), GORE),
    "HolyBolt" => glyph(sunburst(), SAND),
    "DivineIntervention" => glyph(bubble(), NIGHT),
    "DivineShieldOff" => glyph(bubble() + slash(), SLATE),
    "Devotion" => glyph(devotion(), NIGHT),
    "DeathCoil" => glyph(flames(Witchlight).roll(50).at(0, -4, 2) + skull(Witchlight).scaled(1.35).yaw(25).at(20, 9, -7), NIGHT),
    "DeathPact" => glyph(pierced_heart(), DUSK),
    "UnholyAura" => glyph(unholy_aura(), DUSK),
    "Spell" => glyph(star(Moonlight).scaled(3.0), DUSK),
    "Sleep" => glyph(crescent(Lamplight).scaled(2.6).roll(-60) + star(Moonlight).at(10, 13, 10), NIGHT),
};

pub const PASSIVES: &[Painting] = &[
    (r"ReplaceableTextures\PassiveButtons\PASBTNExhumeCorpses.blp", || glyph(spade_and_stone(), GRAVE)),
    (r"ReplaceableTextures\PassiveButtons\PASBTNDevotion.blp", || glyph(devotion(), NIGHT)),
    (r"ReplaceableTextures\PassiveButtons\PASBTNUnholyAura.blp", || glyph(unholy_aura(), DUSK)),
];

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

fn shield_wall() -> Shape {
    kite_shield().scaled(0.85).yaw(25).at(-10, 12, 2).mirrored() + kite_shield().at(6, 0, 1)
}

fn healing() -> Shape {
    let leaf = plate(Linen, 10, &[[0, 0], [10, 17], [0, 28], [-10, 17]]);
    leaf.pitch(-90).around(4).pitch(90) + star(Lamplight).scaled(1.5).roll(45).at(10, 0, 0)
}

fn snapped_bone() -> Shape {
    let half = plate(Bone, 12, &[[-5, 2], [-1, 7], [2, 0], [5, 5], [5, 26], [-5, 26]])
        + ball(Bone, 6, [7, 7, 7]).at(0, 5, 27).mirrored();
    half.roll(-62).at(0, 1, -8).mirrored().roll(24) + star(Ember).scaled(1.2).at(20, 5, -13)
}

pub fn flames(paint: Paint) -> Shape {
    [(-17, 38), (-8, 50), (2, 56), (11, 47), (18, 36)]
        .into_iter()
        .map(|(y, height)| plate(paint, 6, &[[y / 2, -24], [y + 8, -4], [y * 5 / 4, height - 24], [y - 8, -4]]))
        .sum()
}

fn sunburst() -> Shape {
    let rays = plate(Linen, 4, &[[-5, 10], [5, 10], [0, 32]]).pitch(-90).around(12).pitch(90);
    rays + ball(Lamplight, 10, [15, 15, 15])
}

/// A ring that faces forward.
pub fn halo(paint: Paint, radius: i32) -> Shape {
    shell(paint, 16, &[[radius, 0], [radius - 3, 2], [radius - 5, 0]]).pitch(90)
}

fn bubble() -> Shape {
    let figure = ball(Linen, 8, [7, 7, 8]).up(12) + loft(Linen, 6, &[[-19, 8, 12, 0], [-6, 5, 6, 0], [3, 7, 13, 0]]);
    figure + halo(Lamplight, 29) + disc(Gold, 16, 26).pitch(90).at(-12, 0, 0)
}

fn devotion() -> Shape {
    kite_shield().scaled(0.9).up(7) + halo(Moonlight, 29).pitch(-62).at(6, 0, -14)
}

fn unholy_aura() -> Shape {
    let fangs = horn(Witchlight, 4, 20).at(24, 0, 0).around(7).pitch(24).up(-16);
    skull(Witchlight).scaled(1.4).up(8) + halo(Witchlight, 29).pitch(-66).up(-16) + fangs
}

fn pierced_heart() -> Shape {
    let heart =
        ball(Meat, 8, [10, 14, 14]).at(0, 10, 6).mirrored() + plate(Meat, 20, &[[-22, 0], [0, 6], [22, 0], [0, -25]]);
    heart + sword(Steel, Bone, 52).yaw(-55).up(-24).roll(155).at(14, 0, 0)
}
