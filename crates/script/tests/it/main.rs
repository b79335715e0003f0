//! Both languages against a host with a few natives.

mod forged;
mod fuzz;
mod host;
mod jass;
mod lua;
