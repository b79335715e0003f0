//! Riders of the air, and the firebird.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

fn bird_head(plumage: Paint, eye: Paint) -> Shape {
    let beak = tube(Gold, 4, &[[26, 0, 18, 7], [39, 0, 17, 4], [42, 0, 8, 0]]);
    tube(plumage, 6, &[[-6, 0, -2, 15], [10, 0, 12, 12], [22, 0, 19, 12], [31, 0, 18, 5]])
        + beak
        + ball(eye, 4, [3, 3, 3]).at(26, 8, 23).mirrored()
}

/// Half lion and half eagle, under a rider with a storm hammer.
pub fn gryphon() -> Figure {
    let mut unit = Flyer::new(20, [[14, 14, 10], [32, 0, 6], [-42, 0, 4]], 100, 0.9);
    unit.feathered_wings(Leather, Linen);
    let paws = tube(Amber, 4, &[[-26, 12, -4, 11], [-34, 16, -24, 6], [-52, 16, -28, 5]])
        + tube(Gold, 4, &[[22, 12, -10, 7], [28, 14, -26, 4], [42, 14, -26, 5]]);
    let saddle = loft(Team, 6, &[[-2, 24, 25, -4], [16, 22, 20, -4], [23, 16, 8, -4]]);
    unit.put(Body, ball(Amber, 7, [48, 21, 20]) + paws.mirrored() + saddle);
    let tufts = cone(Linen, 3, 4, 18).pitch(-55).at(16, 7, 26).mirrored();
    unit.put(Neck, (bird_head(Linen, Soot) + tufts).scaled(1.15));
    let tail = tube(Amber, 4, &[[0, 0, 0, 4], [-22, 0, -4, 3], [-38, 0, 8, 3]]);
    unit.put(Tail, tail + ball(Timber, 4, [11, 7, 7]).at(-43, 0, 11));
    seat_rider(&mut unit, [-4, 0, 20], Steel);
    unit.put(Head, face() + beard(Ginger, 14) + lathe(Steel, 6, &[[14, 17], [11, 26], [0, 36]]));
    unit.put(Hand(Right), haft(Timber, 8, 26) + block(Moonlight, 24, 13, 14).up(24));
    unit.stance = Frame::guard();
    unit.flies(200).attacks(Gesture::Chop, 0.8, 0.87).casts(0.3, 0.5);
    unit.dies(1.67, AfterDeath::Crumbles)
}

/// A swallow-tailed wind serpent, under a lancer.
pub fn dragonhawk() -> Figure {
    let mut unit = Flyer::new(13, [[10, 9, 6], [28, 0, 2], [-30, 0, 0]], 84, 0.7);
    unit.webbed_wings(Gold, Team);
    unit.put(Body, ball(Teal, 6, [38, 14, 13]));
    let crest = blade(Gold, &[[24, 28], [4, 46], [8, 28], [-10, 28], [6, 16]]);
    unit.put(Neck, (bird_head(Teal, Lamplight) + crest).stretched(1.2, 0.75, 0.8));
    let streamer = plate(Gold, 3, &[[0, 0], [12, -12], [20, -46], [4, -18]]).pitch(90).at(-46, 0, 2);
    unit.put(Tail, tube(Teal, 5, &[[4, 0, 0, 9], [-26, 0, -4, 6], [-52, 0, 2, 3]]) + streamer.mirrored());
    seat_rider(&mut unit, [-4, 0, 13], Linen);
    unit.put(Head, (face() + hair(Straw, 8) + hoop(Gold, 16).up(20)).scaled(0.9));
    unit.put(Hand(Right), haft(Linen, 24, 62) + cone(Steel, 4, 5, 20).up(60));
    unit.stance = Frame::guard().turn(Hand(Right), 64, -6, 0);
    unit.flies(200).attacks(Gesture::Thrust, 0.43, 0.633).casts(0.3, 1.03);
    unit.dies(2.13, AfterDeath::Crumbles)
}

/// Its alternate form is the egg that it burns down to.
pub fn phoenix() -> Figure {
    let mut unit = Flyer::new(15, [[8, 10, 6], [22, 0, 4], [-26, 0, 0]], 112, 1.0);
    unit.feathered_wings(Gold, Ember);
    unit.put(Body, ball(Ginger, 6, [32, 16, 15]) + ball(Team, 6, [24, 12, 10]).up(9));
    unit.put(Neck, (bird_head(Ginger, Soot) + flame(Lamplight, 5, 26).at(16, 0, 24).row(2, [9, 0, 3])).scaled(0.9));
    let plume = |turn: i32| {
        let eye = ball(Team, 4, [11, 8, 5]).at(-62, 0, 1);
        (plate(Ember, 3, &[[0, 0], [11, -62], [0, -92], [-11, -62]]).pitch(90) + eye).yaw(turn)
    };
    unit.put(Tail, [-22, 0, 22].into_iter().map(plume).sum());
    unit.flies(200).attacks(Gesture::Rake, 0.43, 0.633).casts(0.3, 0.5).appears();
    for joint in [WingTip(Left), WingTip(Right), Tail] {
        unit.emitter(while_alive(embers(13).on(joint, [-16, 0, 0])));
    }
    two_forms(unit.dies(0.7, AfterDeath::Crumbles), egg())
}

fn egg() -> Figure {
    let mut unit = Machine::new(8, [0, 0, 0]);
    let coal = ball(Ash, 4, [12, 12, 9]).rough(2, 1).at(24, 0, 0) + flame(Ember, 6, 22).at(24, 0, 0).yaw(26);
    let shell = lathe(Gold, 8, &[[12, 0], [22, 14], [20, 34], [11, 50], [0, 56]]);
    unit.put(Body, coal.around(7)).put(Head, shell + lathe(Team, 8, &[[22, 27], [17, 42]]));
    unit.stays(200).casts(0.3, 0.51).rises();
    unit.emitter(embers(10).across(44).during("Stand", 0.0, 1.0));
    unit.dies(1.33, AfterDeath::Crumbles, [Ash, Gold])
}
