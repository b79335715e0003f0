//! A miner king as broad as he is tall, with a crown of crystals, an anvil on a haft and an axe.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 26.0, hips: 14.0, torso: 40.0, shoulders: 32.0, arm: 40.0 });
    unit.legs(Iron, Steel, 10.5).arms(Skin, Iron, 9.5).pair(Arm, pauldron(Steel, 19) + pauldron(Team, 15).up(6));
    unit.put(Body, kilt(Team, Gold, 12, 24)).put(Chest, trunk(Iron, 40, 25, 30)).put(Cape, cape(Team, 34, 52, 0));
    let crystal = |lean: i32, height: i32| cone(Moonlight, 4, 4, height).faceted().pitch(lean).at(9, 0, 24);
    let crown = lathe(Gold, 6, &[[14, 17], [15, 26]]) + crystal(18, 16).around(5) + cone(Moonlight, 4, 6, 24).up(25);
    let braid = tube(Ginger, 4, &[[12, 8, 6, 5], [20, 12, -10, 5], [21, 12, -24, 3]]);
    let clasp = ball(Gold, 4, [5, 5, 5]).at(21, 12, -24);
    unit.put(Head, (face() + beard(Ginger, 22) + (braid + clasp).mirrored() + crown).scaled(1.2).at(6, 0, -2));
    unit.put(Hand(Right), haft(Timber, 14, 36) + anvil().yaw(-70).up(32));
    unit.put(Hand(Left), axe(Steel).scaled(1.3).yaw(50).pitch(50));
    unit.walks(250, 0.6).attacks(Gesture::Chop, 0.35, 0.65).casts(0.4, 0.5);
    unit.dies(2.5, AfterDeath::Dissipates(0xffe090))
}
