//! What things cost, what they require and where they can stand. The server, the client and the computer player all
//! ask these pure functions, so they cannot disagree.

mod constants;
mod offer;
mod placement;
mod research;
mod roles;

pub use constants::{EconomyConstants, Race, Refunds};
pub use offer::{Label, Means, Offer, OfferKind};
pub(crate) use offer::{availability, equivalents, read_requirements};
pub use placement::{Survey, snap};
pub use research::ResearchCost;
pub use roles::{BuildStyle, Dice, Harvest, Mine, ReadRole, Repair, UnitEconomy};

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Price {
    pub gold: u32,
    pub lumber: u32,
    pub food: u32,
}

/// The food is left out, since it is not paid.
impl std::iter::Sum for Price {
    fn sum<I: Iterator<Item = Self>>(prices: I) -> Self {
        prices.fold(Self::default(), |sum, price| Self {
            gold: sum.gold.saturating_add(price.gold),
            lumber: sum.lumber.saturating_add(price.lumber),
            food: 0,
        })
    }
}

/// Why something cannot be bought or placed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Denial {
    /// The maker does not offer it, or its last level has been researched.
    NotOffered,
    Requires,
    /// It is being researched already.
    Underway,
    HeroLimit,
    NoGold,
    NoLumber,
    NoFood,
    FoodCeiling,
    Blocked,
    NeedsBlight,
    NeedsMine,
    TooNearMine,
}

impl Denial {
    /// The key of the refusal that the server would give, for [`Rules::refusal_text`](crate::Rules::refusal_text).
    pub fn key(self) -> &'static str {
        match self {
            Self::NotOffered => "Notoffered",
            Self::Requires => "Requires",
            Self::Underway => "Underway",
            Self::HeroLimit => "Herolimit",
            Self::NoGold => "Nogold",
            Self::NoLumber => "Nolumber",
            Self::NoFood => "Nofood",
            Self::FoodCeiling => "Maxsupply",
            Self::Blocked => "Cantplace",
            Self::NeedsBlight => "Offblight",
            Self::NeedsMine => "Targetgoldmine",
            Self::TooNearMine => "Tooclosetomine",
        }
    }
}
