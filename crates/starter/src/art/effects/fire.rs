//! The fires of damaged buildings: three families, each in six sizes.

use crate::art::Design;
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
    heart: [0xffe080, 0xff9020, 0xc02800],
    smoke: [0x3a2418, 0x1c1a1c, 0x343236],
};

const SICKLY: Family = Family {
    body: [0x58d818, 0x20981c, 0x083818],
    heart: [0xd0ff80, 0x60e020, 0x087020],
    smoke: [0x1c3414, 0x162016, 0x2a3428],
};

const MOONLIT: Family = Family {
    body: [0x3070ff, 0x6030e8, 0x300c68],
    heart: [0x90e0ff, 0x5070ff, 0x7010c0],
    smoke: [0x201c48, 0x1a1630, 0x302a44],
};

/// The stock numbering is not in order of size: `Small…2` is the first tier, `Large…2` the second, `Large…1` the third.
macro_rules! families {
    ($($family:ident: $small:literal, $large:literal;)*) => {
        &[$(
            (concat!($small, "BuildingFire1"), || fire(&$family, 0.8)),
            (concat!($small, "BuildingFire2"), || fire(&$family, 1.0)),
            (concat!($small, "BuildingFire0"), || fire(&$family, 1.15)),
            (concat!($large, "BuildingFire2"), || fire(&$family, 1.35)),
            (concat!($large, "BuildingFire0"), || fire(&$family, 1.55)),
            (concat!($large, "BuildingFire1"), || fire(&$family, 1.8)),
        )*]
    };
}

pub const DESIGNS: &[Design] = families! {
    ORANGE: r"Environment\SmallBuildingFire\Small", r"Environment\LargeBuildingFire\Large";
    SICKLY: r"Environment\UndeadBuildingFire\UndeadSmall", r"Environment\UndeadBuildingFire\UndeadLarge";
    MOONLIT: r"Environment\NightElfBuildingFire\ElfSmall", r"Environment\NightElfBuildingFire\ElfLarge";
};

fn fire(family: &Family, size: f32) -> Figure {
    let sized = |radii: [f32; 3]| radii.map(|radius| radius * size);
    let tongues = |spray: Spray| spray.thrown(52.0 * size, 9, -70.0 * size).on(Origin, [0.0, 0.0, 14.0 * size]);
    let smoke =
        Spray::matter(Sprite::Smoke, family.smoke).flow(5, 2.4).thrown(58.0 * size.sqrt(), 12, -12).across(10.0 * size);
    let body = tongues(Spray::matter(Sprite::Flame, family.body)).flow(18, 0.8).across(20.0 * size).plane(1);
    let heart = tongues(Spray::light(Sprite::Flame, family.heart)).flow(16, 0.6).across(14.0 * size);
    let sparks = Spray::light(Sprite::Glow, family.heart).flow(4.0 * size, 1.3).thrown(85.0 * size.sqrt(), 24, -15);
    let mut fire = Figure::default();
    fire.spray(smoke.radii(sized([13.0, 24.0, 36.0])).opacities([0, 190, 0], 0.25).on(Origin, [0.0, 0.0, 44.0 * size]));
    fire.spray(body.radii(sized([19.0, 27.0, 10.0])).opacities([90, 240, 0], 0.3));
    fire.spray(heart.radii(sized([16.0, 20.0, 7.0])).opacities([120, 210, 0], 0.3));
    fire.spray(sparks.radii([5, 5, 2]).across(24.0 * size).on(Origin, [0, 0, 20]));
    fire.clip(Clip::still("Stand", 2.0, &rest()));
    fire
}
