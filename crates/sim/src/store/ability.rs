//! What an ability declares about itself. Its hooks, which change the world, are added by `ops::hooks`.

use super::{BuffTags, JobKind, Modifier, Statuses, Store, Unit};
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::economy::{Harvest, Repair};
use gravefire_protocol::{Aim, Refusal, ShopView};
use serde::{Deserialize, Serialize};
use std::any::Any;

type UnitQuestion<T> = Box<dyn Fn(&Store, &Unit) -> T + Send + Sync>;
type PointCheck = Box<dyn Fn(&Store, &Unit, Vec2) -> Result<(), Refusal> + Send + Sync>;
type ShopQuestion = Box<dyn Fn(&Store, &Unit, PlayerId) -> Option<ShopView> + Send + Sync>;
type PairQuestion<T> = Box<dyn Fn(&Store, &Unit, &Unit) -> T + Send + Sync>;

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
    /// It is no magic, so neither immunity nor a spell shield stops it.
    pub is_physical: bool,
    /// An order that comes while it is being cast waits for it.
    pub is_uninterruptible: bool,
    pub missile: MissileUse,
    /// Its autocast picks among enemies, and not among friends.
    pub autocasts_on_enemies: bool,
    /// For a spell that goes on after its effect.
    pub channel: Option<Channel>,
    /// How often its timer hook is called, while its owner is alive and finished.
    pub pulse: Option<Millis>,

    /// What it does to its owner, or an item's to the bearer.
    pub modifiers: Vec<Modifier>,
    pub statuses: Statuses,
    pub buff: BuffRules,
    /// For an ability that gives several buffs: the rules of parts 1 and up.
    pub more_buffs: Vec<BuffRules>,
    /// Its hit hook also runs on those whom the attack splashes.
    pub hits_splashed: bool,
    /// When it is ready, its owner only seems to die, and stands up again after this long.
    pub reincarnation: Option<Millis>,
    pub hides_button: bool,
    /// Its owner wears the row's target art.
    pub is_worn: bool,
    /// The rows whose buttons are on its page.
    pub contents: Vec<ObjectId>,
    /// The name of that page. A unit's abilities that give one name share one page.
    pub page: Option<String>,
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
    pub roles: super::Roles,

    #[doc(hidden)]
    pub questions: Questions,
    #[doc(hidden)]
    pub hooks: ErasedHooks,
}

/// What only reads the world.
#[derive(Default)]
pub struct Questions {
    pub(crate) check: Option<UnitQuestion<Result<(), Refusal>>>,
    pub(crate) check_target: Option<PairQuestion<Result<(), Refusal>>>,
    pub(crate) check_point: Option<PointCheck>,
    pub(crate) urgency: Option<PairQuestion<Option<f64>>>,
    pub(crate) is_on: Option<UnitQuestion<bool>>,
    pub(crate) offers: Option<ShopQuestion>,
    /// Whether `check` or `is_on` reads more than the unit. Its button must then be asked about in every tick.
    pub(crate) reads_store: bool,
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
        const TARGETED = 1 << 4;
        const OFFERS = 1 << 7;
    }
}

impl Ability {
    /// Its own reasons to refuse. It is asked at the order, again before the effect, and for the button.
    #[must_use]
    pub fn check(mut self, check: impl Fn(&Store, &Unit) -> Result<(), Refusal> + Send + Sync + 'static) -> Self {
        self.questions.check = Some(Box::new(check));
        self.questions.reads_store = true;
        self
    }

    /// A [`Self::check`] that costs a view nothing until the caster changes. It must not go by how the caster moves.
    #[must_use]
    pub fn check_caster(mut self, check: impl Fn(&Unit) -> Result<(), Refusal> + Send + Sync + 'static) -> Self {
        self.questions.check = Some(Box::new(move |_, unit| check(unit)));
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

    /// Its own reasons to refuse a point.
    #[must_use]
    pub fn check_point(
        mut self,
        check: impl Fn(&Store, &Unit, Vec2) -> Result<(), Refusal> + Send + Sync + 'static,
    ) -> Self {
        self.questions.check_point = Some(Box::new(check));
        self
    }

    /// What its owner offers a player. A view joins the answers of all a unit's abilities.
    #[must_use]
    pub fn offers(
        mut self,
        offers: impl Fn(&Store, &Unit, PlayerId) -> Option<ShopView> + Send + Sync + 'static,
    ) -> Self {
        self.questions.offers = Some(Box::new(offers));
        self.hooks.points[0] |= HookPoints::OFFERS;
        self
    }

    /// For autocast, given the caster and then a target: the lowest is served first, and `None` is passed over.
    #[must_use]
    pub fn urgency(mut self, urgency: impl Fn(&Store, &Unit, &Unit) -> Option<f64> + Send + Sync + 'static) -> Self {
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
    /// How often the buff's pulse hook is called.
    pub pulse: Option<Millis>,
    /// The share by which its bearer is drawn larger.
    pub growth: f32,
    /// The height at which its bearer is drawn.
    pub height: Option<f32>,
}

/// What a row's `Missilespeed` does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum MissileUse {
    /// A spell at a unit or a destructable takes effect when its missile arrives.
    #[default]
    AtObjects,
    /// So does one at a point.
    Always,
    /// It takes effect at once, and launches whatever missiles it wants.
    Own,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Channel {
    pub length: Millis,
    /// Whether an order to a group that the caster is in leaves the channel alone (S4).
    pub outlasts_group_orders: bool,
    /// Whether the corpse that it has reserved is used up however it ends (K5).
    pub consumes_corpse: bool,
    /// It goes on for as long as its target lives, even if it could no longer be aimed at it.
    pub holds_target: bool,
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
    pub tauren_only: bool,
}

impl CorpseNeed {
    /// Any corpse but a hero's.
    pub fn new(radius: f32, ranking: Ranking, take: Take) -> Self {
        Self { radius, ranking, take, heroes: false, lying_only: false, tauren_only: false }
    }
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
