//! What an ability declares about itself. Its hooks, which change the world, are added by `ops::hooks`.

use super::{BuffTags, JobKind, Loaded, Loader, Modifier, Statuses, Store, Unit};
use gravefire_base::{Millis, ObjectId};
use gravefire_data::economy::{Harvest, Repair};
use gravefire_data::rules::UnitType;
use gravefire_protocol::{Aim, Refusal};
use serde::{Deserialize, Serialize};
use std::any::Any;

/// Ties behaviour to the `code` column (S1).
#[derive(Clone, Copy)]
pub struct Registration {
    pub codes: &'static [&'static [u8; 4]],
    /// A passive ability has none.
    pub order: Option<OrderName>,
    /// For an ability that no table lists: the types that have it. Its row is its first code, with every column blank.
    pub given_to: Option<fn(&UnitType) -> bool>,
    /// Reads one level of one row.
    pub load: fn(&mut Loader<'_>) -> Loaded,
}

#[derive(Clone, Copy)]
pub struct OrderName {
    /// The string where a row gives none.
    pub string: &'static str,
    /// The game's own number. Those that switch autocast on and off follow it, as does the one that turns it off.
    pub number: Option<u32>,
    /// Whether a row with no `Orderon` and `Orderoff` autocasts, by the string with `on` or `off` after it.
    pub autocasts: bool,
}

impl Registration {
    pub const fn passive(codes: &'static [&'static [u8; 4]], load: fn(&mut Loader<'_>) -> Loaded) -> Self {
        Self { codes, order: None, given_to: None, load }
    }

    /// `number` is 0 for an order that the game has no number for.
    pub const fn spell(
        codes: &'static [&'static [u8; 4]],
        (string, number): (&'static str, u32),
        load: fn(&mut Loader<'_>) -> Loaded,
    ) -> Self {
        let number = if number == 0 { None } else { Some(number) };
        Self { order: Some(OrderName { string, number, autocasts: false }), ..Self::passive(codes, load) }
    }

    #[must_use]
    pub const fn with_autocast(mut self) -> Self {
        if let Some(order) = &mut self.order {
            order.autocasts = true;
        }
        self
    }

    pub fn has_code(&self, code: ObjectId) -> bool {
        self.codes.contains(&&code.0)
    }
}

type UnitQuestion<T> = Box<dyn Fn(&Store, &Unit) -> T + Send + Sync>;
type TargetCheck = Box<dyn Fn(&Store, &Unit, &Unit) -> Result<(), Refusal> + Send + Sync>;

/// One level of one row, with its data read. An ability sets only what is special about it.
#[derive(Default)]
pub struct Ability {
    /// What an order must name.
    pub aim: Aim,
    /// The corpses that a cast needs. With none to be found, it is refused.
    pub corpses: Option<CorpseNeed>,
    /// Who picks first when a group shares out the corpses (S4).
    pub sharing: Sharing,
    /// It takes effect as it is ordered, and the caster goes on with what it was doing.
    pub is_instant: bool,
    /// For a spell that goes on after its effect.
    pub channel: Option<Channel>,
    /// How often its timer hook is called, while its owner is alive and finished.
    pub pulse: Option<Millis>,

    /// What it does to its owner, or an item's to the bearer.
    pub modifiers: Vec<Modifier>,
    pub statuses: Statuses,
    pub buff: BuffRules,
    /// The fire that its owner shows when hurt, building or not (F14).
    pub burns_as: Option<gravefire_data::fire::FireFamily>,

    pub corpse_capacity: u32,
    /// In the places that the `cargoSize` of a type counts.
    pub passenger_capacity: u32,
    pub inventory: Option<InventoryRules>,
    /// The jobs that its work hook does.
    pub work: Option<JobKind>,
    pub harvest: Option<Harvest>,
    pub repair: Option<Repair>,

    #[doc(hidden)]
    pub questions: Questions,
    #[doc(hidden)]
    pub hooks: ErasedHooks,
}

/// What only reads the world.
#[derive(Default)]
pub struct Questions {
    pub(crate) check: Option<UnitQuestion<Result<(), Refusal>>>,
    pub(crate) check_target: Option<TargetCheck>,
    pub(crate) urgency: Option<UnitQuestion<Option<f64>>>,
    pub(crate) is_on: Option<UnitQuestion<bool>>,
}

/// Hooks take a `Sim`, which is built on this module. Their type is erased here so that imports point one way.
#[derive(Default)]
pub struct ErasedHooks {
    pub(crate) table: Option<Box<dyn Any + Send + Sync>>,
    /// The points at which it has a hook for its owner, and for the bearer of its buff.
    pub(crate) points: [HookPoints; 2],
}

bitflags::bitflags! {
    /// A unit's stats say which of these it has any hook for, so that most attacks need not look.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub(crate) struct HookPoints: u8 {
        const ATTACK = 1;
        const INCOMING_DAMAGE = 1 << 1;
        const CAST = 1 << 2;
        const DEATH = 1 << 3;
    }
}

impl Ability {
    /// Its own reasons to refuse. It is asked at the order, again before the effect, and for the button.
    #[must_use]
    pub fn check(mut self, check: impl Fn(&Store, &Unit) -> Result<(), Refusal> + Send + Sync + 'static) -> Self {
        self.questions.check = Some(Box::new(check));
        self
    }

    /// Its own reasons to refuse a living unit that the row's mask allows. It is given the caster and then the target.
    #[must_use]
    pub fn check_target(
        mut self,
        check: impl Fn(&Store, &Unit, &Unit) -> Result<(), Refusal> + Send + Sync + 'static,
    ) -> Self {
        self.questions.check_target = Some(Box::new(check));
        self
    }

    /// For autocast on friends: the lowest is served first, and `None` is passed over.
    #[must_use]
    pub fn urgency(mut self, urgency: impl Fn(&Store, &Unit) -> Option<f64> + Send + Sync + 'static) -> Self {
        self.questions.urgency = Some(Box::new(urgency));
        self
    }
}

/// What an ability's buff does to whoever has it.
#[derive(Default)]
pub struct BuffRules {
    /// The first says which of two such buffs is the stronger.
    pub modifiers: Vec<Modifier>,
    pub statuses: Statuses,
    pub tags: BuffTags,
    /// A word that it adds to its bearer's animations, such as `defend`.
    pub animation_word: Option<&'static str>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Channel {
    pub length: Millis,
    /// Whether an order to a group that the caster is in leaves the channel alone (S4).
    pub outlasts_group_orders: bool,
    /// Whether the corpse that it has reserved is used up however it ends (K5).
    pub consumes_corpse: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Sharing {
    #[default]
    OldestFirst,
    /// The lowest fraction of life, then the oldest.
    MostInjuredFirst,
}

/// What an ability wants of its corpses.
#[derive(Debug, Clone, Copy)]
pub struct CorpseNeed {
    /// From centre to centre (B1).
    pub radius: f32,
    pub ranking: Ranking,
    pub take: Take,
    pub heroes: bool,
    /// Only corpses that lie on the ground, past their death animation.
    pub lying_only: bool,
}

/// Ties go to the nearest, and then to the oldest unit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ranking {
    Nearest,
    LowestLevel,
    HighestLevel,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Take {
    /// The caster picks one and walks into range of it.
    One,
    /// The same, but the order may name the corpse.
    OneOrNamed,
    /// The caster stays put, and takes what is there when the spell lands.
    UpTo(u32),
}

/// What an inventory ability allows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InventoryRules {
    pub capacity: u32,
    pub spills_at_death: bool,
    /// Without this it only carries, and gains nothing from its items.
    pub uses: bool,
    pub takes: bool,
    pub drops: bool,
}
