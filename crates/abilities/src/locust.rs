//! A unit that is only scenery or a script's tool: nothing can select it, aim at it, harm it or bump into it.

use crate::prelude::*;

pub const LOCUST: Registration = Registration::passive(&[b"Aloc"], |_| {
    let statuses = Statuses::UNTARGETABLE | Statuses::INVULNERABLE | Statuses::NO_COLLISION;
    Ok(Ability { statuses, ..Ability::default() })
});
