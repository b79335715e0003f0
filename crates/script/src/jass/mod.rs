//! JASS: a parser that checks types, a generator of instructions, and the machine that runs them.

mod check;
mod codegen;
mod codegen_values;
mod expressions;
mod lexer;
mod machine;
mod parser;
mod program;
mod run;
mod statements;
mod to_lua;
mod tolls;
mod tree;

pub use machine::JassMachine;
pub use program::Program;

use crate::{Api, ScriptError, Source};
use parser::Parser;

pub(crate) const ARRAY_SIZE: u32 = 32_768;

pub(crate) fn compile<'a>(
    api: &'a Api,
    library: &[Source<'a>],
    scripts: &[Source<'a>],
    is_strict: bool,
) -> Result<JassMachine, ScriptError> {
    let (mut parser, mut generator) = (Parser::new(api), codegen::Generator::default());
    parser.library(library, &mut generator)?;
    for (place, &script) in scripts.iter().enumerate() {
        parser.file(script, is_strict && place + 1 == scripts.len(), &mut generator)?;
    }
    generator.program.last_string = generator.strings.marks().len() as u32 - 1;
    generator.program.set_tolls();
    Ok(JassMachine::new(generator.program, generator.strings))
}

/// The name and the Lua text of each file.
pub(crate) fn to_lua<'a>(
    api: &'a Api,
    library: &[Source<'a>],
    more: &[Source<'a>],
) -> Result<Vec<(String, String)>, ScriptError> {
    let (mut parser, mut translator) = (Parser::new(api), to_lua::Translator::default());
    translator.globals = api.constants.len();
    parser.library(library, &mut translator)?;
    more.iter().try_for_each(|&file| parser.file(file, false, &mut translator))?;
    Ok(translator.files)
}
