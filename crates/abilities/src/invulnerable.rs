//! A unit that nothing can harm: for good, like a Spirit of Vengeance, or for a while, by Divine Shield or a potion.

use crate::prelude::*;

pub const INVULNERABLE: Registration =
    Registration::passive(&[b"Avul"], |_| Ok(Ability { statuses: Statuses::INVULNERABLE, ..Ability::default() }));

pub const DIVINE_SHIELD: Registration = Registration::spell(&[b"AHds", b"AIvu"], ("divineshield", 852090), |_| {
    let buff = BuffRules { statuses: Statuses::INVULNERABLE, tags: BuffTags::POSITIVE, ..BuffRules::default() };
    Ok(Ability { is_instant: true, buff, ..Ability::default() }.on_effect(crate::stat_buff::give_buff))
});
