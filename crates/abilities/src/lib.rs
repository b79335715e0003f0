//! Every ability, in families that share their effects. `docs/adding-an-ability.md` walks through one.
//!
//! An ability reads through a [`Store`](gravefire_sim::Store) and writes through a [`Sim`](gravefire_sim::Sim). It
//! cannot step the world, make a view or reach a field that the simulation keeps in step with an index.

mod ancients;
mod attacks;
mod cargo;
mod corpses;
mod death;
mod economy;
mod items;
mod passives;
mod shared;
mod shops;
mod spells;

use gravefire_base::ObjectId;
use gravefire_data::fire::FireMode;
use gravefire_data::{Problem, Rules, Tables};
use gravefire_sim::{Registration, Spellbook};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// A title for the reference, and the abilities of one file.
pub type Family = (&'static str, &'static [Registration]);

pub fn families() -> impl Iterator<Item = Family> {
    [
        corpses::ALL,
        death::ALL,
        spells::ALL,
        attacks::ALL,
        passives::ALL,
        items::ALL,
        economy::ALL,
        ancients::ALL,
        shops::ALL,
        cargo::ALL,
    ]
    .into_iter()
    .flatten()
    .copied()
}

/// By code.
pub fn registrations() -> &'static BTreeMap<ObjectId, &'static Registration> {
    static ALL: LazyLock<BTreeMap<ObjectId, &Registration>> = LazyLock::new(|| {
        families().flat_map(|(_, all)| all).flat_map(|it| it.codes().map(move |code| (code, it))).collect()
    });
    &ALL
}

/// The rules, with each unit type's part in the economy read from its abilities.
pub fn read_rules(tables: Tables, fire: FireMode) -> Result<Rules, Problem> {
    Rules::new(tables, fire, economy::read_role)
}

pub fn spellbook(rules: &Rules) -> Spellbook {
    Spellbook::new(rules, registrations().clone())
}

/// Every code that the game has, whether or not it is implemented.
pub fn stock_codes() -> impl Iterator<Item = &'static str> {
    include_str!("stock_codes.txt").split_whitespace()
}

/// What an implemented code is known to leave out.
pub fn shortfall(code: ObjectId) -> Option<&'static str> {
    registrations().get(&code)?.shortfall
}

/// Whether rows with this `code` do anything.
pub fn implements(code: ObjectId) -> bool {
    registrations().contains_key(&code)
}

/// What nearly every ability needs.
mod prelude {
    pub use crate::shared::*;
    pub use gravefire_base::{Millis, ObjectId, STEP, Vec2};
    pub use gravefire_data::{ObjectKind, Problem};
    pub use gravefire_protocol::{Aim, ArtField, Order, Refusal, Target, UnitId};
    pub use gravefire_sim::{
        Ability, Buff, BuffRules, BuffTags, Casting, Channel, Damage, DamageFlags, DamageType, DeathCause, EndReason,
        FollowUp, Holder, Loaded, Loader, MissileUse, Modifier, Registration, Roles, Sim, Stat, Statuses, Store, Task,
        TraceEvent, Unit, Victim,
    };
}
