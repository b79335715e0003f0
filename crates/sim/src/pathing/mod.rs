//! Ways round whatever does not move. Getting round other units is the job of steering, until they corner a walker.
//!
//! A search runs twice: over regions, which settles what can be reached, and then over the cells of the regions on
//! that way.

mod bystanders;
mod ground;
mod regions;
mod search;

pub(crate) use bystanders::Bystanders;
pub(crate) use ground::{Cell, Floor, Ground, Walker};
pub(crate) use regions::Region;
pub(crate) use search::{Ending, Route, Search};
