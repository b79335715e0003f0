//! A frozen pit under an arch of tusks, where a dragon is being pieced together.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut yard = Structure::new(150);
    let pit = shell(Crypt, 10, &[[158, -14], [144, 30], [116, 30], [110, 12]]).faceted() + disc(Ice, 10, 114).up(14);
    yard.piece([0, 0, 0], pit + shell(Team, 10, &[[148, 24], [140, 36], [124, 36], [120, 28]]).faceted());
    yard.piece([0, 0, 20], obelisk(30, 96).at(-70, 112, 0).mirrored());
    let rib = |x: i32, size: f32| {
        tube(Bone, 5, &[[0, 20, 0, 8], [0, 74, 26, 9], [0, 84, 84, 7], [0, 46, 136, 0]]).scaled(size).at(x, 0, 0)
    };
    let spine = tube(Bone, 5, &[[50, 0, 12, 13], [-60, 0, 10, 13], [-120, 10, 44, 9], [-140, 30, 110, 0]]);
    yard.piece([0, 0, 14], spine + (rib(16, 0.9) + rib(-22, 1.1) + rib(-60, 0.9)).mirrored());
    let horns = horn(Ice, 3.4, 26).yaw(180).roll(-34).at(5, 5, 11) + ball(Moonlight, 4, [3, 3, 3]).at(12, 5, 12);
    yard.piece([44, 0, 16], (beast_skull() + horns.mirrored()).scaled(3.6));
    yard.piece([0, 0, 30], cone(Ice, 4, 14, 56).faceted().pitch(14).at(88, 92, 0).mirrored());
    yard.piece([-22, 0, 66], shard(Moonlight, 22)).hovering();
    yard.emitter(motes(0x80d0ff, 140, [0, 0, 20])).works(motes(0x80d0ff, 160, [0, 0, 20]).rate(22, 2.0));
    yard.burns_at([[60, -70], [60, 70], [74, 0], [128, 30], [-10, -128], [-10, 128]]);
    yard.finish(Site::Ritual(WitchBeam), 3.0, [Crypt, Ice, Bone])
}
