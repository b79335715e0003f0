//! The abilities that give a unit a part in the economy. The rules read their numbers, since the client and the
//! computer player need them too, and `economy` does the work. Here they get their buttons and order strings.

use crate::spells::{Ability, Registration};
use gravefire_base::ObjectId;
use gravefire_protocol::Order;

pub(super) const HARVEST: Registration = Registration {
    codes: &[ObjectId::new(b"Ahar"), ObjectId::new(b"Ahrl"), ObjectId::new(b"Aaha")],
    order: Some(Order::HARVEST),
    autocasts: false,
    load: |_| Ok(Box::new(Work)),
};
pub(super) const REPAIR: Registration = Registration {
    codes: &[ObjectId::new(b"Arep"), ObjectId::new(b"Arst"), ObjectId::new(b"Aren")],
    order: Some("repair"),
    autocasts: true,
    ..HARVEST
};
/// Mines, depots and blight.
pub(super) const FIXTURES: Registration = Registration {
    codes: &[ObjectId::new(b"Agld"), ObjectId::new(b"Abgm"), ObjectId::new(b"Artn"), ObjectId::new(b"Abli")],
    order: None,
    ..HARVEST
};

struct Work;

impl Ability for Work {}
