//! Finishes a body with the sequences that every creep has, at the pace of its row.

use crate::art::units::undead::animate_crawler;
use crate::art::{kit::*, rigs::*};
use crate::rules::{self, value};

/// What a model takes from the first row that names it.
pub struct Row {
    pub speed: u16,
    /// The times to and after a blow.
    pub attack: [f32; 2],
    /// The times to and after a spell.
    pub spell: [f32; 2],
    pub death: f32,
    pub after_death: AfterDeath,
}

/// For a type that has no weapon or casts at once. A map may still give it a weapon or a spell.
const USUAL_TIMES: [f32; 2] = [0.3, 0.5];

impl Row {
    pub fn of(path: &str) -> Self {
        let row = rules::units_drawn_by(path).next().unwrap_or_else(|| panic!("no row names {path}"));
        let number = |key| value(row, key).and_then(|text| text.parse::<f32>().ok()).filter(|&number| number > 0.0);
        let needed = |key| number(key).unwrap_or_else(|| panic!("{} has no {key}", row.name));
        let times = |to, after| number(to).zip(number(after)).map_or(USUAL_TIMES, Into::into);
        let decays = rules::units_drawn_by(path).any(|row| matches!(value(row, "deathType"), Some("2" | "3")));
        Self {
            speed: needed("walk") as u16,
            attack: times("dmgpt1", "backSw1"),
            spell: times("castpt", "castbsw"),
            death: needed("death"),
            after_death: if decays { AfterDeath::Rots } else { AfterDeath::Crumbles },
        }
    }

    pub fn walker(&self, mut unit: Biped, gesture: Gesture) -> Figure {
        let stride = (unit.place(Head, &rest()).z / 105.0).clamp(0.5, 0.95);
        unit.walks(self.speed, stride).sleeps();
        self.biped(unit, gesture)
    }

    pub fn floater(&self, mut unit: Biped, gesture: Gesture) -> Figure {
        let slumped = unit.stance.clone() + rest().pitch(Chest, 24).pitch(Head, 36).pitch(Hand(Right), 50);
        unit.drifts(self.speed).clip(sleep(&slumped, Body));
        self.biped(unit, gesture)
    }

    fn biped(&self, mut unit: Biped, gesture: Gesture) -> Figure {
        unit.attacks(gesture, self.attack[0], self.attack[1]).casts(self.spell[0], self.spell[1]);
        lively(unit.dies(self.death, self.after_death))
    }

    /// `lag` is as for [`Beast::walks`].
    pub fn beast(&self, mut unit: Beast, gesture: Gesture, lag: f32) -> Figure {
        let height = unit.place(Body, &rest()).z;
        unit.walks(self.speed, 0.42 + height / 200.0, lag);
        unit.attacks(gesture, self.attack[0], self.attack[1]).casts(self.spell[0], self.spell[1]);
        let lying = rest().shift(Body, 0, 0, -0.62 * height).turn(Neck, 24, 0, 28).pitch(Chest, 16).pitch(Head, 30);
        let folded = [(Left, 0), (Right, 0), (Left, 1), (Right, 1)].into_iter().fold(lying, |pose, (side, pair)| {
            pose.turn(Thigh(side, pair), -58, 0, 16).pitch(Shin(side, pair), if pair == 0 { -24 } else { 140 })
        });
        let asleep = sleep(&(unit.stance.clone() + folded), Body);
        unit.clip(asleep);
        lively(unit.dies(self.death, self.after_death))
    }

    pub fn flyer(&self, mut unit: Flyer, gesture: Gesture) -> Figure {
        unit.flies(self.speed).attacks(gesture, self.attack[0], self.attack[1]);
        unit.casts(self.spell[0], self.spell[1]).sleeps().appears();
        unit.dies(self.death, self.after_death)
    }

    pub fn crawler(&self, unit: Figure) -> Figure {
        let mut unit = animate_crawler(unit, (self.speed, 0.6), self.attack, self.spell, self.death, self.after_death);
        let lying = rest().shift(Body, 0, 0, -8).pitch(Head, 14);
        let raised = |pose: Pose, pair| pose.turn(Thigh(Left, pair), 0, 20, 0).turn(Thigh(Right, pair), 0, 20, 0);
        unit.clip(sleep(&(0..3).fold(lying, raised), Body));
        lively(unit)
    }
}

/// Sleep in a pose, in which a joint swells with each breath.
pub fn sleep(pose: &Pose, joint: Joint) -> Clip {
    Clip::cycle("Sleep", 3.4, |angle| pose.clone() + rest().scale(joint, 1.0 + 0.025 * angle.sin()))
}

/// Swings the tail, and adds a Birth for when an item or a spell summons the creep.
fn lively(mut figure: Figure) -> Figure {
    for name in ["Stand", "Walk"] {
        figure.layer(name, |part| rest().turn(Tail, 0, 0, 14.0 * (part * std::f32::consts::TAU).sin()));
    }
    if !figure.plays("Birth") {
        let stance = figure.standing().clone();
        let [small, large] = [0.05, 1.12].map(|size| stance.clone().scale(Ground, size));
        figure.clip(Clip::keyed("Birth", &[(0.0, &small), (0.6, &large), (1.0, &stance)]));
    }
    figure
}

/// Replaces the rig's skeleton. The remains sink only as far as it would have, so they must be no taller.
pub fn leaving(mut figure: Figure, remains: Shape) -> Figure {
    figure.clear(PartGroup::Remains).put_in(PartGroup::Remains, Remains, remains);
    figure
}

/// Leaves broken pieces in place of bones.
pub fn leaving_pieces(figure: Figure, large: Paint, small: Paint) -> Figure {
    let piece = |seed: u64| {
        let (paint, size) = if seed.is_multiple_of(2) { (large, 13) } else { (small, 8) };
        ball(paint, 5, [size + 3, size, size - 2]).rough(2, seed).at(13.0 * (seed as f32).sqrt(), 0, 3)
    };
    let pieces: Shape = (0..11).map(|seed| piece(seed).yaw(seed as f32 * 137.5)).sum();
    leaving(figure, pieces + cone(Ash, 9, 46, 2.5).rough(1, 3))
}
