//! Fountains, and the gate that leads elsewhere.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

/// `pool` is the still water, `water` what falls, and `spray` the colour of its drops.
fn fountain([pool, water]: [Paint; 2], spray: u32, emblem: Shape) -> Figure {
    let mut fountain = Structure::new(135);
    let basin = shell(Masonry, 10, &[[140, -14], [130, 34], [110, 34], [106, 16]]).faceted();
    let posts = (block(Stone, 26, 26, 46) + tiers(Team, &[[46, 30, 30], [62, 0, 0]])).at(122, 0, 0).yaw(36).around(5);
    fountain.piece([0, 0, 0], basin + posts + disc(pool, 10, 110).up(22));
    let bowl = lathe(Marble, 8, &[[34, 0], [17, 20], [17, 52], [62, 76], [62, 84]]).faceted();
    let jets = tube(water, 4, &[[54, 0, 84, 5], [76, 0, 68, 5], [84, 0, 0, 7]]).around(4).yaw(45);
    let ripples = disc(Snow, 6, 15).at(84, 0, 3).around(4).yaw(45);
    fountain.piece([0, 0, 20], bowl + disc(water, 8, 52).up(85) + jets + ripples);
    fountain.piece([0, 0, 104], lathe(Marble, 6, &[[18, 0], [9, 12], [14, 34]]).faceted());
    fountain.piece([0, 0, 176], emblem).bobbing();
    fountain.emitter(motes(spray, 150, [0, 0, 40]).rate(12, 2.0));
    fountain.burns_at([[70, -98], [70, 98], [30, 0], [116, 0], [-36, -112], [-36, 112]]);
    fountain.finish(Site::Scaffold, 3.0, [Masonry, Marble, Stone])
}

pub fn health() -> Figure {
    let heart = plate(Rose, 24, &[[0, -32], [30, 4], [26, 22], [12, 26], [0, 14], [-12, 26], [-26, 22], [-30, 4]]);
    fountain([Teal, Witchlight], 0x90ff70, heart.pitch(-30))
}

pub fn mana() -> Figure {
    fountain([Azure, Moonlight], 0x60c0ff, star(Lilac).stretched(5, 3.4, 3.4).pitch(-30))
}

/// Units walk through it, so only its two pillars stand in their way.
pub fn way_gate() -> Figure {
    let mut gate = Structure::new(140);
    let runes = block(Moonlight, 16, 7, 2).at(88, 0, 4).around(12);
    gate.piece([0, 0, 0], lathe(Masonry, 12, &[[126, -14], [116, 4]]).faceted() + runes + disc(Basalt, 12, 68).up(5));
    let pillar = tiers(Granite, &[[-10, 62, 54], [110, 42, 38]]) + tiers(Team, &[[104, 52, 48], [126, 52, 48]]);
    gate.piece([0, 0, 0], (pillar + arch(Moonlight, 6, 12, 50).pitch(-5).at(27, 0, 34)).at(0, 116, 0).mirrored());
    let span = tube(Granite, 4, &[[0, 116, 0, 26], [0, 100, 50, 24], [0, 62, 88, 22], [0, 26, 102, 18]]).faceted();
    gate.piece([0, 0, 124], span.mirrored());
    let arm =
        |turn: i32| tube(Moonlight, 3, &[[0, 0, 8, 2], [0, 26, 26, 7], [0, 60, 8, 6], [0, 72, -30, 0]]).roll(turn);
    gate.piece([0, 0, 118], [0, 90, 180, 270].into_iter().map(arm).sum()).spinning();
    gate.piece([0, 0, 204], shard(Moonlight, 14)).hovering();
    gate.emitter(motes(0x60c0ff, 120, [0, 0, 10]).rate(12, 2.0));
    gate.burns_at([[10, -108], [10, 108], [0, 44], [84, 20], [0, -60], [-70, 40]]);
    gate.finish(Site::Scaffold, 3.0, [Granite, Stone, Basalt])
}
