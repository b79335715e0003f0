//! Where things are sold: a pedlar's wagon, a market, a laboratory and a shipyard.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

/// A striped cloth that slopes down to the front, on two poles, over a counter.
fn stall(cloth: Paint, wares: Shape) -> Shape {
    let stripe = |paint, count| block(paint, 74, 18, 4).row(count, [0, 36, 0]);
    let awning = (stripe(cloth, 3) + stripe(Linen, 2)).pitch(16).at(-16, 0, 84);
    let poles = beam(Timber, [16, 42, 0], [16, 42, 76], 6) + beam(Timber, [-48, 42, 0], [-48, 42, 94], 6);
    awning + poles.mirrored() + (block(Planks, 32, 84, 28) + wares.up(28)).at(36, 0, 0)
}

fn potions() -> Shape {
    potion(Ember).at(0, -26, 0) + potion(Moonlight) + potion(Witchlight).at(0, 26, 0)
}

fn crates() -> Shape {
    block(Planks, 34, 34, 30) + block(Planks, 24, 24, 22).yaw(30).up(30) + barrel().at(8, 32, 0)
}

pub fn merchant() -> Figure {
    let mut shop = Structure::new(135).turned(-12);
    let wheels = wheel(24).scaled(1.5).yaw(-90).at(52, 0, 36).row(2, [0, 150, 0]).around(2);
    let van = tiers(Planks, &[[30, 88, 190], [116, 104, 206]]) + window().at(50, 82, 78).mirrored();
    shop.piece([-44, 0, 0], cone(Earth, 9, 130, 4).at(40, 0, 0) + wheels + van);
    let roof = prism(Teal, 224, &[[-62, 0], [-44, 28], [0, 42], [44, 28], [62, 0]]).yaw(90);
    shop.piece([-44, 0, 116], roof + lathe(Iron, 5, &[[8, 20], [7, 66], [13, 74]]).at(-14, 70, 0));
    shop.piece([56, 0, 0], stall(Team, potions()));
    shop.piece([0, 0, 0], crates().at(76, 84, 0) + gold_sack().at(84, -80, 18));
    let coin = lathe(Gold, 10, &[[28, -4], [28, 4]]).faceted().pitch(90) + star(Lamplight).scaled(1.7).at(3, 0, 0);
    shop.piece([-44, -20, 190], coin.pitch(-30)).bobbing();
    shop.emitter(chimney_smoke([-42, 80, 192]));
    shop.burns_at([[-16, -70], [-16, 66], [36, 0], [76, 84], [-70, -40], [-66, 30]]);
    shop.finish(Site::Scaffold, 3.0, [Planks, Teal, Timber])
}

pub fn marketplace() -> Figure {
    let mut market = Structure::new(160);
    market.piece([0, 0, 0], lathe(Masonry, 10, &[[176, -14], [168, 5]]).faceted());
    let fruit = |paint| ball(paint, 5, [11, 11, 10]).up(8).row(3, [0, 26, 0]);
    market.piece([-92, 0, 5], stall(Team, potions()).scaled(1.15));
    market.piece([-4, 104, 5], stall(Teal, fruit(Ginger)).yaw(-48));
    market.piece([-4, -104, 5], stall(Gold, fruit(Leaf)).yaw(48));
    let pan = beam(Iron, [0, 0, 0], [0, 0, -30], 2) + shell(Gold, 6, &[[0, -38], [17, -30], [0, -33]]);
    market.piece([56, 0, 5], lathe(Stone, 6, &[[26, 0], [20, 16], [8, 22], [6, 110]]).faceted());
    market.piece([56, 0, 114], beam(Gold, [0, -40, 0], [0, 40, 0], 6) + pan.at(0, 38, 0).mirrored()).waving();
    market.piece([0, 0, 5], crates().at(112, 58, 0) + gold_sack().at(118, -62, 18));
    market.burns_at([[-12, -108], [-12, 108], [-100, 0], [112, 58], [56, 12], [-96, 36]]);
    market.finish(Site::Scaffold, 3.0, [Masonry, Wood, Timber])
}

pub fn laboratory() -> Figure {
    let mut lab = Structure::new(135).turned(10);
    let drum = lathe(Rust, 8, &[[92, 0], [86, 76]]).faceted() + shell(Team, 8, &[[92, 62], [92, 80], [82, 82]]);
    let floor = lathe(Masonry, 9, &[[144, -14], [136, 6]]).faceted();
    lab.piece([0, 0, 0], floor + (drum + door(Iron, Lamplight, 36, 52).at(82, 0, 6)).at(-22, -24, 0));
    let dome = lathe(Steel, 8, &[[84, 0], [70, 36], [38, 60], [0, 68]]).faceted();
    let telescope = lathe(Gold, 6, &[[12, 0], [13, 70], [19, 72], [19, 104]]) + disc(Moonlight, 6, 15).up(105);
    lab.piece([-22, -24, 80], dome + telescope.pitch(44).yaw(-50).up(30));
    let retort = lathe(Iron, 7, &[[34, 0], [28, 26]]) + ball(Witchlight, 7, [38, 38, 36]).up(56);
    let pipe = tube(Gold, 5, &[[0, 0, 86, 12], [0, 0, 140, 8], [-16, -30, 164, 7], [-40, -76, 124, 7]]);
    lab.piece([26, 92, 6], retort + pipe);
    lab.piece([0, 0, 6], (bomb().at(12, 0, 9).around(3) + bomb().up(25)).scaled(1.3).at(96, -62, 0));
    lab.piece([-76, 50, 150], cog(Gold, 26)).spinning();
    lab.piece([-86, 50, 6], beam(Iron, [0, 0, 0], [0, 0, 148], 10));
    lab.emitter(chimney_smoke([10, 94, 150]).coloured(0x90d060));
    lab.burns_at([[20, -60], [24, 14], [-22, -24], [96, -62], [-70, -70], [44, 96]]);
    lab.finish(Site::Scaffold, 3.0, [Rust, Steel, Iron])
}

pub fn shipyard() -> Figure {
    let mut yard = Structure::new(125).turned(14);
    let piles = lathe(Timber, 5, &[[9, -70], [8, 40]]).at(0, 108, 0).row(3, [100, 0, 0]).mirrored();
    yard.piece([0, 0, 0], block(Planks, 216, 216, 10).up(16) + piles);
    let shed = framed_walls(110, 78, 62) + door(Timber, Soot, 30, 44).at(56, 0, 0);
    yard.piece([-40, -56, 28], shed).piece([-40, -56, 90], gabled_roof(Shingles, 110, 78, 50));
    let frame = |x: i32, size: f32| {
        tube(Wood, 4, &[[0, 0, 8, 5], [0, 28, 18, 5], [0, 38, 56, 4]]).stretched(1, size, 1).at(x, 0, 0).mirrored()
    };
    let keel = tube(Timber, 4, &[[-84, 0, 50, 6], [-70, 0, 8, 7], [66, 0, 8, 7], [98, 0, 66, 5]]);
    let frames: Shape =
        [(-54, 0.8), (-26, 1.0), (2, 1.0), (30, 0.9), (56, 0.6)].map(|(x, it)| frame(x, it)).into_iter().sum();
    yard.piece([8, 54, 26], keel + frames + loft(Wood, 8, &[[6, 60, 16, 0], [24, 74, 33, 0]]).faceted());
    let crane = beam(Timber, [0, 0, 0], [0, 0, 160], 12) + beam(Wood, [-14, -6, 148], [86, 44, 176], 9);
    yard.piece([-84, 8, 26], crane + beam(Iron, [80, 41, 172], [80, 41, 116], 3) + log(8, 70).at(80, 41, 110));
    yard.piece([70, -70, 26], crates());
    yard.burns_at([[-10, -80], [24, 54], [-40, -40], [70, -70], [-70, -76], [80, 0]]);
    yard.finish(Site::Scaffold, 3.0, [Planks, Wood, Timber])
}
