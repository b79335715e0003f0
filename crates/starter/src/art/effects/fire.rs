//! The fires of damaged buildings: three families, each in six sizes.

use crate::art::ModelRecipe;
use crate::art::kit::*;

/// Colours over a particle's life.
struct Family {
    /// Blended, so that the flame keeps its hue over bright ground.
    body: [u32; 3],
    /// Added on top.
    heart: [u32; 3],
    smoke: [u32; 3],
}

const ORANGE: Family = Family {
    body: [0xff8a10, 0xf04808, 0x701008],
    heart: [0xffc860, 0xff7818, 0xc02000],
    smoke: [0x40281c, 0x2a2628, 0x4c484c],
};

const SICKLY: Family = Family {
    body: [0x58d818, 0x20981c, 0x083818],
    heart: [0xb0e850, 0x58b814, 0x085818],
    smoke: [0x1c3414, 0x222c22, 0x3c483a],
};

const MOONLIT: Family = Family {
    body: [0x3070ff, 0x6030e8, 0x300c68],
    heart: [0x60c8ff, 0x3868ff, 0x6008c0],
    smoke: [0x201c48, 0x26223c, 0x443c58],
};

/// The stock numbering is not in order of size: `Small…2` is the first tier, `Large…2` the second, `Large…1` the third.
macro_rules! families {
    ($($family:ident: $small:literal, $large:literal;)*) => {
        &[$(
            (concat!($small, "BuildingFire1"), || fire(&$family, 0.95)),
            (concat!($small, "BuildingFire2"), || fire(&$family, 1.15)),
            (concat!($small, "BuildingFire0"), || fire(&$family, 1.3)),
(concat!($large, "BuildingFire2"), || fire(&$family, 1.5)),
            (concat!($large, "BuildingFire0"), || fire(&$family, 1.7)),
            (concat!($large, "BuildingFire1"), || fire(&$family, 1.95)),
        )*]
    };
}

pub const DESIGNS: &[ModelRecipe] = families! {
    ORANGE: r"Environment\SmallBuildingFire\Small", r"Environment\LargeBuildingFire\Large";
    SICKLY: r"Environment\UndeadBuildingFire\UndeadSmall", r"Environment\UndeadBuildingFire\UndeadLarge";
    MOONLIT: r"Environment\NightElfBuildingFire\ElfSmall", r"Environment\NightElfBuildingFire\ElfLarge";
};

fn fire(family: &Family, size: f32) -> Figure {
    let sized = |radii: [f32; 3]| radii.map(|radius| radius * size);
    let tongues = |emitter: Emitter| emitter.thrown(58.0 * size, 10, -95.0 * size).on(Origin, [0.0, 0.0, 13.0 * size]);
    let body = tongues(Emitter::blended(Sprite::Flame, family.body)).rate(20, 0.8).across(22.0 * size).plane(1);
    let heart = tongues(Emitter::additive(Sprite::Flame, family.heart)).rate(16, 0.62).across(15.0 * size);
    let sparks =
        Emitter::additive(Sprite::Glow, family.heart).rate(4.0 * size, 1.4).thrown(110.0 * size.sqrt(), 24, -15);
    let smoke = Emitter::blended(Sprite::Smoke, family.smoke).rate(5, 2.5).thrown(62.0 * size.sqrt(), 12, -8);

    let mut fire = Figure::default();
    fire.joint(Body, Origin, [0.0, 0.0, 52.0 * size]);
    fire.emitter(smoke.radii(sized([13.0, 20.0, 31.0])).opacities([0, 165, 0], 0.22).on(Body, [0, 0, 0]));
    fire.emitter(body.radii(sized([17.0, 24.0, 9.0])).opacities([90, 240, 0], 0.28));
    fire.emitter(heart.radii(sized([14.0, 18.0, 6.0])).opacities([110, 190, 0], 0.3));
    fire.emitter(sparks.radii([5, 5, 2]).across(24.0 * size).on(Origin, [0, 0, 20]));
    // A breeze carries the smoke aside, off the building that it would hide.
    fire.clip(Clip::cycle("Stand", 3.0, |angle| rest().turn(Body, -16, -20.0 + 7.0 * angle.sin(), 0)));
    fire
}
