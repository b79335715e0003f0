//! Questions about a [`Store`](crate::Store). None changes anything, and each takes a stale id for one that names nothing.

mod abilities;
mod camps;
mod cargo;
mod casting;
mod combat;
mod corpses;
mod economy;
mod items;
mod life;
mod orders;
mod placement;
mod players;
mod settings;
mod sight;
mod stats;
mod terms;
mod units;
mod workers;

pub(crate) use casting::NONE_TAKEN;
pub use economy::refusal_for;
pub(crate) use life::FOUNDATION_LIFE;
pub use sight::KnownUnit;
pub(crate) use stats::narrow;
pub use units::MAX_UNITS;
