//! A strongroom built like a great chest, with a keyhole for a door and a counter of potions.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, rigs::*};

pub fn build() -> Figure {
    let mut vault = Structure::new(130).turned(-14);
    vault.piece([0, 0, 0], tiers(Masonry, &[[-14, 220, 236], [10, 208, 224]]));
    let keyhole =
        door(Gold, Soot, 30, 52) + (lathe(Gold, 8, &[[30, 0], [30, 7]]) + disc(Soot, 8, 22).up(9)).pitch(90).up(58);
    let corner = block(Iron, 16, 16, 92).at(56, 84, 0).mirrored().around(2);
    vault.piece([-30, 0, 10], block(Masonry, 116, 172, 90) + corner + keyhole.at(59, 0, 0));
    let lid = |paint, length, size: f32| {
        let outline = [[-68, 0], [-56, 34], [-24, 54], [24, 54], [56, 34], [68, 0]];
        prism(paint, length, &outline).yaw(90).stretched(size, 1, size)
    };
    vault.piece([-30, 0, 100], lid(Shingles, 184, 1.0) + lid(Gold, 14, 1.07).row(2, [0, 116, 0]));
    let wares = potion(Ember).at(0, -17, 26) + potion(Moonlight).up(26) + potion(Witchlight).at(0, 17, 26);
    vault.piece([70, 0, 10], (block(Planks, 28, 60, 26) + wares).at(0, 70, 0).mirrored());
    vault.piece([-30, 0, 166], shard(Roselight, 15)).hovering();
    vault.emitter(motes(0xff90e0, 50, [-30, 8, 170]));
    vault.burns_at([[14, -36], [14, 38], [-24, 0], [70, 70], [-50, -76], [-50, 76]]);
    vault.finish(Site::Scaffold, 2.33, [Masonry, Stone, Timber])
}
