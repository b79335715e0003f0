//! Who is near what, who sees what, and where there is room.

mod glimpse;
mod grid;
mod outline;
mod placement;
mod sight;

pub(crate) use grid::{Body, Grid};
pub(crate) use outline::{Flood, Outline};
pub(crate) use placement::Spiral;
pub(crate) use sight::Sight;
