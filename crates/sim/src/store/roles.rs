//! The parts that an ability gives its owner in the economy, in trade and in carrying others.

use gravefire_base::{ObjectId, Vec2};
use gravefire_data::economy::BuildStyle;

#[derive(Debug, Clone, Copy, Default)]
pub struct Roles {
    /// In place of the one that its race gives.
    pub build_style: Option<BuildStyle>,
    pub takes_gold: bool,
    pub takes_lumber: bool,
    /// Workers can take the gold that its type holds.
    pub is_mine: bool,
    pub rallies: bool,
    pub revives: bool,
    /// Its caster stands on the point that it is aimed at, and changes its form there.
    pub takes_root: bool,
    /// The type that it turns its caster into. Both share a model, though the tables often do not say that this one
    /// takes the Alternate sequences.
    pub other_form: Option<ObjectId>,

    /// Friends that the row's mask allows can enter its hold by themselves, from within the row's range.
    pub is_boarded: bool,
    /// Its owner attacks only with a passenger, and as many times as fast as it has passengers.
    pub is_manned: bool,
    /// If any of a unit's abilities names a type, its hold takes only those named.
    pub passenger_type: Option<ObjectId>,
    /// The width and height of the area in which an open gate sends units on.
    pub gate: Option<Vec2>,

    /// Whom its owner serves, beside its own player.
    pub patronage: Option<Patronage>,
    /// It can keep a shop's stock.
    pub sells: bool,
    /// What scripts add to its owner's stock is for sale.
    pub sells_added_items: bool,
    pub sells_added_units: bool,
    /// Its order may come from any player who sees its owner, and goes to its request hook.
    pub serves_patrons: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct Patronage {
    /// From the shop's middle to the patron's edge.
    pub range: f32,
    pub patrons: Patrons,
    /// The shop's owner's allies are served, and not all who are at peace with it.
    pub allies_only: bool,
    pub points_out_patron: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Patrons {
    WithInventory,
    NoBuildings,
    Any,
}
