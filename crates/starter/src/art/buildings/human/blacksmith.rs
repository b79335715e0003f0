//! A glowing forge under a broad chimney, with an anvil in the yard.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut smithy = Structure::new(118).turned(-12);
    let front = door(Timber, Planks, 30, 46).at(58, -14, 0) + window().at(59, 26, 34);
    smithy.piece(
        [0, 0, 0],
        tiers(Basalt, &[[-14, 204, 214], [5, 198, 208]]) + (block(Masonry, 116, 104, 74) + front).at(-36, -48, 0),
    );
    let hearth = lathe(Masonry, 8, &[[58, 0], [54, 66], [30, 108], [24, 186]]).faceted();
    let bands = shell(Iron, 8, &[[57, 60], [54, 70]]) + lathe(Iron, 8, &[[26, 176], [32, 184], [32, 194]]).faceted();
    smithy.piece([-30, 48, 0], hearth + bands + door(Ash, Ember, 42, 46).at(48, 0, 8) + disc(Ember, 8, 22).up(195));
    smithy.piece([-36, -48, 74], gabled_roof(Shingles, 116, 104, 56));
    let stump = lathe(Leather, 7, &[[27, 0], [24, 14]]).faceted();
    smithy.piece([66, 30, 5], stump + anvil().scaled(1.7).up(14) + block(Ember, 8, 34, 4).yaw(20).up(57));
    let rack = beam(Timber, [0, -34, 40], [0, 34, 40], 6) + beam(Timber, [0, 32, 0], [0, 32, 46], 6).mirrored();
    let blades = sword(Steel, Gold, 52).yaw(-55).pitch(-12).at(12, 0, 10).row(3, [0, 20, 0]);
    smithy.piece([0, 0, 5], (rack + blades).at(66, -64, 0) + barrel().at(52, 88, 0));
    smithy.emitter(chimney_smoke([-19, 53, 198]).radii([10, 18, 26]));
    let sparks = Emitter::additive(Sprite::Star, [0xfff0c0, 0xffb040, 0xff6010]).rate(24, 0.6).thrown(170, 50, 420);
    smithy.works(sparks.radii([8, 7, 2]).on(Origin, [71, 16, 64]));
    smithy.burns_at([[0, -76], [6, 62], [-36, -40], [66, 30], [62, -64], [-74, -70]]);
    smithy.finish(Site::Scaffold, 2.34, [Masonry, Basalt, Timber])
}
