//! Lua 5.3 with 32-bit numbers.
//!
//! Objects live in slabs and are named by index. A local that a closure captures lives in a cell, so nothing ever points
//! into a stack. The library functions that call back into Lua are written in Lua, in `library/prelude.lua`.

mod calls;
mod check;
mod check_code;
mod chunk;
mod codegen;
mod codegen_values;
mod collector;
mod expressions;
mod heap;
mod lexer;
mod library;
mod machine;
mod natives;
mod numbers;
mod operators;
mod parser;
mod run;
mod table;
mod thread;
mod tolls;
mod tree;
mod value;

pub use check_code::LuaCode;
pub use machine::LuaMachine;
