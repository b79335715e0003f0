//! A small, stooped cultist in a bone mask and a wide straw hat, with a sickle and a candle.

use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 28.0, hips: 6.0, torso: 25.0, shoulders: 15.0, arm: 28.0 });
    unit.arms(Ash, Pallor, 4.0);
    unit.pair(Forearm, lathe(Ash, 5, &[[8, -9], [5, 2]]));
    unit.put(Body, loft(Ash, 7, &[[-27, 20, 20, -2], [-10, 15, 16, 0], [6, 12, 13, 0]]));
    unit.put(Body, loft(Hide, 6, &[[1, 14, 15, 0], [5, 14, 15, 0]]));
    unit.put(Chest, loft(Ash, 6, &[[0, 12, 13, 0], [20, 13, 15, 0]]));
    unit.put(Chest, loft(Team, 7, &[[9, 18, 22, -2], [21, 14, 18, -1], [28, 7, 8, 0]]));
    let hat = lathe(Hide, 8, &[[29, 0], [29, 1], [11, 7]]) + lathe(Leather, 8, &[[12, 6], [0, 17]]);
    let cowl = loft(Ash, 6, &[[-1, 11, 12, 0], [10, 13, 13, 0], [20, 10, 10, -2]]) + hat.pitch(-12).at(-3, 0, 19);
    let beak = cone(Bone, 4, 6, 17).pitch(108).at(11, 0, 8);
    let mask = ball(Bone, 6, [7, 10, 11]).at(9, 0, 10) + beak + eyes(Witchlight, 2.8).at(15, 0, 14);
    unit.put(Head, (cowl + mask).pitch(-16));
    unit.put(Hand(Right), haft(Timber, 5, 12) + crescent(Steel).scaled(1.4).roll(80).yaw(-70).up(22));
    unit.put(Hand(Left), lathe(Linen, 5, &[[3, 0], [3, 14]]) + ball(Witchlight, 4, [4, 4, 7]).up(20));
    unit.stance = unit.stance.clone().pitch(Chest, 14).pitch(Hand(Left), 0);
    unit.walks(150, 0.66).attacks(Gesture::Chop, 0.4, 0.5).casts(0.3, 0.51).sleeps();
    unit.work_loop("Stand Work", Gesture::Invoke, 1.6).work_loop("Stand Work Gold", Gesture::Invoke, 2.4);
    unit.layer("Stand Work Gold", |_| rest().shift(Body, 0, 0, -11));
    let wisps = |colours| Emitter::additive(Sprite::Glow, colours).rate(7, 0.9).thrown(40, 30, -20).radii([6, 10, 3]);
    unit.emitter(wisps([0xb0ff70, 0x40d020, 0x106020]).on(Head, [14, 0, 24]).during("Stand Work", 0.0, 1.0));
    unit.emitter(wisps([0xfff0a0, 0xffc030, 0x806010]).on(Head, [14, 0, 24]).during("Stand Work Gold", 0.0, 1.0));
    unit.dies(3.0, AfterDeath::Rots)
}
