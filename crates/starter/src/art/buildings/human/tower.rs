//! A lookout on stilts with a beacon, and the three towers that it can become: for archers, a gun or a crystal.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    lookout().upgrading_to(guard_tower()).upgrading_to(cannon_tower()).upgrading_to(arcane_tower())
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

fn cannon_tower() -> Figure {
    let mut tower = footing();
    let band = shell(Team, 8, &[[57, 72], [57, 88], [44, 89]]).faceted();
    tower.already_stands().piece([0, 0, 46], turret(46, 96) + band + banner(26, 44).at(46, 0, 62));
    let gun = mortar().stretched(1.3, 1.3, 1.9).pitch(62).up(30) + block(Timber, 40, 44, 22);
    tower.piece([0, 0, 134], gun.yaw(-50)).waving();
    tower.burns_at([[22, -34], [30, 28], [8, 0], [46, -8], [-10, -44], [-14, 42]]);
    tower.finish(Site::Scaffold, 2.34, [Masonry, Stone, Timber])
}

fn arcane_tower() -> Figure {
    let mut tower = footing();
    let shaft = lathe(Linen, 8, &[[40, 0], [26, 34], [22, 104]]).faceted();
    tower.already_stands().piece([0, 0, 46], shaft + arch(Moonlight, 6, 10, 36).at(22, 0, 46).around(4));
    let prongs = horn(Gold, 7, 62).yaw(180).pitch(12).at(32, 0, 22).yaw(45).around(4);
    tower.piece([0, 0, 146], lathe(Team, 8, &[[22, 0], [46, 16], [40, 26]]).faceted() + prongs);
    tower.piece([0, 0, 184], shard(Moonlight, 17)).hovering();
    tower.emitter(motes(0x60c0ff, 40, [0, 0, 190]));
    tower.burns_at([[8, -34], [16, 28], [8, 0], [46, -8], [-10, -44], [-14, 42]]);
    tower.finish(Site::Scaffold, 2.67, [Masonry, Linen, Timber])
}
