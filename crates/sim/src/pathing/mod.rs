//! Ways round whatever does not move. Getting round other units is `movement`'s job.
//!
//! A search runs twice: over regions, which settles what can be reached, and then over the cells of the regions on
//! that way.

mod ground;
mod queue;
mod regions;
mod search;

pub(crate) use ground::{Cell, Floor, Ground, Walker};
pub(crate) use queue::{PathQueue, PathRequest};
pub(crate) use search::{Ending, Route};
