//! A pyramid broken open, with a gilded coffin standing in the breach and grave goods laid out for sale.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut tomb = Structure::new(140).turned(-16);
    tomb.piece([0, 0, 0], tiers(Basalt, &[[-14, 246, 246], [12, 232, 232]]));
    tomb.piece([-22, 0, 12], tiers(Crypt, &[[0, 176, 200], [84, 98, 110]]));
    let cap = tiers(Shingles, &[[0, 108, 120], [62, 36, 40]]) + tiers(Gold, &[[62, 40, 44], [98, 0, 0]]);
    tomb.piece([-22, 0, 96], cap);
    let coffin = prism(Gold, 18, &[[-13, 0], [13, 0], [24, 62], [14, 90], [-14, 90], [-24, 62]]);
    let breach = arch(Basalt, 60, 88, 112).at(-22, 0, 0) + arch(Witchlight, 6, 66, 98).at(7, 0, 0);
    tomb.piece([56, 0, 12], breach + (coffin + skull(Witchlight).scaled(1.3).at(6, 0, 68)).pitch(-8).at(28, 0, 0));
    let goods = potion(Dreadlight).at(0, -14, 20) + potion(Ember).at(0, 14, 20) + block(Stone, 30, 56, 20);
    let urn = lathe(Teal, 6, &[[10, 0], [19, 24], [9, 40], [13, 46]]);
    tomb.piece([92, 0, 12], goods.at(0, 76, 0) + gold_sack().at(2, -58, 18) + urn.at(-2, -96, 0));
    tomb.emitter(motes(0x70ff40, 50, [70, -20, 40]));
    tomb.burns_at([[24, -62], [24, 62], [6, 0], [92, 76], [-50, -72], [-50, 72]]);
    tomb.finish(Site::Ritual(WitchBeam), 3.0, [Crypt, Basalt, Bone])
}
