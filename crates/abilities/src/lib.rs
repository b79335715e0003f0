//! Every ability: one file for each, and one line here that registers it. `docs/adding-an-ability.md` walks through one.
//!
//! An ability reads through a [`Store`](gravefire_sim::Store) and writes through a [`Sim`](gravefire_sim::Sim). It
//! cannot step the world, make a view or reach a field that the simulation keeps in step with an index.

mod aura;
mod bash;
mod blizzard;
mod cannibalize;
mod corpse_hold;
mod death_pact;
mod defend;
mod dispel;
mod economy;
mod graveyard;
mod heal;
mod holy_light;
mod inventory;
mod invulnerable;
mod locust;
mod morph;
mod on_fire;
mod orb;
mod potion;
mod raise_dead;
mod resurrection;
mod shop;
mod stat_bonus;
mod stat_buff;
mod tome;
mod transport;
mod wander;
mod wind_walk;

use gravefire_base::ObjectId;
use gravefire_data::fire::FireMode;
use gravefire_data::{Problem, Rules, Tables};
use gravefire_sim::{Registration, Spellbook};

pub const REGISTRATIONS: &[Registration] = &[
    aura::DEVOTION_AURA,
    aura::UNHOLY_AURA,
    bash::BASH,
    blizzard::BLIZZARD,
    cannibalize::CANNIBALIZE,
    corpse_hold::CORPSE_HOLD,
    corpse_hold::EXHUME,
    corpse_hold::LOAD_CORPSE,
    corpse_hold::UNLOAD_CORPSES,
    death_pact::DEATH_PACT,
    defend::DEFEND,
    dispel::DISPEL_MAGIC,
    economy::BLIGHT,
    economy::BUILD,
    economy::HARVEST,
    economy::MINE_OR_DEPOT,
    economy::REPAIR,
    graveyard::GRAVEYARD,
    heal::HEAL,
    holy_light::DEATH_COIL,
    holy_light::HOLY_LIGHT,
    inventory::INVENTORY,
    invulnerable::DIVINE_SHIELD,
    invulnerable::INVULNERABLE,
    locust::LOCUST,
    morph::BEAR_FORM,
    on_fire::ON_FIRE,
    orb::ORB_OF_FIRE,
    orb::ORB_OF_FROST,
    potion::HEALING,
    potion::MANA,
    potion::RESTORATION,
    raise_dead::CARRION_BEETLES,
    raise_dead::RAISE_DEAD,
    raise_dead::RAISE_DEAD_ITEM,
    raise_dead::SPIRIT_OF_VENGEANCE,
    resurrection::ANIMATE_DEAD,
    resurrection::RESURRECTION,
    shop::PAWN_ITEMS,
    shop::SHOP,
    stat_bonus::STAT_BONUS,
    stat_buff::CRIPPLE,
    stat_buff::UNHOLY_FRENZY,
    tome::ATTRIBUTES,
    tome::EXPERIENCE,
    transport::CARGO_HOLD,
    transport::LOAD,
    transport::UNLOAD,
    wander::WANDER,
    wind_walk::WIND_WALK,
];

/// The rules, with each unit type's part in the economy read from its abilities.
pub fn read_rules(tables: Tables, fire: FireMode) -> Result<Rules, Problem> {
    Rules::new(tables, fire, economy::read_role)
}

pub fn spellbook(rules: &Rules) -> Spellbook {
    Spellbook::new(rules, REGISTRATIONS)
}

/// Every code that the game has, whether or not it is implemented.
pub fn stock_codes() -> impl Iterator<Item = &'static str> {
    include_str!("stock_codes.txt").split_whitespace()
}

/// What an implemented code is known to leave out.
pub fn shortfall(code: ObjectId) -> Option<&'static str> {
    let known = [
        (blizzard::BLIZZARD, "it deals no damage between its waves"),
        (morph::BEAR_FORM, "its morphing flags are not read"),
        (orb::ORB_OF_FIRE, "it enables no second attack"),
        (orb::ORB_OF_FROST, "it enables no second attack"),
        (shop::SHOP, "the window cannot buy from it"),
    ];
    known.into_iter().find(|(registration, _)| registration.has_code(code)).map(|(_, lack)| lack)
}

/// Whether rows with this `code` do anything.
pub fn implements(code: ObjectId) -> bool {
    REGISTRATIONS.iter().any(|registration| registration.has_code(code))
}

/// What nearly every ability needs.
mod prelude {
    pub use gravefire_base::{Millis, ObjectId, Vec2};
    pub use gravefire_protocol::{Aim, Refusal, Target, UnitId};
    pub use gravefire_sim::{
        Ability, BuffRules, BuffTags, Casting, Damage, Holder, Loaded, Loader, Registration, Sim, Stat, Statuses,
        Store, TraceEvent, Unit,
    };

    /// The living units whose edges are within the row's `Area` of a point, and that its mask allows.
    pub fn targets_in_area(store: &Store, casting: &Casting<'_>, centre: Vec2) -> Vec<UnitId> {
        let Some(caster) = store.unit(casting.caster) else { return Vec::new() };
        let near = store.living_touching(centre, casting.numbers.area.unwrap_or(0.0)).into_iter();
        near.filter(|unit| casting.numbers.targets.allows(store.traits(caster, unit))).map(|unit| unit.id).collect()
    }

    /// Where the target is now.
    pub fn target_point(store: &Store, casting: &Casting<'_>) -> Option<Vec2> {
        Some(store.locate(casting.target?)?.0)
    }

    /// True this many times in a hundred.
    pub fn chance(sim: &mut Sim, percent: f32) -> bool {
        sim.random().fraction() * 100.0 < percent
    }
}
