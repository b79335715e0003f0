//! A vaulted shed with a cog on its gable, a crane, and a new gun at the door.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut shop = Structure::new(145);
    let floor = tiers(Masonry, &[[-14, 256, 266], [5, 250, 260]]);
    let hall = block(Masonry, 170, 164, 70) + door(Iron, Soot, 84, 66).at(82, 0, 0);
    shop.piece([0, 0, 0], floor + hall.at(-36, -38, 0));
    let vault = |paint, length, size: f32| {
        prism(paint, length, &[[-94, -4], [-74, 40], [-30, 66], [30, 66], [74, 40], [94, -4]]).stretched(1, size, size)
    };
    shop.piece(
        [-36, -38, 72],
        vault(Shingles, 168, 1.0) + vault(Planks, 176, 0.9) + vault(Iron, 10, 1.06).row(3, [80, 0, 0]),
    );
    let pipe =
        |height: i32| lathe(Rust, 6, &[[12, 60], [11, height], [17, height + 14]]) + disc(Soot, 6, 12).up(height + 15);
    let boiler = lathe(Rust, 8, &[[38, 0], [40, 62], [22, 84]]).faceted() + shell(Gold, 8, &[[42, 44], [42, 54]]);
    shop.piece(
        [-76, 86, 5],
        boiler + pipe(176).at(-8, 10, 0) + pipe(136).at(10, -12, 0) + arch(Ember, 8, 20, 24).at(34, 0, 8),
    );
    shop.piece([60, -38, 116], cog(Gold, 34)).spinning();
    let crane = beam(Timber, [0, 0, 0], [0, 0, 150], 13)
        + beam(Wood, [-16, 6, 138], [84, -20, 164], 10)
        + beam(Wood, [0, 0, 84], [46, -10, 152], 7)
        + beam(Iron, [76, -18, 160], [76, -18, 104], 3)
        + block(Planks, 32, 32, 30).at(76, -18, 76);
    shop.piece([14, 108, 5], crane);
    let gun = mortar().pitch(50).up(34) + block(Timber, 44, 34, 14).up(10) + wheel(18).at(0, 22, 18).mirrored();
    shop.piece(
        [0, 0, 5],
        gun.yaw(-40).at(94, -92, 0) + bomb().at(11, 0, 9).around(3).at(100, 26, 0) + bomb().at(100, 26, 24),
    );
    shop.emitter(chimney_smoke([-84, 96, 198])).works(chimney_smoke([-66, 74, 158]).rate(8, 2.2).radii([9, 18, 26]));
    shop.burns_at([[16, -98], [14, 22], [-30, -38], [94, -92], [-50, 96], [-90, -90]]);
    shop.finish(Site::Scaffold, 2.335, [Masonry, Rust, Timber])
}
