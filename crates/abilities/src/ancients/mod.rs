//! The Night Elves' living buildings, and what is done with trees and wells.

mod moon_well;
mod root;
mod trees;

pub const ALL: &[crate::Family] =
    &[("Ancients, trees and wells", &[root::ROOT, trees::EAT_TREE, trees::WAR_CLUB, moon_well::REPLENISH])];
