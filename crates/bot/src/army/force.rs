//! The army as it stands in one view.

use crate::least;
use crate::orders::Orders;
use crate::situation::{Seen, Situation, total_strength};
use gravefire_base::Vec2;
use gravefire_data::rules::Traits;
use gravefire_protocol::UnitFlags;

/// Fighters this near the thickest part of the army are its main body.
const BODY_RADIUS: f32 = 1000.0;
/// An enemy this near a fighter is in a fight with it.
pub const BATTLE_RADIUS: f32 = 700.0;

pub struct Force<'a, 'b> {
    pub fighters: Vec<&'b Seen<'a>>,
    pub body: Vec<&'b Seen<'a>>,
    /// Of the main body.
    pub centre: Vec2,
    /// Of the main body.
    pub strength: f32,
    /// The armed enemies and creeps that the main body is near.
    pub opponents: Vec<&'b Seen<'a>>,
}

impl<'a, 'b> Force<'a, 'b> {
    /// Of the fighters that the town and the scouting have left, if any.
    pub fn new(situation: &'b Situation<'a>, orders: &Orders) -> Option<Self> {
        let fighters: Vec<_> =
            situation.own.iter().filter(|unit| unit.is_fighter() && orders.is_free(unit.id)).collect();
        let (body, centre) = main_body(&fighters)?;
        let opposes = |hostile: &&Seen<'_>| {
            hostile.strength > 0.0 && body.iter().any(|unit| unit.is_within(BATTLE_RADIUS, hostile.at))
        };
        let opponents = situation.hostiles().filter(opposes).collect();
        Some(Self { strength: total_strength(body.iter().copied()), fighters, body, centre, opponents })
    }

    /// Those that were paid for.
    pub fn regulars(&self) -> impl Iterator<Item = &'b Seen<'a>> {
        self.fighters.iter().copied().filter(|unit| !unit.has(UnitFlags::SUMMONED | UnitFlags::REANIMATED))
    }

    pub fn food(&self) -> u32 {
        self.regulars().map(|unit| unit.kind.economy.price.food).sum()
    }

    /// The regulars' share of their whole life.
    pub fn health(&self) -> f32 {
        let (life, most) =
            self.regulars().fold((0.0, 1.0), |(life, most), unit| (life + unit.life, most + unit.unit.life.max));
        life / most
    }

    /// The part of the main body's strength that can hit fliers.
    pub fn anti_air(&self) -> f32 {
        total_strength(self.body.iter().copied().filter(|unit| unit.hits(Traits::AIR)))
    }

    /// Whether all that it could fight is an enemy's scout, which would lead it across the map.
    pub fn is_lured(&self, situation: &Situation<'_>) -> bool {
        let is_near = |foe: &&Seen<'_>| self.body.iter().any(|unit| unit.is_within(BATTLE_RADIUS, foe.at));
        let mut near = situation.hostiles().filter(is_near).peekable();
        near.peek().is_some() && near.all(|foe| foe.kind.worker)
    }

    /// Whether most of the army is in its main body.
    pub fn is_gathered(&self) -> bool {
        self.strength >= 0.75 * total_strength(self.fighters.iter().copied())
    }
}

/// The thickest part of an army, and its middle.
pub fn main_body<'a, 'b>(fighters: &[&'b Seen<'a>]) -> Option<(Vec<&'b Seen<'a>>, Vec2)> {
    let around = |at: Vec2| fighters.iter().copied().filter(move |unit| unit.is_within(BODY_RADIUS, at));
    let heart = least(fighters, |unit| -total_strength(around(unit.at)))?;
    let body: Vec<_> = around(heart.at).collect();
    let centre = body.iter().fold(Vec2::ZERO, |sum, unit| sum + unit.at) * (1.0 / body.len() as f32);
    Some((body, centre))
}
