//! A black jackal idol on a litter, with a bowl of life and one of mana. Its alternate form has broken free to fly.

use crate::art::units::outfit::*;
use crate::art::{kit::*, rigs::*};

fn jackal() -> Shape {
    let skull = tube(Chitin, 5, &[[-6, 0, 4, 11], [8, 0, 12, 14], [36, 0, 6, 5]]).faceted();
    let ear = cone(Chitin, 4, 7, 30).roll(-12).at(2, 8, 20) + ball(Dreadlight, 4, [4, 3, 3]).at(17, 8, 16);
    skull + ear.mirrored() + hoop(Gold, 21).pitch(30).at(-3, 0, -2)
}

pub fn build() -> Figure {
    let mut unit = Machine::new(26, [8, 0, 62]);
    let litter = tiers(Basalt, &[[-18, 50, 40], [-4, 84, 64]]) + block(Team, 88, 68, 7).up(-4);
    let body = loft(Chitin, 6, &[[3, 32, 22, -6], [30, 22, 18, -2], [62, 13, 15, 6]]).faceted();
    let leg = tube(Chitin, 4, &[[14, 12, 44, 8], [24, 12, 8, 6], [38, 12, 6, 6]]);
    let bowl = |fire| lathe(Gold, 6, &[[4, 0], [4, 22], [15, 32]]) + flame(fire, 12, 26).up(28);
    unit.put(Body, litter + body + leg.mirrored() + bowl(Witchlight).at(0, 42, 0) + bowl(Moonlight).at(0, -42, 0));
    unit.put(Head, jackal());
    unit.floats(210, 3.0, 4.0).shoots(0.53, 0.47).casts(0.5, 0.51);
    two_forms(unit.dies(0.94, AfterDeath::Crumbles, [Basalt, Chitin]), destroyer())
}

fn destroyer() -> Figure {
    let mut unit = Flyer::new(21, [[14, 14, 12], [38, 0, 12], [-44, 0, 2]], 112, 1.0);
    unit.feathered_wings(Team, Chitin);
    let legs = tube(Chitin, 4, &[[-28, 12, -4, 11], [-38, 16, -24, 6], [-60, 16, -26, 5]])
        + tube(Chitin, 4, &[[24, 12, -8, 9], [34, 15, -26, 6], [56, 15, -24, 5]]);
    let spines = cone(Dreadlight, 4, 7, 22).pitch(-24).up(15).row(3, [18, 0, 0]);
    unit.put(Body, ball(Chitin, 6, [50, 22, 21]).faceted() + legs.mirrored() + spines).put(Neck, jackal().scaled(1.15));
    let tail = tube(Chitin, 4, &[[2, 0, 0, 7], [-26, 0, 2, 4], [-44, 0, 16, 3]]);
    unit.put(Tail, tail + ball(Dreadlight, 4, [9, 8, 8]).at(-47, 0, 19));
    unit.flies(350).attacks(Gesture::Rake, 0.633, 0.337).casts(0.83, 0.51);
    unit.dies(1.67, AfterDeath::Crumbles)
}
