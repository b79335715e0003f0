//! A thatched roundhouse. It stands in for any building type that has no model.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, rigs::*};

pub fn build() -> Figure {
    let mut house = Structure::new(88);
    let windows = window().at(66, 0, 24).yaw(45).mirrored();
    house.piece(
        [0, 0, 0],
        lathe(Masonry, 8, &[[78, -14], [68, 70]]).faceted() + door(Timber, Planks, 30, 44).at(66, 0, 0) + windows,
    );
    let roof =
        lathe(Thatch, 8, &[[84, 0], [52, 40], [22, 84]]).faceted() + lathe(Team, 8, &[[36, 68], [0, 112]]).faceted();
    house.piece([0, 0, 68], roof + lathe(Team, 8, &[[82, -8], [87, 0], [79, 9]]).faceted());
    house.piece([0, 0, 174], flag(48)).waving();
    house.piece(
        [0, 0, 0],
        barrel().at(70, 54, 0) + barrel().at(52, 72, 0) + block(Planks, 26, 26, 24).yaw(30).at(64, -62, 0),
    );
    house.burns_at([[44, -36], [24, 54], [14, 0], [66, 20], [-10, -60], [-24, 46]]);
    house.finish(Site::Scaffold, 2.5, [Masonry, Stone, Timber])
}
