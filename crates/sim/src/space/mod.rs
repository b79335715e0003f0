//! Plain geometry: who is near what, which cells are seen, and what a building covers. None of it knows the game.

mod bucket;
mod grid;
mod outline;
mod sight;
mod spiral;

pub(crate) use bucket::Body;
pub(crate) use grid::Grid;
pub use outline::Outline;
pub(crate) use outline::{Flood, POCKET_RADIUS, leads_away};
pub(crate) use sight::Sight;
pub(crate) use spiral::Spiral;
