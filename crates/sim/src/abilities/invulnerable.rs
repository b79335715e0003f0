//! A unit that weapons cannot harm, such as a Spirit of Vengeance.

use crate::spells::{Ability, Registration};
use gravefire_base::ObjectId;

pub(super) const INVULNERABLE: Registration = Registration {
    codes: &[ObjectId::new(b"Avul")],
    order: None,
    autocasts: false,
    load: |_| Ok(Box::new(Invulnerable)),
};

struct Invulnerable;

impl Ability for Invulnerable {
    fn makes_invulnerable(&self) -> bool {
        true
    }
}
