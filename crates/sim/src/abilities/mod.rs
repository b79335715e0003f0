//! One file for each ability, and one line here that registers it. `docs/adding-an-ability.md` walks through one.

mod cannibalize;
mod corpse_hold;
mod exhume;
mod graveyard;
mod invulnerable;
mod load_corpse;
mod raise_dead;
mod resurrection;
mod unload_corpses;

use crate::spells::Registration;

pub(crate) const REGISTRATIONS: &[Registration] = &[
    cannibalize::CANNIBALIZE,
    corpse_hold::CORPSE_HOLD,
    exhume::EXHUME,
    graveyard::GRAVEYARD,
    invulnerable::INVULNERABLE,
    load_corpse::LOAD_CORPSE,
    raise_dead::CARRION_BEETLES,
    raise_dead::RAISE_DEAD,
    raise_dead::RAISE_DEAD_ITEM,
    raise_dead::SPIRIT_OF_VENGEANCE,
    resurrection::ANIMATE_DEAD,
    resurrection::RESURRECTION,
    unload_corpses::UNLOAD_CORPSES,
];
