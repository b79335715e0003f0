//! One file for each ability, and one line here that registers it. `docs/adding-an-ability.md` walks through one.

mod aura;
mod cannibalize;
mod corpse_hold;
mod death_pact;
mod defend;
mod enchantment;
mod exhume;
mod graveyard;
mod heal;
mod holy_light;
mod inventory;
mod invulnerable;
mod item_bonus;
mod load_corpse;
mod potion;
mod raise_dead;
mod resurrection;
mod tome;
mod unload_corpses;
mod wander;
mod work;

use crate::spells::Registration;

pub(crate) const REGISTRATIONS: &[Registration] = &[
    aura::DEVOTION_AURA,
    aura::UNHOLY_AURA,
    cannibalize::CANNIBALIZE,
    corpse_hold::CORPSE_HOLD,
    death_pact::DEATH_PACT,
    defend::DEFEND,
    enchantment::CRIPPLE,
    enchantment::UNHOLY_FRENZY,
    exhume::EXHUME,
    graveyard::GRAVEYARD,
    heal::HEAL,
    holy_light::DEATH_COIL,
    holy_light::HOLY_LIGHT,
    inventory::INVENTORY,
    invulnerable::DIVINE_SHIELD,
    invulnerable::INVULNERABLE,
    item_bonus::ITEM_BONUS,
    load_corpse::LOAD_CORPSE,
    potion::HEALING,
    potion::MANA,
    potion::RESTORATION,
    raise_dead::CARRION_BEETLES,
    raise_dead::RAISE_DEAD,
    raise_dead::RAISE_DEAD_ITEM,
    raise_dead::SPIRIT_OF_VENGEANCE,
    resurrection::ANIMATE_DEAD,
    resurrection::RESURRECTION,
    tome::ATTRIBUTES,
    tome::EXPERIENCE,
    unload_corpses::UNLOAD_CORPSES,
    wander::WANDER,
    work::FIXTURES,
    work::HARVEST,
    work::REPAIR,
];
