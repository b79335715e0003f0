//! Creeps and critters. A family is one function, and `table.rs` makes its members from colours and gear.

mod anatomy;
mod beastfolk;
mod beasts;
mod centaurs;
mod constructs;
mod crawlers;
mod creep;
mod critters;
mod demons;
mod fishfolk;
mod flyers;
mod gear;
mod giants;
mod outlaws;
mod reptiles;
mod row;
mod spirits;
mod table;
mod tentacles;
#[cfg(test)]
mod tests;
mod trolls;

pub use table::{DESIGNS, ICONS};
