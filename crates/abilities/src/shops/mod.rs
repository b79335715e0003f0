//! Shops, taverns and mercenary camps.

mod patrons;
mod pawn;
mod selling;
mod services;
mod stock;
mod tavern;

use crate::prelude::*;
use gravefire_data::economy::Price;
use gravefire_protocol::{WareKind, WareView};

pub const ALL: &[crate::Family] = &[
    (
        "Shops",
        &[patrons::SELECT, patrons::SHARING, selling::SELL, selling::SELL_ITEMS, selling::SELL_UNITS, pawn::PAWN],
    ),
    ("Services", &[tavern::AWAKEN, services::CHARGE, services::REVEAL, services::SPIES]),
];

/// `check` names a value that cannot be read.
fn readable<T>(value: Result<T, Problem>) -> Result<T, Refusal> {
    value.map_err(|_| Refusal::BadData)
}

/// One that never runs out, and that nothing forbids.
fn ware(product: ObjectId, kind: WareKind, Price { gold, lumber, food }: Price) -> WareView {
    WareView { product, kind, gold, lumber, food, stock: None, wait: None, blocked: None }
}
