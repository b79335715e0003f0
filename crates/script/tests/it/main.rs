//! Both languages against a host with a few natives.

mod fuzz;
mod host;
mod jass;
mod lua;
