//! A stone drill hall behind a gate with two turrets.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut barracks = Structure::new(145).turned(16);
    barracks.piece(
        [-55, 0, 0],
        tiers(Masonry, &[[-14, 136, 250], [96, 120, 234]]) + window().at(62, 0, 48).row(3, [0, 56, 0]),
    );
    let merlons = block(Stone, 24, 18, 16).up(70).row(5, [0, 32, 0]);
    let gate = tiers(Masonry, &[[-14, 34, 170], [70, 24, 170]]) + merlons + door(Stone, Planks, 54, 56).at(13, 0, 0);
    let flank = block(Masonry, 100, 20, 64).at(-50, 104, -10).mirrored();
    barracks.piece([100, 0, 0], gate + flank + block(Earth, 110, 200, 3).at(-55, 0, 0));
    let turret = turret(32, 128) + banner(30, 58).pitch(-5).at(34, 0, 94);
    barracks.piece([96, 0, 0], turret.at(0, 98, 0).mirrored());
    barracks.piece([-55, 0, 96], gabled_roof(Shingles, 230, 120, 78).yaw(90));
    let arms = sword(Steel, Gold, 58).yaw(-55).up(-22).roll(42).mirrored() + kite_shield().at(-4, 0, 0);
    barracks.piece([-22, 0, 96], gabled_roof(Shingles, 70, 72, 56) + arms.scaled(1.15).pitch(-18).at(52, 0, 14));
    barracks.piece([96, 98, 120], flag(80)).waving();
    barracks.works(chimney_smoke([-53, -15, 180]).rate(7, 2.2).radii([9, 18, 26]));
    barracks.burns_at([[-22, -76], [96, 104], [-40, 10], [-22, 78], [96, -98], [100, 16]]);
    barracks.finish(Site::Scaffold, 2.34, [Masonry, Stone, Timber])
}
