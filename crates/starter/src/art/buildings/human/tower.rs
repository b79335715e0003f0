//! A lookout on stilts with a beacon, and the stone tower with a gallery for archers that it becomes.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, rigs::*};

pub fn build() -> Figure {
    lookout().upgrading_to(guard_tower())
}

fn footing() -> Structure {
    let mut tower = Structure::new(62).turned(20);
    let stone = lathe(Masonry, 8, &[[58, -14], [48, 24], [43, 46]]).faceted();
    tower.piece([0, 0, 0], stone + door(Stone, Planks, 22, 36).at(45, 0, 0));
    tower
}

fn lookout() -> Figure {
    let mut tower = footing();
    let brace = beam(Wood, [27, -27, 4], [22, 22, 84], 5).mirrored();
    tower.piece([0, 0, 44], (beam(Timber, [27, 27, 0], [22, 22, 92], 9) + brace).around(4));
    let rail = beam(Timber, [35, 35, 0], [35, 35, 30], 6) + block(Team, 4, 68, 15).at(35, 0, 9);
    tower.piece([0, 0, 134], block(Planks, 78, 78, 7) + rail.around(4) + brazier(Ember).scaled(0.8).up(7));
    tower.piece([-35, 35, 160], flag(60)).waving();
    tower.burns_at([[22, -24], [24, 22], [0, 0], [46, -8], [-18, -28], [-20, 24]]);
    tower.finish(Site::Scaffold, 2.34, [Masonry, Stone, Timber])
}

fn guard_tower() -> Figure {
    let mut tower = footing();
    let shaft = lathe(Masonry, 8, &[[43, 0], [38, 24], [36, 82]]).faceted();
    tower.already_stands().piece([0, 0, 46], shaft + banner(26, 52).pitch(-4).at(38, 0, 66));
    let posts = beam(Timber, [30, 0, -24], [50, 0, 4], 7) + beam(Timber, [50, 0, 0], [46, 0, 62], 7);
    let gallery = lathe(Planks, 6, &[[50, 0], [54, 26], [47, 26], [47, 8]]).faceted() + posts.yaw(30).around(6);
    tower.piece([0, 0, 126], gallery + lathe(Lamplight, 6, &[[20, 8], [20, 56]]));
    tower.piece([0, 0, 188], spire(Shingles, 6, 58, 72));
    tower.burns_at([[22, -34], [30, 28], [8, 0], [46, -8], [-10, -44], [-14, 42]]);
    tower.finish(Site::Scaffold, 2.34, [Masonry, Stone, Timber])
}
