//! Which fire a damaged building shows (F2 to F4, F13).

use crate::rules::RowArt;
use crate::{ObjectKind, Origin, Problem, Tables};
use gravefire_base::{FireSlot, ObjectId};
use gravefire_formats::GamePath;
use std::sync::Arc;

/// Life as one byte. It is at least 1 while the unit lives, so that a building with a sliver of life still burns.
pub fn health_byte(life: f32, max_life: f32) -> u8 {
    // In double precision the product is exact, so a threshold is never missed by rounding.
    if life > 0.0 { ((255.0 * f64::from(life) / f64::from(max_life)) as u8).max(1) } else { 0 }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FireTier {
    Small,
    Medium,
    Severe,
}

impl FireTier {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Severe];

    pub fn for_health(health: u8) -> Option<Self> {
        match health {
            1..=63 => Some(Self::Severe),
            64..=127 => Some(Self::Medium),
            128..=191 => Some(Self::Small),
            _ => None,
        }
    }

    pub fn word(self) -> &'static str {
        ["small", "medium", "severe"][self as usize]
    }

    /// The slots that burn under [`FireMode::Standard`].
    pub fn standard_slots(self) -> &'static [FireSlot] {
        use FireSlot::{Fifth, First, Fourth, Second, Third};
        match self {
            Self::Small => &[First, Second],
            Self::Medium => &[First, Second, Fourth, Fifth],
            Self::Severe => &[First, Second, Third, Fourth, Fifth],
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FireFamily {
    Human,
    Orc,
    NightElf,
    Undead,
}

impl FireFamily {
    pub const ALL: [Self; 4] = [Self::Human, Self::Orc, Self::NightElf, Self::Undead];

    /// Every race without a fire of its own burns as humans do.
    pub fn of_race(race: &str) -> Self {
        match race.to_ascii_lowercase().as_str() {
            "orc" => Self::Orc,
            "nightelf" => Self::NightElf,
            "undead" => Self::Undead,
            _ => Self::Human,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum FireMode {
    /// One model for each tier, on the slots that players have observed (F3, F4).
    #[default]
    Standard,
    /// A model for each slot, from the data's twelve `Xf` effect rows (F13).
    Authored,
}

/// One look of fire.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Overlay {
    pub tier: FireTier,
    /// In slot order.
    pub models: Vec<(FireSlot, GamePath)>,
    pub looped_sound: Option<String>,
}

impl Overlay {
    pub fn slot_mask(&self) -> u8 {
        self.models.iter().fold(0, |mask, (slot, _)| mask | slot.bit())
    }

    fn standard(family: FireFamily, tier: FireTier) -> Self {
        let (size, number) = [("Small", 2), ("Large", 2), ("Large", 1)][tier as usize];
        let (folder, prefix, sound) = match family {
            FireFamily::Human | FireFamily::Orc => (size, "", "Human"),
            FireFamily::NightElf => ("NightElf", "Elf", "NightElf"),
            FireFamily::Undead => ("Undead", "Undead", "Undead"),
        };
        let model = GamePath::new(&format!(r"Environment\{folder}BuildingFire\{prefix}{size}BuildingFire{number}.mdx"));
        Self {
            tier,
            models: tier.standard_slots().iter().map(|&slot| (slot, model.clone())).collect(),
            looped_sound: Some(format!("{sound}Fire{}", ["Small", "Medium", "Large"][tier as usize])),
        }
    }

    fn authored(family: FireFamily, tier: FireTier, tables: &Tables) -> Result<Self, Problem> {
        let id = ObjectId([b'X', b'f', b"honu"[family as usize], b"sml"[tier as usize]]);
        let record = tables.get(ObjectKind::Buff, id).ok_or_else(|| Problem {
            origin: Arc::new(Origin::new(r"Units\AbilityBuffData.slk", None)),
            object: format!("buff {id}"),
            field: "Targetart".into(),
            cause: "authored fire needs this row, and no layer of the data has it".into(),
        })?;
        let art = RowArt::read(record);
        let mut models = Vec::new();
        for art in art.target {
            let names = |wanted: &str| art.attachment.split(' ').any(|word| word.eq_ignore_ascii_case(wanted));
            let Some(slot) = FireSlot::ALL.into_iter().find(|slot| names("sprite") && names(slot.word())) else {
                let cause = format!("`{}` is not a fire slot such as `sprite,first`", art.attachment);
                return Err(record.problem("Targetattach", cause));
            };
            models.push((slot, art.model));
        }
        models.sort_by_key(|&(slot, _)| slot);
        Ok(Self { tier, models, looped_sound: art.looped_sound })
    }
}

/// The small table that a unit's `effect` byte indexes (F7). Effect 0 is no fire.
#[derive(Debug, Clone)]
pub struct FireOverlays(Vec<Overlay>);

impl FireOverlays {
    pub fn standard() -> Self {
        Self(Self::keys().map(|(family, tier)| Overlay::standard(family, tier)).collect())
    }

    pub fn new(mode: FireMode, tables: &Tables) -> Result<Self, Problem> {
        match mode {
            FireMode::Standard => Ok(Self::standard()),
            FireMode::Authored => Self::keys()
                .map(|(family, tier)| Overlay::authored(family, tier, tables))
                .collect::<Result<_, _>>()
                .map(Self),
        }
    }

    fn keys() -> impl Iterator<Item = (FireFamily, FireTier)> {
        FireFamily::ALL.into_iter().flat_map(|family| FireTier::ALL.map(|tier| (family, tier)))
    }

    /// The effect of a finished building with this health byte.
    pub fn effect(family: FireFamily, health: u8) -> u8 {
        FireTier::for_health(health).map_or(0, |tier| 1 + 3 * family as u8 + tier as u8)
    }

    pub fn get(&self, effect: u8) -> Option<&Overlay> {
        self.0.get(usize::from(effect).checked_sub(1)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_health_byte_floors_but_never_to_zero() {
        let bytes = [500.0, 377.0, 376.0, 251.0, 250.0, 126.0, 125.0, 0.01, 0.0].map(|life| health_byte(life, 500.0));
        assert_eq!(bytes, [255, 192, 191, 128, 127, 64, 63, 1, 0]);
    }

    #[test]
    fn tiers_change_at_the_stated_bytes() {
        use FireTier::{Medium, Severe, Small};
        let tiers = [192, 191, 128, 127, 64, 63, 1, 0].map(FireTier::for_health);
        assert_eq!(
            tiers,
            [None, Some(Small), Some(Small), Some(Medium), Some(Medium), Some(Severe), Some(Severe), None]
        );
    }
}
