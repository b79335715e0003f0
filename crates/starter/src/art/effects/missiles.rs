//! Missiles. Each flies forward in Stand and bursts in Death.

use super::{DREAD, GRAVE, HOLY, MOON};
use crate::art::ModelRecipe;
use crate::art::units::{night_elf, orc};
use crate::art::{kit::*, props::*};

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Abilities\Weapons\NecromancerMissile\NecromancerMissile", || bolt(skull(Witchlight).scaled(0.85), GRAVE, 17)),
    (r"Abilities\Weapons\ZigguratMissile\ZigguratMissile", || bolt(ball(Witchlight, 4, [20, 9, 9]), GRAVE, 24)),
    (r"Abilities\Weapons\SkeletalMageMissile\SkeletalMageMissile", || bolt(ball(Moonlight, 4, [12, 6, 6]), MOON, 14)),
    (r"Abilities\Weapons\VengeanceMissile\VengeanceMissile", || bolt(sickle(1.2), MOON, 13)),
    (r"Abilities\Weapons\SpiritOfVengeanceMissile\SpiritOfVengeanceMissile", || bolt(sickle(2.2), DREAD, 22)),
    (r"Abilities\Weapons\ZigguratFrostMissile\ZigguratFrostMissile", || bolt(ball(Moonlight, 4, [22, 9, 9]), MOON, 24)),
    (r"Abilities\Weapons\PriestMissile\PriestMissile", || bolt(star(Lamplight).pitch(-90), HOLY, 13)),
    (r"Abilities\Weapons\CryptFiendMissile\CryptFiendMissile", || bolt(barbs(), DREAD, 12)),
    (r"Abilities\Spells\Undead\DeathCoil\DeathCoilMissile", || {
        bolt(skull(Witchlight).scaled(1.6).pitch(-35), GRAVE, 34)
    }),
    (r"Abilities\Weapons\Axe\AxeMissile", || missile(axe(Steel).up(-20), 3.0, sparks())),
    (r"Gravefire\Missiles\ClanJavelin", || missile(orc::bodies::javelin().up(-40).pitch(90), 0.0, sparks())),
    (r"Gravefire\Missiles\BurningRock", burning_rock),
    (r"Gravefire\Missiles\ThrowingStar", || whirling_star(2.0)),
    (r"Gravefire\Missiles\GreatThrowingStar", || whirling_star(3.2)),
    (r"Gravefire\Missiles\TreeBoulder", tree_boulder),
    (r"Abilities\Weapons\Mortar\MortarMissile", shell_burst),
    (r"Abilities\Weapons\MeatwagonMissile\MeatwagonMissile", carrion),
    (r"Abilities\Weapons\GuardTowerMissile\GuardTowerMissile", || missile(arrow_shape(), 0.0, sparks())),
    (r"Abilities\Weapons\Rifle\RifleImpact", bullet),
];

fn sickle(size: f32) -> Shape {
    crescent(Moonlight).pitch(-90).scaled(size)
}

fn barbs() -> Shape {
    cone(Bone, 3, 4, 30).at(7, 0, -14).around(3).pitch(90)
}

/// `spin` is its turns in each second, end over end.
pub fn missile(shape: Shape, spin: f32, burst: Emitter) -> Figure {
    let mut missile = Figure::default();
    missile.joint(Body, Origin, [0, 0, 0]).put(Body, shape);
    missile.clip(Clip::cycle("Stand", 1.0, |angle| rest().pitch(Body, angle.to_degrees() * spin)));
    missile.clip(Clip::sampled("Death", 0.7, 1, |_| rest()).fading(PartGroup::Main, &[(0.0, 0.0)]));
    missile.emitter(burst.during("Death", 0.0, 0.2));
    missile
}

fn bolt(core: Shape, colours: [u32; 3], radius: i32) -> Figure {
    let burst =
        Emitter::additive(Sprite::Glow, colours).rate(110, 0.4).thrown(radius * 7, 180, 0).radii([radius, radius, 3]);
    let trail = Emitter::additive(Sprite::Glow, colours)
        .rate(70, 0.24)
        .opacities([170, 150, 0], 0.5)
        .thrown(14, 180, 0)
        .radii([radius * 3 / 2, radius, 4]);
    let mut bolt = missile(core, 0.0, burst);
    bolt.emitter(trail.during("Stand", 0.0, 1.0));
    bolt
}

fn burning_rock() -> Figure {
    let flame = Emitter::additive(Sprite::Flame, [0xffe0a0, 0xff7020, 0x901800]);
    let burst = flame.clone().rate(130, 0.45).thrown(170, 85, 0).radii([24, 40, 18]);
    let mut rock = missile(ball(Ember, 5, [14, 14, 14]).rough(2, 2), 2.0, burst);
    rock.emitter(flame.rate(50, 0.3).radii([20, 16, 5]).during("Stand", 0.0, 1.0));
    rock
}

fn whirling_star(size: f32) -> Figure {
    let mut star = missile(night_elf::bodies::throwing_star(Steel).scaled(size), 0.0, sparks());
    star.layer("Stand", |part| rest().turn(Body, 0, 0, 1080.0 * part));
    star
}

fn tree_boulder() -> Figure {
    let chips = Emitter::blended(Sprite::Chip, [0x989890; 3]).rate(120, 0.55).thrown(240, 60, 700).radii([8, 9, 5]);
    missile(ball(Stone, 6, [22, 22, 20]).rough(3, 2), 1.0, chips)
}

fn carrion() -> Figure {
    let gore = Emitter::blended(Sprite::Chip, [0xc84040, 0xa02828, 0x601818]);
    let fumes = Emitter::blended(Sprite::Smoke, [0x7c9838; 3]).opacities([150, 110, 0], 0.4);
    let mut lump = missile(offal().scaled(1.25), 2.0, gore.rate(160, 0.55).thrown(230, 65, 700).radii([8, 9, 5]));
    lump.emitter(fumes.clone().rate(26, 0.5).radii([10, 15, 18]).during("Stand", 0.0, 1.0));
    lump.emitter(fumes.rate(60, 0.55).thrown(100, 85, 0).radii([18, 34, 42]).during("Death", 0.0, 0.2));
    lump
}

fn shell_burst() -> Figure {
    let blast = Emitter::additive(Sprite::Flame, [0xfff0c0, 0xff9030, 0xa02008]).rate(110, 0.35).thrown(170, 85, 0);
    let smoke = Emitter::blended(Sprite::Smoke, [0x68605c; 3]).opacities([170, 120, 0], 0.4);
    let clods = Emitter::blended(Sprite::Chip, [0x54402c; 3]).rate(110, 0.55).thrown(260, 55, 700).radii([6, 7, 4]);
    let mut shell = missile(bomb(), 2.0, blast.radii([28, 44, 20]));
    shell.emitter(smoke.clone().rate(26, 0.4).radii([6, 10, 13]).during("Stand", 0.0, 1.0));
    shell.emitter(smoke.rate(60, 0.55).thrown(120, 85, 0).radii([20, 38, 48]).during("Death", 0.05, 0.25));
    shell.emitter(clods.during("Death", 0.0, 0.2));
    shell
}

fn sparks() -> Emitter {
    Emitter::additive(Sprite::Star, [0xfff0c0, 0xffb040, 0xff6010])
        .rate(50, 0.25)
        .thrown(130, 180, 200)
        .radii([12, 8, 2])
}

pub fn arrow_shape() -> Shape {
    let fletching = plate(Linen, 2, &[[0, -30], [7, -34], [7, -22], [0, -14]]).around(3);
    (haft(Wood, 30, 16) + cone(Steel, 4, 6, 16).up(14) + fletching).pitch(90)
}

/// The shot is all but instant, so it may be shown flying, bursting or as a lone effect.
fn bullet() -> Figure {
    let mut shot = missile(ball(Lamplight, 4, [16, 2, 2]), 0.0, sparks().during("Birth", 0.0, 0.3));
    shot.clip(Clip::sampled("Birth", 0.4, 1, |_| rest()).fading(PartGroup::Main, &[(0.0, 0.0)]));
    shot
}
